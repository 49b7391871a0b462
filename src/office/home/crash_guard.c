#include "office/home/crash_guard.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/jobs.h"
#include "base/retry.h"
#include "office/home/archive.h"

#define RUN_LOCK "private/run.lock"
#define MAIL "mail "
#define MATCH "match "
#define STAGE "stage "
#define STILL_WARY "wary" /* the last run finished, but only after crashes */

enum {
    PROCESSOR_TIME = MINUTE,
    LONGEST_STILLNESS = 2 * HOUR,
    MOST_DEATHS = 200,
};

struct crash_guard {
    file_lock *lock;
    GHashTable *deaths; /* for each note, how many runs have died there */
};

/* Also sets a timer that kills the process, so that an endless loop is handled like a crash. */
static void write_note(const struct crash_guard *guard, const char *note, int processor_time)
{
    file_lock_write_note(guard->lock, note);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = processor_time}, NULL);
}

static int deaths_at(const struct crash_guard *guard, const char *note)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(guard->deaths, note));
}

static enum caution enter(const office *o, const char *kind, const char *name)
{
    if (!o->crash_guard)
        return CAUTION_NONE;
    g_autofree char *note = g_strconcat(kind, name, NULL);
    write_note(o->crash_guard, note, PROCESSOR_TIME);
    return CLAMP(deaths_at(o->crash_guard, note) - 1, CAUTION_NONE, CAUTION_SHUN);
}

void crash_guard_enter_mail(const office *o, const char *path)
{
    enter(o, MAIL, path + strlen(o->home->path));
}

enum caution crash_guard_enter_match(const office *o, const char *name)
{
    return enter(o, MATCH, name);
}

enum caution crash_guard_enter_stage(const office *o, const char *name)
{
    return enter(o, STAGE, name);
}

bool crash_guard_is_wary(const office *o)
{
    return o->crash_guard && g_hash_table_size(o->crash_guard->deaths) > 0;
}

static void set_mail_aside(office *o, const char *path_in_home)
{
    g_autofree char *path = home_path(o->home, path_in_home);
    g_autoptr(GError) error = NULL;
    if (archive_set_aside(o, path, "it crashes turnpost, which is a bug; please report it", &error))
        error_set(&error, EX_SOFTWARE, "%s crashes turnpost, so it is moved to aside/new", path);
    office_trouble(o, "crash", NULL, &error);
}

static void count_death(office *o, const char *note)
{
    int deaths = deaths_at(o->crash_guard, note) + 1;
    g_hash_table_insert(o->crash_guard->deaths, g_strdup(note), GINT_TO_POINTER(deaths));
    if (deaths > 1 && g_str_has_prefix(note, MAIL))
        set_mail_aside(o, note + strlen(MAIL));
}

/*
 * The child shares the parent's lock. It clears the note when it finishes, and that is how the
 * parent knows: the exit status cannot tell, since a run that only reports trouble fails too.
 */
static bool work_in_child(office *o, void (*work)(office *o), int *status, GError **error)
{
    pid_t child = jobs_fork();
    if (child == 0) {
        work(o);
        write_note(o->crash_guard, "", 0);
        fflush(NULL);
        _exit(o->status);
    }
    return (child > 0 && RETRY_IF_INTERRUPTED(waitpid(child, status, 0)) == child) ||
           fail_errno(error, "cannot start a process to work in");
}

/*
 * Starts children until one finishes. If any died, a note stays in the lock, so that the next run
 * also works in a child instead of dying first.
 */
static bool work_warily(office *o, void (*work)(office *o), const char *last_note, GError **error)
{
    count_death(o, last_note);
    for (int deaths = 0; deaths < MOST_DEATHS; deaths++) {
        int status = 0;
        if (!work_in_child(o, work, &status, error))
            return false;
        g_autofree char *note = file_lock_read_note(o->crash_guard->lock);
        if (!*note) {
            o->status = WEXITSTATUS(status);
            write_note(o->crash_guard, deaths > 0 ? STILL_WARY : "", 0);
            return true;
        }
        office_log(o, "a run has crashed with this in hand: %s", note);
        count_death(o, note);
    }
    return fail(error, EX_SOFTWARE, "turnpost keeps crashing; turnpost.log says where");
}

static char *lock_path(const office *o)
{
    return home_path(o->home, RUN_LOCK);
}

static gint64 age_of_lock(const char *path)
{
    return file_age(path, g_get_real_time() / G_USEC_PER_SEC);
}

/*
 * An empty lock file does not count: the doctor and a backup make one, but only a run writes in it.
 */
gint64 crash_guard_idle_time(const office *o)
{
    g_autofree char *path = lock_path(o);
    g_autoptr(GBytes) start = file_read_start(path, 1, NULL);
    return start && g_bytes_get_size(start) > 0 ? age_of_lock(path) : NEVER;
}

file_lock *crash_guard_exclude_runs(const office *o, GError **error)
{
    g_autofree char *path = lock_path(o);
    return file_lock_take(path, LOCK_WAIT, error);
}

char *crash_guard_run_name(void)
{
    return g_strdup_printf("%d.%" G_GINT64_FORMAT, (int)getpid(), g_get_real_time());
}

/* Whether this process was started by a hook of this home, whose run is still going. */
static bool is_within_run(const char *path)
{
    const char *folder = g_getenv("TURNPOST_HOME");
    pid_t run = (pid_t)g_ascii_strtoll(g_getenv(RUN_VARIABLE) ?: "", NULL, 10);
    return run > 0 && kill(run, 0) == 0 && folder && file_is_same(folder, path);
}

bool crash_guard_between_runs(const char *path, file_lock **lock, GError **error)
{
    g_autofree char *file = path_join(path, RUN_LOCK);
    *lock = file_lock_take(file, LOCK_TRY, NULL);
    if (*lock || is_within_run(path))
        return true;
    *lock = file_lock_take(file, LOCK_WAIT_LONG, error);
    return *lock;
}

bool crash_guard_keep(office *o, void (*work)(office *o), GError **error)
{
    g_autofree char *path = lock_path(o);
    g_autoptr(GError) fault = NULL;
    g_autoptr(file_lock) lock = file_lock_take(path, LOCK_TRY, &fault);
    if (!lock)
        return (fault->code == EX_UNAVAILABLE && age_of_lock(path) < LONGEST_STILLNESS) ||
               fail(error, EX_TEMPFAIL, "%s", fault->message);

    g_autoptr(GHashTable) deaths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *last_note = file_lock_read_note(lock);
    bool done = true;
    o->crash_guard = &(struct crash_guard){lock, deaths};
    if (*last_note) {
        done = work_warily(o, work, last_note, error);
    } else {
        work(o);
        write_note(o->crash_guard, "", 0);
    }
    o->crash_guard = NULL;
    return done;
}
