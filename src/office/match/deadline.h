/*
 * A match's clock: this file alone sets the open turn's deadline and the other times in the ledger.
 * schedule.h works out what those times call for.
 */
#pragma once

#include "office/step/step.h"

/* Starts the clock of a turn whose reports go out now. `attended`: a person played the last one. */
void deadline_open_turn(step *s, bool attended);

/* A new deadline has its own reminder and grace, and reopens a turn that was being judged. */
void deadline_set(step *s, gint64 deadline);

/* The first deadline from this one on that falls in nobody's days away. */
gint64 deadline_avoid_absences(const match *m, gint64 deadline);

/* After a change of timetable: gives this turn a deadline, or takes it away. False if neither. */
bool deadline_follow_timetable(step *s);

/* If the turn opened in what is now the future, the host's clock was wrong; counts from now. */
void deadline_trust_clock(step *s);

/* Late seats have been reminded of the deadline or, if `overdue`, told that it has passed. */
void deadline_note_reminder(match *m, bool overdue);

/* Closes the turn's orders for the moderator to judge, and starts the clock of their reminders. */
void deadline_begin_judging(step *s);

/* When the moderator is next reminded to judge, or NEVER; and the note that they have been. */
gint64 deadline_next_nudge(const match *m);
void deadline_note_nudge(step *s);

/* The turn may not resolve early before this time, so that a player can still correct an order. */
void deadline_settle_at(match *m, gint64 time);

/* Pauses the match and keeps the time that is left; and resumes it with that time. */
void deadline_pause(step *s, enum pause pause);
void deadline_resume(step *s);

/* Adds to the time that a paused match has left, and reopens a turn that was being judged. */
void deadline_extend_paused(match *m, gint64 span);

/* Gives the open turn its whole time from now. False if that would not put its deadline later. */
bool deadline_restart(step *s);

/* For a turn whose reports go out only now: restarts its clock if they are late, and says so. */
bool deadline_restart_if_late(step *s);
