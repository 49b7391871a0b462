/* The defaults and limits of the modes and expansions. */
#include "cave.h"

bool cave_beast_in_play(const struct state *g, int beast)
{
    const bool chosen[BEASTS] = {
        [NATHUS] = g->options.nathus, [OOZE] = g->options.ooze, [SKELETON] = g->options.skeleton};
    return beast == NONE || chosen[beast];
}

static int beasts_in_play(const struct state *g)
{
    int count = 0;
    for (int beast = 0; beast < BEASTS; beast++)
        count += cave_beast_in_play(g, beast);
    return count;
}

/* C11 */
const char *cave_mode_fault(const struct state *g)
{
    if (g->options.mode == MODE_SOLO && seat_count(g) > 1)
        return "mode=solo is for one seat; mode=coop is the same game for more";
    if (g->options.mode != MODE_SOLO && seat_count(g) == 1)
        return "one seat plays mode=solo; the other modes need at least two";
    return NULL;
}

/* C17. The box lists the clouds easiest first, and a match takes them from the top. */
static const char *cloud_fault(const struct state *g, int clouds)
{
    if (clouds == 0)
        return NULL;
    if (clouds > g->box->clouds.count)
        return "the components do not have so many clouds";
    int hardest = g->box->clouds.items[clouds - 1].colour;
    if (clouds > length_card(g)->most_clouds || hardest > length_card(g)->hardest_cloud)
        return "too many clouds for this length: the standard components allow 1 in a short game, "
               "3 in a standard one and 6 in an extended one";
    if (hardest == RED && !g->options.red_cards)
        return "so many clouds include red ones, which need red-cards=yes";
    return NULL;
}

static int usual_clouds(const struct state *g)
{
    int clouds = length_card(g)->usual_clouds;
    while (cloud_fault(g, clouds))
        clouds--;
    return clouds;
}

/* C11. A beast that has to be drawn may never come, so it counts half. */
static int usual_target(const struct state *g)
{
    const struct goal *goal = &length_card(g)->goals[seat_count(g) - 1];
    int for_beasts = beasts_in_play(g) * goal->each_beast;
    int fame = goal->fame + g->options.red_cards * goal->red_cards +
               g->options.factions * goal->factions +
               (g->options.beast_entry == ENTRY_FROM_DECK ? for_beasts / 2 : for_beasts);
    int rise = g->options.hiring ? goal->hiring_percent : 0;
    return CLAMP(fame + fame * rise / PERCENT, 1, MOST_FAME);
}

/* C11, C12, C13, C17, C22 */
const char *cave_settle_options(struct state *g, const char **warning)
{
    struct options *options = &g->options;
    if (options->mode == NONE)
        options->mode = seat_count(g) == 1 ? MODE_SOLO : MODE_COMPETITIVE;
    if (options->red_cards == NONE)
        options->red_cards = options->length == LENGTH_EXTENDED;
    if (options->clouds == NONE)
        options->clouds = usual_clouds(g);
    if (options->target > 0 && !has_goal(g))
        return "a target is for mode=solo or mode=coop";
    if (options->target == 0 && has_goal(g))
        options->target = usual_target(g);

    if (options->length == LENGTH_SHORT && options->factions && beasts_in_play(g) > 0)
        *warning = "faction abilities and beasts are not recommended in a short game";
    else if (options->length == LENGTH_SHORT && options->factions)
        *warning = "faction abilities are not recommended in a short game";
    else if (options->length == LENGTH_SHORT && beasts_in_play(g) > 0)
        *warning = "beasts are not recommended in a short game";

    const char *why = cave_mode_fault(g);
    return why ? why : cloud_fault(g, options->clouds);
}
