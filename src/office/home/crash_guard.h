/*
 * Stops one mail or match that crashes the program from stopping the whole host. Without it, every
 * run would die at the same place, and nothing after that place would ever be done.
 *
 * Before a run starts on a mail, a match or a stage, it writes a note in its lock file that names
 * it. It clears the note when it finishes. So a run that finds a note knows that the last run died,
 * and where. It then does its work in a child process. Each time the child dies, the parent counts
 * a death against the place in the note, and starts another child, until one finishes.
 *
 * The first death at a place is ignored, since someone may simply have killed the run. After that:
 *
 *   deaths  a mail           a match                             a stage
 *   2       moves to aside/  commits its mails one at a time     is left out
 *   3                        is paused instead of playing a turn
 *   4                        is not opened, and its mail waits
 *
 * The counts last for one run only, so a mended program tries each match and stage again.
 */
#pragma once

#include "office/home/office.h"

enum caution {
    CAUTION_NONE,
    CAUTION_MAIL_BY_MAIL, /* shows whether the match crashes, or one of its mails */
    CAUTION_PAUSE,
    CAUTION_SHUN,
};

/* Does `work` under the home's lock, or nothing if another run holds that. */
bool crash_guard_keep(office *o, void (*work)(office *o), GError **error);

/*
 * Each notes what the run is about to work on, and allows it a minute of processor time. The result
 * says how careful to be. A mail needs none, since one that crashes is set aside before the next
 * try. Outside a run they do nothing.
 */
void crash_guard_enter_mail(const office *o, const char *path);
enum caution crash_guard_enter_match(const office *o, const char *name);
enum caution crash_guard_enter_stage(const office *o, const char *name);

/*
 * Whether this run follows a crash. It must then do one thing at a time. Processes that work side
 * by side write over each other's notes, so the death that made it wary may have been noted at the
 * wrong place; but a first death is ignored.
 */
bool crash_guard_is_wary(const office *o);

/* How long ago, by the real clock, a run last did anything; NEVER if none has. */
gint64 crash_guard_idle_time(const office *o);

/* Keeps runs out, for a command that fetches. It waits for one that is under way. */
file_lock *crash_guard_exclude_runs(const office *o, GError **error);

/*
 * Keeps runs out of the home at `path`, for a command that must see it stand still. It waits for a
 * run that is under way, unless a hook of that run has started the command. The run is then waiting
 * for the hook, and `*lock` is left NULL.
 */
bool crash_guard_between_runs(const char *path, file_lock **lock, GError **error);

/* A hook finds the name of its run in this variable. The caller frees the name. */
#define RUN_VARIABLE "TURNPOST_RUN"
char *crash_guard_run_name(void);
