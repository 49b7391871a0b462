/* dynasties, as the engine sees it. */
#include "lap.h"
#include "round_end.h"
#include "sharing.h"

/* A forecast takes the questions in this order, so preferences precede what they bear on. */
static const struct phase phases[] = {
    [PHASE_LAP] = {"lap", "the families move", dynasties_lap,
                   QUESTIONS(&dynasties_pink, &dynasties_value, &dynasties_move, &dynasties_retrade,
                             &dynasties_split, &dynasties_choose, &dynasties_take)},
    [PHASE_SCORING] = {"scoring", "the round is scored", dynasties_end_round,
                       QUESTIONS(&dynasties_value, &dynasties_take, &dynasties_bonus,
                                 &dynasties_cards, &dynasties_retain)},
    {0},
};

static int goods_held(const view *v, int good)
{
    return own(v)->goods.of[good];
}

static int own_points(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->points;
}

static int cards_held(const view *v, G_GNUC_UNUSED int index)
{
    return own(v)->hand.count;
}

static int spare_members(const view *v, G_GNUC_UNUSED int index)
{
    return dynasties_spare_members(v->g, v->seat);
}

static int own_singles(const view *v, G_GNUC_UNUSED int index)
{
    return dynasties_tally(v->g, v->seat, TALLY_SINGLES, NONE);
}

static int own_marriages(const view *v, G_GNUC_UNUSED int index)
{
    return dynasties_tally(v->g, v->seat, TALLY_MARRIAGES, NONE);
}

static int this_round(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->round;
}

static int this_lap(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->lap;
}

static int seats_passed(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->track.count;
}

static int members_aboard(const view *v, int ship)
{
    return v->g->ships[ship].trader != NONE;
}

static int spaces_taken(const view *v, int city)
{
    const int *spaces = v->g->cities[city].spaces;
    return (spaces[PRINCE] != NONE) + (spaces[PRINCESS] != NONE);
}

static int lead_in(const view *v, int nation)
{
    int strongest = 0;
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        strongest = MAX(strongest, dynasties_strength(v->g, rival, nation));
    return dynasties_strength(v->g, v->seat, nation) - strongest;
}

static const struct fact facts[] = {
    {.names = &dynasties_colour_names, .help = "your goods of that colour", .value = goods_held},
    {.name = "points", .help = "your points so far", .value = own_points},
    {.name = "cards", .help = "your action cards", .value = cards_held},
    {.name = "family", .help = "your family members to spare", .value = spare_members},
    {.name = "singles", .help = "your unmarried princes and princesses", .value = own_singles},
    {.name = "marriages", .help = "your marriages", .value = own_marriages},
    {.name = "round", .help = "the number of this round", .value = this_round},
    {.name = "lap", .help = "the number of this lap in its round", .value = this_lap},
    {.name = "passed", .help = "how many seats have passed", .value = seats_passed},
    {.names = &dynasties_ship_names,
     .help = "1 if somebody waits on that ship, else 0",
     .value = members_aboard},
    {.names = &dynasties_city_names,
     .help = "how many of that city's spaces are taken",
     .value = spaces_taken},
    {.names = &dynasties_nation_names,
     .help = "your strength there, less your strongest rival's",
     .value = lead_in},
    {0},
};

static const struct revision revisions[] = {
    {2, .old_options = "keep-one-back=yes strict-colours=yes errata=no", .plays_alike = true},
    {0},
};

const struct game dynasties_game = {
    .name = "dynasties",
    .summary = "Noble families trade and marry across Europe: one splits, and the other chooses.",
    .revision = 2,
    .revisions = revisions,
    .fewest_seats = FEWEST_SEATS,
    .most_seats = MOST_SEATS,
    .usual_seats = 4,
    .box = &dynasties_box_type,
    .state = &dynasties_state_type,
    .order_size = sizeof(struct order),
    .prepare = dynasties_prepare,
    .set_up = dynasties_set_up,
    .phases = phases,
    .facts = facts,
    .score = dynasties_score,
    .wins = dynasties_wins,
    .audit = dynasties_audit,
    .describe = dynasties_describe,
    .draw = dynasties_draw,
    .bot = dynasties_bot,
    .list_holdings = dynasties_list_holdings,
    .list_synonyms = dynasties_list_synonyms,
};
