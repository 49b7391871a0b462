/* What a pilot is shown when its flight is due: where things stand, and what each route brings. */
#include "report.h"

static void add_step(const struct state *g, int seat, struct place place, struct phrase *text)
{
    struct hazards hazards = cave_hazards_at(g, seat, place);
    int harm = cave_cloud_harm(g, seat, place.position);
    int fame = 0;
    if (harm > 0)
        phrase_add(text, "a cloud of %d damage, then ", harm);
    for (int i = 0; i < hazards.count; i++) {
        const struct hazard *hazard = &hazards.items[i];
        const char *joint = i + 1 < hazards.count ? ", " : " and ";
        phrase_add(text, "%s%s%s", i > 0 ? joint : "", hazard->name,
                   hazard->from_afar ? " from afar" : "");
        fame += hazard->fame;
    }
    if (hazards.count > 0)
        phrase_add(text, " (%d%% for %d fame)", cave_odds_at(g, seat, place), fame);
    if (place.position == exit_position(g))
        phrase_add(text, "the exit");
    else if (cave_is_station(g, place))
        phrase_add(text, "%sa station", hazards.count > 0 ? " at " : "");
    else if (hazards.count == 0)
        phrase_add(text, "open space");
}

/* Only the last step is described, since the shorter routes are offered too. */
struct phrase cave_route_text(const struct state *g, int seat, const struct wishes *route)
{
    struct phrase text = {0};
    int boosters = route->count - 1;
    struct place end = {g->fliers[seat].position + route->count, route->items[boosters]};
    if (end.side == EASIER)
        end.side = cave_easier_side(g, seat, end.position);
    if (boosters > 0)
        phrase_add(&text, "%d booster%s, on to ", boosters, text_plural(boosters));
    add_step(g, seat, end, &text);
    return text;
}

/* A short mail has no board, so this stands in for it. */
void cave_describe_standing(const struct state *g, int seat, page *p)
{
    struct phrase ratings = {0};
    struct phrase rivals = {0};
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        phrase_item(&ratings, "%s %d", cave_symbol_names.words[symbol],
                    cave_rating(g, seat, symbol));
    FOR_EACH_SEAT_FROM (other, g, g->start) {
        if (other != seat && is_out(g, other))
            phrase_item(&rivals, "%s is out", seat_name(g, other));
        else if (other != seat)
            phrase_item(&rivals, "%s is at %d", seat_name(g, other), g->fliers[other].position);
    }
    cave_begin_outlook(g, seat, p);
    page_paragraph(p, "You are at %d %s, with %s%s%s.", g->fliers[seat].position,
                   side_name(g->fliers[seat].side), ratings.text, rivals.length > 0 ? "; " : "",
                   rivals.text);
}
