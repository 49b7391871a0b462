/*
 * Works out what a match has to do next, and when. It changes nothing: tick.h does the work.
 *
 * The answer is worked out afresh from the match each time, so there are no timers to keep or to
 * cancel. The first of these that applies is next:
 *
 *   1. What the players have agreed, or a deed such as a rollback, is done at once.
 *   2. A match that is not running waits for a person. So does one that is being judged, whose
 *      moderator is reminded.
 *   3. A turn that asks only bots resolves at once.
 *   4. With the option `early`, a turn resolves once all are ready and the last orders have had
 *      their settling time.
 *   5. Otherwise the deadline decides. Late seats are reminded before it, and warned as it passes
 *      if there is a grace period. The turn resolves when the grace ends. With `missed=wait` it
 *      waits for silent seats however long they take. If nobody has written for long, a last
 *      notice comes first; see dormancy.h.
 */
#pragma once

#include "office/step/step.h"

enum action {
    DO_NOTHING,
    DO_AS_AGREED,
    DO_DEED,
    DO_RESOLVE,
    DO_GIVE_NOTICE,

    /* These count against late players, so they are put off while our own mail is failing. */
    DO_REMIND,
    DO_NUDGE,
    DO_WARN,
    DO_EXPIRE,
};

struct appointment {
    enum action action;
    gint64 time;
};

struct appointment schedule_next(const match *m, gint64 now);

/* When a run must next open the match, for its appointment or to send news; or NEVER. */
gint64 schedule_due(const step *s);

/* Whether the open turn will resolve at once, since it asks only bots. */
bool schedule_waits_for_nobody(const step *s);
