/* Makes a match. Everything is checked before anything is written. */
#pragma once

#include "office/step/step.h"

/* Nothing here is owned. Lists of strings end with NULL, or are NULL. */
struct founding {
    const char *name, *game;
    const struct game *loaded; /* that game, if the host has named it; or NULL */
    const GPtrArray *players;  /* struct player */
    const char *const *bots;
    int open_seats;
    const char *moderator;       /* an address, or NULL */
    const char *const *settings; /* "KEY=VALUE" */
    struct key secret;

    /* For a match that is made by mail. */
    const GPtrArray *invited; /* struct player; or NULL */
    json_object *components;  /* those of the match that it repeats; or NULL */
    const char *letter;       /* the identity of the mail that confirms it; or NULL */
    bool by_mail;             /* so it may name no path or URL */
};

/* Whether the home's own component files for a game, if it has any, would serve a new match. */
bool founding_check_components(const office *o, const struct game *game, GError **error);

/* Whether it could be made. Nothing is written. */
bool founding_check(office *o, const struct founding *plan, const char **warning, GError **error);

/* Returns the committed step. `warning` may be set to the game's advice against the options. */
step *founding_make(office *o, const struct founding *plan, const char **warning, GError **error);
