/* The last moves, and the retreats and adjustments since. The units stand where those left them. */
#include "convoy_chain.h"
#include "picture.h"

enum {
    ARROW_GAP = UNIT_RADIUS + 1,
    BOUNCE_GAP = UNIT_RADIUS + 7,
    LONGEST_GAP = 3 * UNIT_RADIUS,
    TAIL_RADIUS = 7,
};

/* The straight part of a move that ends at its goal. For a convoy it starts at the last fleet. */
struct leg {
    struct point from, to;
};

/* The order of the movement phase for the unit that began it there, or NULL. */
static const struct past_order *order_from(const struct state *g, int province)
{
    for (int i = 0; i < g->last_orders.count; i++) {
        const struct past_order *o = &g->last_orders.items[i];
        if (o->unit.province == province && is_movement(o->command.action))
            return o;
    }
    return NULL;
}

/* Where the order's unit stood, or is shown now that another has taken its place. */
static struct point start_of(const struct picture *pic, const struct past_order *o)
{
    if (o->dislodged || o->command.action == RETREAT || o->command.action == DISBAND)
        return spot_beside(pic, o->unit.province);
    return unit_spot(pic, o->unit.province, o->unit.coast);
}

/* A move that failed points at the unit which is there now, on whichever coast. */
static struct point goal_of(const struct picture *pic, const struct past_order *o)
{
    const struct square *there = &pic->g->provinces[o->command.to];
    return unit_spot(pic, o->command.to,
                     o->failed && there->unit != NONE ? there->coast : o->command.coast);
}

struct voyage {
    const struct state *g;
    const struct past_order *army;
};

static bool is_link(const void *context, int province)
{
    const struct voyage *v = context;
    const struct past_order *army = v->army;
    const struct past_order *fleet = order_from(v->g, province);
    return army->by_convoy && fleet && fleet->command.action == CONVOY &&
           fleet->command.target == army->unit.province && fleet->command.to == army->command.to &&
           (army->failed || !fleet->dislodged);
}

/* The last of the fleets that were to carry an army, or its own province if they make no chain. */
static int last_stop(const struct picture *pic, const struct past_order *army,
                     int before[MOST_PROVINCES])
{
    int start = army->unit.province;
    int last = find_chain(pic->map, start, army->command.to, is_link,
                          &(struct voyage){pic->g, army}, before);
    return last == NONE ? start : last;
}

static struct point stop_in(const struct picture *pic, int province, const struct past_order *move)
{
    return start_of(pic, province == move->unit.province ? move : order_from(pic->g, province));
}

/* Names lie over the lines, so a line that would end under its goal's name ends before it. */
static struct point end_of_line(const struct picture *pic, struct point from,
                                const struct past_order *move)
{
    struct point goal = goal_of(pic, move);
    struct point name = pic->spots[move->command.to].label;
    int gap = move->failed ? BOUNCE_GAP : ARROW_GAP;
    for (; gap < LONGEST_GAP; gap++) {
        struct point head = step_towards(pic, goal, from, gap + TAIL_RADIUS);
        if (fabs(head.x - name.x) > pic->scale * LABEL_WIDTH / 2 ||
            fabs(head.y - name.y) > pic->scale * LABEL_HEIGHT * 2 / 3)
            break;
    }
    return step_towards(pic, goal, from, gap);
}

static struct leg last_leg(const struct picture *pic, const struct past_order *move)
{
    int before[MOST_PROVINCES];
    struct point from = stop_in(pic, last_stop(pic, move, before), move);
    return (struct leg){from, end_of_line(pic, from, move)};
}

static void draw_voyage(const struct picture *pic, const struct past_order *move)
{
    int before[MOST_PROVINCES];
    for (int sea = last_stop(pic, move, before); sea != move->unit.province; sea = before[sea])
        mark_trail(pic, stop_in(pic, before[sea], move), stop_in(pic, sea, move), CONVOY_TRAIL);
}

/* A dot in its colour shows where a unit set out from. */
static void draw_tail(const struct picture *pic, const struct past_order *o)
{
    canvas_circle(pic->c, start_of(pic, o), TAIL_RADIUS * pic->scale,
                  STYLE(.fill = power_colour(pic, o->unit.power), .stroke = INK));
}

static void draw_move(const struct picture *pic, const struct past_order *o)
{
    struct leg leg = last_leg(pic, o);
    draw_voyage(pic, o);

    /* Two that met head to head each stop short of the middle, so that both show. */
    const struct past_order *rival = order_from(pic->g, o->command.to);
    if (o->failed && !o->by_convoy && rival && rival->command.action == MOVE && rival->failed &&
        rival->command.to == o->unit.province)
        leg.to = step_towards(pic, part_way(leg.from, goal_of(pic, o), 0.5), leg.from, TAIL_RADIUS);
    mark_trail(pic, leg.from, leg.to, o->failed ? FAILED_TRAIL : MOVE_TRAIL);
    draw_tail(pic, o);
}

/* The middle of the move that an order helps, or the edge of the unit that it helps to hold. */
static struct point aim_of(const struct picture *pic, const struct past_order *o)
{
    const struct command *c = &o->command;
    const struct past_order *helped = order_from(pic->g, c->target);
    struct point target = helped ? start_of(pic, helped) : unit_spot(pic, c->target, NONE);
    if (c->to == NONE)
        return step_towards(pic, target, start_of(pic, o), BOUNCE_GAP);
    struct leg leg = {target, unit_spot(pic, c->to, c->coast)};
    if (helped && helped->command.action == MOVE && helped->command.to == c->to)
        leg = last_leg(pic, helped);
    return part_way(leg.from, leg.to, 0.5);
}

static void draw_support(const struct picture *pic, const struct past_order *o)
{
    struct point aim = aim_of(pic, o);
    struct point from = step_towards(pic, start_of(pic, o), aim, UNIT_RADIUS);
    mark_trail(pic, from, aim, SUPPORT_TRAIL);
    if (o->failed)
        mark_cross(pic, part_way(from, aim, 0.5));
}

static void draw_convoy(const struct picture *pic, const struct past_order *o)
{
    struct point at = start_of(pic, o);
    if (o->dislodged)
        return;
    mark_ring(pic, at, CONVOY_RING);
    if (o->failed)
        mark_cross(pic, shifted(pic, at, BOUNCE_GAP, -UNIT_RADIUS));
}

static void draw_loss(const struct picture *pic, const struct past_order *o)
{
    mark_lost_unit(pic, start_of(pic, o), o->unit.power, o->unit.unit);
}

static void draw_retreat(const struct picture *pic, const struct past_order *o)
{
    struct leg leg = last_leg(pic, o);
    mark_trail(pic, leg.from, leg.to, RETREAT_TRAIL);
    draw_tail(pic, o);
    if (o->failed)
        draw_loss(pic, o);
}

static void draw_build(const struct picture *pic, const struct past_order *o)
{
    mark_ring(pic, start_of(pic, o), BUILT_RING);
}

void draw_last_orders(const struct picture *pic)
{
    /* Each kind lies over those before it. */
    static const struct {
        enum action action;
        void (*draw)(const struct picture *pic, const struct past_order *o);
    } layers[] = {
        {BUILD, draw_build},     {CONVOY, draw_convoy},   {MOVE, draw_move},
        {SUPPORT, draw_support}, {RETREAT, draw_retreat}, {DISBAND, draw_loss},
        {REMOVE, draw_loss},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        for (int k = 0; k < pic->g->last_orders.count; k++) {
            const struct past_order *o = &pic->g->last_orders.items[k];
            if (o->command.action == (int)layers[i].action)
                layers[i].draw(pic, o);
        }
}
