/* Materials from the supply deck and from the reserve. */
#include "mars.h"

/* M3, M10 */
void mars_rebuild_supply(struct state *g, struct table *t)
{
    FOR_EACH_MATERIAL (material)
        for (int copy = 0; copy < g->box->basics.supply_copies; copy++)
            pile_add(&g->supply, material);
    pile_shuffle(t, &g->supply, "supply");
}

/* M3, M38 */
int mars_supplies_kept(const struct state *g, int seat)
{
    return 1 + (g->supremacies[SILO] == seat);
}

/* M10, M17, M26 */
int mars_supplies_drawn(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    return g->round == 1 || c->skips > 0 ? 0 : mars_supplies_kept(g, seat) + c->active[SPACEPORT];
}

/* Draws until the pile holds `count`. */
void mars_draw_supplies(struct state *g, struct table *t, struct pile *drawn, int count)
{
    while (drawn->count < count) {
        if (g->supply.count == 0) {
            mars_rebuild_supply(g, t);
            tell_detail(t, "The supply deck is rebuilt.");
        }
        pile_add(drawn, FIRST_MATERIAL + pile_draw(&g->supply));
    }
}

static void keep_supplies(struct state *g, struct table *t, int seat, struct pile drawn, int count)
{
    int put_back = drawn.count - count;
    struct goods kept = {0};
    for (int i = 0; i < count; i++) {
        int thing = put_back > 0 ? mars_choose(g, t, seat, CHOOSE_SUPPLY, &drawn) : drawn.items[0];
        pile_take(&drawn, thing);
        kept.of[thing - FIRST_MATERIAL]++;
        mars_gain(&g->seats[seat], thing - FIRST_MATERIAL, 1);
    }
    if (telling(t)) {
        tell_detail(t, "%s takes %d from the supply deck.", seat_name(g, seat), count);
        tell_only(t, seat, "You draw %s%s%s.", mars_goods_text(&kept).text,
                  put_back > 0 ? ", and put back " : "",
                  put_back > 0 ? mars_things_text(g, &drawn, 0).text : "");
    }
    mars_put_back(g, &drawn);
}

void mars_draw_extra_supply(struct state *g, struct table *t, int seat, int count)
{
    struct pile drawn = {0};
    mars_draw_supplies(g, t, &drawn, count);
    keep_supplies(g, t, seat, drawn, count);
}

/* M10 */
void mars_receive_first_materials(struct state *g, struct table *t, int seat)
{
    struct colony *c = &g->seats[seat];
    if (goods_total(&c->first_materials) == 0)
        return;
    mars_gain_goods(c, &c->first_materials);
    tell_detail(t, "%s takes its first materials.", seat_name(g, seat));
    tell_only(t, seat, "You get %s, your first materials.",
              mars_goods_text(&c->first_materials).text);
    c->first_materials = (struct goods){0};
}

/* M3, M10, M17, M26, M38 */
void mars_supply(struct state *g, struct table *t, int seat)
{
    struct colony *c = &g->seats[seat];
    g->turn.step = STEP_SUPPLY;
    mars_receive_first_materials(g, t, seat);
    if (g->round == 1)
        return;
    if (c->skips > 0) {
        c->skips--;
        tell(t, "%s misses this Supply.", seat_name(g, seat));
        return;
    }
    int count = mars_supplies_drawn(g, seat);
    struct pile drawn = mars_take_dealt(g, seat, ABOUT_MATERIALS, count);
    mars_draw_supplies(g, t, &drawn, count);
    keep_supplies(g, t, seat, drawn, mars_supplies_kept(g, seat));
}

struct pile mars_all_materials(void)
{
    struct pile all = {0};
    FOR_EACH_MATERIAL (material)
        pile_add(&all, FIRST_MATERIAL + material);
    return all;
}

/* One material of the seat's choice. */
void mars_take_from_reserve(struct state *g, struct table *t, int seat)
{
    struct pile all = mars_all_materials();
    int thing = mars_choose(g, t, seat, CHOOSE_MATERIAL, &all);
    mars_gain(&g->seats[seat], thing - FIRST_MATERIAL, 1);
    tell_about(t, seat, "%s takes 1 %s from the reserve.", seat_name(g, seat),
               thing_name(g, thing));
}
