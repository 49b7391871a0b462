/*
 * Mustache over json-c: variables, sections, inverted sections, comments and partials, as the
 * specification has them. False, null, "" and [] are falsy; 0 is not. A template may be a
 * stranger's, so depth, work and output are bounded.
 * Failures are EX_CONFIG, and read "NAME:LINE: cause; remedy".
 * The caller frees the shelf and the text rendered.
 */
#pragma once

#include <glib.h>
#include <json-c/json.h>
#include <stdbool.h>

/* Keeps templates once they are parsed. */
GHashTable *mustache_shelf_new(void);

struct mustache_options {
    /* A template's source, or NULL if there is none. Asked once a name, and copied at once. */
    const char *(*find)(const char *name, void *data);
    void *data;
    /* Appends the value of a {{variable}}. With NULL, values go in as they are. */
    void (*escape)(GString *out, const char *text);
    GHashTable *shelf; /* to keep them from one rendering to the next, or NULL */
};

char *mustache_render(const char *name, json_object *context,
                      const struct mustache_options *options, GError **error);

/* Checks a template and every partial that it could reach, whatever the data. */
bool mustache_check(const char *name, const struct mustache_options *options, GError **error);
