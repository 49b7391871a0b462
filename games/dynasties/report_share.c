/* What a split or a choice depends on, for the short mail that asks for it. */
#include "report.h"
#include "sharing.h"

static bool share_holds(const struct state *g, bool (*is_wanted)(enum gift_kind kind))
{
    for (int group = 0; group < GROUPS; group++)
        for (int i = 0; i < g->share.groups[group].count; i++)
            if (is_wanted(g->share.groups[group].items[i].kind))
                return true;
    return false;
}

static bool is_good(enum gift_kind kind)
{
    return kind < COLOURS;
}

static void describe_majority(const struct state *g, int nation, page *p)
{
    const struct tile *tile = &g->box->tiles.items[g->tiles[nation]];
    struct phrase strengths = {0};
    IN_TURN_ORDER (seat, g)
        if (dynasties_strength(g, seat, nation) > 0)
            phrase_item(&strengths, "%s %d", seat_name(g, seat),
                        dynasties_strength(g, seat, nation));
    page_paragraph(p,
                   "A coat of arms or a child adds 1 strength in %s, which at the end pays %d for "
                   "first and %d for second. Strength now: %s. Coats of arms left: %d.",
                   nation_name(g, nation), tile->first, tile->second, strengths.text,
                   dynasties_arms_left(g, nation));
}

static void describe_roles(const view *v, page *p)
{
    const struct state *g = v->g;
    int chooser = chooser_at(g, g->share.place);
    if (chooser == NONE || !awaits_split(g, g->share.place))
        return;
    if (chooser == v->seat)
        page_paragraph(p, "Your rival is splitting this in two now, and you get the group that you "
                          "rank higher. With no ranking, or with done, your values decide.");
    else
        page_paragraph(p, "%s will choose a group, and has %s.", seat_name(g, chooser),
                       dynasties_goods_text(&g->seats[chooser].goods).text);
}

void dynasties_describe_stakes(const view *v, page *p)
{
    const struct state *g = v->g;
    describe_roles(v, p);
    if (!is_ship(g, g->share.place) && share_holds(g, adds_strength))
        describe_majority(g, city_at(g, city_of_place(g, g->share.place))->nation, p);
    if (share_holds(g, is_good))
        page_paragraph(p,
                       "Black pays for princes, white for princesses, yellow for specials and blue "
                       "for characters. %d pink stand in for any good. This is round %d of %d.",
                       PINKS_FOR_A_GOOD, g->round, g->box->start.rounds);
}
