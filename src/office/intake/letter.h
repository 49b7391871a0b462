/* A letter is a mail from the inbox, parsed, with the tickets that it carries. */
#pragma once

#include "mail/read/incoming.h"
#include "office/outgoing/answer.h"
#include "office/step/step.h"

typedef struct letter {
    char *path;
    incoming *mail;
    GArray *tickets; /* struct ticket: all that it seems to carry */
    char *text;      /* without them */
    gint64 arrived;
    int routes; /* matches that have yet to commit it; at 0 it leaves the inbox */
} letter;

letter *letter_read(const office *o, const char *path, GError **error);
void letter_free(letter *l);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(letter, letter_free)

/* How the log refers to it. The caller frees it. */
char *letter_name(const letter *l);

void letter_log(step *s, const letter *l, const char *fate);

/* Its Message-ID, for an answer to refer to; or NULL. */
const char *letter_id(const letter *l);

/* An answer to its sender that no match sends. */
struct answer letter_answer(const letter *l, const char *template, json_object *context);
