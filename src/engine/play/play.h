/*
 * A match in memory: its position, its sheets and its dice. It knows nothing of files, clocks or
 * mail, so the office, `verify`, scenarios and simulations all play through it.
 */
#pragma once

#include "base/crypto.h"
#include "engine/orders/sheet.h"
#include "engine/play/dice.h"
#include "engine/play/journal.h"
#include "engine/play/position.h"

enum pace {
    PACE_POSTAL, /* a phase is one mailing, and what no order answers gets its default */
    PACE_EXACT,  /* the turn stops at a question that no order answers */
};

extern const struct names pace_names;

/* What `simulate` counts. */
struct usage {
    gint64 decisions;
    GHashTable *verbs; /* a verb to the times that it was carried out */
    GHashTable *notes; /* likewise, for note_use()'s "KIND NAME" */
};

typedef struct play {
    const rules *rules; /* not owned */
    enum pace pace;
    dice *dice;
    struct position at;
    struct sheet *sheets;
    journal *journal;    /* owned; NULL tells nothing */
    struct usage *usage; /* not owned; may be NULL */
} play;

/* It has no position until play_set_up() or position_load(). */
play *play_new(const rules *r, const struct key *secret, enum pace pace);

/* For trying something that may fail, or is only a preview. `secret` is the same again. */
play *play_copy(const play *p, const struct key *secret);
void play_free(play *p);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(play, play_free)

/* Lays out the game on a copy of a state from options_apply(). The first phase is not yet open. */
void play_set_up(play *p, const struct state *options);

/*
 * These run the rules. They fail with EX_SOFTWARE if the rules cannot replay the log or do not
 * come to an end; the play is then good only for play_restart_phase() or play_free().
 */

/* Runs openings, and any phases that ask nothing, up to the next mailing or the match's end. */
bool play_open(play *p, GError **error);

/* Answers from the sheets, up to the next stop or the end of the open phase. */
bool play_resume(play *p, GError **error);

/* One whole turn: play_resume(), then play_open(). */
bool play_turn(play *p, GError **error);

/* Forgets the phase's answers and opens it again. */
bool play_restart_phase(play *p, GError **error);

/* Ends the match where it stands. */
void play_abandon(play *p);

/*
 * Rulings act at the pause, and enter the log. A bad one fails with EX_DATAERR and changes nothing.
 * `viewer` is the MODERATOR, or EVERYONE for one who holds a seat; `spelled` may be NULL.
 */
bool play_adjust(play *p, const char *pointer, const char *value, GError **error);
bool play_rule(play *p, const char *text, int viewer, char **spelled, GError **error);
const struct verb *play_ruling_verb(const struct game *game, const char *text);

static inline bool play_over(const play *p)
{
    return p->at.phase == MATCH_OVER;
}

/* Once the match is over, one that asks nothing. */
const struct phase *play_phase(const play *p);

/* The state last shown, as a seat, EVERYONE or the MODERATOR knows it. */
view *play_view(const play *p, int viewer);

/* From the public view. */
int play_score(const view *public_view, int seat);
bool play_wins(const view *public_view, int seat);
