/*
 * The INI form of settings.h. GKeyFile is not used: it gives no line numbers, lets a repeated key
 * pass, and moves comments when it saves.
 */
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "office/home/settings.h"

/* A walk down the file. */
typedef struct ini {
    char *section;
    char *key, *value; /* of the line last read, or NULL */
    bool commented;    /* that line is a setting behind a # */
} ini;

static void ini_clear(ini *at)
{
    g_free(at->section);
    g_free(at->key);
    g_free(at->value);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ini, ini_clear)

static char *trimmed(const char *start, size_t length)
{
    const char *end = start + length;
    while (start < end && text_is_blank(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && text_is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, (size_t)(end - start));
}

/* A # starts a comment only with blanks on both sides, since a path or command may hold one. */
static size_t length_before_comment(const char *value)
{
    const char *at = value;
    while ((at = strchr(at, '#')) && !(g_ascii_isspace(at[-1]) && g_ascii_isspace(at[1])))
        at++;
    return at ? (size_t)(at - value) : strlen(value);
}

/* False if the line is not a section, a setting, a comment or blank. */
static bool ini_read(ini *at, const char *raw)
{
    g_autofree char *text = trimmed(raw, strlen(raw));
    g_clear_pointer(&at->key, g_free);
    g_clear_pointer(&at->value, g_free);
    at->commented = *text == '#' || *text == ';';
    if (*text == '[' && g_str_has_suffix(text, "]")) {
        g_free(at->section);
        at->section = trimmed(text + 1, strlen(text) - 2);
        return true;
    }
    const char *equals = strchr(text, '=');
    if (!equals)
        return at->commented || !*text;

    g_autofree char *name = trimmed(text + at->commented, (size_t)(equals - text) - at->commented);
    at->key = at->section && !strchr(name, '.') ? g_strconcat(at->section, ".", name, NULL)
                                                : g_strdup(name);
    at->value = trimmed(equals + 1, length_before_comment(equals + 1));
    return true;
}

static char *parse_value(const struct setting *setting, const char *text, GError **error)
{
    /* People put quotes round a value from habit, so they are dropped. A command keeps them. */
    size_t length = strlen(text);
    bool quoted = length >= 2 && text[0] == '"' && strchr(text + 1, '"') == text + length - 1 &&
                  !strstr(setting->key, "command") && !strstr(setting->key, "sendmail");
    g_autofree char *bare = g_strndup(text + quoted, length - 2 * (size_t)quoted);
    if (!setting->parse || !*bare)
        return g_steal_pointer(&bare);

    g_autoptr(GError) fault = NULL;
    char *value = setting->parse(bare, &fault);
    if (!value)
        error_set(error, EX_CONFIG, "%s%s%s",
                  g_str_has_prefix(fault->message, setting->key) ? "" : setting->key,
                  g_str_has_prefix(fault->message, setting->key) ? "" : ": ", fault->message);
    return value;
}

static bool take_line(setting_values *s, ini *at, const char *raw, GError **error)
{
    if (!ini_read(at, raw))
        return fail(error, EX_CONFIG, "write \"name = value\", \"[section]\" or \"# a comment\"");
    if (!at->key || at->commented)
        return true;
    const struct setting *setting = setting_find(at->key, error);
    g_autofree char *value = setting ? parse_value(setting, at->value, error) : NULL;
    if (!value)
        return false;
    if (g_hash_table_contains(s, setting->key))
        return fail(error, EX_CONFIG, "%s is set twice; remove one line", setting->key);
    if (*value)
        g_hash_table_insert(s, (void *)setting->key, g_steal_pointer(&value));
    return true;
}

static char **read_lines(const char *path, GError **error)
{
    g_autofree char *text = file_read_text(path, error);
    return text ? g_strsplit(g_strchomp(text), "\n", -1) : NULL;
}

setting_values *settings_load(const char *path, GError **error)
{
    g_auto(GStrv) lines = read_lines(path, error);
    if (!lines)
        return NULL;
    g_autoptr(GHashTable) s = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_auto(ini) at = {0};
    for (int i = 0; lines[i]; i++) {
        if (!take_line(s, &at, lines[i], error)) {
            g_prefix_error(error, "%s:%d: ", path, i + 1);
            return NULL;
        }
    }
    if (g_hash_table_contains(s, "mail.address"))
        return g_steal_pointer(&s);
    error_set(error, EX_CONFIG,
              "%s: there is no address; run \"turnpost config mail.address ADDR\"", path);
    return NULL;
}

static const char *name_of_setting(const struct setting *setting)
{
    return strchr(setting->key, '.') + 1;
}

static int section_length(const struct setting *setting)
{
    return (int)strcspn(setting->key, ".");
}

bool settings_create(const char *path, const char *address, GError **error)
{
    g_autoptr(GString) text = g_string_new("# turnpost's settings. Take the # off a line to use "
                                           "it, or run \"turnpost config KEY VALUE\".\n");
    for (const struct setting *setting = settings_known; setting->key; setting++) {
        bool first = setting == settings_known;
        if (first || strncmp(setting->key, setting[-1].key, (size_t)section_length(setting)) != 0)
            g_string_append_printf(text, "\n[%.*s]\n", section_length(setting), setting->key);
        g_string_append_printf(text, "\n# %s\n%s%s = %s\n", setting->help, first ? "" : "#",
                               name_of_setting(setting), first ? address : setting->example);
    }
    return file_replace(path, text->str, text->len, FILE_PRIVATE, error);
}

/* The line that sets it, else the one that shows it commented out, else -1. */
static int find_line(char **lines, const struct setting *setting)
{
    g_auto(ini) at = {0};
    int found = -1;
    for (int i = 0; lines[i]; i++) {
        if (!ini_read(&at, lines[i]) || !at.key || g_ascii_strcasecmp(at.key, setting->key) != 0)
            continue;
        if (!at.commented)
            return i;
        found = i;
    }
    return found;
}

file_lock *settings_lock(const char *home, GError **error)
{
    g_autofree char *path = path_join(home, "private", "settings.lock");
    return file_lock_take(path, LOCK_WAIT, error);
}

bool settings_change(const char *path, const struct setting *setting, const char *value,
                     GError **error)
{
    if (strpbrk(value, "\r\n") || (!*value && setting == settings_known))
        return fail(error, EX_CONFIG, "%s needs a value, on one line", setting->key);
    g_autofree char *as_written = g_strconcat(" ", value, NULL);
    if (as_written[length_before_comment(as_written)])
        return fail(error, EX_CONFIG, "a # between spaces would start a comment in %s", path);
    g_autofree char *parsed = parse_value(setting, value, error);
    g_auto(GStrv) lines = parsed ? read_lines(path, error) : NULL;
    if (!lines)
        return false;

    int place = find_line(lines, setting);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; lines[i]; i++) {
        bool dotted = i == place && strcspn(lines[i], ".") < strcspn(lines[i], "=");
        if (i == place)
            g_string_append_printf(text, "%s%s = %s\n", *parsed ? "" : "#",
                                   dotted ? setting->key : name_of_setting(setting),
                                   *parsed ? parsed : setting->example);
        else
            g_string_append_printf(text, "%s\n", lines[i]);
    }
    if (place < 0 && *parsed)
        g_string_append_printf(text, "\n[%.*s]\n%s = %s\n", section_length(setting), setting->key,
                               name_of_setting(setting), parsed);
    return file_replace(path, text->str, text->len, FILE_PRIVATE, error);
}
