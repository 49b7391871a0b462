/* What a `cancel` names. */
#pragma once

#include "engine/orders/grammar.h"
#include "engine/orders/sheet.h"

typedef struct cancellation {
    bool standing, planned;  /* it cancels only standing, or only planned, lines */
    bool wait, done;         /* it takes back `wait`, or `done` */
    const struct verb *verb; /* or NULL */
    /*
     * Only orders that start with these words are cancelled; empty for any. It points into the text
     * that was read.
     */
    const char *words;
    char *order; /* the true spelling of `words` if they are a whole order, or NULL */
    char *slot;  /* for an order in a notation: how the slots that it names end. Otherwise NULL */
} cancellation;

void cancellation_clear(cancellation *c);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cancellation, cancellation_clear)

/* Reads "[always | plan] (all | wait | done | VERB [more of the order])". False if it is not so. */
bool cancellation_read(const struct grammar *grammar, const char *text, cancellation *c);

bool cancellation_has_line(const cancellation *c, const line *l);
bool cancellation_has_refusal(const cancellation *c, const struct refusal *refusal);
