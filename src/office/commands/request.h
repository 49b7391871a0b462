/*
 * A request is one mail, or one use of `order` or `moderate`: who is asking, and the receipt so
 * far. Commands are given one. intake/request_read.h feeds it the mail's lines.
 */
#pragma once

#include "engine/play/filing.h"
#include "office/outgoing/receipt.h"
#include "office/step/step.h"

typedef struct request {
    office *office;
    step *step; /* NULL if it concerns no match */

    /* A moderator who also plays may write as both, with either ticket. */
    member *sender; /* whose ticket it is; NULL for a stranger or the host */
    member *seat;
    bool moderates;
    const char *from;      /* NULL from the shell */
    const char *from_name; /* or NULL */
    bool current;          /* the ticket is this turn's */
    gint64 written;        /* 0 unless the mail has a date that can be believed */
    gint64 arrived;
    const GPtrArray *full_lines; /* as in struct incoming, or NULL */

    receipt *receipt;
    filing *filing;
    bool in_signature;
    bool skipped_game_talk; /* a line that was taken for prose mentions the game */
    guint asked;            /* a hash of what was understood or tried; see intake/repeats.h */
    int understood, refused;
    int pages, presses, moves; /* counted against the limits for one mail */
} request;

/* A request with an empty receipt, from nobody yet. */
request request_new(office *o, step *s);
void request_clear(request *r);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(request, request_clear)

/* Adds a sentence to the receipt. */
void request_say(request *r, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds a page, from a template, to the receipt. */
bool request_attach(request *r, const char *template, json_object *context, GError **error);

/* The member whose view and zone the pages of this request are written for. */
member request_reader(const request *r);

/* Free text without the match's addresses, which must not reach other seats or the history. */
char *request_scrub(const request *r, const char *text);
