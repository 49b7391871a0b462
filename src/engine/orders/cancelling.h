/* What a `cancel` names. */
#pragma once

#include "engine/orders/grammar.h"
#include "engine/orders/sheet.h"

typedef struct cancellation {
    bool standing, planned;  /* it is only for such lines */
    bool wait, done;         /* it takes these back */
    const struct verb *verb; /* or NULL */
    const char *words;       /* that the order starts with, within the text read; empty for any */
    char *order;             /* their one true spelling if they make a whole order, or NULL */
} cancellation;

void cancellation_clear(cancellation *c);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cancellation, cancellation_clear)

/* Reads "[always | plan] (all | wait | done | VERB [more of the order])". False if it is not so. */
bool cancellation_read(const struct grammar *grammar, const char *text, cancellation *c);

bool cancellation_has_line(const cancellation *c, const line *l);
bool cancellation_has_refusal(const cancellation *c, const struct refusal *refusal);
