/* Replays a finished history, for the site's account of `verify` and of each seat's luck. */
#pragma once

#include "history/history_reader.h"
#include "history/site/progress.h"

/* Adds `audit` and `luck` to a context whose `turns` say which were `undone`. */
void audit_add(json_object *context, const history_reader *reader, struct progress progress);
