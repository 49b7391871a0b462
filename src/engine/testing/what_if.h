/*
 * A turn of a game in Lua, played again with one hidden value changed or with other dice. What a
 * seat then gets shows whether it could have learnt the secret. The bout must be at postal pace.
 */
#pragma once

#include "engine/testing/bout.h"
#include "engine/testing/cells.h"

enum stretch {
    STRETCH_SET_UP, /* from the set-up to the first mailing */
    STRETCH_TURN,   /* from the open mailing to the next */
};

typedef struct what_if {
    enum stretch stretch;
    struct state *start;
    GArray *log;   /* of the phase that was open */
    play *play;    /* as the stretch leaves it. Its journal has that stretch alone */
    GArray *cells; /* of the state then shown */
} what_if;

/*
 * Plays the stretch with these dice, and with `changed`, a cell of its starting state, given
 * another value. Either may be NULL. It gives NULL if the script fails, as it may in a position
 * that its rules cannot reach.
 */
what_if *what_if_new(struct bout *b, enum stretch stretch, const struct key *secret,
                     const struct cell *changed);
void what_if_free(what_if *w);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(what_if, what_if_free)

/* Some hidden cells of the starting state, to change in turn. The caller frees the list. */
GArray *what_if_pick_secrets(const struct bout *b, const what_if *w);

/* Where two logs first differ, or NONE. */
int what_if_first_difference(const what_if *a, const what_if *b);

/* The lines told to just this audience. The caller frees the list. */
GPtrArray *what_if_lines(const play *p, int audience);

bool what_if_looks_same(const play *a, const play *b, int viewer);
