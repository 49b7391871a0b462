/*
 * For a game whose players write orders with no first word, such as "A Par - Bur".
 *
 * The game then says which verb a text is an order of, and flags that verb `in_notation`. Its
 * `read` gets the whole order and spells all of it. `else`, `if`, `always` and `plan` work as ever,
 * and a line may hold several orders parted by commas, semicolons, full stops or "and". The engine
 * does not paraphrase such orders, because talk is too like them: any leniency belongs in `read`.
 * It does find one that stands whole in a correction, such as "Make that A Par - Bur".
 */
#pragma once

#include "engine/question.h"

struct notation {
    /* The verb of the order that starts the text and runs to any `else`; or NULL if it is none. */
    const struct verb *(*verb_of)(const view *v, const char *text);

    /* Whether a line is meant as such an order, if perhaps a wrong one, and is not talk. */
    bool (*is_order)(const view *v, const char *text);

    /* Words that such orders often start with, in lower case. They help to find one in a quote. */
    const char *const *first_words;

    /* Optional: a line with `plan` and `if`, for a player who has tried to write one in prose. */
    const char *plan_example;
};
