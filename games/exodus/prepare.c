/* Refuses components that the rules cannot run on, and derives the map for this many seats. */
#include "exodus.h"

enum {
    SMALLEST_RADIUS = 2,
    FEWEST_BONUSES = 3, /* E15 */
};

static bool check_effects(const struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->technologies.count; i++) {
        const struct technology *technology = &box->technologies.items[i];
        if (!effect_lasts(technology->effect))
            return flawed(flaw, "technologies", i, "a technology needs an effect that lasts");
        if ((technology->effect == NONE) != (technology->amount == 0))
            return flawed(flaw, "technologies", i, "give an effect and an amount, or neither");
    }
    for (int i = 0; i < box->politics.count; i++) {
        const struct political_card *card = &box->politics.items[i];
        if (effect_lasts(card->effect) == (card->kind == EXECUTIVE))
            return flawed(flaw, "politics", i,
                          "an executive card needs an effect that acts once, and a law or a "
                          "resolution one that lasts");
        if (card->kind != EXECUTIVE && card->whom != FOR_ALL)
            return flawed(flaw, "politics", i, "a law or a resolution binds all seats");
        const struct last_round *last = &card->last_round;
        if (last->amount != 0 && effect_lasts(last->effect))
            return flawed(flaw, "politics", i, "the last round needs an effect that acts once");
        if ((card->effect > GIVE_PHASIUM && card->amount < 1) ||
            (last->effect > GIVE_PHASIUM && last->amount < 1))
            return flawed(flaw, "politics", i, "this effect needs an amount of 1 or more");
    }
    for (int i = 0; i < box->centaurians.count; i++)
        if (effect_lasts(box->centaurians.items[i].effect))
            return flawed(flaw, "centaurians", i, "a card's bonus needs an effect that acts once");
    return true;
}

static bool link_technologies(struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->technologies.count; i++) {
        struct technology *technology = &box->technologies.items[i];
        const char *needs = technology->needs;
        technology->needed = *needs ? names_find(&exodus_technology_names, box, needs) : NONE;
        if (*needs && technology->needed == NONE)
            return flawed(flaw, "technologies", i, "it needs \"%s\", which is no technology",
                          needs);
        if (*needs && technology->effect == NONE)
            return flawed(flaw, "technologies", i, "only an effect can need another technology");
    }
    return true;
}

static bool check_upgrades(struct box *box, struct flaw *flaw)
{
    for (int i = 0; i < box->upgrades.count; i++) {
        struct upgrade *upgrade = &box->upgrades.items[i];
        if (upgrade->kind == JUMP_DRIVE)
            upgrade->power = JUMP_SPEED;
        if (upgrade->power == 0)
            return flawed(flaw, "upgrades", i, "the key \"power\" is missing; add it");
        if (upgrade->kind == DRIVE && upgrade->power > MOST_SPEED)
            return flawed(flaw, "upgrades", i, "a drive moves at most %d hexes", MOST_SPEED);
    }
    return true;
}

static bool name_ships(struct box *box, struct flaw *flaw)
{
    for (int ship = 0; ship < box->classes.count * SHIPS_OF_A_CLASS; ship++) {
        const char *letter = box->classes.items[class_of(ship)].letter;
        char name[NAME_SIZE];
        g_snprintf(name, sizeof name, "%s%d", letter, ship % SHIPS_OF_A_CLASS + 1);
        if (!g_ascii_isalpha(*letter) || names_find(&exodus_ship_names, box, name) != NONE)
            return flawed(flaw, "classes", class_of(ship), "each class needs a letter of its own");
        g_strlcpy(list_append(&box->ships)->name, name, NAME_SIZE);
    }
    return true;
}

static bool check_cards(struct box *box, struct flaw *flaw)
{
    bool on_top[ACTIONS] = {0};
    for (int i = 0; i < ACTIONS; i++) {
        const struct action_card *card = &box->actions[i];
        if (on_top[card->top])
            return flawed(flaw, "actions", i, "each action must be the top half of one card");
        on_top[card->top] = true;
        box->bottoms[card->top] = card->bottom;
    }
    if (box->bonuses.count < FEWEST_BONUSES)
        return flawed(flaw, "bonuses", NONE, "give at least %d bonus actions", FEWEST_BONUSES);
    int none = names_find(&exodus_bonus_names, box, "none");
    if (none != NONE)
        return flawed(flaw, "bonuses", none, "\"none\" has a meaning in orders; rename this");
    none = names_find(&exodus_political_names, box, "none");
    if (none != NONE)
        return flawed(flaw, "politics", none, "\"none\" has a meaning in orders; rename this");
    if (box->market.count < box->seats.count)
        return flawed(flaw, "market", NONE, "give a space for each of %d seats", box->seats.count);

    int needed = box->start.rounds + MOST_ON_DOCKET - 1;
    return box->politics.count >= needed ||
           flawed(flaw, "politics", NONE, "%d rounds need %d cards", box->start.rounds, needed);
}

static int hex_at(const struct box *box, int q, int r)
{
    for (int hex = 0; hex < box->hexes.count; hex++)
        if (box->hexes.items[hex].q == q && box->hexes.items[hex].r == r)
            return hex;
    return NONE;
}

static int hexes_within(int radius)
{
    return 3 * radius * (radius + 1) + 1;
}

/* The file lists the hexes as one reads: row by row, from the top left. */
static bool unfold_map(struct box *box, int index, struct flaw *flaw)
{
    static const struct {
        int q, r;
    } steps[DIRECTIONS] = {
        [NORTH_EAST] = {1, -1}, [EAST] = {1, 0},  [SOUTH_EAST] = {0, 1},
        [SOUTH_WEST] = {-1, 1}, [WEST] = {-1, 0}, [NORTH_WEST] = {0, -1},
    };
    const struct map *map = &box->maps.items[index];
    int radius = SMALLEST_RADIUS;
    while (hexes_within(radius) < map->hexes.count)
        radius++;
    if (hexes_within(radius) != map->hexes.count)
        return flawed(flaw, "maps", index, "a map has 19 or 37 hexes, not %d", map->hexes.count);

    for (int r = -radius; r <= radius; r++) {
        for (int q = -radius - MIN(r, 0); q <= radius - MAX(r, 0); q++) {
            struct place place = map->hexes.items[box->hexes.count];
            place.q = q;
            place.r = r;
            *list_append(&box->hexes) = place;
        }
    }
    for (int hex = 0; hex < box->hexes.count; hex++) {
        struct place *place = &box->hexes.items[hex];
        for (int way = 0; way < DIRECTIONS; way++)
            place->next[way] = hex_at(box, place->q + steps[way].q, place->r + steps[way].r);
        box->guards[hex] = NONE;
    }
    box->radius = radius;
    box->council = hex_at(box, 0, 0);
    return true;
}

struct surveying {
    struct box *box;
    int layout;
    bool taken[MOST_HEXES];
    struct flaw *flaw;
};

static bool take_hex(struct surveying *s, const struct label *label, int *hex)
{
    *hex = names_find(&exodus_hex_names, s->box, label->name);
    if (*hex == NONE)
        return flawed(s->flaw, "layouts", s->layout, "its map has no hex \"%s\"", label->name);
    if (s->taken[*hex] || *hex == s->box->council)
        return flawed(s->flaw, "layouts", s->layout, "%s is used twice, or is the High Council",
                      label->name);
    s->taken[*hex] = true;
    return true;
}

static bool place_guards(struct surveying *s, enum centaurian_class class)
{
    const struct hex_labels *labels = &s->box->layouts.items[s->layout].centaurians[class];
    int cards = 0;
    for (int i = 0; i < s->box->centaurians.count; i++)
        cards += s->box->centaurians.items[i].class == class;
    if (cards < labels->hexes.count)
        return flawed(s->flaw, "centaurians", NONE, "the layout needs %d %s cards",
                      labels->hexes.count, exodus_centaurian_classes.words[class]);

    for (int i = 0, hex = NONE; i < labels->hexes.count; i++) {
        if (!take_hex(s, &labels->hexes.items[i], &hex))
            return false;
        s->box->guards[hex] = class;
    }
    return true;
}

static bool lay_out(struct box *box, struct flaw *flaw)
{
    int seats = box->seats.count;
    struct surveying s = {.box = box, .flaw = flaw};
    while (s.layout < box->layouts.count && box->layouts.items[s.layout].seats != seats)
        s.layout++;
    if (s.layout == box->layouts.count)
        return flawed(flaw, "layouts", NONE, "there is no layout for %d seats", seats);
    const struct layout_card *layout = &box->layouts.items[s.layout];
    if (layout->homes.count != seats || layout->colonies.count != seats)
        return flawed(flaw, "layouts", s.layout, "give %d homes and %d colonies", seats, seats);
    if (!unfold_map(box, layout->map, flaw))
        return false;

    for (int seat = 0; seat < seats; seat++) {
        if (!take_hex(&s, &layout->homes.items[seat], &box->homes[seat]) ||
            !take_hex(&s, &layout->colonies.items[seat], &box->colonies[seat]))
            return false;
        if (exodus_distance(box, box->homes[seat], box->colonies[seat]) != 1)
            return flawed(flaw, "layouts", s.layout, "the colony %s is not next to its home",
                          layout->colonies.items[seat].name);
    }
    for (int class = 0; class < CENTAURIAN_CLASSES; ++class)
        if (!place_guards(&s, class))
            return false;
    return true;
}

static bool settle_planet(struct planet *planet)
{
    planet->most = MAX(planet->most, planet->counter);
    return planet->resource != NONE;
}

static bool check_planets(struct box *box, struct flaw *flaw)
{
    int tiles = 0;
    for (int i = 0; i < box->planets.count; i++) {
        if (!settle_planet(&box->planets.items[i].planet))
            return flawed(flaw, "planets", i, "a planet needs a resource");
        tiles += box->planets.items[i].copies;
    }
    if (!settle_planet(&box->start.home_planet))
        return flawed(flaw, "start", NONE, "the home planet needs a resource");
    int needed = box->hexes.count - box->seats.count - 1;
    return tiles >= needed ||
           flawed(flaw, "planets", NONE, "the map needs %d planets, not %d", needed, tiles);
}

static bool check_start(const struct box *box, struct flaw *flaw)
{
    const struct start *start = &box->start;
    if (start->home.cubes + start->colony.cubes > start->cubes)
        return flawed(flaw, "start", NONE, "a seat would start with more cubes than it has");
    if (MAX(start->goods.of[AXINIUM], start->goods.of[PHASIUM]) > MOST_OF_AN_ORE)
        return flawed(flaw, "start", NONE, "Axinium and Phasium stop at %d", MOST_OF_AN_ORE);

    int ships[MOST_CLASSES] = {0};
    census_add(ships, &start->home.ships);
    census_add(ships, &start->colony.ships);
    for (int class = 0; class < box->classes.count; ++class)
        if (ships[class] > SHIPS_OF_A_CLASS)
            return flawed(flaw, "start", NONE, "a seat has only %d of the class %s",
                          SHIPS_OF_A_CLASS, box->classes.items[class].name);

    struct blueprint blueprints[MOST_CLASSES] = {0};
    for (int i = 0; i < start->upgrades.count; i++) {
        const struct fitting *fitting = &start->upgrades.items[i];
        if (!exodus_fit(box, fitting->class, &blueprints[fitting->class], fitting->upgrade))
            return flawed(flaw, "start", NONE, "the %s has no slot for %s",
                          box->classes.items[fitting->class].name,
                          box->upgrades.items[fitting->upgrade].name);
    }
    return true;
}

static const struct named_components named[] = {
    {.file = "technologies", .names = &exodus_technology_names},
    {.file = "classes", .names = &exodus_class_names},
    {.file = "upgrades", .names = &exodus_upgrade_names},
    {.file = "missiles", .names = &exodus_missile_names},
    {.file = "bonuses", .names = &exodus_bonus_names},
    {.file = "politics", .names = &exodus_political_names},
    {.file = "centaurians", .names = &exodus_centaurian_names},
    {.file = "combat", .names = &exodus_combat_names},
    {.file = "maps", .names = &exodus_hex_names, .derived = true},
    {0},
};

static void index_effects(struct box *box)
{
    for (int i = 0; i < box->technologies.count; i++)
        if (box->technologies.items[i].effect != NONE)
            pile_add(&box->with_effect[box->technologies.items[i].effect], i);
}

bool exodus_prepare(struct box *box, struct flaw *flaw)
{
    index_effects(box);
    return check_effects(box, flaw) && link_technologies(box, flaw) && check_upgrades(box, flaw) &&
           name_ships(box, flaw) && check_cards(box, flaw) && lay_out(box, flaw) &&
           check_planets(box, flaw) && check_start(box, flaw) &&
           check_component_names(box, named, flaw);
}
