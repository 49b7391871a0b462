/* Shares work among copies of this process. They share no memory, so any code is safe in them. */
#pragma once

#include <sys/types.h>

#include "base/json.h"

/* As fork(). On Linux the copy is killed with this process, and elsewhere it finishes its work. */
pid_t jobs_fork(void);

/* Does one share, from 0, and gives what came of it. */
typedef json_object *job_function(void *data, int job, GError **error);

/*
 * An array of the results. The first failure is the whole's. No other thread may be running.
 *
 * Job 0 is done in this process, and so is any for which no other can be started. They all live and
 * die as one: a job that is killed, or crashes, takes this process with it.
 */
json_object *jobs_run(int count, job_function *work, void *data, GError **error);
