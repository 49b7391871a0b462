/* What a report says of the supremacies: who holds each, and how the race for it stands. */
#include "mars.h"

static int active_buildings(const struct state *g, int seat, int kind)
{
    return mars_active(&g->seats[seat], kind);
}

static int research_bonus(const struct state *g, int seat, int kind)
{
    return mars_in_play(g, seat, CARD_BONUS, kind);
}

static int colonists_there(const struct state *g, int seat, int kind)
{
    return mars_assigned(&g->seats[seat], kind);
}

/* " Active: ada 2, bob 1." A seat with none is left out. */
static void add_measure(struct phrase *text, const struct state *g, int kind, const char *label,
                        int (*measure)(const struct state *g, int seat, int kind))
{
    struct phrase figures = {0};
    FOR_EACH_SEAT (seat, g)
        if (measure(g, seat, kind) > 0)
            phrase_item(&figures, "%s %d", seat_name(g, seat), measure(g, seat, kind));
    if (figures.length > 0)
        phrase_add(text, " %s: %s.", label, figures.text);
}

/* M29: whether the leaders are level on buildings, so that the picture does not show who leads. */
static bool is_close(const struct state *g, int kind)
{
    int most = 0;
    int level = 0;
    FOR_EACH_SEAT (seat, g)
        most = MAX(most, active_buildings(g, seat, kind));
    FOR_EACH_SEAT (seat, g)
        level += active_buildings(g, seat, kind) == most;
    return level > 1;
}

static void add_tie_breaks(struct phrase *text, const struct state *g, int kind)
{
    add_measure(text, g, kind, "R&D bonus", research_bonus);
    add_measure(text, g, kind, "Colonists", colonists_there);
}

static void describe_race(const struct state *g, int kind, page *p)
{
    struct phrase text = {0};
    int holder = g->supremacies[kind];
    int leader = mars_leader(g, kind);
    if (holder != NONE)
        phrase_add(&text, " %s holds it.", seat_name(g, holder));
    if (leader != NONE && leader != holder)
        phrase_add(&text, " %s leads.", seat_name(g, leader));
    if (is_close(g, kind))
        add_tie_breaks(&text, g, kind);
    page_item(p, "%s (%s).%s", mars_supremacy_name(kind), mars_supremacy_text(kind), text.text);
}

static void describe_drawn(const struct state *g, page *p)
{
    bool introduced = false;
    for (int kind = 0; kind < KINDS; kind++)
        if (g->supremacies[kind] != NONE)
            describe_race(g, kind, p);
    for (int kind = 0; kind < KINDS; kind++) {
        if (!g->unclaimed[kind])
            continue;
        if (!introduced)
            page_paragraph(p, "Already drawn, and goes to whoever leads alone as a round ends:");
        introduced = true;
        describe_race(g, kind, p);
    }
}

static void describe_undrawn(const struct state *g, page *p)
{
    struct phrase undrawn = {0};
    for (int kind = 0; kind < KINDS; kind++) {
        if (!has_supremacy(kind) || mars_supremacy_in_play(g, kind))
            continue;
        phrase_item(&undrawn, "%s", mars_supremacy_name(kind));
        if (mars_leader(g, kind) != NONE)
            phrase_add(&undrawn, " (%s leads)", seat_name(g, mars_leader(g, kind)));
    }
    if (undrawn.length > 0)
        page_paragraph(p, "Not yet drawn: %s.", undrawn.text);
}

/* M29 */
static void describe_claims(const struct state *g, page *p)
{
    page_paragraph(p, "Each goes to the leader when its event is drawn. The leader has most active "
                      "buildings of that kind, then most R&D bonus, then most colonists there:");
    for (int kind = 0; kind < KINDS; kind++) {
        if (!has_supremacy(kind))
            continue;
        struct phrase text = {0};
        add_measure(&text, g, kind, "Active", active_buildings);
        add_tie_breaks(&text, g, kind);
        page_item(p, "%s (%s).%s", mars_supremacy_name(kind), mars_supremacy_text(kind), text.text);
    }
}

void mars_describe_supremacies(const struct state *g, page *p)
{
    page_begin_board(p);
    page_heading(p, "Supremacies, 1 point each");
    describe_drawn(g, p);
    describe_undrawn(g, p);
    page_begin_reference(p);
    describe_claims(g, p);
}
