/* The bot's moves. It starts with every unit holding, and keeps each random change that helps. */
#include "bot.h"

enum {
    TRIES_FOR_EACH_UNIT = 100,
    LONGEST_CONVOY = 8,
    LONGEST_SHUFFLE = 3, /* of units that each make way for the one before */
};

struct search {
    const struct survey *s;
    struct pen *pen;
    struct plan plan;
};

#define FOR_EACH_TASK(t, plan)                                                                     \
    for (struct task *t = (plan)->tasks; t < (plan)->tasks + (plan)->count; t++)

static struct task *task_in(struct plan *plan, int province)
{
    FOR_EACH_TASK(t, plan)
    if (t->unit.province == province)
        return t;
    return NULL;
}

static struct task *mover_to(struct plan *plan, int province)
{
    FOR_EACH_TASK(t, plan)
    if (t->action == MOVE && t->goal == province)
        return t;
    return NULL;
}

static struct task holding(struct unit u)
{
    return (struct task){u, HOLD, u.province, NONE};
}

/* A convoy needs its army and all its fleets, so it is called off if one of them leaves it. */
static void assign(struct plan *plan, struct task *t, int action, int goal, int coast)
{
    struct task was = *t;
    if (was.action == MOVE || was.action == CONVOY)
        FOR_EACH_TASK(other, plan)
    if (other->goal == was.goal && (other->action == MOVE || other->action == CONVOY))
        *other = holding(other->unit);
    *t = (struct task){was.unit, action, goal, coast};
}

/* Any unit that was to go there gives up its place. */
static void send_unit(struct plan *plan, struct task *t, int goal, int coast)
{
    struct task *earlier = mover_to(plan, goal);
    if (earlier)
        assign(plan, earlier, HOLD, earlier->unit.province, NONE);
    assign(plan, t, MOVE, goal, coast);
}

static bool is_blocked(struct plan *plan, const struct task *t)
{
    const struct task *occupant = t->action == MOVE ? task_in(plan, t->goal) : NULL;
    return occupant && (occupant->action != MOVE || occupant->goal == t->unit.province);
}

/* A unit that stops may block another in turn. */
static void stop_blocked_moves(struct plan *plan)
{
    for (bool has_stopped = true; has_stopped;) {
        has_stopped = false;
        FOR_EACH_TASK(t, plan)
        {
            if (is_blocked(plan, t)) {
                assign(plan, t, HOLD, t->unit.province, NONE);
                has_stopped = true;
            }
        }
    }
}

/* A unit with nowhere to go gets a step to its own province. */
static struct command pick_step(struct search *search, const struct unit *u)
{
    struct command steps[MOST_STEPS];
    int count = list_steps(map_of(search->s->g), u, steps);
    return count > 0 ? steps[pen_pick(search->pen, 0, count - 1)]
                     : (struct command){MOVE, NONE, u->province, u->coast, false};
}

static void try_step(struct search *search, struct task *t)
{
    for (int i = 0; i < LONGEST_SHUFFLE && t; i++) {
        struct command step = pick_step(search, &t->unit);
        send_unit(&search->plan, t, step.to, step.coast);
        t = is_blocked(&search->plan, t) ? task_in(&search->plan, step.to) : NULL;
    }
}

/* Where a convoy could go on to from a sea: one of the bot's fleets, or a shore. It may be NONE. */
static int pick_next_stop(struct search *search, int sea, int last_stop)
{
    const struct map *map = map_of(search->s->g);
    const struct province *here = province_at(map, sea);
    int stop = NONE;
    int seen = 0;
    for (int i = 0; i < here->neighbours.count; i++) {
        int p = here->neighbours.items[i];
        bool is_open = province_at(map, p)->terrain != SEA || task_in(&search->plan, p);
        if (is_open && p != last_stop && pen_pick(search->pen, 0, seen++) == 0)
            stop = p;
    }
    return stop;
}

/* One of the bot's fleets at sea next to a province, or NULL. */
static struct task *pick_ferry(struct search *search, int province)
{
    const struct map *map = map_of(search->s->g);
    struct task *ferry = NULL;
    int seen = 0;
    FOR_EACH_TASK(t, &search->plan)
    if (province_at(map, t->unit.province)->terrain == SEA &&
        unit_borders(map, &t->unit, province) && pen_pick(search->pen, 0, seen++) == 0)
        ferry = t;
    return ferry;
}

/* P6. Follows a chain of fleets from an army to some shore. Each of them must be needed. */
static bool try_convoy(struct search *search, struct task *army)
{
    const struct state *g = search->s->g;
    struct task *chain[LONGEST_CONVOY];
    int length = 0;
    int goal = army->unit.province;
    struct task *ferry = army->unit.unit == ARMY ? pick_ferry(search, goal) : NULL;
    while (ferry && length < LONGEST_CONVOY) {
        int last_stop = (length > 0 ? chain[length - 1] : army)->unit.province;
        chain[length++] = ferry;
        goal = pick_next_stop(search, ferry->unit.province, last_stop);
        if (goal == NONE)
            return false;
        ferry = province_at(map_of(g), goal)->terrain == SEA ? task_in(&search->plan, goal) : NULL;
    }
    if (length == 0 || unit_borders(map_of(g), &army->unit, goal))
        return false;
    for (int i = 0; i < length; i++) {
        struct command convoy = {CONVOY, army->unit.province, goal, NONE, false};
        if (command_fault(map_of(g), g->provinces, &chain[i]->unit, &convoy) != LEGAL)
            return false;
    }
    for (int i = 0; i < length; i++)
        assign(&search->plan, chain[i], HOLD, chain[i]->unit.province, NONE);
    send_unit(&search->plan, army, goal, NONE);
    for (int i = 0; i < length; i++)
        assign(&search->plan, chain[i], CONVOY, goal, NONE);
    return true;
}

/* An attack may be worth nothing until it has support, so the two are tried together. */
static void try_supports(struct search *search, const struct task *helped)
{
    int goal = helped->goal;
    if (search->s->dangers[goal].force == 0)
        return;
    FOR_EACH_TASK(t, &search->plan)
    {
        bool is_in_convoy = t->action == CONVOY && t->goal == goal;
        if (t != helped && !is_in_convoy && unit_borders(map_of(search->s->g), &t->unit, goal) &&
            pen_pick(search->pen, 0, 1))
            assign(&search->plan, t, SUPPORT, goal, NONE);
    }
}

static void change_task(struct search *search, struct task *t)
{
    enum {
        TO_HOLD,
        TO_SUPPORT,
        TO_GO_BY_SEA,
        TO_STEP,
        KINDS_OF_CHANGE = TO_STEP + 2
    };
    int change = pen_pick(search->pen, 0, KINDS_OF_CHANGE - 1);
    if (change == TO_HOLD)
        assign(&search->plan, t, HOLD, t->unit.province, NONE);
    else if (change == TO_SUPPORT)
        assign(&search->plan, t, SUPPORT, pick_step(search, &t->unit).to, NONE);
    else if (change != TO_GO_BY_SEA || !try_convoy(search, t))
        try_step(search, t);
    if (change != TO_SUPPORT)
        try_supports(search, t);
    stop_blocked_moves(&search->plan);
}

/* A support that has nobody left to help is a hold. */
static struct command command_for(struct plan *plan, const struct task *t)
{
    const struct task *mover = mover_to(plan, t->goal);
    const struct task *occupant = task_in(plan, t->goal);
    if (t->action == MOVE)
        return (struct command){MOVE, NONE, t->goal, t->coast, false};
    if (t->action != HOLD && mover)
        return (struct command){t->action, mover->unit.province, t->goal, NONE, false};
    if (occupant && occupant != t && occupant->action != MOVE)
        return (struct command){SUPPORT, t->goal, NONE, NONE, false};
    return bare_command(HOLD);
}

/* Most of a plan's room is unused, and this is done for every try. */
static void copy_plan(struct plan *to, const struct plan *from)
{
    to->count = from->count;
    memcpy(to->tasks, from->tasks, from->count * sizeof from->tasks[0]);
}

void write_moves(const struct survey *s, struct pen *pen)
{
    struct search search = {.s = s, .pen = pen};
    struct plan best = {0};
    FOR_EACH_UNIT (p, s->g, s->power)
        best.tasks[best.count++] = holding(unit_in(s->g->provinces, p));
    double best_worth = forecast_plan(s, &best);
    for (int try = 0; try < TRIES_FOR_EACH_UNIT * best.count; try++) {
        copy_plan(&search.plan, &best);
        change_task(&search, &search.plan.tasks[try % best.count]);
        double worth = forecast_plan(s, &search.plan);
        if (worth > best_worth) {
            best_worth = worth;
            copy_plan(&best, &search.plan);
        }
    }
    FOR_EACH_TASK(t, &best)
    if (pen_asked_about(pen, &ordering_units, t->unit.province))
        write_command(pen, s->g, &t->unit, command_for(&best, t));
}
