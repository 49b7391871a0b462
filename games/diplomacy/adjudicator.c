/*
 * Three things are to be decided: whether each move succeeds, whether each support is given, and
 * whether each convoy holds. They depend on each other, so each starts as unsure, and a strength is
 * a range: the least and the most that it could turn out to be. A decision is made once it comes
 * out the same at both ends, and that narrows other ranges. Nothing is ever guessed, so the order
 * of the units cannot matter.
 *
 * If that stalls, some decisions depend only on each other. Without a convoy among them they are a
 * ring of moves, which all succeed. With one they are a paradox, and its convoys fail.
 */
#include "adjudicator.h"

#include "convoy_chain.h"

/* In this order, MIN is "and" and MAX is "or". */
enum truth {
    NO,
    UNSURE,
    YES,
};

struct range {
    int least, most;
};

/* Decisions are numbered: a unit's own order first, and then its path if it goes by convoy. */
enum {
    PATH = MOST_PROVINCES,
    DECISIONS = 2 * MOST_PROVINCES,
};

/* Units are known by their place in the list. The chains end with NONE. */
struct piece {
    int power, province;
    struct result *result;
    int first_helper; /* that supports just what it does */
    int next_helper, next_mover;
    int opponent; /* in a head-to-head battle */
    bool in_paradox;
};

struct tangle {
    int count;
    int decisions[DECISIONS];
    bool has[DECISIONS];
};

struct judge {
    const struct map *map;
    int count;
    struct piece pieces[MOST_PROVINCES];
    int occupant[MOST_PROVINCES], first_mover[MOST_PROVINCES]; /* by province */
    guint8 decided[DECISIONS];
    struct tangle *tangle; /* if not NULL, gathers the unsure decisions that are consulted */
};

#define FOR_EACH_MOVER(mover, j, province)                                                         \
    for (int mover = (j)->first_mover[province]; mover != NONE;                                    \
         mover = (j)->pieces[mover].next_mover)

static const struct command *order_of(const struct judge *j, int unit)
{
    return &j->pieces[unit].result->command;
}

static enum truth consult(const struct judge *j, int decision)
{
    struct tangle *tangle = j->tangle;
    if (tangle && j->decided[decision] == UNSURE && !tangle->has[decision]) {
        tangle->has[decision] = true;
        tangle->decisions[tangle->count++] = decision;
    }
    return j->decided[decision];
}

static enum truth opposite(enum truth truth)
{
    return YES - truth;
}

static struct range exactly(int strength)
{
    return (struct range){strength, strength};
}

static struct range either(enum truth condition, struct range if_so, struct range if_not)
{
    if (condition != UNSURE)
        return condition == YES ? if_so : if_not;
    return (struct range){MIN(if_so.least, if_not.least), MAX(if_so.most, if_not.most)};
}

static enum truth beats(struct range attack, struct range resistance)
{
    if (attack.least > resistance.most)
        return YES;
    return attack.most <= resistance.least ? NO : UNSURE;
}

/* P4. A unit's strength is one, and one for each support. Those of `but` do not count. */
static struct range strength_without(const struct judge *j, int unit, int but)
{
    struct range strength = exactly(1);
    for (int helper = j->pieces[unit].first_helper; helper != NONE;
         helper = j->pieces[helper].next_helper) {
        enum truth given = j->pieces[helper].power == but ? NO : consult(j, helper);
        strength.least += given == YES;
        strength.most += given != NO;
    }
    return strength;
}

static struct range full_strength(const struct judge *j, int unit)
{
    return strength_without(j, unit, NONE);
}

/* Whether the unit that a move finds in its way, if any, gets out of it. */
static enum truth finds_room(const struct judge *j, int mover)
{
    int occupant = j->occupant[order_of(j, mover)->to];
    if (occupant == NONE)
        return YES;
    bool leaves = order_of(j, occupant)->action == MOVE && j->pieces[mover].opponent == NONE;
    return leaves ? consult(j, occupant) : NO;
}

/* P5. No power dislodges its own unit, or helps to. */
static struct range attack_strength(const struct judge *j, int mover)
{
    int occupant = j->occupant[order_of(j, mover)->to];
    enum truth has_room = finds_room(j, mover);
    struct range into_room = has_room == NO ? exactly(0) : full_strength(j, mover);
    struct range against_unit = exactly(0);
    if (has_room != YES && j->pieces[occupant].power != j->pieces[mover].power)
        against_unit = strength_without(j, mover, j->pieces[occupant].power);
    return either(consult(j, PATH + mover), either(has_room, into_room, against_unit), exactly(0));
}

/* P4. What a move meets from the unit that is there. One whose own move fails has no support. */
static struct range resistance_to(const struct judge *j, int mover)
{
    int occupant = j->occupant[order_of(j, mover)->to];
    if (occupant == NONE)
        return exactly(0);
    if (order_of(j, occupant)->action != MOVE || j->pieces[mover].opponent != NONE)
        return full_strength(j, occupant);
    return either(consult(j, occupant), exactly(0), exactly(1));
}

/* P4. The strength with which a move keeps others out. The loser of a head-to-head has none. */
static struct range prevent_strength(const struct judge *j, int mover)
{
    int opponent = j->pieces[mover].opponent;
    enum truth counts =
        opponent == NONE ? consult(j, PATH + mover) : opposite(consult(j, opponent));
    return either(counts, counts == NO ? exactly(0) : full_strength(j, mover), exactly(0));
}

/* P4. A move must beat the unit that is there, and each other move to the same province. */
static enum truth move_succeeds(const struct judge *j, int mover)
{
    struct range attack = attack_strength(j, mover);
    enum truth succeeds = beats(attack, resistance_to(j, mover));
    FOR_EACH_MOVER (rival, j, order_of(j, mover)->to) {
        enum truth wins = rival == mover ? YES : beats(attack, prevent_strength(j, rival));
        succeeds = MIN(succeeds, wins);
    }
    return succeeds;
}

/*
 * P5. Another power's attack cuts a support. From the province that the support is aimed at, it
 * must dislodge the supporter to do so.
 */
static enum truth cuts(const struct judge *j, int mover, int supporter)
{
    if (j->pieces[mover].power == j->pieces[supporter].power)
        return NO;
    bool is_target = j->pieces[mover].province == order_of(j, supporter)->to;
    return consult(j, is_target ? mover : PATH + mover);
}

static enum truth support_is_given(const struct judge *j, int supporter)
{
    enum truth given = YES;
    FOR_EACH_MOVER (mover, j, j->pieces[supporter].province) {
        enum truth spares = opposite(cuts(j, mover, supporter));
        given = MIN(given, spares);
    }
    return given;
}

/* For a unit that does not move. */
static enum truth stands_firm(const struct judge *j, int unit)
{
    enum truth firm = YES;
    FOR_EACH_MOVER (mover, j, j->pieces[unit].province) {
        enum truth fails = opposite(consult(j, mover));
        firm = MIN(firm, fails);
    }
    return firm;
}

static bool convoys(const struct judge *j, int fleet, int army)
{
    const struct command *c = order_of(j, fleet);
    return c->action == CONVOY && c->target == j->pieces[army].province &&
           order_of(j, army)->action == MOVE && c->to == order_of(j, army)->to;
}

struct voyage {
    const struct judge *j;
    int army;
    enum truth at_least;
};

static bool is_link(const void *context, int province)
{
    const struct voyage *v = context;
    int fleet = v->j->occupant[province];
    return fleet != NONE && convoys(v->j, fleet, v->army) &&
           stands_firm(v->j, fleet) >= v->at_least;
}

/* Whether the army's fleets make a chain, counting those that are at least so sure to stand. */
static bool has_chain(const struct judge *j, int army, enum truth at_least)
{
    struct voyage v = {j, army, at_least};
    return find_chain(j->map, j->pieces[army].province, order_of(j, army)->to, is_link, &v, NULL) !=
           NONE;
}

/* P6. A convoy holds if any chain of its fleets is unbroken. */
static enum truth path_holds(const struct judge *j, int army)
{
    if (has_chain(j, army, YES))
        return YES;
    return has_chain(j, army, UNSURE) ? UNSURE : NO;
}

static enum truth decide(const struct judge *j, int decision)
{
    if (decision >= PATH)
        return path_holds(j, decision - PATH);
    return order_of(j, decision)->action == MOVE ? move_succeeds(j, decision)
                                                 : support_is_given(j, decision);
}

/* All the unsure decisions that one depends on, however remotely, and itself. */
static void gather_tangle(struct judge *j, int decision, struct tangle *tangle)
{
    *tangle = (struct tangle){0};
    j->tangle = tangle;
    consult(j, decision);
    for (int i = 0; i < tangle->count; i++)
        decide(j, tangle->decisions[i]);
    j->tangle = NULL;
}

/* P4, P6. The smallest tangle depends on nothing outside it, so it is the one to cut. */
static void cut_tangle(struct judge *j, const int *unsure, int count)
{
    struct tangle smallest = {.count = DECISIONS + 1};
    struct tangle each;
    for (int i = 0; i < count; i++) {
        gather_tangle(j, unsure[i], &each);
        if (each.count < smallest.count)
            smallest = each;
    }
    bool is_paradox = false;
    for (int unit = 0; unit < j->count; unit++) {
        if (smallest.has[PATH + unit]) {
            j->decided[PATH + unit] = NO; /* the Szykman rule */
            j->pieces[unit].in_paradox = is_paradox = true;
        }
    }
    for (int unit = 0; !is_paradox && unit < j->count; unit++)
        if (smallest.has[unit])
            j->decided[unit] = YES;
}

static void decide_all(struct judge *j)
{
    int unsure[DECISIONS];
    int count = 0;
    for (int unit = 0; unit < j->count; unit++) {
        if (j->decided[PATH + unit] == UNSURE)
            unsure[count++] = PATH + unit;
        if (j->decided[unit] == UNSURE)
            unsure[count++] = unit;
    }
    while (count > 0) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int decision = unsure[i];
            if (j->decided[decision] == UNSURE)
                j->decided[decision] = decide(j, decision);
            if (j->decided[decision] == UNSURE)
                unsure[left++] = decision;
        }
        if (left == count)
            cut_tangle(j, unsure, count);
        count = left;
    }
}

/* P7. A move to a neighbour goes by sea only if its own power means it to. */
static bool goes_by_convoy(const struct judge *j, int unit, const struct unit *u)
{
    const struct command *c = order_of(j, unit);
    if (c->action != MOVE || u->unit != ARMY)
        return false;
    for (int fleet = 0; fleet < j->count; fleet++)
        if (j->pieces[fleet].power == u->power && convoys(j, fleet, unit))
            return true;
    return c->via_convoy || !j->map->marches[u->province][c->to];
}

/* P3, P8. A unit that is ordered to move cannot be supported in holding. */
static bool support_matches(const struct command *support, const struct command *helped)
{
    if (helped->action != MOVE)
        return support->to == NONE;
    return support->to == helped->to && (support->coast == NONE || support->coast == helped->coast);
}

/* Notes who moves where, who helps whom, and who meets head to head. */
static void link_unit(struct judge *j, int unit)
{
    struct piece *piece = &j->pieces[unit];
    const struct command *c = order_of(j, unit);
    int other = c->action == HOLD ? NONE : j->occupant[c->action == MOVE ? c->to : c->target];
    j->decided[unit] = NO;
    j->decided[PATH + unit] = piece->result->by_convoy ? UNSURE : YES;
    if (c->action == MOVE) {
        j->decided[unit] = UNSURE;
        piece->next_mover = j->first_mover[c->to];
        j->first_mover[c->to] = unit;
        if (other != NONE && order_of(j, other)->action == MOVE &&
            order_of(j, other)->to == piece->province && !piece->result->by_convoy &&
            !j->pieces[other].result->by_convoy)
            piece->opponent = other;
    } else if (c->action == SUPPORT && support_matches(c, order_of(j, other))) {
        j->decided[unit] = UNSURE;
        piece->next_helper = j->pieces[other].first_helper;
        j->pieces[other].first_helper = unit;
    } else if (c->action == SUPPORT ||
               (c->action == CONVOY &&
                !(convoys(j, unit, other) && j->pieces[other].result->by_convoy))) {
        piece->result->outcome = UNMATCHED;
    }
}

/* P3. A unit with no legal order holds. */
static void take_orders(struct judge *j, const struct ordered_unit *units, struct result *results)
{
    struct square board[MOST_PROVINCES];
    FOR_EACH_PROVINCE (p, j->map) {
        board[p] = (struct square){NONE, NONE, NONE, NONE};
        j->occupant[p] = j->first_mover[p] = NONE;
    }
    for (int unit = 0; unit < j->count; unit++) {
        const struct unit *u = &units[unit].unit;
        board[u->province] = (struct square){u->unit, u->power, u->coast, NONE};
        j->occupant[u->province] = unit;
        j->pieces[unit] =
            (struct piece){u->power, u->province, &results[unit], NONE, NONE, NONE, NONE, false};
    }
    for (int unit = 0; unit < j->count; unit++) {
        struct command c = units[unit].command;
        bool is_legal =
            is_movement(c.action) && command_fault(j->map, board, &units[unit].unit, &c) == LEGAL;
        results[unit] = (struct result){
            .command = is_legal ? c : bare_command(HOLD), .rival = NONE, .dislodged_by = NONE};
    }
    for (int unit = 0; unit < j->count; unit++)
        results[unit].by_convoy = goes_by_convoy(j, unit, &units[unit].unit);
    for (int unit = 0; unit < j->count; unit++)
        link_unit(j, unit);
}

/* Of several who could be named, it is the strongest, and then the first on the map. */
static void name_rival(const struct judge *j, struct result *r, int rival, int strength)
{
    int province = j->pieces[rival].province;
    if (r->rival == NONE || strength > r->rival_strength ||
        (strength == r->rival_strength && province < r->rival)) {
        r->rival = province;
        r->rival_strength = strength;
    }
}

static void explain_broken_convoy(const struct judge *j, int army, struct result *r)
{
    r->outcome = has_chain(j, army, NO) ? SUNK : NOT_CONVOYED;
    if (j->pieces[army].in_paradox)
        r->outcome = PARADOX;
    for (int fleet = 0; r->outcome == SUNK && fleet < j->count; fleet++)
        if (convoys(j, fleet, army) && stands_firm(j, fleet) == NO)
            name_rival(j, r, fleet, 0);
}

static void explain_move(const struct judge *j, int mover, struct result *r)
{
    int occupant = j->occupant[r->command.to];
    bool meets_unit = finds_room(j, mover) == NO;
    int resistance = resistance_to(j, mover).least;
    r->strength = attack_strength(j, mover).least;
    FOR_EACH_MOVER (rival, j, r->command.to)
        if (rival != mover && prevent_strength(j, rival).least > 0)
            name_rival(j, r, rival, prevent_strength(j, rival).least);

    r->outcome = j->decided[mover] == YES ? DONE : BOUNCED;
    if (meets_unit && (r->outcome == DONE || r->strength <= resistance)) {
        r->rival = r->command.to;
        r->rival_strength = resistance;
        if (r->outcome == DONE)
            j->pieces[occupant].result->dislodged_by = j->pieces[mover].province;
        else
            r->outcome = j->pieces[occupant].power == j->pieces[mover].power ? BLOCKED : REPELLED;
    }
}

static void explain(const struct judge *j, int unit, struct verdict *verdict)
{
    struct result *r = j->pieces[unit].result;
    if (r->command.action == MOVE && j->decided[PATH + unit] == NO) {
        explain_broken_convoy(j, unit, r);
    } else if (r->command.action == MOVE) {
        explain_move(j, unit, r);
        verdict->stand_offs[r->command.to] |=
            r->outcome != DONE && prevent_strength(j, unit).least > 0;
    } else if (r->command.action == SUPPORT && r->outcome != UNMATCHED && j->decided[unit] == NO) {
        r->outcome = CUT;
        FOR_EACH_MOVER (mover, j, j->pieces[unit].province)
            if (cuts(j, mover, unit) == YES)
                name_rival(j, r, mover, 0);
    }
}

void adjudicate(const struct map *map, const struct ordered_unit *units, int count,
                struct verdict *verdict)
{
    struct judge j;
    j.map = map;
    j.count = count;
    j.tangle = NULL;
    memset(verdict->stand_offs, 0, sizeof verdict->stand_offs);
    take_orders(&j, units, verdict->results);
    decide_all(&j);
    for (int unit = 0; unit < count; unit++)
        explain(&j, unit, verdict);
}
