#include "base/jobs.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "base/retry.h"

struct job {
    pid_t process;
    int output;
};

G_GNUC_NORETURN static void work_and_report(job_function *work, void *data, int job, int output)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) report = json_object_new_object();
    json_set(report, "result", work(data, job, &error));
    json_set_string(report, "failure", error ? error->message : NULL);
    json_set_int(report, "code", error ? error->code : 0);
    g_autofree char *text = json_format_line(report);
    _exit(dprintf(output, "%s", text) < 0);
}

static bool start(GArray *jobs, job_function *work, void *data, GError **error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return fail_errno(error, "cannot start another job");
    fflush(NULL);
    struct job job = {fork(), ends[0]};
    if (job.process == 0) {
        close(ends[0]);
        work_and_report(work, data, (int)jobs->len + 1, ends[1]);
    }
    bool started = job.process > 0 || fail_errno(error, "cannot start another job");
    close(ends[1]);
    if (started)
        g_array_append_val(jobs, job);
    else
        close(ends[0]);
    return started;
}

static bool collect(const struct job *job, json_object *results, GError **error)
{
    g_autoptr(GBytes) bytes = file_read_open(job->output, "a job's results", G_MAXINT, error);
    if (!bytes)
        return false;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(json_object) report = NULL;
    if (!text || !json_parse(text, NULL, &report, NULL))
        return fail(error, EX_SOFTWARE, "a job ended without its results; try it with one job");
    const char *failure = json_member_string(report, "failure");
    if (failure)
        return fail(error, json_member_int(report, "code", EX_SOFTWARE), "%s", failure);
    json_object_array_add(results, json_object_get(json_object_object_get(report, "result")));
    return true;
}

json_object *jobs_run(int count, job_function *work, void *data, GError **error)
{
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(struct job));
    bool going = true;
    while (going && (int)others->len < count - 1)
        going = start(others, work, data, error);

    g_autoptr(json_object) results = json_object_new_array();
    json_object *own = going ? work(data, 0, error) : NULL;
    json_object_array_add(results, own);
    going = own;
    for (guint i = 0; i < others->len; i++) {
        const struct job *job = &g_array_index(others, struct job, i);
        going = going && collect(job, results, error);
        if (!going)
            kill(job->process, SIGKILL);
        close(job->output);
        RETRY_IF_INTERRUPTED(waitpid(job->process, NULL, 0));
    }
    return going ? g_steal_pointer(&results) : NULL;
}
