/* What templates are told of a match. docs/templates.md lists the variables. */
#pragma once

#include "office/step/step.h"

/* What stands in a mail where a part of it has been cut. */
#define CONTEXT_SHORTENED                                                                          \
    "*That is shortened, to keep this mail small. Reply with `unabridged` to get all of it as a "  \
    "file.*"

/* A mailto: URL that opens a mail to us, with this subject and ticket. The caller frees it. */
char *context_mailto(const office *o, const char *subject, const char *ticket);

/* For every mail: the match, its clock in the reader's zone, and who the reader is. */
void context_add_match(json_object *context, const office *o, const match *m, const member *who);

/* For a report. `reply` is a mailto: URL that ends where an order goes, or NULL. */
void context_add_report(json_object *context, const step *s, const member *who, enum post_kind kind,
                        const char *reply);

/* Watchers whose posts have the same key get the same report. */
char *context_watchers_key(const match *m, const struct post *post, const member *who);

/* Adds `seats`: how each stands, as far as this reader may know. NULL is the host, who sees all. */
void context_add_seats(json_object *context, const match *m, const member *who);

/* Adds `people`: who is at which address, and who has been invited or has applied. */
void context_add_people(json_object *context, const match *m, const member *reader);

/* The seat's sheet, and what is missing from it. */
void context_add_sheet(json_object *context, const match *m, const member *who);

/* For review.md: a committed turn, from record_play(), as a viewer saw it. It has no picture. */
void context_add_review(json_object *context, const char *match_name, int turn, const play *p,
                        int viewer);

/* A made-up member, for a page whose reader is the host or a stranger. */
member context_stand_in(enum role role);

const char *context_zone(const match *m, const member *who);

/* What a seat's sheet would cost and leave, for a receipt. */
void context_add_forecast(json_object *context, const match *m, const member *who);

/*
 * The subject, without its ticket, of a mail that follows the turn's report; or NULL before the
 * match starts. Many mail programs thread by subject alone. The caller frees it.
 */
char *context_thread(const match *m, const member *who);
