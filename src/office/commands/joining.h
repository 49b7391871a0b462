/* Asking to join or to watch. Each is confirmed by a reply; see intake/confirming.h. */
#pragma once

#include "office/commands/request.h"

/* The name of the existing match that a word names, or NULL. The caller frees it. */
char *joining_find_match(const home *h, const char *word);

bool joining_check_watching(const match *m, const char *address, GError **error);

/* For a request from a watcher. */
bool joining_stop_watching(request *r, GError **error);
