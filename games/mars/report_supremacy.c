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

/* M29: whether only colonists part the seat from the best of its rivals, so that `staff` counts. */
static bool is_level(const struct state *g, int seat, int kind)
{
    bool level = false;
    FOR_EACH_RIVAL (rival, g, seat) {
        int lead = active_buildings(g, seat, kind) - active_buildings(g, rival, kind);
        if (lead == 0)
            lead = research_bonus(g, seat, kind) - research_bonus(g, rival, kind);
        if (lead < 0)
            return false;
        level |= lead == 0;
    }
    return level;
}

static bool is_tied(const struct state *g, int kind)
{
    int most = 0;
    int leaders = 0;
    FOR_EACH_SEAT (seat, g)
        most = MAX(most, active_buildings(g, seat, kind));
    FOR_EACH_SEAT (seat, g)
        leaders += active_buildings(g, seat, kind) == most;
    return leaders > 1;
}

/* M29: the seat's own event will decide it, so only those who play earlier can change the race. */
void mars_describe_race(const struct state *g, int seat, int kind, page *p)
{
    int leader = mars_leader(g, kind);
    struct phrase text = {0};
    struct phrase earlier = {0};
    add_measure(&text, g, kind, "Active", active_buildings);
    if (is_tied(g, kind)) {
        add_measure(&text, g, kind, "R&D bonus", research_bonus);
        add_measure(&text, g, kind, "Colonists", colonists_there);
    }
    for (int other = g->turn.seat == NONE ? g->first : g->turn.seat; other != seat;
         other = left_of(g, other, 1))
        phrase_item(&earlier, "%s", seat_name(g, other));
    page_item(p, "In %s, %s leads.%s It is decided before you build or staff%s%s.",
              mars_supremacy_name(kind), leader == NONE ? "nobody" : seat_name(g, leader),
              text.text, earlier.length > 0 ? ", but after " : "", earlier.text);
}

/* A holder who still leads is reference, as the picture shows it. */
static void describe_drawn(const view *v, page *p)
{
    const struct state *g = v->g;
    struct phrase settled = {0};
    for (int kind = 0; kind < KINDS; kind++) {
        if (!mars_supremacy_in_play(g, kind))
            continue;
        const char *name = mars_supremacy_name(kind);
        int holder = g->supremacies[kind];
        int leader = mars_leader(g, kind);
        struct phrase race = {0};
        if (leader != NONE && leader != holder)
            phrase_add(&race, " %s leads.", seat_name(g, leader));
        if (v->seat >= 0 && is_level(g, v->seat, kind))
            add_measure(&race, g, kind, "Colonists", colonists_there);

        if (holder == NONE)
            page_item(p, "%s (%s) is drawn, and goes to whoever leads alone at round's end.%s",
                      name, mars_supremacy_text(kind), race.text);
        else if (race.length > 0)
            page_item(p, "%s: %s holds it.%s", name, seat_name(g, holder), race.text);
        else
            phrase_item(&settled, "%s (%s)", name, seat_name(g, holder));
    }
    page_begin_reference(p);
    if (settled.length > 0)
        page_paragraph(p, "Held: %s.", settled.text);
    page_begin_board(p);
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
        add_measure(&text, g, kind, "R&D bonus", research_bonus);
        add_measure(&text, g, kind, "Colonists", colonists_there);
        page_item(p, "%s (%s).%s", mars_supremacy_name(kind), mars_supremacy_text(kind), text.text);
    }
}

void mars_describe_supremacies(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_board(p);
    page_heading(p, "Supremacies, 1 point each");
    describe_drawn(v, p);
    describe_undrawn(g, p);
    page_begin_reference(p);
    describe_claims(g, p);
}
