/* exodus, as the engine sees it. */
#include "actions.h"
#include "conquest.h"
#include "council.h"

#define STEP_QUESTIONS                                                                             \
    &exodus_ferry, &exodus_load, &exodus_move, &exodus_cloak, &exodus_radar, &exodus_land,         \
        &exodus_combat, &exodus_target, &exodus_centaurian, &exodus_foe

/* E5. Upkeep opens the council, and the missiles share a mailing with the first step. */
static const struct phase phases[] = {
    [PHASE_COUNCIL] = {"council", "the council votes", exodus_council,
                       QUESTIONS(&exodus_colony, &exodus_cash, &exodus_refit, &exodus_vote,
                                 &exodus_bid, &exodus_pick, &exodus_offer, &exodus_enact,
                                 &exodus_tiebreak)},
    [PHASE_ACTIONS] = {"actions", "play your actions", exodus_actions,
                       QUESTIONS(&exodus_cash, &exodus_refit, &exodus_action, &exodus_react,
                                 &exodus_details, &exodus_bonus)},
    [PHASE_CONQUEST] = {"conquest", "the fleets move", exodus_first_step,
                        QUESTIONS(&exodus_cash, &exodus_refit, &exodus_fire, STEP_QUESTIONS)},
    [PHASE_LATER_CONQUEST] = {"later-conquest", "the fleets move again", exodus_later_step,
                              QUESTIONS(STEP_QUESTIONS)},
    {0},
};

static int goods_held(const view *v, int resource)
{
    return own(v)->goods.of[resource];
}

static int cubes_at_home(const view *v, G_GNUC_UNUSED int index)
{
    return home_cubes(v->g, v->seat);
}

static int cubes_in_reserve(const view *v, G_GNUC_UNUSED int index)
{
    return exodus_reserve(v->g, v->seat);
}

static int this_round(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->round;
}

static int this_step(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->step;
}

static int own_place(const view *v, G_GNUC_UNUSED int index)
{
    return place_of(v->g, v->seat) + 1;
}

static int own_score(const view *v, G_GNUC_UNUSED int index)
{
    return exodus_score(v->g, v->seat);
}

static int spaces_taken(const view *v, G_GNUC_UNUSED int index)
{
    return v->g->market.count;
}

static int enemies_in(const view *v, int hex)
{
    return exodus_enemies_in(v->g, hex, v->seat);
}

static const struct fact facts[] = {
    {.names = &exodus_resource_names, .help = "how much of it you have", .value = goods_held},
    {.name = "cubes", .help = "your cubes on your home planet", .value = cubes_at_home},
    {.name = "reserve", .help = "your cubes in reserve", .value = cubes_in_reserve},
    {.name = "round", .help = "the number of this round", .value = this_round},
    {.name = "step", .help = "the number of this step of the conquest", .value = this_step},
    {.name = "place", .help = "your place in turn order, from 1", .value = own_place},
    {.name = "vp", .help = "your VP as they stand", .value = own_score},
    {.name = "market", .help = "how many market spaces are taken", .value = spaces_taken},
    {.names = &exodus_hex_names, .help = "enemy ships in that hex", .value = enemies_in},
    {0},
};

/* E44 */
static const char *settle_options(struct state *g, G_GNUC_UNUSED const char **warning)
{
    if (g->options.blocking && g->options.movement == MOVEMENT_HIDDEN)
        return "blocking needs movement=reverse or movement=power";
    return NULL;
}

static void add_drawn_cards(json_object *state)
{
    migrate_add(state, "/seats/*/drawn", "[]");
}

/* A match keeps its own components, and those of revision 1 load as they are. */
static const struct revision revisions[] = {
    {2, .old_options = "fixed-colony=yes scrap-weakest=yes short-radar=yes errata=no",
     .state = add_drawn_cards, .plays_alike = true},
    {0},
};

const struct game exodus_game = {
    .name = "exodus",
    .summary = "Rival fleets settle a star cluster: secret votes, action cards and hidden moves.",
    .revision = 2,
    .revisions = revisions,
    .fewest_seats = FEWEST_SEATS,
    .most_seats = MOST_SEATS,
    .usual_seats = 4,
    .box = &exodus_box_type,
    .state = &exodus_state_type,
    .order_size = sizeof(struct order),
    .prepare = exodus_prepare,
    .settle_options = settle_options,
    .set_up = exodus_set_up,
    .phases = phases,
    .facts = facts,
    .score = exodus_score,
    .wins = exodus_wins,
    .audit = exodus_audit,
    .describe = exodus_describe,
    .draw = exodus_draw,
    .bot = exodus_bot,
    .list_holdings = exodus_list_holdings,
    .list_synonyms = exodus_list_synonyms,
    .demo_options = "combat-cards=yes",
    .test_options =
        (const char *const[]){"movement=reverse combat-cards=no titles=end fixed-colony=yes "
                              "scrap-weakest=yes short-radar=yes errata=no",
                              "movement=power blocking=yes", NULL},
};
