/*
 * Files one mail's lines on a seat's sheet, and keeps what its receipt must say.
 * A filing borrows the sheet and the phase from its play, and owns the rest.
 */
#pragma once

#include "engine/grammar.h"
#include "engine/play.h"

typedef struct filing {
    int taken;   /* lines that were understood */
    int refused; /* they are on the sheet, with any earlier ones that still stand */
    bool done;   /* this mail said so */
    GPtrArray *replaced, *cancelled; /* the lines that left the sheet */
    GPtrArray *notes;

    struct sheet *sheet;
    const struct phase *phase;
    view *view;
    struct grammar grammar;
    int guesses; /* lines that started with no verb */
} filing;

filing *filing_new(play *p, int seat);
void filing_free(filing *f);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(filing, filing_free)

/* Files or refuses a line of valid UTF-8. False if it is prose, which changes nothing. */
bool filing_add(filing *f, const char *text);

/* Whether a line is an order or a likely attempt at one, rather than prose. It changes nothing. */
bool filing_recognises(const filing *f, const char *text);

/* Refuses a line for a reason that the engine cannot see. `suggestion` may be NULL. */
void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion);
