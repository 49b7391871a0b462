/*
 * What a seat has, and where its things stand. A report starts with the funds. A receipt lists the
 * holdings before and after the seat's orders are foreseen, and shows whatever differs.
 * The list is the engine's, and copies the text that it is given.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct holdings;

/* Something to spend, such as "CP" or "cards". Each label must be used only once. */
void holdings_add_funds(struct holdings *h, const char *label, int amount);

/* Says when the seat has those funds, if that could be in doubt: "after income". A constant. */
void holdings_date_funds(struct holdings *h, const char *when);

/* Any other number, such as "points". One that is not listed counts as 0. */
void holdings_add_amount(struct holdings *h, const char *label, int amount);

/* A thing's place or condition, in words that can follow "R1:", such as "at C4". */
void holdings_add_state(struct holdings *h, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The engine's own, from here on. */

struct holding_entry {
    char *label;
    char *state; /* NULL for a number */
    int amount;
    bool is_funds;
};

struct holdings {
    GArray *entries;  /* struct holding_entry */
    const char *when; /* of the funds, or NULL */
};

struct view;

/* What the view's seat has. It is empty if the game lists nothing. */
struct holdings *holdings_of(const struct view *v);
void holdings_free(struct holdings *h);

/* "CP 8, Ax 2", or NULL if the seat has no kind of funds. The caller frees it. */
char *holdings_funds(const struct holdings *h);

/* A string for each holding that differs: "CP: 5 spent, 3 left". The caller frees them. */
GPtrArray *holdings_changes(const struct holdings *before, const struct holdings *after);
