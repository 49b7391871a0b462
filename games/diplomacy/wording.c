/* How units, orders and powers are written. */
#include "diplomacy.h"

const char *power_title(const struct state *g, int power)
{
    return map_of(g)->powers.items[power].title;
}

const char *power_adjective(const struct state *g, int power)
{
    return map_of(g)->powers.items[power].adjective;
}

const char *province_title(const struct state *g, int province)
{
    return province_at(map_of(g), province)->title;
}

struct phrase power_and_player(const struct state *g, int power)
{
    struct phrase text = {0};
    int seat = seat_of(g, power);
    phrase_add(&text, "%s", power_title(g, power));
    if (seat == NONE || !text_equal_folded(seat_name(g, seat), name_of(g, &power_names, power)))
        phrase_add(&text, " (%s)", seat == NONE ? "no player" : seat_name(g, seat));
    return text;
}

static void add_place(struct phrase *text, const struct map *map, int province, int coast)
{
    phrase_add(text, "%s%s%s", province_at(map, province)->code, coast == NONE ? "" : "/",
               coast == NONE ? "" : coast_names.words[coast]);
}

/* A unit that is not on the board yet may have no kind. */
static void add_unit(struct phrase *text, const struct map *map, const struct unit *u)
{
    if (u->unit != NONE)
        phrase_add(text, "%s ", u->unit == ARMY ? "A" : "F");
    add_place(text, map, u->province, u->coast);
}

struct phrase place_text(const struct map *map, int province, int coast)
{
    struct phrase text;
    phrase_clear(&text);
    add_place(&text, map, province, coast);
    return text;
}

struct phrase goals_text(const struct map *map, const struct command *steps, int count)
{
    struct phrase text = {0};
    for (int i = 0; i < count; i++)
        phrase_item(&text, "%s", place_text(map, steps[i].to, steps[i].coast).text);
    return text;
}

struct phrase unit_text(const struct map *map, const struct unit *u)
{
    struct phrase text;
    phrase_clear(&text);
    add_unit(&text, map, u);
    return text;
}

struct phrase nation_and_unit(const struct state *g, int province)
{
    struct phrase text = {0};
    struct unit u = unit_in(g->provinces, province);
    phrase_add(&text, "%s ", power_adjective(g, u.power));
    add_unit(&text, map_of(g), &u);
    return text;
}

struct phrase date_text(const struct state *g)
{
    static const char *const seasons[] = {
        [SPRING] = "Spring", [FALL] = "Fall", [WINTER] = "Winter"};
    struct phrase text = {0};
    phrase_add(&text, "%s %d", seasons[g->season], g->year);
    return text;
}

struct phrase order_text(const struct state *g, const struct unit *u, const struct command *c)
{
    static const char *const before[ACTIONS] = {
        [BUILD] = "build ", [REMOVE] = "remove ", [WAIVE] = "waive"};
    static const char *const after[ACTIONS] = {
        [HOLD] = " H", [SUPPORT] = " S ", [CONVOY] = " C ", [DISBAND] = " disband"};
    struct phrase text;
    phrase_clear(&text);
    phrase_add(&text, "%s", before[c->action] ?: "");
    if (c->action == WAIVE)
        return text;
    add_unit(&text, map_of(g), u);
    phrase_add(&text, "%s", after[c->action] ?: "");
    if (c->target != NONE) {
        int kind = c->action == CONVOY ? ARMY : g->provinces[c->target].unit;
        add_unit(&text, map_of(g), &(struct unit){NONE, kind, c->target, NONE});
    }
    if (c->to != NONE) {
        phrase_add(&text, c->action == RETREAT ? " R " : " - ");
        add_place(&text, map_of(g), c->to, c->coast);
    }
    if (c->via_convoy)
        phrase_add(&text, " via convoy");
    return text;
}

void write_command(struct pen *pen, const struct state *g, const struct unit *u, struct command c)
{
    write_order(pen, "%s", order_text(g, u, &c).text);
}
