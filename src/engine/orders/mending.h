/*
 * A line that is sent again after a refusal takes the refused one's place. So a purchase stays
 * ahead of what depends on it, and the lines that were taken the first time stay on the sheet.
 */
#pragma once

#include "engine/orders/grammar.h"
#include "engine/orders/sheet.h"

/* The first refusal from an earlier mail that a line in this slot settles, or NULL. */
const struct refusal *mending_find(const struct sheet *sheet, const char *slot);

/* How many such refusals there are. */
int mending_count(const struct sheet *sheet, const char *slot);

/* Whether a line is more like one that it would replace than like `refused`, which may be NULL. */
bool mending_is_rewrite(const struct sheet *sheet, const line *added, const char *refused);

/*
 * For a numbered order that would replace a good line: the number of the refused line of the same
 * sequence that it is meant for instead; or NONE.
 */
int mending_position(const struct sheet *sheet, const reading *read);
