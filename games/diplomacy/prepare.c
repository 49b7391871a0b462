/* Checks a map and a position, and derives the tables that the rules use. */
#include "box.h"

#define PROVINCES "map/provinces"

static bool has_coast(const struct province *p, int coast)
{
    for (int i = 0; i < p->coasts.count; i++)
        if (p->coasts.items[i].coast == coast)
            return true;
    return coast == NONE && p->coasts.count == 0;
}

const char *stand_fault(const struct map *map, const struct unit *u)
{
    const struct province *p = province_at(map, u->province);
    if (u->unit == ARMY && p->terrain == SEA)
        return "is a sea, where no army can be";
    if (u->unit == ARMY)
        return u->coast == NONE ? NULL : "has an army with a coast, which only a fleet has";
    if (p->terrain == INLAND)
        return "is inland, where no fleet can be";
    if (has_coast(p, u->coast))
        return NULL;
    return u->coast == NONE ? "has several coasts, and a fleet there must name one"
                            : "has no such coast";
}

static bool add_spelling(struct map *map, int province, const char *name, struct flaw *flaw)
{
    struct spelling added = {.province = province};
    g_autofree char *folded = text_fold(name);
    size_t length = 0;
    for (const char *at = folded; *at && length < NAME_SIZE - 1; at++)
        if (!strchr(" -'.", *at))
            added.letters[length++] = *at;
        else
            added.word_starts |= (guint64)1 << length;
    added.alphabet = alphabet_of(added.letters);
    for (int i = 0; i < map->spellings.count; i++) {
        const struct spelling *old = &map->spellings.items[i];
        if (old->province != province && old->letters[0] == added.letters[0] &&
            g_str_equal(old->letters, added.letters))
            return flawed(flaw, PROVINCES, province, "\"%s\" is a name of %s too", name,
                          province_at(map, old->province)->name);
    }
    *list_append(&map->spellings) = added;
    return true;
}

static bool check_name(struct map *map, int province, struct flaw *flaw)
{
    struct province *p = &map->provinces.items[province];
    if (strlen(p->name) != 3 || strspn(p->name, G_CSET_a_2_z) != 3)
        return flawed(flaw, PROVINCES, province, "a province's name is three letters from a to z");
    g_snprintf(p->code, sizeof p->code, "%c%s", g_ascii_toupper(*p->name), p->name + 1);
    bool is_sound =
        add_spelling(map, province, p->name, flaw) && add_spelling(map, province, p->title, flaw);
    for (int i = 0; is_sound && i < p->aliases.count; i++)
        is_sound = add_spelling(map, province, p->aliases.items[i].name, flaw);
    return is_sound;
}

#define BAD_OUTLINE "write an outline as 3 to %d corners, such as \"10,20 30,20 30,40\""

static bool check_province(struct map *map, int province, struct flaw *flaw)
{
    const struct province *p = province_at(map, province);
    struct point corners[MOST_CORNERS];
    if (p->home != NONE && !p->centre)
        return flawed(flaw, PROVINCES, province, "%s is a home, so it must be a centre", p->name);
    if (p->centre && p->terrain == SEA)
        return flawed(flaw, PROVINCES, province, "%s is a sea, so it cannot be a centre", p->name);
    if (p->coasts.count > 0 && (p->terrain != COASTAL || p->fleet.count > 0 || p->coasts.count < 2))
        return flawed(flaw, PROVINCES, province,
                      "\"coasts\" is for a coastal province with several, in place of \"fleet\"");
    if (outline_read(p->outline, corners) == NONE)
        return flawed(flaw, PROVINCES, province, BAD_OUTLINE, MOST_CORNERS);
    map->centres += p->centre;
    return check_name(map, province, flaw);
}

/* `from` is a unit that might cross the border. */
static bool add_border(struct box *box, struct unit from, const char *name, struct flaw *flaw)
{
    struct map *map = &box->map;
    struct province *p = &map->provinces.items[from.province];
    char code[NAME_SIZE];
    g_strlcpy(code, name, MIN(strcspn(name, "/") + 1, sizeof code));
    const char *coast = strchr(name, '/');
    struct unit to = {.unit = from.unit,
                      .province = names_find(&province_names, box, code),
                      .coast = coast ? names_find(&coast_names, NULL, coast + 1) : NONE};
    if (to.province == NONE || to.province == from.province || (coast && to.coast == NONE))
        return flawed(flaw, PROVINCES, from.province, "%s borders \"%s\", which is no other place",
                      p->name, name);
    const struct unit *at_fault = stand_fault(map, &from) ? &from : &to;
    if (stand_fault(map, at_fault))
        return flawed(flaw, PROVINCES, from.province, "%s has a border for %s with %s, but %s %s",
                      p->name, from.unit == ARMY ? "armies" : "fleets", name,
                      province_at(map, at_fault->province)->name, stand_fault(map, at_fault));

    if (from.unit == ARMY)
        map->marches[from.province][to.province] = true;
    else
        map->sails[from.province][to.province] |= sail_bit(from.coast, to.coast);
    if (!pile_has(&p->neighbours, to.province))
        pile_add(&p->neighbours, to.province);
    return true;
}

static bool add_borders(struct box *box, int province, struct flaw *flaw)
{
    const struct province *p = province_at(&box->map, province);
    bool is_sound = true;
    for (int i = 0; is_sound && i < p->army.count; i++)
        is_sound =
            add_border(box, (struct unit){NONE, ARMY, province, NONE}, p->army.items[i].name, flaw);
    for (int i = 0; is_sound && i < p->fleet.count; i++)
        is_sound = add_border(box, (struct unit){NONE, FLEET, province, NONE},
                              p->fleet.items[i].name, flaw);
    for (int k = 0; k < p->coasts.count; k++) {
        const struct shore *shore = &p->coasts.items[k];
        for (int i = 0; is_sound && i < shore->fleet.count; i++)
            is_sound = add_border(box, (struct unit){NONE, FLEET, province, shore->coast},
                                  shore->fleet.items[i].name, flaw);
    }
    return is_sound;
}

static bool sails_back(const struct map *map, int from, int to)
{
    for (int here = NONE; here < COASTS; here++)
        for (int there = NONE; there < COASTS; there++)
            if (map->sails[from][to] & sail_bit(here, there) &&
                !(map->sails[to][from] & sail_bit(there, here)))
                return false;
    return true;
}

static bool check_both_ways(const struct map *map, int from, struct flaw *flaw)
{
    const struct province *p = province_at(map, from);
    for (int i = 0; i < p->neighbours.count; i++) {
        int to = p->neighbours.items[i];
        bool by_army = map->marches[from][to] && !map->marches[to][from];
        if (by_army || !sails_back(map, from, to))
            return flawed(flaw, PROVINCES, from,
                          "this is a one-way border: %s can go from %s to %s, but not back",
                          by_army ? "an army" : "a fleet", p->name, province_at(map, to)->name);
    }
    return true;
}

static bool prepare_map(struct box *box, struct flaw *flaw)
{
    struct map *map = &box->map;
    struct point corners[MOST_CORNERS];
    FOR_EACH_POWER (power, map) {
        const struct power *p = &map->powers.items[power];
        if (p->colour[0] != '#' || strspn(p->colour + 1, "0123456789abcdefABCDEF") != 6)
            return flawed(flaw, "map/powers", power, "write a colour such as \"#3b7dd8\"");
        if (strspn(p->name, G_CSET_a_2_z) != strlen(p->name) ||
            strlen(p->name) > SEAT_NAME_LETTERS ||
            g_strv_contains(KEYWORDS("all", "moderator", "bot", "everyone"), p->name))
            return flawed(flaw, "map/powers", power,
                          "a power's name is one word in lower case, which a seat could have");
    }
    for (int i = 0; i < map->scenery.count; i++)
        if (outline_read(map->scenery.items[i].outline, corners) == NONE)
            return flawed(flaw, "map/scenery", i, BAD_OUTLINE, MOST_CORNERS);
    FOR_EACH_PROVINCE (p, map)
        if (!check_province(map, p, flaw))
            return false;
    FOR_EACH_PROVINCE (p, map)
        if (!add_borders(box, p, flaw))
            return false;
    FOR_EACH_PROVINCE (p, map)
        if (!check_both_ways(map, p, flaw))
            return false;
    return map->centres > 0 || flawed(flaw, PROVINCES, NONE, "no province is a centre");
}

static bool check_start(const struct box *box, struct flaw *flaw)
{
    bool has_unit[MOST_PROVINCES] = {0};
    bool is_owned[MOST_PROVINCES] = {0};
    for (int i = 0; i < box->start.units.count; i++) {
        const struct unit *u = &box->start.units.items[i];
        const char *name = province_at(&box->map, u->province)->name;
        if (stand_fault(&box->map, u))
            return flawed(flaw, "start/units", i, "%s %s", name, stand_fault(&box->map, u));
        if (has_unit[u->province])
            return flawed(flaw, "start/units", i, "there are two units in %s", name);
        has_unit[u->province] = true;
    }
    for (int i = 0; i < box->start.centres.count; i++) {
        int province = box->start.centres.items[i].province;
        const struct province *p = province_at(&box->map, province);
        if (!p->centre || is_owned[province])
            return flawed(flaw, "start/centres", i, "%s %s", p->name,
                          p->centre ? "is owned twice" : "is not a supply centre");
        is_owned[province] = true;
    }
    return true;
}

bool starts_in_play(const struct box *box, int power)
{
    for (int i = 0; i < box->start.units.count; i++)
        if (box->start.units.items[i].power == power)
            return true;
    for (int i = 0; i < box->start.centres.count; i++)
        if (box->start.centres.items[i].power == power)
            return true;
    return false;
}

/*
 * A seat may be named for a power that is out, as in a game begun elsewhere. But it is surely a
 * mistake if that leaves a power that is in play with no seat.
 */
static bool check_seat_names(const struct box *box, struct flaw *flaw)
{
    struct phrase in_play = {0};
    const struct power *absent = NULL;
    int spare_seats = box->seats.count;
    FOR_EACH_POWER (power, &box->map) {
        const struct power *each = &box->map.powers.items[power];
        bool has_seat = names_find(&seat_names, box, each->name) != NONE;
        spare_seats -= starts_in_play(box, power) || has_seat;
        if (starts_in_play(box, power))
            phrase_item(&in_play, "%s", each->name);
        else if (has_seat && !absent)
            absent = each;
    }
    return !absent || spare_seats >= 0 ||
           flawed(flaw, "start", NONE,
                  "the seat \"%s\" is named for a power that is not in this position; its powers "
                  "are %s",
                  absent->name, in_play.text);
}

static bool check_seats(const struct box *box, struct flaw *flaw)
{
    int powers = 0;
    FOR_EACH_POWER (power, &box->map)
        powers += starts_in_play(box, power) ||
                  names_find(&seat_names, box, box->map.powers.items[power].name) != NONE;
    return powers >= box->seats.count ||
           flawed(flaw, "start", NONE, "this position has %d power%s, too few for %d seats", powers,
                  text_plural(powers), box->seats.count);
}

bool prepare_box(struct box *box, struct flaw *flaw)
{
    return prepare_map(box, flaw) && check_start(box, flaw) && check_seats(box, flaw) &&
           check_seat_names(box, flaw);
}
