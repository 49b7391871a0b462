/* What a turn kept from the public, which the match's secret opens at the end. */
#pragma once

#include "engine/page.h"
#include "engine/play/play.h"

/*
 * For one seat: its `seat`, its `orders` (`order`, `code`†, `fates`), and the `secrets` (`text`,
 * `words`, `quote`†) that it alone was told. `before` is the turn before, or NULL; a line that was
 * on file then, and came to nothing now, is not repeated. The caller frees it.
 */
json_object *revelations_of_seat(const play *p, const play *before, int seat);

/*
 * What is held in secret, such as hands and roles: the lines of the moderator's description of the
 * position that the public one lacks. With `before`, only those that are new since. The caller
 * frees it.
 */
page *revelations_held(const play *p, const play *before);

/* The part of that which is one seat's, since it is the first that a line or its heading names. */
page *revelations_held_by(page *held, const struct seats *seats, int seat);
