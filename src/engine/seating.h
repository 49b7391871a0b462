/* Seats in order: round the table, where play passes to the left, and by rank. */
#pragma once

#include "engine/names.h"

/* The seat so many places to the left, which is so many turns later. Below 0 is to the right. */
static inline int left_of(const struct state *g, int seat, int places)
{
    int other = (seat + places) % seat_count(g);
    return other < 0 ? other + seat_count(g) : other;
}

#define FOR_SEATS_(seat, g, first, count)                                                          \
    for (int seat = (first), seat##_to_come_ = (count); seat##_to_come_ > 0;                       \
         seat##_to_come_--, seat = seat + 1 < seat_count(g) ? seat + 1 : 0)

/*
 * Visits each seat once, starting with `first`. That is read only at the start, so if the moderator
 * changes it during the loop, no seat gets two turns.
 */
#define FOR_EACH_SEAT_FROM(seat, g, first) FOR_SEATS_(seat, g, first, seat_count(g))

/* Every other seat, starting on this one's left. */
#define FOR_EACH_RIVAL(rival, g, seat) FOR_SEATS_(rival, g, left_of(g, seat, 1), seat_count(g) - 1)

/* Above 0 if `a` ranks over `b`, below 0 if under it, and 0 for a tie. */
typedef int seat_comparison(const struct state *g, int a, int b);

/* Sorts seats, best first; equals keep their order. Returns how many tie for first place. */
int rank_seats(const struct state *g, int *seats, int count, seat_comparison *compare);

/* The same, after filling `seats` with all that the match has. */
int rank_all_seats(const struct state *g, int *seats, seat_comparison *compare);

/* Whether no rival ranks over the seat, as for a win that may be shared. */
bool ranks_first(const struct state *g, int seat, seat_comparison *compare);
