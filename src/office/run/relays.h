/* Has each match obey the commands that were given "everywhere" in another. */
#pragma once

#include "office/home/office.h"

/* A match that fails is added to the set `failed`, and its relays wait for the next run. */
void relays_run(office *o, GHashTable *failed);
