#include "base/json_scan.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum {
    MOST_DIGITS = 18, /* what always fits in 64 bits */
};

struct scan {
    const char *at;
    char *fault;
    GString *pointer;   /* of the value being scanned */
    const char *sought; /* a pointer, or NULL */
    const char *found;
};

static void scan_value(struct scan *s);

static void skip_separators(struct scan *s)
{
    s->at += strspn(s->at, " \t\r\n,:");
}

static void scan_string(struct scan *s)
{
    if (*s->at != '"') {
        s->fault = g_strdup("JSON needs double quotes here");
        return;
    }
    for (s->at++; *s->at && *s->at != '"'; s->at++) {
        if (*s->at != '\\')
            continue;
        if (g_str_has_prefix(++s->at, "u0000")) {
            s->fault = g_strdup("a string may not hold \\u0000; remove it");
            return;
        }
    }
    s->at += *s->at != '\0';
}

char *json_scan_number(const char *text, const char *end)
{
    const char *start = end;
    while (start > text && g_ascii_isdigit(start[-1]))
        start--;
    return end - start > MOST_DIGITS ? g_strdup("this number is too big") : NULL;
}

static void scan_word(struct scan *s)
{
    size_t length = strcspn(s->at, " \t\r\n,]}");
    const char *digits = s->at + (*s->at == '-');
    if (!g_ascii_isdigit(*digits) && !strchr("tfn", *s->at))
        s->fault = g_strdup_printf("%.*s is not a JSON value", (int)length, s->at);
    else
        s->fault = json_scan_number(digits, digits + strspn(digits, "0123456789"));
    if (!s->fault)
        s->at += MAX(length, 1);
}

/* Extends the pointer by the next member's key, which must be new to its object. */
static void scan_key(struct scan *s, GHashTable *keys)
{
    const char *start = s->at;
    scan_string(s);
    if (s->fault)
        return;
    char *key = g_strndup(start + 1, (size_t)(s->at - start) - 2);
    g_string_append_c(s->pointer, '/');
    g_string_append(s->pointer, key);
    if (!g_hash_table_add(keys, key))
        s->fault = g_strdup_printf("the key \"%s\" is given twice; keep one", key);
    else
        skip_separators(s);
}

static void scan_container(struct scan *s)
{
    g_autoptr(GHashTable) keys =
        *s->at == '{' ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) : NULL;
    size_t parent = s->pointer->len;
    s->at++;
    skip_separators(s);
    for (int index = 0; *s->at && !strchr("]}", *s->at); index++) {
        if (keys)
            scan_key(s, keys);
        else if (s->sought)
            g_string_append_printf(s->pointer, "/%d", index);
        if (!s->fault)
            scan_value(s);
        if (s->fault)
            return;
        g_string_truncate(s->pointer, parent);
        skip_separators(s);
    }
    s->at += *s->at != '\0';
}

static bool leads_to(const GString *pointer, const char *sought)
{
    return g_str_has_prefix(sought, pointer->str) &&
           (sought[pointer->len] == '/' || sought[pointer->len] == '\0');
}

static void scan_value(struct scan *s)
{
    if (s->sought && leads_to(s->pointer, s->sought))
        s->found = s->at;
    if (*s->at == '{' || *s->at == '[')
        scan_container(s);
    else if (*s->at == '"' || *s->at == '\'')
        scan_string(s);
    else
        scan_word(s);
}

static struct scan scan_text(const char *text, const char *sought)
{
    struct scan s = {.at = text, .pointer = g_string_new(NULL), .sought = sought, .found = text};
    skip_separators(&s);
    scan_value(&s);
    g_string_free(g_steal_pointer(&s.pointer), TRUE);
    return s;
}

char *json_scan_fault(const char *text, const char **at)
{
    struct scan s = scan_text(text, NULL);
    *at = s.at;
    return s.fault;
}

int json_scan_pointer(const char *text, const char *pointer)
{
    struct scan s = scan_text(text, pointer);
    g_free(s.fault);
    return json_scan_line(text, s.found);
}

int json_scan_line(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}
