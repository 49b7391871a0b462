/* What a report says of conflicts: each seat's strength, and what a defeat would cost. */
#include "orders.h"

/* What does not bear on an attack that the viewer can make is reference. */
static void begin_attack_notes(page *p, bool bears)
{
    if (bears)
        page_begin_beside(p, QUESTIONS(&mars_attack));
    else
        page_begin_reference(p);
}

/* What an attacker should know of a colony. */
static void describe_defences(const view *v, int seat, page *p)
{
    const struct state *g = v->g;
    const struct colony *c = &g->seats[seat];
    begin_attack_notes(p, v->seat >= 0 && v->seat != seat && own(v)->active[MILITARY] > 0);
    if (mars_in_play(g, seat, CARD_BUNKER, NONE))
        page_item(p, "%s's bunker stops all theft.", seat_name(g, seat));
    else if (c->stored.count > 0)
        page_item(p, "%s has %d in store, safe from theft.", seat_name(g, seat), c->stored.count);
    begin_attack_notes(p, v->seat >= 0 && mars_under_truce(g, v->seat, seat));
    if (g->options.truce && c->beaten_by != NONE && seat_count(g) > FEWEST_SEATS)
        page_item(p, "Until %s's turn, no seat with more points but %s may attack it.",
                  seat_name(g, seat), seat_name(g, c->beaten_by));
}

static void describe_strengths(const view *v, page *p)
{
    const struct state *g = v->g;
    static const int kinds[] = {MILITARY, COMMUNICATION, RESEARCH};
    static const char *const prizes[KINDS] = {
        [MILITARY] = "Military losers are robbed, or else lose a colonist.",
        [COMMUNICATION] =
            "Comms losers have a contract borrowed and jammed, or else miss a Supply.",
        [RESEARCH] = "Research losers lose a card, or else the winner gains any material.",
    };
    bool picks_event = v->seat >= 0 && own(v)->choosing == CHOOSE_EVENT;
    const struct question *const *conflicts =
        g->conflict.kind != NONE
            ? QUESTIONS(&mars_attack)
            : QUESTIONS(&mars_attack, &mars_stake, &mars_rival, &mars_refuse,
                        picks_event ? mars_question_for(g, CHOOSE_EVENT) : NULL);
    page_begin_reference(p);
    page_heading(p, "Strength in conflicts");
    page_paragraph(p,
                   "Each side adds a secret stake of up to %d materials. The stronger wins, "
                   "even in defence.",
                   g->box->basics.most_stake);
    page_begin_beside(p, conflicts);
    page_table(p, "Strength\t>Military\t>Comms\t>Research\t>Cards");
    FOR_EACH_SEAT (seat, g)
        page_row(p, "%s\t%d\t%d\t%d\t%d", seat_name(g, seat), mars_strength(g, seat, MILITARY),
                 mars_strength(g, seat, COMMUNICATION), mars_strength(g, seat, RESEARCH),
                 g->seats[seat].cards.count + g->seats[seat].in_play.count);

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        begin_attack_notes(p, v->seat >= 0 && own(v)->active[kinds[i]] > 0);
        page_item(p, "%s", prizes[kinds[i]]);
    }
    FOR_EACH_SEAT (seat, g)
        describe_defences(v, seat, p);
}

/* M7, M23 to M28, M30, M31, M39: what this seat's defeat would bring, from public facts. */
static struct phrase defeat_text(const struct state *g, int loser)
{
    const struct colony *c = &g->seats[loser];
    const char *name = seat_name(g, loser);
    bool major = mars_conflict_scale(g) == MAJOR;
    struct phrase text = {0};
    if (g->conflict.kind == RESEARCH && c->cards.count + c->in_play.count > 0)
        phrase_add(&text, "%s loses an R&D card", name);
    else if (g->conflict.kind == RESEARCH)
        phrase_add(&text, "%s takes any %s from the reserve", seat_name(g, mars_opponent(g, loser)),
                   major ? "2 materials" : "material");
    else if (g->conflict.kind == COMMUNICATION && mars_contracts(c).count > 0)
        phrase_add(&text, "%s of %s's contracts is jammed%s",
                   major && !g->options.errata ? "each" : "one", name,
                   loser == g->turn.seat ? ""
                   : major               ? ", and all are borrowed"
                                         : " and borrowed");
    else if (g->conflict.kind == COMMUNICATION)
        phrase_add(&text, "%s misses %s", name, major ? "two Supplies" : "a Supply");
    else if (major)
        phrase_add(&text, "%s loses a building", name);
    else if (mars_in_play(g, loser, CARD_BUNKER, NONE))
        phrase_add(&text, "%s's bunker stops all loss", name);
    else
        phrase_add(&text, "%s is robbed of a material, or of a colonist if none is left to steal",
                   name);
    return text;
}

/* The question itself gives both strengths, so the table of all seats is left out. */
static void describe_fight(const struct state *g, page *p)
{
    const struct conflict *conflict = &g->conflict;
    page_begin_beside(p, QUESTIONS(&mars_stake));
    page_item(p, "If %s wins, %s.", seat_name(g, conflict->attacker),
              defeat_text(g, conflict->defender).text);
    page_item(p, "If %s wins, %s.", seat_name(g, conflict->defender),
              defeat_text(g, conflict->attacker).text);
}

void mars_describe_conflicts(const view *v, page *p)
{
    if (v->g->conflict.kind != NONE)
        describe_fight(v->g, p);
    describe_strengths(v, p);
}
