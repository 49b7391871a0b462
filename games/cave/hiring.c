/* The services that credits buy once the cave is closed, and the order that hires one. */
#include "orders.h"

static const struct service *service_at(const struct state *g, int service)
{
    return &g->box->endgame.services.items[service];
}

static bool is_hiring_open(const struct state *g, int seat)
{
    return g->options.hiring && cave_is_closed(g) && !is_out(g, seat);
}

/* Why the service would give the seat nothing, or NULL. */
static const char *waste(const struct state *g, int seat, int service)
{
    int effect = service_at(g, service)->gives.effect;
    if (effect == GAIN_REPAIRS && cave_room_for(g, seat, SUPPLY_REPAIR) == 0)
        return "you have no disabled upgrade";
    if (effect == GAIN_MISSILES && cave_room_for(g, seat, SUPPLY_MISSILE) == 0)
        return "you can carry no more missiles";
    if (effect == GAIN_BOOSTERS && cave_room_for(g, seat, SUPPLY_BOOSTER) == 0)
        return "you can carry no more boosters";
    return NULL;
}

bool cave_may_hire(const struct state *g, int seat, int service)
{
    return is_hiring_open(g, seat) && !waste(g, seat, service) &&
           service_at(g, service)->price <= g->fliers[seat].credits;
}

bool cave_can_hire(const struct state *g, int seat)
{
    for (int service = 0; service < g->box->endgame.services.count; service++)
        if (cave_may_hire(g, seat, service))
            return true;
    return false;
}

/* A benefit's own words would call the repair free. */
struct phrase cave_service_text(const struct service *service)
{
    struct phrase text = {0};
    if (service->gives.effect != GAIN_REPAIRS)
        return cave_benefit_text(service->gives, false);
    phrase_add(&text, "%d repair%s", service->gives.amount, text_plural(service->gives.amount));
    return text;
}

/* C32 */
void cave_hire(struct state *g, struct table *t, int seat, int service)
{
    const struct service *hired = service_at(g, service);
    g->fliers[seat].credits -= hired->price;
    tell_about(t, seat, "%s hires a %s for %d.", seat_name(g, seat), hired->name, hired->price);
    note_use(t, "service", hired->name);
    cave_grant(g, t, seat, hired->gives);
}

static bool read_hire(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!skip_keyword(r, "a") && !skip_keyword(r, "an"))
        skip_keyword(r, "the");
    return read_name(r, &cave_service_names, &o->what);
}

static const char *impossible_hire(const view *v, G_GNUC_UNUSED const struct order *o,
                                   G_GNUC_UNUSED bool later)
{
    if (!v->g->options.hiring)
        return "this match has no hiring";
    return is_out(v->g, v->seat) ? "you have left the cave" : NULL;
}

static const char *check_hire(const view *v, const struct order *o)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    const char *why = impossible_hire(v, o, false);
    if (!why && !cave_is_closed(g))
        why = "nobody is for hire until the cave is closed";
    why = why ? why : waste(g, v->seat, o->what);
    return why ? why : cave_price_fault(v, &g->fliers[v->seat], service_at(g, o->what)->price);
}

static const struct verb hire_verb = {
    .name = "hire",
    .usage = "hire SERVICE",
    .help = "Anywhere, as often as you can pay.",
    .example = "hire navigator",
    .read = read_hire,
    .check = check_hire,
    .several = true,
    .impossible = impossible_hire,
};

static enum need need_hire(const view *v)
{
    struct state scratch;
    return is_hiring_open(v->g, v->seat) &&
                   cave_can_hire(cave_once_paid(v->g, v->seat, &scratch), v->seat)
               ? NEED_OPTIONAL
               : NEED_NOTHING;
}

/* Leaves out what is too dear, and what the station at hand sells. The reference has it all. */
static void offer_services(const view *v, struct pen *pen)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    for (int i = 0; i < g->box->endgame.services.count; i++) {
        const struct service *service = service_at(g, i);
        bool is_sold_here = service->gives.effect <= GAIN_REPAIRS && cave_may_trade(g, v->seat);
        if (!cave_may_hire(g, v->seat, i) || is_sold_here)
            continue;
        write_order(pen, "hire %s", service->name);
        pen_explain(pen, "costs %d: %s", service->price, cave_service_text(service).text);
    }
}

static void foresee_hire(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    cave_take_income(g, NULL, seat);
    cave_hire(g, NULL, seat, o->what);
}

const struct question cave_hire_question = {
    .name = "hire",
    .prompt = "Hire help",
    .verbs = VERBS(&hire_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_hire,
    .offer = offer_services,
    .foresee = foresee_hire,
    .offers_shown = MOST_SERVICES,
};
