/*
 * Keeps whatever crashes the program from stopping the host for good.
 *
 * A run notes in its lock what it has in hand. The next run, finding such a note, does its work in
 * a child process, again and again until one lives. One death proves nothing, as anyone may kill a
 * run. Each further death in the same place raises the caution with which that place is entered.
 */
#pragma once

#include "office/home/office.h"

enum caution {
    CAUTION_NONE,
    CAUTION_MAIL_BY_MAIL, /* to learn whether it is a match's own fault, or one of its mails' */
    CAUTION_PAUSE,
    CAUTION_SHUN,
};

/* Does `work` under the home's lock, or nothing if another run holds that. */
bool crash_guard_keep(office *o, void (*work)(office *o), GError **error);

/*
 * Each says what is in hand from now on, and gives it a minute of processor time. A mail that is
 * to blame is set aside before the next try. Outside a run they do nothing.
 */
void crash_guard_enter_mail(const office *o, const char *path);
enum caution crash_guard_enter_match(const office *o, const char *name);
enum caution crash_guard_enter_stage(const office *o, const char *name);

/* How long ago, by the real clock, a run last did anything; NEVER if none has. */
gint64 crash_guard_idle_time(const office *o);

/* Keeps runs out, for a command that fetches. It waits for one that is under way. */
file_lock *crash_guard_exclude_runs(const office *o, GError **error);
