/* Battles: between seats first, and then the survivor against any Centaurian in the hex. */
#include "conquest.h"

enum {
    CENTAURIANS = MOST_SEATS, /* their side */
    SIDES,
    EASIEST_HIT = 2,
};

struct warship {
    int side, ship;
    int dice, hull, damage, vp;
};

struct side {
    struct wishes targets;
    int tactics[TACTICS];
    const char *card;    /* the name of the combat card played, or NULL */
    struct phrase rolls; /* all its dice so far, for its own report */
    int damage;          /* that they have dealt */
};

struct battle {
    struct state *g;
    struct table *t;
    int hex;
    struct side sides[SIDES];
    LIST(struct warship, ALL_SHIPS + 1) ships;
};

static const char *side_name(const struct battle *b, int side)
{
    return side == CENTAURIANS ? "the Centaurian" : seat_name(b->g, side);
}

static bool is_afloat(const struct warship *ship)
{
    return ship->damage < ship->hull;
}

static int dice_of(const struct battle *b, int side)
{
    int dice = 0;
    for (int i = 0; i < b->ships.count; i++)
        if (b->ships.items[i].side == side && is_afloat(&b->ships.items[i]))
            dice += b->ships.items[i].dice;
    return dice > 0 ? dice + b->sides[side].tactics[TACTIC_DICE] : 0;
}

/* The only side left, or NONE. `sides` gets how many there are. */
static int last_side(const struct battle *b, int *sides)
{
    int last = NONE;
    *sides = 0;
    for (int side = 0; side < SIDES; side++) {
        if (dice_of(b, side) > 0) {
            last = side;
            ++*sides;
        }
    }
    return *sides == 1 ? last : NONE;
}

/* The earliest wish that covers a ship decides. Among a seat's or a class's, the other does. */
static int target_rank(const struct wishes *targets, const struct warship *ship)
{
    int by_name = MIN(wish_rank(targets, target_ship(ship->side, ship->ship)),
                      wish_rank(targets, target_ship(NONE, ship->ship)));
    int by_seat = wish_rank(targets, ship->side);
    int by_class = wish_rank(targets, TARGET_CLASS + class_of(ship->ship));
    if (by_name < MIN(by_seat, by_class))
        return by_name * (MOST_WISHES + 1);
    return MIN(by_seat, by_class) * (MOST_WISHES + 1) + MAX(by_seat, by_class);
}

/* What the side's `target` names; then the ship nearest to destruction; then the best armed. */
static bool is_better_target(const struct wishes *targets, const struct warship *a,
                             const struct warship *b)
{
    if (target_rank(targets, a) != target_rank(targets, b))
        return target_rank(targets, a) < target_rank(targets, b);
    if (a->hull - a->damage != b->hull - b->damage)
        return a->hull - a->damage < b->hull - b->damage;
    return a->dice > b->dice;
}

static struct warship *choose_target(struct battle *b, int side)
{
    struct warship *best = NULL;
    for (int i = 0; i < b->ships.count; i++) {
        struct warship *ship = &b->ships.items[i];
        if (ship->side != side && is_afloat(ship) &&
            (!best || is_better_target(&b->sides[side].targets, ship, best)))
            best = ship;
    }
    return best;
}

/* E46. Gives what the die did, or NULL if it missed. */
static const char *assign_die(struct battle *b, int side, int die, struct warship *target)
{
    int *defence = b->sides[target->side].tactics;
    int needed = HIT_ON - b->sides[side].tactics[TACTIC_AIM] + defence[TACTIC_EVASION];
    if (die < CLAMP(needed, EASIEST_HIT, DIE_SIDES))
        return NULL;
    if (defence[TACTIC_ARMOUR] > 0) {
        defence[TACTIC_ARMOUR]--;
        return "glances off";
    }
    target->damage++;
    b->sides[side].damage++;
    return is_afloat(target) ? "hits" : "destroys";
}

static void fire(struct battle *b, int side, int dice, int volley)
{
    struct phrase faces;
    struct phrase hits;
    phrase_clear(&faces);
    phrase_clear(&hits);
    for (int i = 0; i < dice; i++) {
        int die = roll(b->t, DIE_SIDES, "battle %s %s", hex_name(b->g, b->hex),
                       side == CENTAURIANS ? "centaurian ship" : seat_name(b->g, side));
        struct warship *target = choose_target(b, side);
        const char *result = target ? assign_die(b, side, die, target) : NULL;
        if (!telling(b->t))
            continue;
        phrase_add(&faces, " %d", die);
        if (result && target->side == CENTAURIANS)
            phrase_item(&hits, "%s the Centaurian", result);
        else if (result)
            phrase_item(&hits, "%s %s's %s", result, seat_name(b->g, target->side),
                        ship_name(b->g, target->ship));
    }
    struct phrase *rolls = &b->sides[side].rolls;
    phrase_add(rolls, "%s%s", rolls->length > 0 ? ";" : "", faces.text);
    if (volley == 0)
        tell_detail(b->t, "Ambush: %s rolls%s: %s.", side_name(b, side), faces.text,
                    phrase_or(&hits, "no hit"));
    else
        tell_detail(b->t, "Volley %d: %s rolls%s: %s.", volley, side_name(b, side), faces.text,
                    phrase_or(&hits, "no hit"));
}

/*
 * E46, E47. All sides fire at once, so the dice are counted before any hit is assigned. Ordinary
 * volleys count from 1. Those numbered 0 or less come first, and only a side with an ambush fires.
 */
static void exchange_volley(struct battle *b, int volley)
{
    int dice[SIDES];
    for (int side = 0; side < SIDES; side++)
        dice[side] = volley + b->sides[side].tactics[TACTIC_AMBUSH] > 0 ? dice_of(b, side) : 0;
    IN_REVERSE_ORDER (seat, b->g)
        if (dice[seat] > 0)
            fire(b, seat, dice[seat], MAX(volley, 0));
    if (dice[CENTAURIANS] > 0)
        fire(b, CENTAURIANS, dice[CENTAURIANS], volley);
}

/* E18 */
static void take_orders(struct battle *b)
{
    struct state *g = b->g;
    struct order cards[MOST_SEATS];
    ask_all(b->t, &exodus_combat, cards);
    IN_TURN_ORDER (seat, g) {
        struct order targets;
        ask(b->t, &exodus_target, seat, &targets);
        b->sides[seat].targets = targets.wishes;
        if (!cards[seat].verb || !pile_has(&g->seats[seat].hand, cards[seat].what))
            continue;
        const struct combat_card *card = &g->box->combat.items[cards[seat].what];
        pile_add(&g->combat.discard, pile_take(&g->seats[seat].hand, cards[seat].what));
        b->sides[seat].tactics[card->tactic] = card->amount;
        b->sides[seat].card = card->name;
        note_use(b->t, "combat", card->name);
        tell_detail(b->t, "%s plays %s: %s.", seat_name(g, seat), card->name,
                    exodus_tactic_text(card).text);
    }
}

static void muster(struct battle *b, int seat)
{
    struct phrase fleet = {0};
    FOR_EACH_SHIP (i, b->g) {
        const struct ship *ship = &b->g->seats[seat].ships[i];
        if (ship->hex != b->hex || ship->cloaked)
            continue;
        struct rating rating = exodus_rating(b->g, seat, i);
        *list_append(&b->ships) = (struct warship){
            seat, i, rating.dice, rating.hull, ship->damage, ship_class(b->g, i)->vp};
        phrase_item(&fleet, "%s (%d %s, %d HP)", ship_name(b->g, i), rating.dice,
                    rating.dice == 1 ? "die" : "dice", rating.hull - ship->damage);
    }
    if (fleet.length > 0)
        tell_detail(b->t, "%s has %s.", seat_name(b->g, seat), fleet.text);
}

/* E39: the wrecks are removed, and their cargo goes back to the reserve. Damage stays. */
static void remove_wrecks(struct battle *b)
{
    for (int i = 0; i < b->ships.count; i++) {
        const struct warship *warship = &b->ships.items[i];
        if (warship->side == CENTAURIANS)
            continue;
        struct ship *ship = &b->g->seats[warship->side].ships[warship->ship];
        if (is_afloat(warship))
            ship->damage =
                MAX(warship->damage - b->sides[warship->side].tactics[TACTIC_MENDING], 0);
        else
            *ship = (struct ship){.hex = NONE};
    }
}

/* E56. A Centaurian is worth only its card. */
static void reward(struct battle *b, int winner)
{
    int vp = 0;
    for (int i = 0; i < b->ships.count; i++) {
        const struct warship *ship = &b->ships.items[i];
        if (ship->side != winner && ship->side != CENTAURIANS)
            vp += ship->vp + exodus_ability(b->g, winner, BOUNTY);
    }
    exodus_bank_vp(b->g, winner, VP_BATTLES, vp);
    if (vp > 0)
        tell(b->t, "%s wins the battle and scores %d VP.", seat_name(b->g, winner), vp);
}

static void tell_losses(const struct battle *b, int seat)
{
    struct phrase lost = {0};
    int ships = 0;
    for (int i = 0; i < b->ships.count; i++) {
        const struct warship *ship = &b->ships.items[i];
        ships += ship->side == seat;
        if (ship->side == seat && !is_afloat(ship))
            phrase_item(&lost, "%s", ship_name(b->g, ship->ship));
    }
    if (ships == 0)
        return;
    const char *name = seat_name(b->g, seat);
    const struct side *side = &b->sides[seat];
    tell_about(b->t, seat, "%s loses %s%s%s.", name, phrase_or(&lost, "no ship"),
               side->card ? ", having played " : "", side->card ? side->card : "");
    if (lost.length > 0)
        tell_summary(b->t, seat, "%s loses %s.", name, lost.text);
    if (side->rolls.length > 0)
        tell_about(b->t, seat, "%s rolled%s: %d damage dealt.", name, side->rolls.text,
                   side->damage);
}

/* What follows the winner's line in a report: the losses, and any salvage (E18). */
static void count_wrecks(struct battle *b, int winner)
{
    IN_TURN_ORDER (seat, b->g)
        if (telling(b->t))
            tell_losses(b, seat);
    int salvage = 0;
    for (int i = 0; winner != NONE && i < b->ships.count; i++)
        if (b->ships.items[i].side != winner)
            salvage += b->sides[winner].tactics[TACTIC_SALVAGE];
    if (salvage > 0)
        exodus_apply(b->g, b->t, winner, GIVE_CP, salvage);
}

/* E46. Fights to the end, and gives the side that is left, or NONE. */
static int fight(struct battle *b)
{
    int sides = 0;
    IN_TURN_ORDER (seat, b->g)
        muster(b, seat);
    int winner = last_side(b, &sides);
    for (int volley = 1 - MOST_DICE; sides > 1; volley++) {
        exchange_volley(b, volley);
        winner = last_side(b, &sides);
    }
    remove_wrecks(b);
    if (winner == NONE)
        tell(b->t, "No ship is left.");
    else if (winner != CENTAURIANS)
        reward(b, winner);
    return winner;
}

static int seats_present(const struct state *g, int hex, int *last)
{
    int count = 0;
    FOR_EACH_SEAT (seat, g) {
        if (exodus_uncloaked_in(g, hex, seat) > 0) {
            *last = seat;
            count++;
        }
    }
    return count;
}

static void fight_seats(struct state *g, struct table *t, int hex)
{
    struct battle b = {.g = g, .t = t, .hex = hex};
    tell_heading(t, "The battle of %s", exodus_hex_title(g, hex).text);
    take_orders(&b);
    int winner = fight(&b);
    count_wrecks(&b, winner);
    if (winner == NONE)
        tell_headline(t, "nobody survives the battle of %s", exodus_hex_title(g, hex).text);
    else
        tell_headline(t, "%s wins the battle of %s", seat_name(g, winner),
                      exodus_hex_title(g, hex).text);
}

/* E48, E49 */
static void fight_centaurian(struct state *g, struct table *t, int hex, int seat, bool headline)
{
    struct battle b = {.g = g, .t = t, .hex = hex};
    int left = left_of(g, seat, 1);
    tell_heading(t, "%s meets the Centaurians at %s", seat_name(g, seat),
                 exodus_hex_title(g, hex).text);
    int foe = g->foe = exodus_draw_foe(g, t, g->hexes[hex].centaurian, left);
    const struct centaurian_card *card = &g->box->centaurians.items[foe];
    int dice = exodus_centaurian_dice(g, seat, foe);
    note_use(t, "centaurian", card->name);
    tell_detail(t, "%s picks the %s %s (%d %s, %d HP).", seat_name(g, left),
                exodus_centaurian_classes.words[card->class], card->name, dice,
                dice == 1 ? "die" : "dice", card->hull);

    take_orders(&b);
    *list_append(&b.ships) = (struct warship){CENTAURIANS, .dice = dice, .hull = card->hull};
    int winner = fight(&b);
    g->foe = NONE;
    if (winner != CENTAURIANS)
        g->hexes[hex].centaurian = NONE;
    if (winner == NONE) {
        pile_add(&g->centaurians[card->class].discard, foe);
    } else if (winner == CENTAURIANS) {
        pile_add(&g->centaurians[card->class].draw, foe);
        tell(t, "The Centaurian wins, and is mended.");
    } else {
        pile_add(&g->seats[winner].trophies, foe);
        tell_about(t, winner, "%s wins, and takes the card: %d VP, or %s.", seat_name(g, winner),
                   card->vp, exodus_effect_text(card->effect, card->amount).text);
        tell_summary(t, winner, "%s wins a card of %d VP.", seat_name(g, winner), card->vp);
    }
    count_wrecks(&b, winner);
    if (headline)
        tell_headline(t, "%s %s the Centaurians at %s", seat_name(g, seat),
                      winner == seat ? "beats" : "falls to", exodus_hex_title(g, hex).text);
}

bool exodus_fight_battles(struct state *g, struct table *t)
{
    bool seats_fought = false;
    FOR_EACH_HEX (hex, g) {
        int seat = NONE;
        g->battle = hex;
        if (seats_present(g, hex, &seat) > 1) {
            fight_seats(g, t, hex);
            seats_fought = true;
        }
        if (g->hexes[hex].centaurian != NONE && seats_present(g, hex, &seat) == 1)
            fight_centaurian(g, t, hex, seat, !seats_fought);
    }
    g->battle = NONE;
    return seats_fought;
}
