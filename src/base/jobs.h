/* Shares work among copies of this process. They share no memory, so any code is safe in them. */
#pragma once

#include "base/json.h"

/* Does one share, from 0, and gives what came of it. */
typedef json_object *job_function(void *data, int job, GError **error);

/* An array of the results. Job 0 is done in this process. The first failure is the whole's. */
json_object *jobs_run(int count, job_function *work, void *data, GError **error);
