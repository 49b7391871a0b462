/* What a seat has, and the other words that players use for it. */
#include "tabletop.h"

void tabletop_list_holdings(const view *v, struct holdings *h)
{
    const struct box *box = v->g->box;
    const struct seat *own = &v->g->seats[v->seat];
    for (int counter = 0; counter < box->counters.count; counter++) {
        const char *name = box->counters.items[counter].name;
        if (counter == box->purse)
            holdings_add_funds(h, name, own->counters[counter]);
        else
            holdings_add_amount(h, name, own->counters[counter]);
    }
}

void tabletop_list_synonyms(const view *v, struct synonyms *s)
{
    synonyms_add(s, "^ throw", "roll");
    synonyms_add(s, "^ spend", "pay");
    synonyms_add(s, "a die", "d6");
    synonyms_add(s, "draw a card", "draw 1");
    synonyms_add(s, "give {1} {2}", "give {2} to {1}");

    const struct seat *own = &v->g->seats[v->seat];
    for (int i = 0; i < own->hand.count; i++)
        synonyms_add_own(s, name_of(v->g, &tabletop_card_names, own->hand.items[i]));
}
