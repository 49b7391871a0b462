/*
 * The questions that are put to seats in mid-phase, and whether the turn stops for them.
 *
 * Who is called depends on public facts alone, and on who has asked for speed. Whether the turn
 * then stops depends only on whether each has a line on file, never on whether that line is legal.
 * So neither can betray a hand.
 */
#pragma once

#include "engine/play/phase_run.h"

/* Whom some questions are for, and about what. NONE is all. */
struct scope {
    int seat, subject;
};

bool calls_have(const struct table *t, struct call call);
void calls_drop(struct table *t, struct call call);

/* At postal pace the mailing is for the whole phase, so no call is kept. */
void calls_add(struct table *t, struct call call);

/* Whether any seat in the scope has a choice in one of the questions. */
bool calls_are_possible(struct table *t, const struct question *const *questions,
                        struct scope only);

/* Calls each such seat. At balanced pace, only for the questions that are worth a mail. */
void calls_make(struct table *t, const struct question *const *questions, struct scope only);

bool calls_has_line(const struct table *t, struct call call);

/* Pauses the phase if a seat lacks a line for its call. Otherwise no call is awaited any more. */
void calls_await(struct table *t);
