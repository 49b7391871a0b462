/* The schema of map.json and start.json. */
#include "box.h"

const struct names power_names = BOX_NAMES("power", map.powers);
const struct names province_names = BOX_NAMES("province", map.provinces);
const struct names unit_names = WORDS("unit", [ARMY] = "army", [FLEET] = "fleet");
const struct names coast_names = WORDS(
    "coast", [NORTH_COAST] = "nc", [SOUTH_COAST] = "sc", [EAST_COAST] = "ec", [WEST_COAST] = "wc");
const struct names season_names =
    WORDS("season", [SPRING] = "spring", [FALL] = "fall", [WINTER] = "winter");
static const struct names terrain_names =
    WORDS("terrain", [INLAND] = "inland", [COASTAL] = "coast", [SEA] = "sea");

#define SPOT ARRAY_OF(NUMBER(0, LARGEST_PICTURE))
#define BORDERS LIST_OF(TYPE_(TYPE_TEXT, .size = sizeof(struct border)))

static const struct field power_fields[] = {
    REQUIRED(struct power, name, LABEL),
    REQUIRED(struct power, title, LABEL),
    REQUIRED(struct power, adjective, LABEL),
    REQUIRED(struct power, colour, TEXT),
    {0},
};

static const struct field shore_fields[] = {
    REQUIRED(struct shore, coast, NAME(&coast_names)),
    REQUIRED(struct shore, fleet, BORDERS),
    OPTIONAL(struct shore, at, SPOT),
    {0},
};

static const struct field province_fields[] = {
    REQUIRED(struct province, name, LABEL),
    REQUIRED(struct province, title, LABEL),
    OPTIONAL(struct province, aliases, LABELS),
    REQUIRED(struct province, terrain, NAME(&terrain_names)),
    OPTIONAL(struct province, centre, FLAG),
    OPTIONAL(struct province, home, NAME_OR_NONE(&power_names)),
    OPTIONAL(struct province, army, BORDERS),
    OPTIONAL(struct province, fleet, BORDERS),
    OPTIONAL(struct province, coasts, RECORDS(struct shore, shore_fields)),
    OPTIONAL(struct province, outline, TEXT),
    OPTIONAL(struct province, at, SPOT),
    OPTIONAL(struct province, label, SPOT),
    OPTIONAL(struct province, dot, SPOT),
    {0},
};

static const struct field scenery_fields[] = {
    REQUIRED(struct scenery, outline, TEXT),
    OPTIONAL(struct scenery, water, FLAG),
    {0},
};

static const struct field map_fields[] = {
    REQUIRED(struct map, size, ARRAY_OF(NUMBER(200, LARGEST_PICTURE))),
    REQUIRED(struct map, powers, RECORDS(struct power, power_fields), .filled = true),
    REQUIRED(struct map, provinces, RECORDS(struct province, province_fields), .filled = true),
    OPTIONAL(struct map, scenery, RECORDS(struct scenery, scenery_fields)),
    {0},
};

const struct field unit_fields[] = {
    REQUIRED(struct unit, power, NAME(&power_names)),
    REQUIRED(struct unit, unit, NAME(&unit_names)),
    REQUIRED(struct unit, province, NAME(&province_names)),
    OPTIONAL(struct unit, coast, NAME_OR_NONE(&coast_names)),
    {0},
};

static const struct field holding_fields[] = {
    REQUIRED(struct holding, power, NAME(&power_names)),
    REQUIRED(struct holding, province, NAME(&province_names)),
    {0},
};

static const struct field start_fields[] = {
    REQUIRED(struct start, year, NUMBER(1, LAST_YEAR_OF_ALL)),
    REQUIRED(struct start, season, NAME(&season_names)),
    REQUIRED(struct start, units, RECORDS(struct unit, unit_fields)),
    REQUIRED(struct start, centres, RECORDS(struct holding, holding_fields)),
    {0},
};

static const struct field box_fields[] = {
    REQUIRED(struct box, map, RECORD(struct map, map_fields)),
    REQUIRED(struct box, start, RECORD(struct start, start_fields)),
    {0},
};

const struct type diplomacy_box = RECORD_TYPE(struct box, box_fields);
