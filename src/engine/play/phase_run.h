/*
 * One run of a phase's function: it replays the log from the starting state, then plays on.
 * This is the inside of `struct table`, for the engine alone. ask.c has a worked example.
 */
#pragma once

#include <setjmp.h>

#include "engine/play/earlier_log.h"
#include "engine/play/play.h"

enum goal {
    GOAL_OPEN,   /* stop at the first question that offers a choice */
    GOAL_RESUME, /* answer from the sheets */
    GOAL_RULE,   /* carry out the ruling that ends the log, and stop where it stood */
};

enum stop {
    STOP_ENDED,
    STOP_PAUSED,
    STOP_FAILED,
};

struct table {
    play *play;
    struct state *g;
    enum goal goal;

    bool replaying;
    guint replayed; /* entries of the log */
    guint old;      /* how many of them were made before this run */
    guint skipped;  /* questions that left no choice, and so are not in the log */
    bool resuming;  /* the phase stands at the very place where it had paused */

    earlier_log *earlier; /* NULL unless the phase is catching up with a change of rules */

    view *view;
    int viewer; /* whose knowledge it holds */
    GStringChunk *texts;
    GError **error;
    jmp_buf exit;
};

/* Leaves the state reached in `p->at.shown`, and the next phase in `next` if this one ended. */
enum stop phase_run(play *p, enum goal goal, earlier_log *earlier, int *next, GError **error);

/* These leave the phase, so their callers must own nothing. */
_Noreturn void phase_run_pause(struct table *t);
_Noreturn void phase_run_fail(struct table *t, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * Comes to a place where the phase may pause, and carries out any rulings made there. In a replay
 * it returns the entry made at this place, which must be of this kind; after it, NULL.
 */
const struct log_entry *phase_run_reach(struct table *t, enum log_kind kind);

/* While catching up: carries out the earlier log's rulings that stand before an index. */
void phase_run_repeat_rulings(struct table *t, guint before);

/* Counts a question that leaves no choice, or a loop of them would never spend the budget. */
void phase_run_skip_question(struct table *t);

/* Records what happened at that place. It takes the text. */
void phase_run_log(struct table *t, enum log_kind kind, const struct question *q, int seat,
                   int subject, char *text);

/* The state as everyone knows it now. Call this first, whenever the game has had control. */
view *phase_run_public_view(struct table *t);

/* That same state as a viewer knows it. There is one view, so this changes the one given last. */
view *phase_run_view(struct table *t, int viewer, int subject);
