/* P6: the search for a chain of fleets. It is inline so that the adjudicator pays for no calls. */
#pragma once

#include "box.h"

/* Whether that province has a fleet at sea that may be part of the chain. */
typedef bool link_test(const void *context, int province);

/*
 * Finds a shortest chain that takes an army from one province to another. Returns where its last
 * fleet is, or NONE. Unless `before` is NULL, it gets the province that each fleet takes the army
 * from.
 */
static inline int find_chain(const struct map *map, int from, int to, link_test *is_link,
                             const void *context, int *before)
{
    bool seen[MOST_PROVINCES] = {0};
    int queue[MOST_PROVINCES];
    queue[0] = from;
    seen[from] = true;
    for (int next = 0, count = 1; next < count; next++) {
        int here = queue[next];
        if (next > 0 && map->sails[here][to])
            return here;
        const struct province *p = province_at(map, here);
        for (int i = 0; i < p->neighbours.count; i++) {
            int sea = p->neighbours.items[i];
            if (seen[sea] || !is_link(context, sea))
                continue;
            seen[sea] = true;
            queue[count++] = sea;
            if (before)
                before[sea] = here;
        }
    }
    return NONE;
}
