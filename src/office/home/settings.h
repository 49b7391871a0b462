/* The host's settings, which are kept in turnpost.conf. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/lock.h"

#define SETTINGS_FILE "turnpost.conf"

/* Stands for a match's name in history.mirror. */
#define SETTING_MATCH_MARK "{match}"

struct setting {
    const char *key; /* "section.name" */
    const char *help, *example;
    const char *initial; /* or NULL */

    /* Returns the value to store, or NULL and an error. Without a parser, any text is taken. */
    char *(*parse)(const char *text, GError **error);
};

/* Ends with {0}. */
extern const struct setting settings_known[];
const struct setting *setting_find(const char *key, GError **error);

/* A key to its value. */
typedef GHashTable setting_values;

/* An error gives the file, the line and the remedy. */
setting_values *settings_load(const char *path, GError **error);

/* The value, else the initial one, else NULL. */
const char *settings_get(setting_values *s, const char *key);
int settings_get_number(setting_values *s, const char *key);

/* A new file, with every setting explained. */
bool settings_create(const char *path, const char *address, GError **error);

/* To hold while the settings of the home at this path are changed. */
file_lock *settings_lock(const char *home, GError **error);

/* Changes one line and leaves the rest, even bad ones. An empty value unsets the setting. */
bool settings_change(const char *path, const struct setting *setting, const char *value,
                     GError **error);
