/* Mail that makes a match: an organiser's `create`, and the reply that confirms or amends it. */
#pragma once

#include "office/intake/letter.h"

/*
 * Deals with the letter if it is one of those, and then sets `fate` to what the log is to say. Such
 * a letter goes to no match: its `set` lines are not for the one whose ticket it may carry.
 */
bool creating_read(office *o, const letter *l, const char **fate, GError **error);
