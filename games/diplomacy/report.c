/* The board in words. */
#include "diplomacy.h"

static void describe_units(const view *v, page *p, int power)
{
    const struct state *g = v->g;
    struct command steps[MOST_STEPS];
    page_heading(p, "Where they can go");
    FOR_EACH_UNIT (at, g, power) {
        struct unit u = unit_in(g->provinces, at);
        struct phrase ways = goals_text(map_of(g), steps, list_steps(map_of(g), &u, steps));
        page_item(p, "%s: %s", unit_text(map_of(g), &u).text, ways.text);
    }
}

/* It shows how to write ahead, with a centre of the seat's own. */
static void describe_plans(const struct state *g, page *p, int power)
{
    FOR_EACH_PROVINCE (at, map_of(g)) {
        if (g->season != FALL || province_at(map_of(g), at)->home != power ||
            g->provinces[at].owner != power)
            continue;
        page_paragraph(p,
                       "To save a mailing, write retreats and builds ahead: \"plan build A %s\".",
                       province_at(map_of(g), at)->code);
        return;
    }
}

static void describe_power(const struct state *g, page *p, int power)
{
    struct phrase centres = {0};
    struct phrase units = {0};
    FOR_EACH_PROVINCE (at, map_of(g)) {
        struct unit u = unit_in(g->provinces, at);
        if (g->provinces[at].owner == power)
            phrase_item(&centres, "%s", province_at(map_of(g), at)->code);
        if (u.power == power)
            phrase_item(&units, "%s", unit_text(map_of(g), &u).text);
    }
    int count = centre_count(g, power);
    page_item(p, "%s, %d centre%s%s%s. Units: %s.", power_and_player(g, power).text, count,
              text_plural(count), count ? ": " : "", centres.text, phrase_or(&units, "none"));
}

static void describe_dislodged(const struct state *g, page *p)
{
    struct command retreats[MOST_STEPS];
    if (g->dislodged.count > 0)
        page_heading(p, "Dislodged");
    for (int i = 0; i < g->dislodged.count; i++) {
        const struct dislodged *d = &g->dislodged.items[i];
        struct phrase ways = goals_text(map_of(g), retreats, list_retreats(g, d, retreats));
        page_item(p, "%s %s can retreat to: %s.", power_adjective(g, d->unit.power),
                  unit_text(map_of(g), &d->unit).text, phrase_or(&ways, "nowhere"));
    }
}

static void describe_names(const struct state *g, page *p)
{
    enum {
        NAMES_IN_AN_ITEM = 10
    };
    struct phrase names = {0};
    page_heading(p, "The provinces");
    FOR_EACH_PROVINCE (at, map_of(g)) {
        phrase_item(&names, "%s %s", province_at(map_of(g), at)->code, province_title(g, at));
        if ((at + 1) % NAMES_IN_AN_ITEM == 0 || at + 1 == map_of(g)->provinces.count) {
            page_item(p, "%s", names.text);
            phrase_clear(&names);
        }
    }
}

void describe_board(const view *v, page *p)
{
    const struct state *g = v->g;
    int own = power_of(g, v->seat);
    struct phrase neutral = {0};
    FOR_EACH_PROVINCE (at, map_of(g))
        if (province_at(map_of(g), at)->centre && g->provinces[at].owner == NONE)
            phrase_item(&neutral, "%s", province_at(map_of(g), at)->code);

    if (g->options.last_year)
        page_paragraph(p, "%s. %d centres win, or the most after %d.", date_text(g).text,
                       centres_to_win(g), g->options.last_year);
    else
        page_paragraph(p, "%s. %d centres win.", date_text(g).text, centres_to_win(g));
    FOR_EACH_POWER (power, map_of(g))
        if (survives(g, power))
            describe_power(g, p, power);
    if (neutral.length > 0)
        page_item(p, "Neutral: %s.", neutral.text);
    describe_dislodged(g, p);

    if (own != NONE && g->season != WINTER && g->dislodged.count == 0 && unit_count(g, own) > 0) {
        page_begin_beside(p, QUESTIONS(&ordering_units));
        page_paragraph(p, "You are %s.", power_title(g, own));
        describe_units(v, p, own);
        describe_plans(g, p, own);
    }
    page_begin_reference(p);
    describe_names(g, p);
}

void list_forces(const view *v, struct holdings *h)
{
    const struct state *g = v->g;
    int power = power_of(g, v->seat);
    if (power == NONE)
        return;
    int units = unit_count(g, power);
    for (int i = 0; i < g->seats[v->seat].pending.count; i++) {
        int action = g->seats[v->seat].pending.items[i].command.action;
        units += (action == BUILD) - (action == REMOVE || action == DISBAND);
    }
    holdings_add_amount(h, "units", units);
}
