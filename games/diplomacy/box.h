/* The components: the map, and the position that a match starts from. */
#pragma once

#include "engine/game.h"

enum {
    MOST_POWERS = 7,
    MOST_PROVINCES = 100,
    MOST_BORDERS = 16,
    MOST_ALIASES = 8,
    MOST_COASTS = 3,
    MOST_SCENERY = 24,
    MOST_CORNERS = 160,
    OUTLINE_SIZE = 10 * MOST_CORNERS,
    LARGEST_PICTURE = 2000,
    LAST_YEAR_OF_ALL = 9999,
};

enum unit_kind {
    ARMY,
    FLEET,
};

/* A fleet has one only in a province with several coasts. Otherwise it is NONE. */
enum coast {
    NORTH_COAST,
    SOUTH_COAST,
    EAST_COAST,
    WEST_COAST,
    COASTS,
};

enum terrain {
    INLAND,
    COASTAL,
    SEA,
};

enum season {
    SPRING,
    FALL,
    WINTER,
};

struct power {
    char name[NAME_SIZE];      /* "france" */
    char title[NAME_SIZE];     /* "France" */
    char adjective[NAME_SIZE]; /* "French" */
    char colour[8];            /* "#3b7dd8" */
};

/* A province that borders another, as the map names it: "bur", or "spa/nc". */
struct border {
    char name[NAME_SIZE];
};

struct shore {
    int coast;
    LIST(struct border, MOST_BORDERS) fleet;
    int at[2]; /* where a fleet on it is drawn */
};

struct province {
    char name[NAME_SIZE];  /* "stp" */
    char title[NAME_SIZE]; /* "St Petersburg" */
    LIST(struct label, MOST_ALIASES) aliases;
    int terrain;
    bool centre;
    int home; /* the power that may build here, or NONE */

    /* Where each kind of unit can go. A province with several coasts has `fleet` in those. */
    LIST(struct border, MOST_BORDERS) army, fleet;
    LIST(struct shore, MOST_COASTS) coasts;

    char outline[OUTLINE_SIZE];  /* "x,y x,y …" */
    int at[2], label[2], dot[2]; /* where a unit, the name and a centre's mark are drawn */

    /* Derived. */
    char code[NAME_SIZE]; /* as orders are spelt: "Stp" */
    LIST(int, MOST_PROVINCES) neighbours;
};

/* What is only drawn, over the provinces: land such as Switzerland, or water such as a canal. */
struct scenery {
    char outline[OUTLINE_SIZE];
    bool water;
};

/* One way to write a province, with nothing but its letters: "stpetersburg". */
struct spelling {
    char letters[NAME_SIZE];
    guint64 word_starts; /* a bit for each letter that starts a later word */
    guint32 alphabet;    /* from alphabet_of() */
    int province;
};

/* A bit for each of a to z in a word. A slip changes two at most, which rules out most names. */
static inline guint32 alphabet_of(const char *letters)
{
    guint32 bits = 0;
    for (; *letters; letters++)
        bits |= g_ascii_islower(*letters) ? 1U << (*letters - 'a') : 0;
    return bits;
}

struct map {
    int size[2]; /* of the picture */
    LIST(struct power, MOST_POWERS) powers;
    LIST(struct province, MOST_PROVINCES) provinces;
    LIST(struct scenery, MOST_SCENERY) scenery;

    /* Derived. `sails` has sail_bit() for each pair of coasts that are joined. */
    bool marches[MOST_PROVINCES][MOST_PROVINCES];
    guint32 sails[MOST_PROVINCES][MOST_PROVINCES];
    LIST(struct spelling, (MOST_ALIASES + 2) * MOST_PROVINCES) spellings;
    int centres;
};

struct unit {
    int power;
    int unit; /* enum unit_kind */
    int province;
    int coast;
};

struct holding {
    int power, province;
};

struct start {
    int year;
    int season;
    LIST(struct unit, MOST_PROVINCES) units;
    LIST(struct holding, MOST_PROVINCES) centres;
};

struct box {
    struct seats seats;
    struct map map;
    struct start start;
};

extern const struct names power_names, province_names, unit_names, coast_names, season_names;
extern const struct field unit_fields[];
extern const struct type diplomacy_box;

/* prepare.c */
bool prepare_box(struct box *box, struct flaw *flaw);
bool starts_in_play(const struct box *box, int power);

/* Why such a unit cannot stand there, in words that follow its name; or NULL. */
const char *stand_fault(const struct map *map, const struct unit *u);

/* outline.c. The number of corners, or NONE if the text is not a list of them. */
int outline_read(const char *text, struct point corners[MOST_CORNERS]);
bool outline_holds(const struct point *corners, int count, struct point p);

#define FOR_EACH_PROVINCE(p, map) for (int p = 0; p < (map)->provinces.count; p++)
#define FOR_EACH_POWER(power, map) for (int power = 0; power < (map)->powers.count; power++)

static inline const struct province *province_at(const struct map *map, int province)
{
    return &map->provinces.items[province];
}

static inline guint32 sail_bit(int from_coast, int to_coast)
{
    return 1U << ((from_coast + 1) * (COASTS + 1) + to_coast + 1);
}
