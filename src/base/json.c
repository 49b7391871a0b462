#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/json_scan.h"
#include "base/text.h"

enum {
    LINE_WIDTH = 100,
    INDENT = 2,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_tokener, json_tokener_free)

static bool fail_at(const char *text, const char *at, const char *file, const char *why,
                    GError **error)
{
    if (!file)
        return fail(error, EX_DATAERR, "%s", why);
    return fail(error, EX_DATAERR, "%s:%d: %s", file, json_scan_line(text, at), why);
}

/* The caller must ask the tokener whether this failed, since NULL also stands for JSON's null. */
static json_object *parse_with(json_tokener *tokener, int flags, const char *text)
{
    json_tokener_reset(tokener);
    json_tokener_set_flags(tokener, flags);
    return json_tokener_parse_ex(tokener, text, (int)strlen(text) + 1);
}

/* A copy in printable ASCII, with the same length and the same syntax. */
static char *mask_unprintable(const char *text)
{
    char *masked = g_strdup(text);
    for (char *at = masked; *at; at++)
        if (!g_ascii_isprint(*at))
            *at = strchr("\t\r\n", *at) ? ' ' : '?';
    return masked;
}

/*
 * In strict mode json-c 0.18 refuses any string that holds a control character or a byte past
 * ASCII, and older versions do not. So a refused text gets a second try: its syntax is judged on a
 * masked copy, and if that passes, the text itself is read leniently. Writing those characters as
 * \u escapes would not do, because json-c decodes some of them wrongly.
 */
static json_object *parse_strictly(json_tokener *tokener, const char *text)
{
    json_object *parsed = parse_with(tokener, JSON_TOKENER_STRICT, text);
    if (json_tokener_get_error(tokener) == json_tokener_success)
        return parsed;
    g_autofree char *masked = mask_unprintable(text);
    json_object_put(parse_with(tokener, JSON_TOKENER_STRICT, masked));
    if (json_tokener_get_error(tokener) != json_tokener_success)
        return NULL;
    return parse_with(tokener, 0, text);
}

/* Older versions of json-c let a huge number through, and newer ones do not say what is wrong. */
static char *explain(enum json_tokener_error failure, const char *text, const char *end)
{
    char *why = failure == json_tokener_error_parse_number ? json_scan_number(text, end) : NULL;
    if (why)
        return why;
    return g_strdup_printf(
        "this is not JSON (%s); check the commas, double quotes and brackets up to here",
        json_tokener_error_desc(failure));
}

bool json_parse(const char *text, const char *file, json_object **value, GError **error)
{
    size_t length = strlen(text);
    const char *invalid = NULL;
    if (length >= G_MAXINT || !g_utf8_validate(text, -1, &invalid))
        return fail_at(text, invalid ? invalid : text, file, "this is not UTF-8 text", error);

    g_autoptr(json_tokener) tokener = json_tokener_new();
    g_autoptr(json_object) parsed = parse_strictly(tokener, text);
    enum json_tokener_error failure = json_tokener_get_error(tokener);
    if (failure != json_tokener_success) {
        const char *end = text + MIN(json_tokener_get_parse_end(tokener), length);
        g_autofree char *why = explain(failure, text, end);
        return fail_at(text, end, file, why, error);
    }

    const char *at = NULL;
    g_autofree char *why = json_scan_fault(text, &at);
    if (why)
        return fail_at(text, at, file, why, error);
    *value = g_steal_pointer(&parsed);
    return true;
}

bool json_parse_typed(const char *text, json_object **value, GError **error)
{
    if (strchr("[{\"", *text))
        return json_parse(text, NULL, value, error);
    if (!json_parse(text, NULL, value, NULL))
        *value = json_object_new_string(text);
    return true;
}

static bool needs_escape(char c)
{
    return c == '"' || c == '\\' || (guchar)c < ' ';
}

static void append_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (!needs_escape(*text))
            g_string_append_c(out, *text);
        else if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (unsigned)*text);
        else
            g_string_append_c(g_string_append_c(out, '\\'), *text);
    }
    g_string_append_c(out, '"');
}

/* json-c's own writer leaves a buffer in each value that it is given. */
static void append_scalar(GString *out, json_object *value)
{
    char digits[TEXT_NUMBER_SIZE];
    switch (json_object_get_type(value)) {
    case json_type_string:
        append_string(out, json_object_get_string(value));
        break;
    case json_type_boolean:
        g_string_append(out, json_object_get_boolean(value) ? "true" : "false");
        break;
    case json_type_int:
        g_string_append(out, text_of_number(json_object_get_int64(value), digits));
        break;
    default:
        g_string_append(out, json_object_to_json_string_ext(value, JSON_C_TO_STRING_PLAIN));
    }
}

struct pair {
    const char *key;
    json_object *value;
};

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const struct pair *)a)->key, ((const struct pair *)b)->key);
}

static struct pair *sorted_pairs(json_object *object, size_t count)
{
    struct pair *pairs = g_new(struct pair, count + 1);
    struct pair *next = pairs;
    json_object_object_foreach (object, key, member)
        *next++ = (struct pair){key, member};
    qsort(pairs, count, sizeof *pairs, compare_keys);
    return pairs;
}

static bool is_container(json_object *value)
{
    return json_object_is_type(value, json_type_object) ||
           json_object_is_type(value, json_type_array);
}

enum {
    ON_ONE_LINE = -1,
};

static void append_value(GString *out, json_object *value, int indent);

static void append_break(GString *out, int indent)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < indent; i++)
        g_string_append_c(out, ' ');
}

/* json-c neither sorts keys nor keeps short containers on one line, so the layout is ours. */
static void append_container(GString *out, json_object *value, int indent)
{
    bool is_object = json_object_is_type(value, json_type_object);
    size_t count = is_object ? (size_t)json_object_object_length(value) : json_length(value);
    g_autofree struct pair *pairs = is_object ? sorted_pairs(value, count) : NULL;
    int inner = indent == ON_ONE_LINE ? ON_ONE_LINE : indent + INDENT;

    g_string_append_c(out, is_object ? '{' : '[');
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            g_string_append(out, indent == ON_ONE_LINE ? ", " : ",");
        if (indent != ON_ONE_LINE)
            append_break(out, inner);
        if (is_object) {
            append_string(out, pairs[i].key);
            g_string_append(out, ": ");
        }
        append_value(out, is_object ? pairs[i].value : json_object_array_get_idx(value, i), inner);
    }
    if (indent != ON_ONE_LINE && count > 0)
        append_break(out, indent);
    g_string_append_c(out, is_object ? '}' : ']');
}

static void append_value(GString *out, json_object *value, int indent)
{
    if (!is_container(value)) {
        append_scalar(out, value);
    } else if (indent <= 0) {
        append_container(out, value, indent);
    } else {
        size_t start = out->len;
        append_container(out, value, ON_ONE_LINE);
        if (out->len - start + (size_t)indent > LINE_WIDTH) {
            g_string_truncate(out, start);
            append_container(out, value, indent);
        }
    }
}

char *json_format(json_object *value)
{
    GString *out = g_string_new(NULL);
    append_value(out, value, 0);
    g_string_append_c(out, '\n');
    return g_string_free(out, FALSE);
}

char *json_format_line(json_object *value)
{
    GString *out = g_string_new(NULL);
    append_value(out, value, ON_ONE_LINE);
    return g_string_free(out, FALSE);
}

void json_set(json_object *object, const char *key, json_object *value)
{
    json_object_object_add(object, key, value);
}

void json_set_string(json_object *object, const char *key, const char *text)
{
    if (text)
        json_set(object, key, json_object_new_string(text));
}

void json_take_string(json_object *object, const char *key, char *text)
{
    json_set_string(object, key, text);
    g_free(text);
}

void json_set_int(json_object *object, const char *key, gint64 number)
{
    json_set(object, key, json_object_new_int64(number));
}

void json_set_bool(json_object *object, const char *key, bool value)
{
    json_set(object, key, json_object_new_boolean(value));
}

void json_append_string(json_object *array, const char *text)
{
    if (text)
        json_object_array_add(array, json_object_new_string(text));
}

json_object *json_set_array(json_object *object, const char *key)
{
    json_object *array = json_object_new_array();
    json_set(object, key, array);
    return array;
}

json_object *json_append_object(json_object *array)
{
    json_object *object = json_object_new_object();
    json_object_array_add(array, object);
    return object;
}

json_object *json_member(json_object *object, const char *key, json_type type)
{
    json_object *member = json_object_object_get(object, key);
    return json_object_is_type(member, type) ? member : NULL;
}

const char *json_string(json_object *value)
{
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

const char *json_member_string(json_object *object, const char *key)
{
    return json_string(json_object_object_get(object, key));
}

bool json_member_bool(json_object *object, const char *key)
{
    return json_object_get_boolean(json_member(object, key, json_type_boolean));
}

int json_member_int(json_object *object, const char *key, int fallback)
{
    json_object *member = json_member(object, key, json_type_int);
    gint64 number = member ? json_object_get_int64(member) : fallback;
    return number >= G_MININT && number <= G_MAXINT ? (int)number : fallback;
}

size_t json_length(json_object *array)
{
    return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}
