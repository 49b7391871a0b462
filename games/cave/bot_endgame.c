/* How the bot spends its credits once the cave is closed. */
#include "bot.h"

enum {
    CREDIT_WORTH = 12, /* while a later turn could use it */
    BOOSTER_WORTH = 250,
    RESCUE_WORTH = 1000, /* of the booster that gets it out in time */
    CLOUD_HARM_COST = 110,
    REPAIR_STEP_WORTH = 25, /* for each card after the next */
    POSITIONS_DUG = 2,
    LAST_CARD = 2, /* steps from the exit */
};

static int booster_worth(struct bot *b)
{
    int boosters = flier_of(b)->boosters;
    if (boosters >= steps_to_exit(b) - 1)
        return 0;
    if (has_goal(&b->g))
        return cave_bot_spare_rounds(b) + boosters < 0 ? RESCUE_WORTH : 0;
    return boosters < steps_to_exit(b) / 2 ? BOOSTER_WORTH : 0;
}

static int service_worth(struct bot *b, int service)
{
    int effect = b->g.box->endgame.services.items[service].gives.effect;
    int next = flier_of(b)->position + 1;
    if (effect == GAIN_BOOSTERS)
        return booster_worth(b);
    if (effect == GAIN_MISSILES)
        return flier_of(b)->missiles > 0 ? 0
                                         : cave_cloud_harm(&b->g, b->seat, next) * CLOUD_HARM_COST;
    struct bot trial = *b;
    cave_hire(&trial.g, NULL, b->seat, service);
    int worth = cave_bot_position_worth(&trial, next) - cave_bot_position_worth(b, next);
    if (effect == GAIN_REPAIRS)
        worth += REPAIR_STEP_WORTH * MAX(steps_to_exit(b) - LAST_CARD, 0);
    return worth;
}

static int credit_worth(struct bot *b)
{
    return steps_to_exit(b) > LAST_CARD ? CREDIT_WORTH : 0;
}

/* The service that gives most for a credit, or NONE if the credits are better kept. */
static int best_service(struct bot *b)
{
    const struct endgame *endgame = &b->g.box->endgame;
    const struct flier *f = flier_of(b);
    int kept = f->spares.count > 0 && steps_to_exit(b) > LAST_CARD ? endgame->dig_price : 0;
    int best = NONE;
    int best_rate = credit_worth(b);
    for (int service = 0; service < endgame->services.count; service++) {
        int price = endgame->services.items[service].price;
        if (!cave_may_hire(&b->g, b->seat, service) || price + kept > f->credits)
            continue;
        int rate = service_worth(b, service) / price;
        if (rate > best_rate) {
            best = service;
            best_rate = rate;
        }
    }
    return best;
}

/* A station sells the same for less. */
void cave_bot_hire(struct bot *b)
{
    if (flier_of(b)->limp == LIMP_DUE || cave_may_trade(&b->g, b->seat))
        return;
    for (int service = best_service(b); service != NONE; service = best_service(b)) {
        write_order(b->pen, "hire %s", b->g.box->endgame.services.items[service].name);
        cave_hire(&b->g, NULL, b->seat, service);
    }
}

/* What a position is worth to the bot's side, less a share of its worth to each rival. */
static int advantage_at(struct bot *b, int position)
{
    int own_seat = b->seat;
    int advantage = 0;
    FOR_EACH_SEAT (seat, &b->g) {
        if (b->g.fliers[seat].position >= position)
            continue;
        b->seat = seat;
        int worth = cave_bot_position_worth(b, position);
        advantage += cave_are_allies(&b->g, own_seat, seat) ? worth : -worth / seat_count(&b->g);
    }
    b->seat = own_seat;
    return advantage;
}

static int gain_from(struct bot *b, const struct order *dig)
{
    struct spot *spot = spot_at(&b->g, dig->place);
    struct spot was = *spot;
    int before = advantage_at(b, dig->place.position);
    *spot = (struct spot){.card = dig->what};
    int after = advantage_at(b, dig->place.position);
    *spot = was;
    return after - before;
}

/* The bot's copy stands where its flight should end. */
void cave_bot_dig(struct bot *b)
{
    const struct flier *f = flier_of(b);
    struct order best = {.what = NONE};
    int best_gain = b->g.box->endgame.dig_price * CREDIT_WORTH;
    if (!cave_can_dig(&b->g, b->seat))
        return;
    for (int n = 0; n < POSITIONS_DUG * SIDES; n++) {
        struct place place = {f->position + 1 + n / SIDES, n % SIDES};
        if (cave_place_for_dig(&b->g, b->seat, place).position == NONE)
            continue;
        for (int i = 0; i < f->spares.count; i++) {
            struct order dig = {.what = f->spares.items[i], .place = place};
            int gain = gain_from(b, &dig);
            if (gain > best_gain) {
                best = dig;
                best_gain = gain;
            }
        }
    }
    if (best.what != NONE)
        write_order(b->pen, "dig %s %d %s", b->g.box->cards.items[best.what].name,
                    best.place.position, side_name(best.place.side));
}
