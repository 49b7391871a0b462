/* The position in words and tables. What this turn's orders need comes first. */
#include "report.h"

/*
 * What lies ahead goes with the move. But in mid-turn the move is asked for last and alone, and the
 * earlier decisions depend on the way too.
 */
void cave_begin_outlook(const struct state *g, int seat, page *p)
{
    if (seat < 0)
        page_begin_board(p);
    else if (g->turn == NONE)
        page_begin_beside(p, QUESTIONS(&cave_fly_question, &cave_dig_question));
    else
        page_begin_beside(p, QUESTIONS(&cave_lay_question, &cave_use_question, &cave_hire_question,
                                       &cave_refit_question, &cave_fire_question,
                                       &cave_fly_question, &cave_sacrifice_question));
}

static void describe_goal(const struct state *g, page *p)
{
    const struct basics *basics = &g->box->basics;
    if (has_goal(g)) {
        page_paragraph(p,
                       "To win, %s by the end of round %d with %d fame%s; so far it is %d. The "
                       "exit follows position %d, and the first out gains %d fame.",
                       seat_count(g) == 1 ? "be out of the cave" : "all must be out", g->last_round,
                       g->options.target, seat_count(g) == 1 ? "" : " between you",
                       cave_score(g, 0), length_card(g)->positions, basics->exit_fame[0]);
        return;
    }
    struct phrase prizes = {0};
    for (int place = g->finishers.count; place < seat_count(g); place++)
        phrase_item(&prizes, "%d", basics->exit_fame[place]);
    if (!cave_is_closed(g))
        page_begin_reference(p);
    page_paragraph(p, "The exit pays %s fame in order of leaving.", prizes.text);

    struct phrase ending = {0};
    if (g->finishers.count == 0)
        phrase_add(&ending, " The race ends %d round%s after the first is out.",
                   basics->closing_rounds, text_plural(basics->closing_rounds));
    page_begin_reference(p);
    page_paragraph(p, "The %s with the most fame wins. The exit follows position %d%s.%s",
                   g->options.mode == MODE_TEAM ? "team" : "pilot", length_card(g)->positions,
                   g->options.shared_places ? "; those who leave in one round share its fame" : "",
                   ending.text);
}

static void describe_teams(const struct state *g, page *p)
{
    for (int team = 0; team < TEAMS; team++) {
        struct phrase members = {0};
        FOR_EACH_SEAT (seat, g)
            if (cave_are_allies(g, team, seat))
                phrase_item(&members, "%s", seat_name(g, seat));
        page_item(p, "Team %d (%s) counts %d fame.", team + 1, members.text, cave_score(g, team));
    }
}

/* Orders are carried out after the income, so a pilot who has orders to give sees it counted. */
static void describe_pilots(const struct state *g, bool with_income, page *p)
{
    page_table(p, seat_count(g) > 1 && !g->over ? "Turn order\tAt\t>Fame\t>Credits"
                                                : "Pilot\tAt\t>Fame\t>Credits");
    FOR_EACH_SEAT_FROM (seat, g, g->start) {
        const struct flier *f = &g->fliers[seat];
        struct phrase at = {0};
        if (is_out(g, seat))
            phrase_add(&at, "out, place %d", pile_find(&g->finishers, seat) + 1);
        else
            phrase_add(&at, "%d %s%s", f->position, side_name(f->side),
                       f->limp == LIMP_DUE ? ", limping" : "");
        struct state scratch;
        const struct state *paid = with_income ? cave_once_paid(g, seat, &scratch) : g;
        page_row(p, "%s\t%s\t%d\t%d", seat_name(g, seat), at.text, f->fame,
                 paid->fliers[seat].credits);
    }
}

static void add_stock(struct phrase *text, int count, const char *noun)
{
    if (count > 0)
        phrase_item(text, "%d %s%s", count, noun, text_plural(count));
}

/* The permanent abilities that are on, each with what it does. */
static struct phrase abilities_text(const struct state *g, int seat)
{
    struct phrase text = {0};
    for (int ability = 0; ability < g->box->abilities.count; ability++) {
        const struct ability *card = &g->box->abilities.items[ability];
        if (g->fliers[seat].active[ability])
            phrase_item(&text, "%s (%s)", card->name, cave_benefit_text(card->gives, true).text);
    }
    return text;
}

static void describe_rival(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    struct phrase text = {0};
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        if (cave_rating(g, seat, symbol) > 0)
            phrase_item(&text, "%s %d", cave_symbol_names.words[symbol],
                        cave_rating(g, seat, symbol));
    add_stock(&text, f->missiles, "missile");
    add_stock(&text, f->boosters, "booster");
    add_stock(&text, f->explorations.count, "exploration card");
    if (cave_find_fitting(f, NONE, false) == NONE)
        phrase_item(&text, "no working upgrade");
    page_item(p, "%s: %s.", seat_name(g, seat), text.text);
}

static void describe_outfit(const struct state *g, int seat, page *p)
{
    struct phrase faction = {0};
    if (g->fliers[seat].faction != NONE)
        phrase_add(&faction, ", of the %s,",
                   name_of(g, &cave_faction_names, g->fliers[seat].faction));
    page_paragraph(p, "%s%s has these upgrades: %s.", seat_name(g, seat), faction.text,
                   cave_upgrades_text(g, seat).text);
    struct phrase abilities = abilities_text(g, seat);
    if (abilities.length > 0)
        page_paragraph(p, "%s has %s.", seat_name(g, seat), abilities.text);
}

/* With no card left to lay in a rival's way, only its shield bears on an order. */
static void describe_shields(const struct state *g, int viewer, page *p)
{
    struct phrase shields = {0};
    FOR_EACH_RIVAL (rival, g, viewer)
        if (!is_out(g, rival))
            phrase_item(&shields, "%s %d", seat_name(g, rival), cave_rating(g, rival, SHIELD));
    page_begin_beside(p, QUESTIONS(&cave_fire_question));
    if (shields.length > 0)
        page_paragraph(p, "Rivals' shields: %s.", shields.text);
}

static void describe_rivals(const struct state *g, int viewer, page *p)
{
    if (viewer >= 0 && seat_count(g) == 1)
        return;
    if (viewer >= 0 && cave_is_closed(g)) {
        describe_shields(g, viewer, p);
        page_begin_reference(p);
        page_heading(p, "The other fliers");
    } else if (viewer >= 0) {
        /* They bear on which card to lay in a rival's way, and on whom to shoot. */
        page_begin_beside(p, QUESTIONS(&cave_lay_question, &cave_fire_question));
        page_paragraph(p, "The other fliers:");
    } else {
        page_begin_board(p);
        page_heading(p, "The fliers");
    }
    FOR_EACH_SEAT (seat, g)
        if (seat != viewer && (viewer < 0 || !is_out(g, seat)))
            describe_rival(g, seat, p);
    page_begin_reference(p);
    FOR_EACH_SEAT (seat, g)
        if (seat != viewer)
            describe_outfit(g, seat, p);
}

static void describe_turn(const view *v, page *p)
{
    /* Orders are carried out after the income, so that is what a pilot plans with. */
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    cave_describe_flier(g, v->seat, p);
    if (own(v)->paid)
        cave_describe_standing(g, v->seat, p);
    /* In mid-round a pilot with a hand is shown where the round's cards have come to lie. */
    cave_describe_way(g, v->seat, own(v)->paid && own(v)->hand.count > 0, p);
    cave_describe_beasts(g, v->seat, p);
    cave_describe_hand(g, v->seat, true, p);
    cave_describe_who_lays_first(v->g, v->seat, p);
    cave_describe_spares(g, v->seat, true, p);
    cave_describe_explorations(g, v->seat, true, p);
    cave_describe_market(g, v->seat, p);
    cave_describe_services(g, p);
    cave_describe_abilities(g, v->seat, p);
}

static void describe_all_hands(const struct state *g, page *p)
{
    FOR_EACH_SEAT (seat, g) {
        cave_describe_hand(g, seat, false, p);
        cave_describe_spares(g, seat, false, p);
        cave_describe_explorations(g, seat, false, p);
    }
}

static void describe_for_onlooker(const view *v, page *p)
{
    cave_describe_way(v->g, EVERYONE, true, p);
    cave_describe_beasts(v->g, EVERYONE, p);
    if (v->g->over)
        return;
    if (v->seat == MODERATOR)
        describe_all_hands(v->g, p);
    cave_describe_market(v->g, EVERYONE, p);
}

void cave_describe(const view *v, page *p)
{
    const struct state *g = v->g;
    bool flying = v->seat >= 0 && !g->over && !is_out(g, v->seat);
    if (g->over) {
        page_heading(p, "The race ended with round %d", g->round);
        page_paragraph(p, "%s", cave_result_text(g).text);
    } else {
        page_paragraph(p, "Round %d of at most %d.", g->round, g->last_round);
        describe_goal(g, p);
    }
    page_begin_board(p);
    describe_pilots(g, flying, p);
    if (g->options.mode == MODE_TEAM)
        describe_teams(g, p);
    if (flying)
        describe_turn(v, p);
    else
        describe_for_onlooker(v, p);
    describe_rivals(g, flying ? v->seat : EVERYONE, p);
}
