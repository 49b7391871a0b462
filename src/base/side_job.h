/* Work that is done on another thread, and shares nothing with this one until it is finished. */
#pragma once

#include <glib.h>

typedef struct side_job side_job;

/* If no thread can be started, the work waits until side_job_finish(). */
side_job *side_job_start(void *(*work)(void *data), void *data);

/* Waits for the work, gives its result, and frees the job. */
void *side_job_finish(side_job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(side_job, side_job_finish)
