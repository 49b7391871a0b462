/* How the site's files are written, and its summaries read. `name` is a path within the site. */
#pragma once

#include "history/site/site.h"

#define SUMMARY_FILE "summary.json"

bool site_put(const struct site *site, const char *name, const char *text, GError **error);
bool site_render(const struct site *site, const char *name, const char *template,
                 json_object *context, GError **error);

/* NULL if the folder has none. The caller frees it. */
json_object *site_read_summary(const struct site *site, const char *match_name);
