/* How a match that began under earlier rules is brought up to the present ones. */
#include "cave.h"

static void add_spares(json_object *state)
{
    migrate_add(state, "/fliers/*/spares", "[]");
    migrate_add(state, "/dug", "[]");
}

static void add_endgame(json_object *components)
{
    migrate_add(components, "/endgame", "{\"dig_price\": 0, \"services\": []}");
}

const struct revision cave_revisions[] = {
    {2,
     .old_options = "fly-together=no digging=no hiring=no closing-passage=yes withheld-fame=yes "
                    "beast-at-front=yes errata=no",
     .state = add_spares, .components = add_endgame, .plays_alike = true},
    {0},
};
