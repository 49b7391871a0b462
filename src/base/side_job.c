#include "base/side_job.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

struct side_job {
    void *(*work)(void *data);
    void *data;
    bool has_thread;
    pthread_t thread;
};

/*
 * In a virtual machine Linux often starts a thread on its parent's core, though another is idle.
 * The two then take turns for longer than such work lasts.
 */
static void keep_off_this_core(G_GNUC_UNUSED pthread_attr_t *settings)
{
#ifdef HAVE_PTHREAD_ATTR_SETAFFINITY_NP
    cpu_set_t cores;
    int own = sched_getcpu();
    if (own < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2)
        return;
    CPU_CLR(own, &cores);
    pthread_attr_setaffinity_np(settings, sizeof cores, &cores);
#endif
}

side_job *side_job_start(void *(*work)(void *data), void *data)
{
    side_job *job = g_new(side_job, 1);
    *job = (side_job){.work = work, .data = data};
    pthread_attr_t settings;
    if (pthread_attr_init(&settings) != 0)
        return job;
    keep_off_this_core(&settings);
    job->has_thread = pthread_create(&job->thread, &settings, work, data) == 0;
    pthread_attr_destroy(&settings);
    return job;
}

void *side_job_finish(side_job *job)
{
    void *result = NULL;
    if (job->has_thread)
        pthread_join(job->thread, &result);
    else
        result = job->work(job->data);
    g_free(job);
    return result;
}
