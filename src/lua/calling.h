/* Calls from C into a script, through the entries of entries.lua. */
#pragma once

#include "lua/scripted.h"

/* Loads the script, and gives its declarations. An error has the file and the line. */
json_object *scripted_load(struct scripted *s, GError **error);

/*
 * The entry's result, which the caller owns. A failure gives NULL, and is kept as the game's fault.
 */
json_object *scripted_call(struct errand errand);

/* The same for a phase, which may ask. Like ask(), it may not return. */
json_object *scripted_call_phase(struct errand errand);

/* The reason that an entry gives against something, or NULL. Its failure is a reason too. */
const char *scripted_judge(const view *v, struct errand errand);
