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
    phrase_item(text, "%s (+%d strength, %s%d%s; %d more damage destroys it)", part->name,
                MAX(part->strength - g->part_damage[index], 0), traits[part->trait][0],
                part->amount, traits[part->trait][1], part->damage - g->part_damage[index]);
}

static void describe_beast(const struct state *g, int seat, int beast, page *p)
{
    const struct beast *b = &g->beasts[beast];
    struct hazard hazard = cave_beast_hazard(g, beast);
    struct phrase text = {0};
    if (b->position == 0)
        phrase_add(&text, "comes when %s",
                   g->options.beast_entry == ENTRY_FROM_DECK ? "its card is drawn"
                                                             : "the cave is closed");
    else if (b->position == exit_position(g))
        phrase_add(&text, "is at the exit, heading in");
    else
        phrase_add(&text, "is at %d, heading %s", b->position, b->outward ? "out" : "in");
    phrase_add(&text, ": %s %d, %s die, %d fame, reach %d", cave_symbol_names.words[hazard.test],
               hazard.strength, cave_colour_names.words[hazard.colour], hazard.fame,
               cave_beast_reach(g, beast));
    if (seat >= 0)
        phrase_add(&text, ", your odds %d%%", cave_odds(g, seat, &hazard));

    struct phrase parts = {0};
    for (int part = 0; part < g->box->parts.count; part++)
        if (g->box->parts.items[part].beast == beast && cave_part_stands(g, part))
            add_part_text(g, part, &parts);
    if (b->position > 0)
        phrase_add(&text, ". Parts: %s", phrase_or(&parts, "none left"));
    page_item(p, "The %s %s.", hazard.name, text.text);
}

void cave_describe_beasts(const struct state *g, int seat, page *p)
{
    bool headed = false;
    for (int beast = 0; beast < BEASTS; beast++) {
        if (g->beasts[beast].position == 0 && (!cave_beast_in_play(g, beast) || cave_is_closed(g)))
            continue;
        if (!headed)
            page_heading(p, "Beasts");
        headed = true;
        describe_beast(g, seat, beast, p);
    }
    if (headed && seat >= 0)
        page_paragraph(p, "After each round a beast moves 1, or 2 on a roll of 5. It tests the "
                          "fliers in its reach, on both sides, and any that fly into it. Failing "
                          "does 1 damage, and what its parts add. Passing gives no fame after you "
                          "hover. \"fire beast PART\" weakens it.");
}
