/* What `simulate` counts, to show whether the game is fair and keeps its pilots busy. */
#include "cave.h"

static bool has_card_to_lay(const struct state *g, int seat)
{
    return cave_is_closed(g) ? cave_can_dig(g, seat) : g->fliers[seat].hand.count > 0;
}

/* The choices that a seat has as it starts a turn in the cave's second half. */
void cave_note_choices(const struct state *g, struct table *t, int seat)
{
    int next = g->fliers[seat].position + 1;
    if (next <= exit_position(g) / 2 + 1 || next == exit_position(g))
        return;
    struct state scratch;
    const struct state *paid = cave_once_paid(g, seat, &scratch);
    note_use(t, "late turns", "in all");
    if (has_card_to_lay(paid, seat))
        note_use(t, "late turns", "with a card to lay");
    if (cave_is_flyable(g, (struct place){next, LEFT}) &&
        cave_is_flyable(g, (struct place){next, RIGHT}))
        note_use(t, "late turns", "with two routes");
    if (cave_may_trade(paid, seat) || cave_can_hire(paid, seat))
        note_use(t, "late turns", "with something to buy");
}

/* Whether both racing and collecting win, and from every place in turn order. */
static void note_winners(const struct state *g, struct table *t)
{
    static const char *const places[MOST_SEATS] = {"1st", "2nd", "3rd", "4th", "5th"};
    int seats = seat_count(g);
    int start_has_moved = (g->round - 1) % seats;
    for (int place = 0; place < seats; place++) {
        int seat = left_of(g, g->start, seats - start_has_moved + place);
        const char *style = g->fliers[seat].racer ? "racer" : "collector";
        note_use(t, "played as", style);
        if (!cave_wins(g, seat))
            continue;
        note_use(t, "won as", style);
        note_use(t, "won from", places[place]);
    }
}

void cave_note_outcome(const struct state *g, struct table *t)
{
    note_winners(g, t);
    FOR_EACH_SEAT (seat, g)
        for (int credit = 0; credit < g->fliers[seat].credits; credit++)
            note_use(t, "credits", "left at the end");
}
