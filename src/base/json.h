/*
 * JSON through json-c, checked on the way in and canonical on the way out.
 * As in json-c, a NULL json_object is JSON's null, and a container owns what is put in it.
 * The caller frees a parsed value and a formatted text. What a reader gives is borrowed.
 */
#pragma once

#include <glib.h>
#include <json-c/json.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* Parses strictly. An error starts with "FILE:LINE: ", or with nothing if `file` is NULL. */
bool json_parse(const char *text, const char *file, json_object **value, GError **error);

/* A value as a person types it: JSON, or a bare word for a string. */
bool json_parse_typed(const char *text, json_object **value, GError **error);

/* Sorted keys, and a line for each value that does not fit on one, so that diffs read well. */
char *json_format(json_object *value);

/* Sorted keys on one line. */
char *json_format_line(json_object *value);

/* Building. A NULL string is left out. The last two return the new member, still the parent's. */
void json_set(json_object *object, const char *key, json_object *value);
void json_set_string(json_object *object, const char *key, const char *text);
void json_take_string(json_object *object, const char *key, char *text);
void json_set_int(json_object *object, const char *key, gint64 number);
void json_set_bool(json_object *object, const char *key, bool value);
void json_append_string(json_object *array, const char *text);
json_object *json_set_array(json_object *object, const char *key);
json_object *json_append_object(json_object *array);

/* Reading. json-c's getters coerce; these give NULL, 0 or the fallback for any other type. */
json_object *json_member(json_object *object, const char *key, json_type type);
const char *json_string(json_object *value);
const char *json_member_string(json_object *object, const char *key);
bool json_member_bool(json_object *object, const char *key);
int json_member_int(json_object *object, const char *key, int fallback);
size_t json_length(json_object *array);
