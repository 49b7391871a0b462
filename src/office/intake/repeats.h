/*
 * Stops mail loops. An auto-responder that does not mark its mail as automatic answers each of our
 * answers. Its words may vary, so it is recognised by its effect: mail after mail changes nothing
 * and asks for nothing new. After a dozen such mails we stop answering.
 */
#pragma once

#include "office/commands/request.h"

#define REPEATS_FATE "it repeats and changes nothing; not answered"

enum answering {
    ANSWERING_FREELY,
    ANSWERING_WARILY, /* it may be a responder, so it is no sign that the player is there */
    ANSWERING_LAST,
    ANSWERING_STOPPED,
};

/* All that a request's sender could change, as a text to compare. The caller frees it. */
char *repeats_describe(const request *r);

/* Adds a line to the hash of what a mail asks for, which starts as 0. */
guint repeats_add_line(guint asked, const char *text);

/* The same with only its first word, since the rest may hold a responder's date or counter. */
guint repeats_add_attempt(guint asked, const char *text);

/* The hash for a mail that will not be read, from the lines that start like orders or commands. */
guint repeats_skim(const match *m, const char *text);

/* Counts a mail, and says how to answer it. */
enum answering repeats_count(struct streak *streak, const match *m, guint asked, bool has_changed);
