#include "base/jobs.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/error.h"
#include "base/file.h"
#include "base/retry.h"

struct job {
    pid_t process; /* 0 if it has none of its own, or that has ended */
    int output;
};

pid_t jobs_fork(void)
{
    fflush(NULL);
    pid_t parent = getpid();
    pid_t process = fork();
    if (process != 0)
        return process;
#ifdef PR_SET_PDEATHSIG
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent)
        _exit(EX_SOFTWARE);
    return 0;
}

G_GNUC_NORETURN static void work_and_report(job_function *work, void *data, int job, int output)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) report = json_object_new_object();
    json_set(report, "result", work(data, job, &error));
    json_set_string(report, "failure", error ? error->message : NULL);
    json_set_int(report, "code", error ? error->code : 0);
    g_autofree char *text = json_format_line(report);
    fflush(NULL);
    _exit(dprintf(output, "%s", text) < 0);
}

static struct job start(job_function *work, void *data, int number)
{
    int ends[2];
    if (pipe(ends) != 0)
        return (struct job){0};
    pid_t process = jobs_fork();
    if (process == 0) {
        close(ends[0]);
        work_and_report(work, data, number, ends[1]);
    }
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    return (struct job){MAX(process, 0), ends[0]};
}

/* Waits for the job's process to end, and gives its status. */
static int reap(struct job *job)
{
    int status = 0;
    close(job->output);
    RETRY_IF_INTERRUPTED(waitpid(job->process, &status, 0));
    job->process = 0;
    return status;
}

static json_object *collect(struct job *job, GError **error)
{
    g_autoptr(GBytes) bytes = file_read_open(job->output, "a job's results", G_MAXINT, error);
    if (!bytes)
        return NULL;
    int status = reap(job);
    if (WIFSIGNALED(status))
        raise(WTERMSIG(status));

    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(json_object) report = NULL;
    if (!text || !json_parse(text, NULL, &report, NULL))
        _exit(EX_SOFTWARE); /* It has exited in mid-work, as this process would have. */
    const char *failure = json_member_string(report, "failure");
    if (failure)
        error_set(error, json_member_int(report, "code", EX_SOFTWARE), "%s", failure);
    return json_object_get(json_object_object_get(report, "result"));
}

json_object *jobs_run(int count, job_function *work, void *data, GError **error)
{
    g_autofree struct job *jobs = g_new0(struct job, count);
    for (int i = 1; i < count; i++)
        jobs[i] = start(work, data, i);

    g_autoptr(json_object) results = json_object_new_array();
    bool going = true;
    for (int i = 0; going && i < count; i++) {
        json_object *result = jobs[i].process ? collect(&jobs[i], error) : work(data, i, error);
        json_object_array_add(results, result);
        going = result;
    }
    for (int i = 1; i < count; i++) {
        if (jobs[i].process) {
            kill(jobs[i].process, SIGKILL);
            reap(&jobs[i]);
        }
    }
    return going ? g_steal_pointer(&results) : NULL;
}
