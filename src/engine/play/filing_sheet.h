/*
 * The changes that a filing makes to its sheet, once filing.c has decided what a line says.
 * In each function `text` is the line as it was typed.
 */
#pragma once

#include "engine/orders/cancelling.h"
#include "engine/play/filing.h"

enum {
    LONGEST_ECHO = 200, /* of a refused line, in characters */
};

/* `read` is what could be read of the line, or NULL. It gives the refusal its slot. */
void filing_refuse_reading(filing *f, const char *text, const char *why, const char *suggestion,
                           const reading *read);

/* Whether a line is for this turn, although the phase does not ask for it. */
bool filing_is_untimely(const filing *f, const line *l);

/* Files a faultless reading of `order`, or refuses it if it can never be carried out. */
void filing_put(filing *f, const char *text, const char *order, reading *read);

/* `rest` is what followed the word `cancel`. */
void filing_cancel(filing *f, const char *text, const char *rest, const cancellation *named);

/* `done` if true, and `wait` if not. */
void filing_set_done(filing *f, const char *text, bool done);

void filing_set_speed(filing *f, bool on);
