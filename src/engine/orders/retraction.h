/*
 * Lines that take something back in plain words: "Forget the bid", "Forget Lyon, prince in Paris"
 * and "bid 7 instead of 5". What they mean depends on the sheet, so paraphrase() cannot say.
 */
#pragma once

#include "engine/orders/paraphrase.h"
#include "engine/orders/sheet.h"

typedef struct retraction {
    char *cancelled; /* what to cancel first, in the words that follow `cancel`; or NULL */
    char *lines;     /* the orders to file then, a line for each; or NULL */
    char *why;       /* why the line must be refused instead, or NULL */
} retraction;

void retraction_clear(retraction *r);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(retraction, retraction_clear)

/* A quick test, which every such line passes. */
bool retraction_is_likely(const char *typed);

/* The wording of what such a line asks for now, or NULL. The caller frees it. */
char *retraction_wanted(const char *typed);

/* Fills in a zeroed result. False if the line takes nothing back, or means something else. */
bool retraction_read(paraphraser *p, const struct grammar *grammar, const struct sheet *sheet,
                     const char *typed, retraction *result);
