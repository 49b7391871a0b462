/* A match's clock: deadlines, reminders, grace and early resolution. */
#pragma once

#include "office/match/step.h"

/* Does all that is due, and commits the step. */
bool schedule_tick(step *s, GError **error);

/* When schedule_tick() next has work, or NEVER. */
gint64 schedule_due(const step *s);

/* Whether the open turn will resolve at once, since it asks only bots. */
bool schedule_waits_for_nobody(const step *s);

/* Starts the clock of a turn whose reports go out now. */
void schedule_open_turn(step *s);

/* A new deadline has its own reminder and grace, and reopens a turn that was being judged. */
void schedule_set_deadline(step *s, gint64 deadline);

/* The first deadline from this one on that falls in nobody's days away. */
gint64 schedule_avoid_absences(const match *m, gint64 deadline);

/* After a change of timetable: gives this turn a deadline, or takes it away. False if neither. */
bool schedule_follow_timetable(step *s);

void schedule_pause(step *s);
void schedule_resume(step *s);

/* For a turn whose reports are going out only now. Says whether that is late enough to matter. */
bool schedule_restart_if_late(step *s);

/* The same once the last of them has gone, with the news of it and the commit. */
bool schedule_reports_sent(step *s, GError **error);
