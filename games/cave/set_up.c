/* The table before the first round. */
#include "cave.h"

/* C2, C12, C17, C22, C23 */
static void build_cave_decks(struct state *g, struct table *t)
{
    const struct box *box = g->box;
    for (int card = 0; card < box->cards.count; card++) {
        const struct cave_card *face = &box->cards.items[card];
        if (cave_beast_in_play(g, face->beast) && (face->colour != RED || g->options.red_cards))
            pile_add(&g->decks[face->colour].draw, card);
    }
    for (int cloud = 0; cloud < g->options.clouds; cloud++)
        pile_add(&g->decks[box->clouds.items[cloud].colour].draw, card_of_cloud(box, cloud));
    for (int beast = 0; beast < BEASTS; beast++)
        if (cave_beast_in_play(g, beast) && g->options.beast_entry == ENTRY_FROM_DECK)
            pile_add(&g->decks[box->beasts[beast].colour].draw, card_of_beast(box, beast));
    for (int deck = 0; deck < COLOURS; deck++)
        pile_shuffle(t, &g->decks[deck].draw, "%s deck", cave_colour_names.words[deck]);
}

/* C7, C9, C22 */
static void build_other_decks(struct state *g, struct table *t)
{
    const struct box *box = g->box;
    for (int i = 0; i < box->upgrades.count; i++)
        for (int copy = 0; copy < box->upgrades.items[i].copies; copy++)
            pile_add(&g->upgrade_deck, i);
    for (int i = 0; i < box->explorations.count; i++)
        for (int copy = 0; copy < box->explorations.items[i].copies; copy++)
            if (cave_beast_in_play(g, box->explorations.items[i].beast))
                pile_add(&g->exploration_deck, i);
    pile_shuffle(t, &g->upgrade_deck, "upgrade deck");
    pile_shuffle(t, &g->exploration_deck, "exploration deck");
}

/* C13 */
static void deal_factions(struct state *g, struct table *t)
{
    LIST(int, MOST_FACTIONS) factions = {0};
    for (int i = 0; i < g->box->factions.count; i++)
        pile_add(&factions, i);
    pile_shuffle(t, &factions, "factions");
    FOR_EACH_SEAT (seat, g) {
        g->fliers[seat].faction = pile_draw(&factions);
        const char *faction = name_of(g, &cave_faction_names, g->fliers[seat].faction);
        tell(t, "%s flies for the %s.", seat_name(g, seat), faction);
        note_use(t, "faction", faction);
    }
}

/* C1 */
void cave_set_up(struct state *g, struct table *t)
{
    g->round = 1;
    g->last_round = has_goal(g) ? length_card(g)->goal_rounds : length_card(g)->rounds;
    g->start = draw_lot(t, seat_count(g), "start player");
    g->turn = NONE;
    for (int i = 0; i < g->box->positions.count; i++)
        g->cave[i].left.card = g->cave[i].right.card = NONE;
    FOR_EACH_SEAT (seat, g)
        g->fliers[seat] = (struct flier){
            .position = ENTRANCE, .credits = g->box->basics.credits, .faction = NONE};
    tell(t, "The race starts at the station in the entrance. The cave will have %d positions.",
         length_card(g)->positions);

    build_cave_decks(g, t);
    build_other_decks(g, t);
    if (g->options.factions)
        deal_factions(g, t);
    cave_restock_market(g);
    cave_deal(g, t);
    if (g->options.errata)
        cave_move_beasts(g, t); /* C25: one that the first deal turned up */
}
