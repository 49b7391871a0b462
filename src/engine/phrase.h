/* A short text built on the stack, for a phase, which may own no memory. What overflows is cut. */
#pragma once

#include "engine/names.h"

enum {
    PHRASE_SIZE = 640,
};

struct phrase {
    size_t length;
    char text[PHRASE_SIZE];
};

void phrase_clear(struct phrase *p);
void phrase_add(struct phrase *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
void phrase_add_va(struct phrase *p, const char *format, va_list arguments) G_GNUC_PRINTF(2, 0);

/* Adds after a comma, unless the phrase is empty. */
void phrase_item(struct phrase *p, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The text, or `otherwise` if there is none. */
const char *phrase_or(const struct phrase *p, const char *otherwise);

/* "2 water, 1 carbon", from an amount for each of some WORDS(); or `if_none`, if all are 0. */
struct phrase phrase_of_amounts(const struct names *words, const int *amounts, const char *if_none);

/* "gull, tern": the names of a pile's cards or seats, top first. */
#define phrase_of_pile(g, names, pile) phrase_of_names(g, names, (pile)->items, (pile)->count)
struct phrase phrase_of_names(const struct state *g, const struct names *names, const int *items,
                              int count);
