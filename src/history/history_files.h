/* The files of a match's history. The office writes them, and `verify` makes them again. */
#pragma once

#include "report/templates.h"
#include "store/match.h"

#define MATCH_PAGE "match.json"
#define TEMPLATES_FOLDER "templates/"
#define PICTURE_FILE "board.svg"
#define ORDERS_FILE "orders.md"
#define SECRET_FILE "secret"

/* A turn that has just been played. */
struct played_turn {
    const char *match;
    int number;
    const play *play;
    json_object *index;     /* up to this turn; or NULL if the templates are from before it */
    json_object *templates; /* frozen, so that the pages can be made again without the home */
};

/* Gives a new match the templates that its history will be written with. */
bool history_files_freeze_templates(const struct templates *source, json_object *frozen,
                                    GError **error);

/*
 * README.md and the turn's page, from a context that the caller frees. Old matches keep their
 * templates, so each variable must go on meaning what it did, or their pages will not verify.
 */
json_object *history_files_context(const struct played_turn *c);
bool history_files_render(const struct played_turn *c, json_object *context, file_set *files,
                          GError **error);

/* The caller frees these. The hash is of the `secret` file's text, without its newline. */
char *history_files_message(const struct played_turn *c);
char *history_files_secret_hash(const char *secret_in_hex);

/* A file's SHA-256, as the sealed record keeps it. */
char *history_files_digest(GBytes *contents);

/* Every file that this turn adds or changes, the sealed record included. It adds to `m->index`. */
file_set *history_files_of_turn(match *m, const play *played, const char *message,
                                json_object *record, GError **error);
