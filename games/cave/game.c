/* cave, as the engine sees it. */
#include "cave.h"

static const struct phase phases[] = {
    [PHASE_ROUND] = {"round", "the fliers race on", cave_round,
                     QUESTIONS(&cave_lay_question, &cave_use_question, &cave_hire_question,
                               &cave_refit_question, &cave_fire_question, &cave_fly_question,
                               &cave_dig_question, &cave_sacrifice_question)},
    {0},
};

const struct game cave_game = {
    .name = "cave",
    .summary = "Armed fliers race through a cave that they lay as they go. It can be played alone.",
    .revision = 2,
    .revisions = cave_revisions,
    .fewest_seats = 1,
    .most_seats = MOST_SEATS,
    .usual_seats = 4,
    .box = &cave_box_type,
    .state = &cave_state_type,
    .order_size = sizeof(struct order),
    .prepare = cave_prepare,
    .settle_options = cave_settle_options,
    .set_up = cave_set_up,
    .phases = phases,
    .facts = cave_facts,
    .score = cave_score,
    .wins = cave_wins,
    .audit = cave_audit,
    .describe = cave_describe,
    .draw = cave_draw,
    .bot = cave_bot,
    .list_holdings = cave_list_holdings,
    .list_synonyms = cave_list_synonyms,
    .demo_options = "red-cards=yes factions=yes nathus=yes ooze=yes skeleton=yes",
    .balanced_options = "fly-together=yes",
    .test_options = (const char *const[]){"mode=team length=extended clouds=6 beast-entry=deck",
                                          "mode=coop length=short closing-passage=yes "
                                          "withheld-fame=yes beast-at-front=yes beast-entry=deck",
                                          NULL},
};
