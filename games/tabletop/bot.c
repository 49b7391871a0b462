/* The bot cannot know the game being refereed, so among people it only passes. */
#include "tabletop.h"

enum {
    HAND_KEPT = 3,
    SHARE_OF_PURSE_BID = 10,
};

static void keep_a_hand(const view *v, struct pen *pen)
{
    const struct seat *own = &v->g->seats[v->seat];
    if (own->hand.count >= HAND_KEPT)
        write_order(pen, "play %s",
                    name_of(v->g, &tabletop_card_names,
                            own->hand.items[pen_pick(pen, 0, own->hand.count - 1)]));
}

void tabletop_stand_in(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "pass");
}

/* Among bots alone it takes part modestly, and claims no score. */
void tabletop_bot(const view *v, struct pen *pen)
{
    static const char *const moves[] = {"hold the bridge", "march to the mill", "guard the tower",
                                        "scout the river road", "stay in camp"};
    const struct state *g = v->g;
    write_order(pen, "seal %s", moves[pen_pick(pen, 0, G_N_ELEMENTS(moves) - 1)]);
    write_order(pen, "roll 2d6");
    keep_a_hand(v, pen);

    if (g->ballot.choices.count > 0)
        write_order(pen, "vote %s",
                    g->ballot.choices.items[pen_pick(pen, 0, g->ballot.choices.count - 1)].name);
    if (g->box->purse != NONE)
        write_order(
            pen, "bid %d",
            pen_pick(pen, 0, g->seats[v->seat].counters[g->box->purse] / SHARE_OF_PURSE_BID));
}
