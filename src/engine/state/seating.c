#include "engine/seating.h"

int rank_seats(const struct state *g, int *seats, int count, seat_comparison *compare)
{
    for (int i = 1; i < count; i++) {
        int seat = seats[i];
        int place = i;
        for (; place > 0 && compare(g, seat, seats[place - 1]) > 0; place--)
            seats[place] = seats[place - 1];
        seats[place] = seat;
    }
    int tied = MIN(count, 1);
    while (tied < count && compare(g, seats[0], seats[tied]) == 0)
        tied++;
    return tied;
}

int rank_all_seats(const struct state *g, int *seats, seat_comparison *compare)
{
    FOR_EACH_SEAT (seat, g)
        seats[seat] = seat;
    return rank_seats(g, seats, seat_count(g), compare);
}

bool ranks_first(const struct state *g, int seat, seat_comparison *compare)
{
    FOR_EACH_RIVAL (rival, g, seat)
        if (compare(g, rival, seat) > 0)
            return false;
    return true;
}
