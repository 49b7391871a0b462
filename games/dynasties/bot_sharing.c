/* How the sensible bot shares, once it has seen the goods or the dice. */
#include "lap.h"
#include "sharing_orders.h"

enum {
    MOST_GROUPS_NAMED = 20, /* a line has room for only so many choices */
};

static int outlook_after(const struct state *g, int seat, int place, const struct lot *mine,
                         const struct lot *theirs)
{
    struct state trial = *g;
    dynasties_collect(&trial, seat, place, mine);
    if (!is_ship(g, place)) /* the rival's arms and children count against the seat */
        dynasties_collect(&trial, spouse_of(g, seat, city_of_place(g, place)), place, theirs);
    return dynasties_outlook(&trial, seat);
}

static int outlook_of_share(const struct state *g, int seat, const struct lot *mine,
                            const struct lot *theirs)
{
    return outlook_after(g, seat, g->share.place, mine, theirs);
}

static void write_split(const view *v, struct pen *pen)
{
    const struct lot *lot = &v->g->share.groups[0];
    dynasties_write_part(v, pen, "split", lot,
                         dynasties_safest_split(v->g, v->seat, lot, outlook_of_share));
}

static bool beats_the_rest(const view *v, const struct lot *lot, part items)
{
    struct lot one = dynasties_part_of(lot, items);
    struct lot other = dynasties_part_of(lot, ~items);
    return outlook_of_share(v->g, v->seat, &one, &other) >
           outlook_of_share(v->g, v->seat, &other, &one);
}

/* Names each least group that it would rather have than the rest, so any split finds an answer. */
static void write_ranking(const view *v, struct pen *pen)
{
    const struct lot *lot = &v->g->share.groups[0];
    LIST(part, MOST_GROUPS_NAMED) named = {0};
    g_autoptr(GString) line = g_string_new(NULL);
    for (part items = 1; items < whole_of(lot) && !list_full(&named); items++) {
        bool is_covered = !dynasties_is_first_of_its_like(lot, items);
        for (int i = 0; i < named.count; i++)
            is_covered |= (items & named.items[i]) == named.items[i];
        if (is_covered || !beats_the_rest(v, lot, items))
            continue;
        *list_append(&named) = items;
        struct lot group = dynasties_part_of(lot, items);
        g_string_append_printf(line, "choose %s%s else ", place_name(v),
                               dynasties_spell_lot(&group, on_ship(v)).text);
    }
    write_order(pen, "%srank %s most", line->str, place_name(v));
}

static void write_choice(const view *v, struct pen *pen)
{
    const struct lot *groups = v->g->share.groups;
    bool second = outlook_of_share(v->g, v->seat, &groups[1], &groups[0]) >
                  outlook_of_share(v->g, v->seat, &groups[0], &groups[1]);
    write_order(pen, "choose %s %d", place_name(v), 1 + second);
}

static void write_take(const view *v, struct pen *pen)
{
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    int best_outlook = G_MININT;
    part best = 0;
    for (part items = 1; items <= whole_of(&cargo); items++) {
        if (__builtin_popcount(items) != GOODS_TAKEN)
            continue;
        struct lot some = dynasties_part_of(&cargo, items);
        int outlook = outlook_after(v->g, v->seat, v->subject, &some, &(struct lot){0});
        if (outlook > best_outlook) {
            best_outlook = outlook;
            best = items;
        }
    }
    dynasties_write_part(v, pen, "take", &cargo, best);
}

/* What it has not seen yet, it leaves to the standard valuation. */
void dynasties_bot_share(const view *v, struct pen *pen)
{
    if (v->ahead && v->g->stage == STAGE_ACTIONS)
        return;
    view about = *v;
    for (about.subject = 0; about.subject < v->g->box->places.count; about.subject++) {
        if (pen_asked_about(pen, &dynasties_split, about.subject))
            write_split(&about, pen);
        if (pen_asked_about(pen, &dynasties_take, about.subject))
            write_take(&about, pen);
        if (!pen_asked_about(pen, &dynasties_choose, about.subject))
            continue;
        if (awaits_split(v->g, about.subject))
            write_ranking(&about, pen);
        else
            write_choice(&about, pen);
    }
}
