/*
 * Something that is told, kept as its form and its arguments: "%s bids %d." with "ada" and 3.
 *
 * It is put into words only for a reader. The form is also the key under which a catalogue would
 * hold the same message in another language, so the arguments may be taken in any order, as "%2$d".
 */
#pragma once

#include "base/json.h"

/* It owns both members. */
struct message {
    char *form;
    json_object *arguments; /* a number for each plain %d, and a string for all else */
};

struct message message_capture(const char *form, va_list arguments) G_GNUC_PRINTF(1, 0);

struct message message_copy(const struct message *m);
void message_clear(struct message *m);

/* The caller frees it. */
char *message_words(const struct message *m);

/* A stretch of those words: fixed text, or one argument. */
struct message_piece {
    char *text;
    bool is_argument;
};

/* The pieces in order, with fixed text first, last and between any two arguments, if only "". */
GArray *message_pieces(const struct message *m);

/* The form goes under `key`, and the arguments under "args". Without those it is plain text. */
void message_save(const struct message *m, json_object *object, const char *key);
bool message_load(struct message *m, json_object *object, const char *key);
