/* What reports say of an action, in one line. To rivals, prices, mining and trade are detail. */
#include "actions.h"

static bool is_site(const struct item *item)
{
    return item->hex != NONE;
}

static bool is_same_ware(const struct item *a, const struct item *b)
{
    return a->what == b->what && is_site(a) == is_site(b);
}

static bool is_same_purchase(const struct item *a, const struct item *b)
{
    return is_same_ware(a, b) && (is_site(a) ? a->hex == b->hex : a->class == b->class);
}

/* How many of the order's items before `end` are like this one. */
static int count_like(const struct order *o, int end, const struct item *item,
                      bool (*is_like)(const struct item *a, const struct item *b))
{
    int count = 0;
    for (int i = 0; i < end; i++)
        count += is_like(&o->items.items[i], item);
    return count;
}

/* "2 raiders, 1 carrier" */
static struct phrase ships_text(const struct state *g, const struct order *o)
{
    struct phrase text = {0};
    for (int class = 0; class < g->box->classes.count; ++class) {
        int count = 0;
        for (int i = 0; i < o->items.count; i++)
            count += o->items.items[i].class == class;
        if (count > 0)
            phrase_item(&text, "%d %s%s", count, name_of(g, &exodus_class_names, class),
                        text_plural(count));
    }
    return text;
}

/* Where one kind of upgrade or site went: "carriers ×2, raiders", or "B4, B5". */
static struct phrase places_text(const struct state *g, const struct order *o,
                                 const struct item *ware)
{
    struct phrase text = {0};
    for (int i = 0; i < o->items.count; i++) {
        const struct item *item = &o->items.items[i];
        if (!is_same_ware(item, ware) || count_like(o, i, item, is_same_purchase) > 0)
            continue;
        if (is_site(item))
            phrase_item(&text, "%s", hex_name(g, item->hex));
        else
            phrase_item(&text, "%ss", name_of(g, &exodus_class_names, item->class));
        int count = count_like(o, o->items.count, item, is_same_purchase);
        if (count > 1)
            phrase_add(&text, " ×%d", count);
    }
    return text;
}

static struct phrase wares_text(const struct state *g, const struct order *o)
{
    struct phrase text = {0};
    for (int i = 0; i < o->items.count; i++) {
        const struct item *item = &o->items.items[i];
        if (count_like(o, i, item, is_same_ware) == 0)
            phrase_add(&text, "%s%s %s %s", i > 0 ? "; " : "",
                       name_of(g, is_site(item) ? &exodus_missile_names : &exodus_upgrade_names,
                               item->what),
                       is_site(item) ? "sites on" : "for", places_text(g, o, item).text);
    }
    return text;
}

void exodus_sum_up_deed(const struct state *g, struct table *t, int seat, const struct order *done)
{
    const char *name = seat_name(g, seat);
    if (done->items.count == 0)
        return;
    if (done->action == ACTION_RESEARCH)
        tell_summary(t, seat, "%s researches %s.", name,
                     name_of(g, &exodus_technology_names, done->items.items[0].what));
    else if (done->action == ACTION_BUILD)
        tell_summary(t, NONE, "%s builds %s.", name, ships_text(g, done).text);
    else if (done->action == ACTION_UPGRADE)
        tell_summary(t, seat, "%s buys %s.", name, wares_text(g, done).text);
}
