/* What a report shows of the beasts. */
#include "report.h"

static void add_part_text(const struct state *g, int index, struct phrase *text)
{
    static const char *const traits[][2] = {
        [TRAIT_REACH] = {"+", " reach"},           [TRAIT_THEFT] = {"steals ", " credits"},
        [TRAIT_HARM] = {"+", " damage"},           [TRAIT_REGROWTH] = {"parts heal ", " a round"},
        [TRAIT_FROST] = {"freezes ", " boosters"}, [TRAIT_ARMOUR] = {"missiles do ", " less"},
    };
    const struct part *part = &g->box->parts.items[index];
    phrase_item(text, "%s (+%d strength, %s%d%s; takes %d damage)", part->name,
                MAX(part->strength - g->part_damage[index], 0), traits[part->trait][0],
                part->amount, traits[part->trait][1], part->damage - g->part_damage[index]);
}

static struct phrase whereabouts(const struct state *g, int beast)
{
    const struct beast *b = &g->beasts[beast];
    struct phrase text = {0};
    if (b->position == 0)
        phrase_add(&text, "comes when %s",
                   g->options.beast_entry == ENTRY_FROM_DECK ? "its card is drawn"
                                                             : "the cave is closed");
    else if (b->position == exit_position(g))
        phrase_add(&text, "is at the exit, heading in");
    else
        phrase_add(&text, "is at %d, heading %s", b->position, b->outward ? "out" : "in");
    return text;
}

static void describe_beast(const struct state *g, int seat, int beast, page *p)
{
    struct hazard hazard = cave_beast_hazard(g, beast);
    int theft = cave_trait(g, beast, TRAIT_THEFT);
    int frost = cave_trait(g, beast, TRAIT_FROST);
    struct phrase text = whereabouts(g, beast);
    phrase_add(&text, ": %s %d", cave_symbol_names.words[hazard.test], hazard.strength);
    if (cave_beast_reach(g, beast) > 0)
        phrase_add(&text, ", reach %d", cave_beast_reach(g, beast));
    if (seat >= 0)
        phrase_add(&text, ", your odds %d%%", cave_odds(g, seat, &hazard));
    else
        phrase_add(&text, ", %s die", cave_colour_names.words[hazard.colour]);
    phrase_add(&text, ". Pass: %d fame. Fail: %d damage", hazard.fame,
               1 + cave_trait(g, beast, TRAIT_HARM));
    if (theft > 0)
        phrase_add(&text, ", lose %d credit%s", theft, text_plural(theft));
    if (frost > 0)
        phrase_add(&text, ", lose %d booster%s", frost, text_plural(frost));
    page_item(p, "The %s %s.", hazard.name, text.text);
}

/* Parts matter to a pilot who could fire at them. */
static void describe_parts(const struct state *g, int seat, int beast, page *p)
{
    if (seat >= 0 && cave_in_range(g, seat, g->beasts[beast].position))
        page_begin_beside(p, QUESTIONS(&cave_fire_question));
    else
        page_begin_reference(p);
    struct phrase parts = {0};
    for (int part = 0; part < g->box->parts.count; part++)
        if (g->box->parts.items[part].beast == beast && cave_part_stands(g, part))
            add_part_text(g, part, &parts);
    page_paragraph(p, "The %s has strength %d, plus its parts: %s.", cave_beast_names.words[beast],
                   g->box->beasts[beast].strength, phrase_or(&parts, "none left"));
}

static bool is_to_come(const struct state *g, int beast)
{
    return g->beasts[beast].position == 0 && cave_beast_in_play(g, beast) && !cave_is_closed(g);
}

/* Whether the beast could test the seat before its next turn. The picture shows the others. */
static bool is_near(const struct state *g, int seat, int beast)
{
    int lair = g->beasts[beast].position;
    if (lair == 0 || seat < 0)
        return lair > 0;
    int menace = cave_beast_reach(g, beast) + LEAP_STEPS;
    return lair >= g->fliers[seat].position - menace && lair <= cave_horizon(g, seat) + menace;
}

void cave_describe_beasts(const struct state *g, int seat, page *p)
{
    bool any = false;
    bool any_near = false;
    cave_begin_outlook(g, seat, p);
    for (int beast = 0; beast < BEASTS; beast++) {
        any |= g->beasts[beast].position > 0 || is_to_come(g, beast);
        any_near |= is_near(g, seat, beast);
        if (is_near(g, seat, beast))
            describe_beast(g, seat, beast, p);
    }
    if (!any)
        return;
    if (any_near && seat >= 0)
        page_paragraph(p, "Each round beasts move 1 or 2, testing all in reach.");

    page_begin_reference(p);
    page_heading(p, "Beasts");
    for (int beast = 0; beast < BEASTS; beast++)
        if (is_to_come(g, beast) || (g->beasts[beast].position > 0 && !is_near(g, seat, beast)))
            describe_beast(g, seat, beast, p);
    page_paragraph(
        p,
        "A beast moves 2 on a roll of 5, and otherwise 1. It tests the fliers in its "
        "reach, on both sides, and any that fly into it. %s\"fire beast PART\" weakens it.",
        g->options.withheld_fame ? "Passing gives no fame after you hover. " : "");
    for (int beast = 0; beast < BEASTS; beast++)
        if (g->beasts[beast].position > 0)
            describe_parts(g, seat, beast, p);
}
