#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/retry.h"
#include "base/text.h"

enum {
    COMPLAINT_SHOWN = 400, /* bytes */
    MILLISECONDS = 1000,
};

struct stream {
    int fd;
    GString *kept;
};

struct process {
    GPid pid;
    struct stream output;
    struct stream complaints;
    bool ended;
    bool overdue;
    int wait_status;
};

GStrv child_split_command(const char *name, const char *command, GError **error)
{
    GStrv argv = NULL;
    /* GLib's own message would repeat the command. */
    if (!g_shell_parse_argv(command, NULL, &argv, NULL))
        error_set(error, EX_CONFIG, "%s is empty, or has a quote that is not closed", name);
    return argv;
}

/* Opens a temporary file, in memory if the system can do that, so that a full disk is no harm. */
static int open_nameless_file(void)
{
#ifdef HAVE_MEMFD_CREATE
    return memfd_create("input", MFD_CLOEXEC);
#else
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "turnpost-XXXXXX", NULL);
    int fd = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd >= 0)
        unlink(path);
    return fd;
#endif
}

/*
 * The child's input is a file and not a pipe. With a pipe, a child that reads nothing could block
 * us or raise SIGPIPE, and if we were killed it would take half of its input for the whole.
 */
static int open_input(const struct child *child, GError **error)
{
    size_t size = 0;
    const void *data = child->input ? g_bytes_get_data(child->input, &size) : NULL;
    int fd = open_nameless_file();
    if (fd >= 0 && (size == 0 || pwrite(fd, data, size, 0) == (ssize_t)size))
        return fd;
    error_set_errno(error, "cannot prepare the input of %s", child->name);
    if (fd >= 0)
        close(fd);
    return -1;
}

static GStrv make_environment(char *const *variables)
{
    GStrv environment = g_get_environ();
    for (; variables && *variables; variables++) {
        g_auto(GStrv) parts = g_strsplit(*variables, "=", 2);
        environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
    }
    return environment;
}

/*
 * The child gets a session of its own. That lets us kill it with all that it has started, and
 * leaves it no terminal at which a password prompt could wait unseen.
 */
static void start_session(G_GNUC_UNUSED void *unused)
{
    setsid();
}

static const char *why_not_started(const GError *failure)
{
    switch (failure->code) {
    case G_SPAWN_ERROR_NOENT:
        return "its program was not found (no shell runs it, so give the full path)";
    case G_SPAWN_ERROR_ACCES:
        return "its program is not executable";
    case G_SPAWN_ERROR_CHDIR:
        return "its working folder cannot be entered";
    default:
        return "the system would not start its program";
    }
}

static bool start(const struct child *child, struct process *process, GError **error)
{
    int input = open_input(child, error);
    if (input < 0)
        return false;
    g_auto(GStrv) environment = make_environment(child->variables);
    g_autoptr(GError) failure = NULL;
    bool started = g_spawn_async_with_pipes_and_fds(
        child->folder, (const char *const *)child->argv, (const char *const *)environment,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, start_session, NULL, input, -1, -1, NULL,
        NULL, 0, &process->pid, NULL, &process->output.fd, &process->complaints.fd, &failure);
    close(input);
    return started ||
           fail(error, EX_CONFIG, "cannot run %s: %s", child->name, why_not_started(failure));
}

/* What is past the limit is read and dropped, so that the child never waits for us. */
static ssize_t read_some(struct stream *stream)
{
    char chunk[CHILD_OUTPUT_LIMIT];
    ssize_t got = RETRY_IF_INTERRUPTED(read(stream->fd, chunk, sizeof chunk));
    ssize_t room = CHILD_OUTPUT_LIMIT - (ssize_t)stream->kept->len;
    if (got > 0)
        g_string_append_len(stream->kept, chunk, MIN(got, room));
    return got;
}

static gboolean on_readable(G_GNUC_UNUSED int fd, G_GNUC_UNUSED GIOCondition how, void *stream)
{
    ssize_t got = read_some(stream);
    return got > 0 || (got < 0 && errno == EAGAIN);
}

static gboolean on_overdue(void *data)
{
    struct process *process = data;
    process->overdue = true;
    kill(-process->pid, SIGKILL);
    return G_SOURCE_REMOVE;
}

/*
 * Under a tracer, GLib 2.74 may call this before the child can be reaped, with a status of 0. That
 * would pass a refused mail as sent, so a child that is still there is asked for its own.
 */
static void on_ended(GPid pid, int wait_status, void *data)
{
    struct process *process = data;
    process->ended = true;
    if (RETRY_IF_INTERRUPTED(waitpid(pid, &process->wait_status, 0)) != pid)
        process->wait_status = wait_status;
}

static void watch(GMainContext *context, GSource *source, GSourceFunc callback, void *data)
{
    g_source_set_callback(source, callback, data, NULL);
    g_source_attach(source, context);
    g_source_unref(source);
}

static void watch_stream(GMainContext *context, struct stream *stream)
{
    stream->kept = g_string_new(NULL);
    g_unix_set_fd_nonblocking(stream->fd, TRUE, NULL);
    watch(context, g_unix_fd_source_new(stream->fd, G_IO_IN), G_SOURCE_FUNC(on_readable), stream);
}

/* Does not wait for the end of the stream: an agent that the child started may keep it open. */
static char *finish_stream(struct stream *stream)
{
    while (stream->kept->len < CHILD_OUTPUT_LIMIT && read_some(stream) > 0)
        continue;
    close(stream->fd);
    return g_string_free(stream->kept, FALSE);
}

static void wait_for(struct process *process, int timeout)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    watch_stream(context, &process->output);
    watch_stream(context, &process->complaints);
    watch(context, g_child_watch_source_new(process->pid), G_SOURCE_FUNC(on_ended), process);
    watch(context, g_timeout_source_new((guint)timeout * MILLISECONDS), on_overdue, process);
    while (!process->ended && !process->overdue)
        g_main_context_iteration(context, TRUE);

    /* A set-user-ID program may be out of our signal's reach, so this wait has a limit too. */
    gint64 patience = g_get_monotonic_time() + G_USEC_PER_SEC;
    while (!process->ended && g_get_monotonic_time() < patience)
        if (!g_main_context_iteration(context, FALSE))
            g_usleep(G_TIME_SPAN_MILLISECOND);
}

/* The end of what the child wrote, as ": " and one line for an error message; or "". */
static char *last_words(const char *complaints)
{
    size_t length = strlen(complaints);
    const char *end = complaints + length - MIN(length, (size_t)COMPLAINT_SHOWN);
    g_autofree char *valid = g_utf8_make_valid(end, -1);
    g_autofree char *line = g_strstrip(g_strdelimit(text_tidy(valid), "\n\t", ' '));
    return g_strconcat(*line ? ": " : "", line, NULL);
}

static bool judge(const struct child *child, const struct process *process, child_result *result,
                  GError **error)
{
    g_autofree char *words = last_words(result->complaints);
    if (process->overdue) {
        return fail(error, EX_TEMPFAIL, "%s was stopped after %d second%s%s", child->name,
                    child->timeout, text_plural(child->timeout), words);
    }
    if (WIFSIGNALED(process->wait_status)) {
        return fail(error, EX_TEMPFAIL, "%s died of signal %d%s", child->name,
                    WTERMSIG(process->wait_status), words);
    }
    result->status = WEXITSTATUS(process->wait_status);
    return result->status == EX_OK || fail(error, EX_UNAVAILABLE, "%s failed with status %d%s",
                                           child->name, result->status, words);
}

bool child_run(const struct child *child, child_result *result, GError **error)
{
    g_auto(child_result) unwanted = {0};
    if (!result)
        result = &unwanted;

    struct process process = {0};
    if (!start(child, &process, error)) {
        *result = (child_result){CHILD_NO_STATUS, g_strdup(""), g_strdup(""), false};
        return false;
    }
    wait_for(&process, child->timeout);
    *result = (child_result){CHILD_NO_STATUS, finish_stream(&process.output),
                             finish_stream(&process.complaints), process.overdue};
    return judge(child, &process, result, error);
}

void child_result_clear(child_result *result)
{
    g_clear_pointer(&result->output, g_free);
    g_clear_pointer(&result->complaints, g_free);
}
