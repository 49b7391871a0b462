/* M6, M19: who works where, and which buildings get the energy. */
#include "mars.h"

static const int default_order[] = {ANY_MINE, RESEARCH, SPACEPORT, MILITARY, COMMUNICATION, SILO};

struct roster {
    const struct state *g;
    int seat;
    struct colony *colony;
    int free;                 /* colonists that no order has placed */
    bool named[ANY_MINE + 1]; /* the default leaves these alone */
    int takes_rest;           /* the thing that gets those who are left over, or NONE */
};

/* Of the mines, the one that makes production most varied. NONE if all are running. */
static int idle_building(const struct roster *r, int thing)
{
    const struct colony *c = r->colony;
    if (thing != ANY_MINE)
        return c->active[thing] < c->built[thing] ? thing : NONE;
    int best = NONE;
    for (int mine = FIRST_MINE; mine < FIRST_CONTRACT; mine++)
        if (!r->named[mine] && c->active[mine] < c->built[mine] &&
            (best == NONE || c->active[mine] < c->active[best]))
            best = mine;
    return best;
}

static bool start_plant(struct roster *r)
{
    if (r->free == 0 || r->named[POWER] || idle_building(r, POWER) == NONE)
        return false;
    r->free--;
    r->colony->active[POWER]++;
    return true;
}

/* Puts a colonist, who is already counted out of the free ones, to work. */
static bool start_building(struct roster *r, int thing)
{
    int building = idle_building(r, thing);
    if (building == NONE)
        return false;
    if (building != POWER && mars_energy_used(r->colony) >= mars_energy(r->g, r->seat) &&
        !start_plant(r))
        return false;
    r->colony->active[building]++;
    return true;
}

static void fill_post(struct roster *r, const struct post *post)
{
    for (int i = 0; post->thing != HABITATION && i < post->colonists; i++)
        if (!start_building(r, post->thing))
            r->colony->extra[kind_of(post->thing)]++;
}

bool mars_post_exists(const struct colony *c, const struct post *post)
{
    int built = post->thing == ANY_MINE ? mars_built(c, MINE) : c->built[post->thing];
    return built > 0 || post->colonists == 0 || post->thing == HABITATION;
}

/* M19: the numbers are met in the order written, as far as the colonists go. "all" comes last. */
static struct order allot(struct roster *r, const struct order *o)
{
    struct order allotted = {0};
    struct post *all = NULL;
    for (int i = 0; i < o->posts.count; i++) {
        const struct post *asked = &o->posts.items[i];
        if (!mars_post_exists(r->colony, asked))
            continue;
        if (asked->colonists == SPARE_COLONISTS) {
            r->takes_rest = asked->thing;
            continue;
        }
        struct post *post = list_append(&allotted.posts);
        *post = (struct post){asked->thing, CLAMP(asked->colonists, 0, r->free)};
        r->free -= post->colonists;
        r->named[post->thing] = true;
        if (asked->colonists == ALL_COLONISTS)
            all = post;
    }
    if (all) {
        all->colonists = r->free;
        r->free = 0;
    }
    return allotted;
}

static void follow_order(struct roster *r, const struct order *o)
{
    struct order allotted = allot(r, o);
    for (int i = 0; i < allotted.posts.count; i++)
        if (allotted.posts.items[i].thing == POWER)
            fill_post(r, &allotted.posts.items[i]);
    for (int i = 0; i < allotted.posts.count; i++)
        if (allotted.posts.items[i].thing != POWER)
            fill_post(r, &allotted.posts.items[i]);
}

static void fill_by_default(struct roster *r, int thing)
{
    while (!r->named[thing] && r->free > 0) {
        r->free--;
        if (!start_building(r, thing)) {
            r->free++;
            return;
        }
    }
}

void mars_staff(struct state *g, int seat, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    struct roster r = {.g = g, .seat = seat, .colony = c, .free = c->colonists, .takes_rest = NONE};
    memset(c->active, 0, sizeof c->active);
    memset(c->extra, 0, sizeof c->extra);
    if (o)
        follow_order(&r, o);
    bool places_rest = r.takes_rest != NONE && r.takes_rest != HABITATION;
    if (places_rest)
        fill_by_default(&r, r.takes_rest);
    for (size_t i = 0; i < G_N_ELEMENTS(default_order); i++)
        fill_by_default(&r, default_order[i]);
    fill_by_default(&r, POWER);
    if (places_rest)
        c->extra[kind_of(r.takes_rest)] += r.free;
}

static struct phrase buildings_stopped(const struct state *before, const struct state *after,
                                       int seat)
{
    struct phrase stopped = {0};
    FOR_EACH_BUILDING (building) {
        int fewer = before->seats[seat].active[building] - after->seats[seat].active[building];
        if (fewer > 0)
            phrase_item(&stopped, "%d %s", fewer, thing_name(before, building));
    }
    return stopped;
}

struct phrase mars_idled_by(const struct state *g, int seat, int building)
{
    struct state before = *g;
    struct state after = *g;
    after.seats[seat].built[building]++;
    mars_staff(&before, seat, NULL);
    mars_staff(&after, seat, NULL);
    return buildings_stopped(&before, &after, seat);
}

struct phrase mars_stopped_by_loss(const struct state *g, int seat, int post)
{
    struct state after = *g;
    mars_lose_colonist(&after, seat, post);
    return buildings_stopped(g, &after, seat);
}

/* Its colonist stays at the post, as an extra. */
static void stop_building(struct colony *c, int building)
{
    c->active[building]--;
    c->extra[kind_of(building)]++;
}

static void stop_one_of(struct colony *c, int kind)
{
    struct goods mines;
    memcpy(mines.of, &c->active[FIRST_MINE], sizeof mines.of);
    stop_building(c, kind == MINE ? FIRST_MINE + mars_commonest(&mines) : kind);
}

/* After a loss: stops what can no longer run, in the reverse of the default order. */
void mars_shut_down(struct state *g, int seat)
{
    struct colony *c = &g->seats[seat];
    FOR_EACH_BUILDING (building)
        while (c->active[building] > c->built[building])
            stop_building(c, building);
    for (size_t i = G_N_ELEMENTS(default_order); i-- > 0;) {
        int kind = kind_of(default_order[i]);
        while (mars_energy_used(c) > mars_energy(g, seat) && mars_active(c, kind) > 0)
            stop_one_of(c, kind);
    }
    for (int kind = 0; kind < KINDS; kind++)
        if (mars_built(c, kind) == 0)
            c->extra[kind] = 0;
    c->stored.count = MIN(c->stored.count, c->active[SILO]);
}

/* M23 */
void mars_lose_colonist(struct state *g, int seat, int post)
{
    struct colony *c = &g->seats[seat];
    int kind = kind_of(post);
    if ((is_mine(post) ? c->active[post] : mars_assigned(c, kind)) == 0)
        return;
    if (kind != HABITATION) {
        if (is_mine(post))
            stop_building(c, post);
        else if (c->extra[kind] == 0)
            stop_one_of(c, kind);
        c->extra[kind]--;
    }
    c->colonists--;
    mars_shut_down(g, seat);
}
