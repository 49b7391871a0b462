/* mars, as the engine sees it. */
#include "orders.h"

/* A turn's own orders come first, as the turn runs; then what luck or a rival may bring up. */
static const struct phase phases[] = {
    [PHASE_FOUNDING] = {"founding", "found your colony", mars_founding,
                        QUESTIONS(&mars_draft, &mars_take)},
    [PHASE_ROUND] = {"round", "the colonies take their turns", mars_round,
                     QUESTIONS(&mars_deck, &mars_keep, &mars_play, &mars_attack, &mars_propose,
                               &mars_trades, &mars_builds, &mars_staffing, &mars_discard,
                               &mars_store, &mars_stake, &mars_rival, &mars_refuse, &mars_prefer,
                               &mars_ruin, &mars_lose, &mars_contest, &mars_wreck, &mars_give_up,
                               &mars_reopen, &mars_reply, &mars_only_deck)},
    {0},
};

static int material_held(const view *v, int material)
{
    return mars_count(&own(v)->hand).of[material];
}

static int level_built(const view *v, int building)
{
    return own(v)->built[building];
}

static int hand_size(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->hand.count;
}

static int cards_held(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->cards.count;
}

static int colonists(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->colonists;
}

static int spare_energy(const view *v, G_GNUC_UNUSED int index)
{
    return mars_energy(v->g, v->seat) - mars_energy_used(own(v));
}

static int own_points(const view *v, G_GNUC_UNUSED int index)
{
    return mars_points(v->g, v->seat);
}

static int this_round(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->round;
}

static const struct names lead_names =
    WORDS("lead", "communication-lead", "military-lead", "research-lead");

static int lead_in_strength(const view *v, int index)
{
    int kind = COMMUNICATION + index;
    int strongest = 0;
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        strongest = MAX(strongest, mars_strength(v->g, rival, kind));
    return mars_strength(v->g, v->seat, kind) - strongest;
}

static const struct fact facts[] = {
    {.names = &mars_material_names, .help = "how much of it you hold", .value = material_held},
    {.name = "hand", .help = "how many materials you hold", .value = hand_size},
    {.name = "cards", .help = "how many R&D cards you hold", .value = cards_held},
    {.name = "colonists", .help = "how many colonists you have", .value = colonists},
    {.name = "energy", .help = "your energy that no building uses", .value = spare_energy},
    {.name = "points", .help = "your points, if they were counted now", .value = own_points},
    {.name = "round", .help = "the number of this round", .value = this_round},
    {.names = &mars_building_names, .help = "your level of it, or how many", .value = level_built},
    {.names = &lead_names,
     .help = "your strength, less your strongest rival's",
     .value = lead_in_strength},
    {0},
};

/* M20 */
static int score(const struct state *g, int seat)
{
    return g->seats[seat].points;
}

static void add_dealt_cards(json_object *state)
{
    migrate_add(state, "/seats/*/dealt", "[]");
}

static const struct revision revisions[] = {
    {2,
     .old_options = "early-draws=no rising-costs=no truce=yes colonist-floor=yes "
                    "new-contracts-only=yes card-theft=yes safe-mines=yes errata=no",
     .state = add_dealt_cards, .plays_alike = true},
    {0},
};

const struct game mars_game = {
    .name = "mars",
    .summary = "Rival colonies mine, build and research, and fight for seven supremacies.",
    .revision = 2,
    .revisions = revisions,
    .fewest_seats = FEWEST_SEATS,
    .most_seats = MOST_SEATS,
    .usual_seats = 3,
    .box = &mars_box_type,
    .state = &mars_state_type,
    .order_size = sizeof(struct order),
    .prepare = mars_prepare,
    .set_up = mars_set_up,
    .phases = phases,
    .facts = facts,
    .score = score,
    .wins = mars_wins,
    .audit = mars_audit,
    .describe = mars_describe,
    .draw = mars_draw,
    .bot = mars_bot,
    .list_holdings = mars_list_holdings,
    .list_synonyms = mars_list_synonyms,
};
