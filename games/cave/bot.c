/* The sensible bot's turn. In a contest it chooses at the start whether to race or to collect. */
#include "bot.h"

enum {
    GOOD_ODDS = 80,
    ODDS_TO_BOOST = 50,
    MISSILE_WORTH = 70,
    ROUNDS_IN_RESERVE = 2, /* against limping, in solo and coop */
    LAST_STEPS = 2,
    RACE_ODDS = 2, /* it races in one match of so many */
    FACTION_RACE_ODDS = 4,
};

static int worth_of_laying(struct bot *b, int card)
{
    int worth = 0;
    FOR_EACH_SEAT (seat, &b->g) {
        int to_seat = cave_bot_card_worth(b, seat, card);
        worth += cave_are_allies(&b->g, b->seat, seat) ? seat_count(&b->g) * to_seat : -to_seat / 2;
    }
    return worth;
}

static void lay_card(struct bot *b)
{
    const struct flier *f = flier_of(b);
    struct order o = {.what = NONE, .place = {NONE, cave_free_side_at_front(&b->g)}};
    int best = G_MININT;
    for (int i = 0; i < f->hand.count; i++) {
        int card = f->hand.items[i];
        if (is_cave_card(b->g.box, card) && worth_of_laying(b, card) > best) {
            best = worth_of_laying(b, card);
            o.what = card;
        }
    }
    if (o.what == NONE)
        return;

    /*
     * A card beside the last one gives a choice of sides. But if the fliers are close to the front,
     * the card must lengthen the cave instead.
     */
    const char *name = b->g.box->cards.items[o.what].name;
    int lead = cave_front(&b->g) - cave_leading_position(&b->g);
    if (lead <= (seat_count(&b->g) > 2 ? 0 : 1) + b->races) {
        o.place.side = NONE;
        write_order(b->pen, "lay %s", name);
    } else {
        o.place.side = o.place.side == NONE ? pen_pick(b->pen, LEFT, RIGHT) : o.place.side;
        write_order(b->pen, "lay %s %s else lay %s", name, side_name(o.place.side), name);
    }
    if (cave_place_for_card(&b->g, &o).position != NONE)
        cave_lay_card(&b->g, NULL, b->seat, &o);
}

static int worth_of_next_step(struct bot *b)
{
    return cave_bot_position_worth(b, flier_of(b)->position + 1);
}

/* Whether a one-shot benefit would do some good this turn. */
static bool is_timely(struct bot *b, struct benefit benefit)
{
    const struct flier *f = flier_of(b);
    switch (benefit.effect) {
    case GAIN_REPAIRS:
        return cave_disabled_count(f) > 0;
    case EDGE_DOCK:
        return !cave_may_trade(&b->g, b->seat) && f->credits > 2 * b->g.box->basics.income;
    case EDGE_DISCOUNT:
        return cave_may_trade(&b->g, b->seat);
    case EDGE_WARHEAD:
        return f->missiles > 0;
    default:
        break;
    }
    if (benefit.effect < FIRST_EDGE || steps_to_exit(b) <= LAST_STEPS)
        return true;
    struct bot trial = *b;
    cave_grant(&trial.g, NULL, b->seat, benefit);
    return worth_of_next_step(&trial) >= worth_of_next_step(b) + MISSILE_WORTH;
}

static void use_cards(struct bot *b)
{
    const struct flier *f = flier_of(b);
    for (int i = f->explorations.count - 1; i >= 0; i--) {
        int card = f->explorations.items[i];
        if (!is_timely(b, b->g.box->explorations.items[card].gives))
            continue;
        write_order(b->pen, "use %s", b->g.box->explorations.items[card].name);
        cave_use_card(&b->g, NULL, b->seat, card);
    }
}

static void activate_abilities(struct bot *b)
{
    for (int ability = 0; ability < b->g.box->abilities.count; ability++) {
        if (!cave_may_activate(&b->g, b->seat, ability))
            continue;
        write_order(b->pen, "activate %s", b->g.box->abilities.items[ability].name);
        cave_activate(&b->g, NULL, b->seat, ability);
    }
}

/* Fires at a card in the next position, if an average roll would make that worth a missile. */
static void weaken_next_card(struct bot *b)
{
    int hit = cave_edge(&b->g, b->seat, EDGE_WARHEAD) + DIE_FACES / 2;
    int best = worth_of_next_step(b) + (steps_to_exit(b) <= LAST_STEPS ? 0 : MISSILE_WORTH);
    struct place target = {flier_of(b)->position + 1, NONE};
    for (int side = 0; side < SIDES; side++) {
        struct place place = {target.position, side};
        if (!cave_has_test(&b->g, place))
            continue;
        spot_at(&b->g, place)->damage += hit;
        if (cave_bot_place_worth(b, place) > best) {
            best = cave_bot_place_worth(b, place);
            target = place;
        }
        spot_at(&b->g, place)->damage -= hit;
    }
    if (target.side == NONE)
        return;
    write_order(b->pen, "fire %d %s", target.position, side_name(target.side));
    spot_at(&b->g, target)->damage += hit;
    flier_of(b)->missiles--;
}

static void fire_at_beasts(struct bot *b)
{
    struct flier *f = flier_of(b);
    for (int part = 0; part < b->g.box->parts.count && f->missiles > 0; part++) {
        int beast = b->g.box->parts.items[part].beast;
        struct hazard hazard = cave_beast_hazard(&b->g, beast);
        if (cave_part_stands(&b->g, part) &&
            cave_in_range(&b->g, b->seat, b->g.beasts[beast].position) &&
            (cave_odds(&b->g, b->seat, &hazard) < ODDS_TO_BOOST || steps_to_exit(b) == 1)) {
            write_order(b->pen, "fire beast %s", b->g.box->parts.items[part].name);
            f->missiles--;
        }
    }
}

static void fire_at_rivals(struct bot *b)
{
    struct flier *f = flier_of(b);
    FOR_EACH_SEAT (rival, &b->g) {
        if (f->missiles < steps_to_exit(b) || cave_are_allies(&b->g, b->seat, rival) ||
            is_out(&b->g, rival) || !cave_in_range(&b->g, b->seat, b->g.fliers[rival].position))
            continue;
        write_order(b->pen, "fire rival %s", seat_name(&b->g, rival));
        f->missiles--;
    }
}

static void fire_missiles(struct bot *b)
{
    struct flier *f = flier_of(b);
    if (f->missiles > 0 && f->limp != LIMP_DUE &&
        cave_cloud_harm(&b->g, b->seat, f->position + 1) > 0) {
        write_order(b->pen, "fire cloud");
        b->g.clouds[cave_cloud_before(&b->g, f->position + 1)].open = true;
        f->missiles--;
    }
    if (f->missiles > 0)
        weaken_next_card(b);
    fire_at_beasts(b);
    fire_at_rivals(b);
}

/* With no rival to outrun, a round to spare is best spent earning at a station. */
static bool lingers(struct bot *b)
{
    const struct flier *f = flier_of(b);
    return has_goal(&b->g) && f->position > ENTRANCE &&
           cave_is_station(&b->g, place_of(&b->g, b->seat)) &&
           steps_to_exit(b) > length_card(&b->g)->positions / 2 &&
           cave_bot_spare_rounds(b) > ROUNDS_IN_RESERVE;
}

static bool boosts_on(struct bot *b, struct place from)
{
    struct place next = {from.position + 1, cave_bot_best_side(b, from.position + 1)};
    if (next.side == NONE)
        return false;
    if (cave_bot_spare_rounds(b) < 0 || next.position == exit_position(&b->g))
        return true;
    bool would_shop =
        cave_is_station(&b->g, from) && from.position + LAST_STEPS < exit_position(&b->g);
    return !has_goal(&b->g) && !would_shop && cave_cloud_harm(&b->g, b->seat, next.position) == 0 &&
           (b->races || cave_odds_at(&b->g, b->seat, next) >= GOOD_ODDS ||
            b->g.finishers.count > 0);
}

static void move(struct bot *b)
{
    const struct flier *f = flier_of(b);
    if (f->limp == LIMP_DUE || lingers(b)) {
        write_order(b->pen, "hover");
        return;
    }
    struct phrase route = {0};
    struct place at = place_of(&b->g, b->seat);
    do {
        at.position++;
        at.side = cave_bot_best_side(b, at.position);
        phrase_add(&route, " %s", at.side == NONE ? "easier" : side_name(at.side));
    } while (at.side != NONE && at.position - f->position <= f->boosters && boosts_on(b, at));
    write_order(b->pen, "fly%s", route.text);
    flier_of(b)->position = at.position;
    flier_of(b)->side = MAX(at.side, LEFT);
}

/* Abilities reward upgrades, so with factions it races less often. */
static bool chooses_to_race(const view *v, struct pen *pen)
{
    return pen_pick(pen, 1, v->g->options.factions ? FACTION_RACE_ODDS : RACE_ODDS) == 1;
}

void cave_bot(const view *v, struct pen *pen)
{
    struct bot b = {.g = *v->g, .seat = v->seat, .pen = pen};
    bool choosing = v->g->round == 1 && !has_goal(v->g);
    b.races = !has_goal(v->g) && (own(v)->racer || (choosing && chooses_to_race(v, pen)));

    if (pen_asked_about(pen, &cave_lay_question, LAY_CARD))
        lay_card(&b);
    cave_take_income(&b.g, NULL, b.seat);
    if (pen_asked(pen, &cave_use_question))
        use_cards(&b);
    if (pen_asked(pen, &cave_hire_question))
        cave_bot_hire(&b);

    /* A purchase may make possible what the mailing does not list. */
    bool acting = pen_asked(pen, &cave_use_question) || pen_asked(pen, &cave_hire_question) ||
                  pen_asked(pen, &cave_refit_question);
    if (acting && cave_may_trade(&b.g, b.seat))
        cave_bot_trade(&b);
    if (acting)
        activate_abilities(&b);
    if (acting || pen_asked(pen, &cave_fire_question))
        fire_missiles(&b);
    if (pen_asked(pen, &cave_fly_question))
        move(&b);
    if (pen_asked(pen, &cave_dig_question))
        cave_bot_dig(&b);
}
