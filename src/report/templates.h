/*
 * Finds templates and renders them. All but mail.html and the site's are Markdown.
 * `struct templates` owns nothing. The caller frees the text rendered.
 */
#pragma once

#include "base/json.h"

struct templates {
    const char *folder;  /* whose files override the standard ones, or NULL */
    json_object *frozen; /* a name to its source: if not NULL, there are no others */
    GHashTable *shelf;   /* from mustache_shelf_new(), so that each is read once; or NULL */
};

/* An error names the file and the line. */
char *templates_render(const struct templates *source, const char *name, json_object *context,
                       GError **error);

/* Checks a template, and gives its source and that of each partial that it uses to `frozen`. */
bool templates_freeze(const struct templates *source, const char *name, json_object *frozen,
                      GError **error);

/* Checks every standard template's name against the folder. */
bool templates_check(const struct templates *source, GError **error);

/* The same, and gives the caller each one's source by name, with any partials of the host's. */
json_object *templates_in_use(const struct templates *source, GError **error);

/* The standard templates' names, sorted, for the caller to free; and one's source, or NULL. */
GPtrArray *templates_standard_names(void);
const char *templates_standard_source(const char *name);

/* The standard name that may be meant, despite a slip or a wrong folder or ending; or NULL. */
char *templates_guess_name(const char *wrong);

/* Whether a frozen set is the standard one. */
bool templates_are_standard(json_object *frozen);

/* Values that a template puts in as they are, with {{{triple}}} braces. NULL gives false. */
void context_set_code(json_object *context, const char *key, const char *text);
void context_set_block(json_object *context, const char *key, const char *text);

/* Sets `key` to a list and `has_key` to whether it has items, since a section repeats for each. */
void context_set_list(json_object *context, const char *key, json_object *list);
