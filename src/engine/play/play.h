/*
 * A match in memory: its position, its sheets and its dice. It knows nothing of files, clocks or
 * mail, so the office, `verify`, scenarios and simulations all play through it.
 * advance.h has the functions that run the rules on it.
 */
#pragma once

#include "base/crypto.h"
#include "engine/orders/sheet.h"
#include "engine/play/dice.h"
#include "engine/play/journal.h"
#include "engine/play/position.h"

enum pace {
    PACE_POSTAL,   /* a phase is one mailing, and what no order answers gets its default */
    PACE_EXACT,    /* the turn stops at a question that no order answers */
    PACE_BALANCED, /* postal, but it stops for the questions that are worth a mail */
    PACES,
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
    struct key secret;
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

/* The game's ruling that a line starts with, or NULL. */
const struct verb *play_ruling_verb(const struct game *game, const char *text);

static inline bool play_over(const play *p)
{
    return p->at.phase == MATCH_OVER;
}

/* Once the match is over, one that asks nothing. */
const struct phase *play_phase(const play *p);

/* The phase's title, after the game's date if it has one. */
struct phrase play_title(const play *p);

/* Whether the open phase is one of the game's `interludes`. */
bool play_is_in_interlude(const play *p);

/* The state last shown, as a seat, EVERYONE or the MODERATOR knows it. */
view *play_view(const play *p, int viewer);

/* From the public view. */
int play_score(const view *public_view, int seat);
bool play_wins(const view *public_view, int seat);
