/*
 * The sensible bot. It plays its turn out on a scratch copy of its view, and leaves the choices
 * that luck brings to the defaults. Each seat's leaning sets what it likes to build.
 */
#include "orders.h"

enum {
    POINT_WORTH = 10,
    WASTE_PENALTY = 4, /* for each material that trading loses */
    POWER_WORTH = 9,   /* of a plant that would put an idle building to work */
    LATE_POINTS = 3,   /* this near the target, only points matter */
    HOPES = 3,         /* buildings asked for in case the round brings more */
    FORAYS_LISTED = 3,
    RICH_HAND = 4,
};

/* What each kind is worth to a leaning, beyond its point. */
static const int likings[LEANINGS][KINDS] = {
    [LEANS_TO_MINING] = {[MINE] = 16, [COMMUNICATION] = 2, [MILITARY] = 4, [RESEARCH] = 3},
    [LEANS_TO_WAR] = {[MINE] = 5, [MILITARY] = 16, [COMMUNICATION] = 3, [RESEARCH] = 1},
    [LEANS_TO_RESEARCH] = {[MINE] = 5, [RESEARCH] = 16, [COMMUNICATION] = 3, [MILITARY] = 2},
};
static const enum kind favourites[LEANINGS] = {
    [LEANS_TO_MINING] = MINE, [LEANS_TO_WAR] = MILITARY, [LEANS_TO_RESEARCH] = RESEARCH};

struct plan {
    struct state g;
    int seat;
    struct colony *colony;
    struct pen *pen;
};

/* How much more energy the colony would have than it needs, with every building at work. */
static int energy_to_spare(const struct plan *p)
{
    const struct colony *c = p->colony;
    int spare = mars_energy(&p->g, p->seat) +
                p->g.box->basics.plant_energy * (c->built[POWER] - c->active[POWER]);
    for (int kind = SILO; kind < KINDS; kind++)
        spare -= mars_built(c, kind);
    return spare;
}

static bool nears_target(const struct plan *p, int seat)
{
    return mars_points(&p->g, seat) + LATE_POINTS >= mars_target(&p->g);
}

static int building_worth(const struct plan *p, int building)
{
    const struct colony *c = p->colony;
    if (nears_target(p, p->seat) || building == HABITATION)
        return POINT_WORTH;
    struct goods made = mars_production(&p->g, p->seat);
    if (is_contract(building))
        return POINT_WORTH + made.of[building - FIRST_CONTRACT];
    if (building == POWER)
        return POINT_WORTH + (energy_to_spare(p) <= 0 ? POWER_WORTH : 0);
    int liking = likings[c->leaning][kind_of(building)];
    if (is_mine(building))
        liking -= 2 * c->built[building];
    return POINT_WORTH + (energy_to_spare(p) > 0 ? liking : liking / 2);
}

/*
 * A building's worth, less its cost and the materials that trading for it would waste. Materials
 * over the hand limit are not counted as waste, since they would be discarded anyway.
 */
static int bargain(const struct plan *p, int building, const struct bill *bill)
{
    int waste = goods_total(&bill->lacking) * (p->g.box->basics.trade_rate - 1);
    if (bill->payable)
        waste = goods_total(&bill->sold) - goods_total(&bill->bought);
    int doomed = p->colony->hand.count - mars_hand_limit(&p->g, p->seat);
    return building_worth(p, building) - goods_total(&bill->cost) -
           WASTE_PENALTY * MAX(waste - MAX(doomed, 0), 0) / 2;
}

/* The best building that it can pay for, or the best that it cannot; else NONE. */
static int best_building(const struct plan *p, bool payable, const bool *passed_over)
{
    int best = NONE;
    int best_bargain = 0;
    FOR_EACH_BUILDING (building) {
        if ((passed_over && passed_over[building]) || mars_build_fault(&p->g, p->seat, building))
            continue;
        struct bill bill = mars_bill(&p->g, p->seat, building);
        if (bill.payable == payable &&
            (best == NONE || bargain(p, building, &bill) > best_bargain)) {
            best = building;
            best_bargain = bargain(p, building, &bill);
        }
    }
    return best;
}

/* Any two different mines will do. */
static void draft(const view *v, struct pen *pen)
{
    pen->mode = PEN_KEEPS_ONE;
    mars_draft.offer(v, pen);
    pen->mode = PEN_KEEPS_ALL;
}

static void choose_deck(struct plan *p)
{
    struct order o = {.what = DECKS};
    struct goods fee = mars_research_fee(&p->g, p->seat, &o);
    write_order(p->pen, "research 2 else research 1");
    mars_spend_goods(p->colony, &fee);
}

static int leading_rival(const struct plan *p)
{
    int leader = left_of(&p->g, p->seat, 1);
    FOR_EACH_RIVAL (rival, &p->g, p->seat)
        if (mars_points(&p->g, rival) > mars_points(&p->g, leader))
            leader = rival;
    return leader;
}

/* A card that lasts for the turn is kept until it brings another building within reach. */
static bool is_worth_playing(const struct plan *p, const struct order *o)
{
    enum card_effect effect = card_at(&p->g, o->what)->effect;
    if (effect == CARD_SABOTAGE)
        return mars_destructible(&p->g.seats[o->seat]).count > 0;
    if (effect != CARD_DISCOUNT && effect != CARD_BARTER)
        return true;
    struct plan after = *p;
    after.colony = &after.g.seats[p->seat];
    mars_foresee_card(&after.g, p->seat, o);
    int building = best_building(&after, true, NULL);
    if (building == NONE)
        return false;
    struct bill bill = mars_bill(&after.g, p->seat, building);
    return effect == CARD_DISCOUNT || goods_total(&bill.bought) > 0;
}

static void play_cards(struct plan *p)
{
    struct pile held = p->colony->cards;
    for (int i = 0; i < held.count; i++) {
        struct order o = {.what = held.items[i], .seat = leading_rival(p)};
        const struct card *card = card_at(&p->g, o.what);
        if (!is_worth_playing(p, &o))
            continue;
        write_order(p->pen, "play %s %s", card->name,
                    is_aimed(card) ? seat_name(&p->g, o.seat) : "");
        mars_foresee_card(&p->g, p->seat, &o);
    }
}

/* Zero for a conflict that it would not win, or that would bring it nothing. */
static int attack_worth(const struct plan *p, int rival, int kind)
{
    const struct state *g = &p->g;
    if (mars_attack_fault(g, p->seat, kind) ||
        mars_strength(g, p->seat, kind) <= mars_strength(g, rival, kind) ||
        (kind == MILITARY && mars_in_play(g, rival, CARD_BUNKER, NONE)))
        return 0;
    int spoils = kind == MILITARY ? 3 : kind == RESEARCH ? 2 : 1;
    if (kind == MILITARY && g->seats[rival].hand.count == g->seats[rival].stored.count)
        spoils = 1;
    return spoils * POINT_WORTH + mars_points(g, rival);
}

struct foray {
    int rival, kind, worth;
};

/* One line, with the best conflicts that it should win as choices, in case of a truce. */
static void attack(const struct plan *p)
{
    LIST(struct foray, MOST_SEATS * KINDS) forays = {0};
    FOR_EACH_RIVAL (rival, &p->g, p->seat) {
        for (int kind = COMMUNICATION; kind <= RESEARCH; kind++) {
            struct foray foray = {rival, kind, attack_worth(p, rival, kind)};
            int place = 0;
            while (place < forays.count && forays.items[place].worth >= foray.worth)
                place++;
            if (foray.worth > 0)
                *list_insert(&forays, place) = foray;
        }
    }

    struct phrase line = {0};
    for (int i = 0; i < MIN(forays.count, FORAYS_LISTED); i++)
        phrase_add(&line, "%sattack %s %s", i > 0 ? " else " : "",
                   seat_name(&p->g, forays.items[i].rival), kind_name(forays.items[i].kind));
    int attacks = p->g.supremacies[MILITARY] == p->seat ? MOST_ATTACKS : 1;
    for (int i = p->g.turn.attacks.count; forays.count > 0 && i < attacks; i++)
        write_order(p->pen, "%s", line.text);
}

static void build(struct plan *p, bool hopeful)
{
    bool asked_for[BUILDINGS] = {0};
    for (int building; (building = best_building(p, true, NULL)) != NONE;) {
        write_order(p->pen, "build %s trading", thing_name(&p->g, building));
        mars_build(&p->g, NULL, p->seat, building);
    }
    for (int i = 0; hopeful && i < HOPES; i++) {
        int building = best_building(p, false, asked_for);
        if (building == NONE)
            break;
        asked_for[building] = true;
        write_order(p->pen, "build %s trading", thing_name(&p->g, building));
    }
}

/*
 * The bot gives at most one material, so that nobody can strip its hand, and none to a seat that is
 * about to win.
 */
static void swap_if_fair(struct plan *p, int partner, const struct goods *gives,
                         const struct goods *gets)
{
    struct goods missing = mars_shortfall(p->colony, gives);
    if (goods_total(&missing) > 0 || goods_total(gives) > 1 || nears_target(p, partner))
        return;
    mars_write_swap(p->pen, &p->g, gives, gets, partner);
    mars_spend_goods(p->colony, gives);
}

/*
 * Offers swaps from what is left after building. They are worked out from the position that the
 * report showed, since rivals work theirs out from that too, and the two must match.
 */
static void offer_swaps(struct plan *p, const struct state *as_shown)
{
    struct proposal swap;
    FOR_EACH_RIVAL (rival, &p->g, p->seat)
        if (mars_natural_swap(as_shown, p->seat, rival, &swap))
            swap_if_fair(p, rival, &swap.gives, &swap.gets);
}

/* M19: idle colonists may win a supremacy that waits for a leader. */
static bool staff_for_supremacy(struct plan *p)
{
    mars_staff(&p->g, p->seat, NULL);
    int idle = mars_assigned(p->colony, HABITATION);
    for (int kind = POWER; kind < KINDS && idle > 0; kind++) {
        if (p->g.unclaimed[kind] && mars_active(p->colony, kind) > 0) {
            write_order(p->pen, "staff %s %d", kind_name(kind),
                        mars_active(p->colony, kind) + idle);
            return true;
        }
    }
    return false;
}

static void staff_favourite(const struct plan *p)
{
    enum kind kind = favourites[p->colony->leaning];
    int built = mars_built(p->colony, kind);
    if (built > 0 && kind != MINE && energy_to_spare(p) < 0 && energy_to_spare(p) + built > 0)
        write_order(p->pen, "staff %s %d", kind_name(kind), built);
}

void mars_bot(const view *v, struct pen *pen)
{
    struct plan p = {.g = *v->g, .seat = v->seat, .pen = pen};
    p.colony = &p.g.seats[v->seat];
    if (pen_asked(pen, &mars_draft))
        draft(v, pen);
    if (pen_asked(pen, &mars_stake) && own(v)->hand.count >= RICH_HAND)
        write_order(pen, "stake %d", pen_pick(pen, 0, MIN(1, v->g->box->basics.most_stake)));
    const struct proposal *offer = &v->g->proposal;
    if (pen_asked(pen, &mars_reply))
        swap_if_fair(&p, offer->from, &offer->gets, &offer->gives);
    if (pen_asked(pen, &mars_deck))
        choose_deck(&p);

    mars_look_ahead(&p.g, v->seat);
    if (pen_asked(pen, &mars_play))
        play_cards(&p);
    if (pen_asked(pen, &mars_attack))
        attack(&p);
    if (pen_asked(pen, &mars_builds)) {
        /* In mid-turn nothing more will come, and an offer would cost the others a mailing. */
        bool writing_ahead = v->g->turn.seat != v->seat;
        build(&p, writing_ahead);
        if (writing_ahead)
            offer_swaps(&p, v->g);
        if (!staff_for_supremacy(&p))
            staff_favourite(&p);
    }
}
