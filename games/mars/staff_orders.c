/* The order that says where the colonists work. */
#include "orders.h"

static const char *const counted_thing = "the number of colonists";

static bool accept_count(struct reader *r, int *count)
{
    skip_keyword(r, "the");
    if (accept_keyword(r, "all"))
        *count = ALL_COLONISTS;
    else if (accept_keyword(r, "rest"))
        *count = SPARE_COLONISTS;
    else
        return accept_number(r, counted_thing, 0, MOST_COLONISTS, count);
    return true;
}

/* What may stand between a count and its building: "8 colonists on the power plants". */
static void skip_links(struct reader *r)
{
    static const char *const links[] = {"colonists", "colonist", "workers", "worker", "in", "into",
                                        "on",        "at",       "to",      "the",    "my"};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++)
        skip_keyword(r, links[i]);
}

static bool read_post(struct reader *r, struct post *post)
{
    bool counted = accept_count(r, &post->colonists);
    if (counted)
        skip_links(r);
    if (!mars_read_building(r, &post->thing))
        return false;
    if (is_contract(post->thing))
        return read_fail(r, "a contract needs no colonist");
    return counted || accept_count(r, &post->colonists) ||
           read_number(r, counted_thing, 0, MOST_COLONISTS, &post->colonists);
}

/* The post of the order that cannot stand beside this one, or NULL. */
static const struct post *find_clash(const struct order *o, const struct post *post)
{
    for (int i = 0; i < o->posts.count; i++) {
        const struct post *other = &o->posts.items[i];
        if (other->thing == post->thing || (!is_counted(other) && !is_counted(post)))
            return other;
    }
    return NULL;
}

static bool read_staff(struct reader *r, const struct state *g, struct order *o)
{
    do {
        struct post post = {0};
        skip_keyword(r, "and");
        if (!read_post(r, &post))
            return false;
        const struct post *clash = find_clash(o, &post);
        if (clash && clash->thing == post.thing)
            return read_fail(r, "it names %s twice", thing_name(g, post.thing));
        if (clash)
            return read_fail(r, "only one building can have \"all\" or \"rest\"");
        *list_append(&o->posts) = post;
    } while (read_more(r));
    return true;
}

struct phrase mars_staff_excess(const struct state *g, int seat, const struct order *o)
{
    const struct colony *c = &g->seats[seat];
    struct phrase why = {0};
    int placed = 0;
    for (int i = 0; i < o->posts.count; i++) {
        const struct post *post = &o->posts.items[i];
        if (!mars_post_exists(c, post)) {
            phrase_add(&why, "you have no %s building", thing_name(g, post->thing));
            return why;
        }
        placed += is_counted(post) ? post->colonists : 0;
    }
    if (placed > c->colonists)
        phrase_add(&why, "it places %d colonists, and you have %d", placed, c->colonists);
    return why;
}

static const char *check_staff(const view *v, const struct order *o)
{
    for (int i = 0; v->g->options.errata && i < o->posts.count; i++)
        if (mars_post_exists(own(v), &o->posts.items[i]))
            return NULL;
    struct phrase why = mars_staff_excess(v->g, v->seat, o);
    return why.length > 0 ? because(v, "%s", why.text) : NULL;
}

static const char *caution_staff(const view *v, const struct order *o)
{
    struct phrase why = mars_staff_excess(v->g, v->seat, o);
    return why.length > 0 ? because(v, "%s, so only part of it would be", why.text) : NULL;
}

static void add_post(struct phrase *text, const struct state *g, const struct post *post)
{
    phrase_add(text, " %s ", thing_name(g, post->thing));
    if (is_counted(post))
        phrase_add(text, "%d", post->colonists);
    else
        phrase_add(text, "%s", post->colonists == ALL_COLONISTS ? "all" : "rest");
}

static void merge_staff(const view *v, const struct order *old, const struct order *added,
                        struct pen *pen)
{
    struct phrase posts = {0};
    for (int i = 0; i < old->posts.count; i++)
        if (!find_clash(added, &old->posts.items[i]))
            add_post(&posts, v->g, &old->posts.items[i]);
    if (posts.length == 0)
        return;
    for (int i = 0; i < added->posts.count; i++)
        add_post(&posts, v->g, &added->posts.items[i]);
    write_order(pen, "staff%s", posts.text);
}

static const struct verb staff_verb = {
    .name = "staff",
    .usage = "staff BUILDING N|all|rest…",
    .help = "These get colonists and energy first. Extras break supremacy ties.",
    .example = "staff mine 6 military 1",
    .read = read_staff,
    .check = check_staff,
    .caution = caution_staff,
    .never_implied = true,
    .merge = merge_staff,
    .merges_within_mail = true,
};

static enum need need_staff(G_GNUC_UNUSED const view *v)
{
    return NEED_OPTIONAL;
}

static void offer_staff(const view *v, struct pen *pen)
{
    const struct colony *c = own(v);
    for (int kind = POWER; kind < KINDS; kind++)
        if (mars_active(c, kind) < mars_built(c, kind) && mars_built(c, kind) <= c->colonists)
            write_order(pen, "staff %s %d", kind_name(kind), mars_built(c, kind));
    if (mars_built(c, MINE) > 0 && mars_built(c, MINE) < c->colonists)
        write_order(pen, "staff mine %d", mars_built(c, MINE) + 1);
}

static void foresee_staff(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    mars_look_to_end(g, seat);
    mars_staff(g, seat, o);
}

const struct question mars_staffing = {
    .name = "staff",
    .prompt = "Assign your colonists",
    .verbs = VERBS(&staff_verb),
    .need = need_staff,
    .offer = offer_staff,
    .foresee = foresee_staff,
};
