#include "engine/play/message.h"

#include <stdint.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 64,
    ABSENT = -1,
};

enum type {
    TYPE_INT,
    TYPE_LONG,
    TYPE_LONG_LONG,
    TYPE_SIZE,
    TYPE_DOUBLE,
    TYPE_POINTER,
};

/* One % of a form. Arguments count from 0. */
struct conversion {
    const char *start, *end;
    const char *flags;
    int flag_count;
    int width, precision;           /* as written, or ABSENT */
    int width_from, precision_from; /* the argument that a * takes, or ABSENT */
    int argument;                   /* ABSENT for %% */
    enum type type;
    char letter;
};

static int read_digits(const char **at)
{
    if (!g_ascii_isdigit(**at))
        return ABSENT;
    int number = 0;
    for (; g_ascii_isdigit(**at); ++*at)
        number = MIN(number * 10 + (**at - '0'), G_MAXINT16);
    return number;
}

/* The argument that "3$" names, or else ABSENT. */
static int read_position(const char **at)
{
    const char *past = *at;
    int number = read_digits(&past);
    if (number < 1 || *past != '$')
        return ABSENT;
    *at = past + 1;
    return number - 1;
}

/* A width or a precision. It gives the argument that holds it, if it is a star. */
static int read_measure(const char **at, int *written, int *next)
{
    *written = read_digits(at);
    if (*written != ABSENT || **at != '*')
        return ABSENT;
    ++*at;
    int position = read_position(at);
    return position != ABSENT ? position : (*next)++;
}

static enum type type_of(const char *size, char letter)
{
    if (letter == 's' || letter == 'p')
        return TYPE_POINTER;
    if (letter && strchr("eEfFgGaA", letter))
        return TYPE_DOUBLE;
    if (g_str_has_prefix(size, "ll") || *size == 'j')
        return TYPE_LONG_LONG;
    if (*size == 'l')
        return TYPE_LONG;
    return *size == 'z' || *size == 't' ? TYPE_SIZE : TYPE_INT;
}

/* Finds the first % from `at` on. `next` is the argument that one with no position takes. */
static bool find_conversion(const char *at, int *next, struct conversion *c)
{
    *c = (struct conversion){
        .start = strchr(at, '%'), .precision = ABSENT, .precision_from = ABSENT};
    if (!c->start)
        return false;
    at = c->start + 1;
    c->argument = read_position(&at);
    c->flags = at;
    c->flag_count = (int)strspn(at, "-+ #0'");
    at += c->flag_count;
    c->width_from = read_measure(&at, &c->width, next);
    if (*at == '.') {
        at++;
        c->precision_from = read_measure(&at, &c->precision, next);
        c->precision = MAX(c->precision, 0);
    }
    const char *size = at;
    at += strspn(at, "hljzt");
    c->letter = *at;
    c->type = type_of(size, c->letter);
    c->end = *at ? at + 1 : at;
    if (c->letter == '%')
        c->argument = ABSENT;
    else if (c->argument == ABSENT)
        c->argument = (*next)++;
    return true;
}

union value {
    long long whole;
    double real;
    const char *text;
};

static long long as_unsigned(const struct conversion *c, long long whole)
{
    return c->type == TYPE_INT ? (long long)(unsigned)whole : whole;
}

/* The format is built from one that the compiler has checked against these very values. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static json_object *keep(const struct conversion *c, const union value *values)
{
    union value v = values[c->argument];
    int width = c->width_from == ABSENT ? MAX(c->width, 0) : (int)values[c->width_from].whole;
    int precision =
        c->precision_from == ABSENT ? c->precision : (int)values[c->precision_from].whole;
    bool is_whole = c->type < TYPE_DOUBLE && c->letter != 'c';
    bool is_signed = c->letter == 'd' || c->letter == 'i';
    if (is_whole && !is_signed)
        v.whole = as_unsigned(c, v.whole);
    if ((is_signed || c->letter == 'u') && c->flag_count == 0 && width == 0 && precision < 0)
        return json_object_new_int64(v.whole);

    char format[32];
    g_snprintf(format, sizeof format, "%%%.*s*.*%s%c", MIN(c->flag_count, 8), c->flags,
               is_whole ? "ll" : "", c->letter);
    g_autofree char *text = NULL;
    if (c->type == TYPE_POINTER)
        text = g_strdup_printf(format, width, precision, v.text ? v.text : "");
    else if (c->type == TYPE_DOUBLE)
        text = g_strdup_printf(format, width, precision, v.real);
    else if (is_whole)
        text = g_strdup_printf(format, width, precision, v.whole);
    else
        text = g_strdup_printf(format, width, ABSENT, (int)v.whole);
    return json_object_new_string(text);
}
#pragma GCC diagnostic pop

/* Gives the type of each argument, and their number. A star's is an int. */
static int list_types(const char *form, enum type types[MOST_ARGUMENTS])
{
    int count = 0;
    struct conversion c;
    for (int next = 0; find_conversion(form, &next, &c); form = c.end) {
        count = MAX(count, 1 + MAX(c.argument, MAX(c.width_from, c.precision_from)));
        if (c.argument != ABSENT && c.argument < MOST_ARGUMENTS)
            types[c.argument] = c.type;
    }
    return count;
}

/* For words that are not ours to change, and for those that format 1 stored. */
static struct message message_of_text(const char *text)
{
    struct message m = {g_strdup("%s"), json_object_new_array_ext(1)};
    json_append_string(m.arguments, text);
    return m;
}

struct message message_capture(const char *form, va_list arguments)
{
    enum type types[MOST_ARGUMENTS] = {0};
    union value values[MOST_ARGUMENTS] = {0};
    int count = list_types(form, types);
    if (count > MOST_ARGUMENTS) {
        g_autofree char *text = g_strdup_vprintf(form, arguments);
        return message_of_text(text);
    }
    // NOLINTBEGIN(bugprone-branch-clone): the branches differ in their types
    for (int i = 0; i < count; i++) {
        if (types[i] == TYPE_POINTER)
            values[i].text = va_arg(arguments, const char *);
        else if (types[i] == TYPE_DOUBLE)
            values[i].real = va_arg(arguments, double);
        else if (types[i] == TYPE_SIZE)
            values[i].whole = (long long)va_arg(arguments, size_t);
        else if (types[i] == TYPE_LONG_LONG)
            values[i].whole = va_arg(arguments, long long);
        else if (types[i] == TYPE_LONG)
            values[i].whole = va_arg(arguments, long);
        else
            values[i].whole = va_arg(arguments, int);
    }
    // NOLINTEND(bugprone-branch-clone)

    struct message m = {g_strdup(form), json_object_new_array_ext(MAX(count, 1))};
    struct conversion c;
    for (int next = 0; find_conversion(form, &next, &c); form = c.end)
        if (c.argument != ABSENT)
            json_object_array_put_idx(m.arguments, (size_t)c.argument, keep(&c, values));
    return m;
}

struct message message_copy(const struct message *m)
{
    return (struct message){g_strdup(m->form), json_object_get(m->arguments)};
}

void message_clear(struct message *m)
{
    g_clear_pointer(&m->form, g_free);
    g_clear_pointer(&m->arguments, json_object_put);
}

static void clear_piece(void *piece)
{
    g_free(((struct message_piece *)piece)->text);
}

static json_object *argument_of(const struct message *m, const struct conversion *c)
{
    return json_object_array_get_idx(m->arguments, (size_t)c->argument);
}

/*
 * A stored form may be a stranger's, so it only ever chooses arguments, and never goes to printf.
 */
GArray *message_pieces(const struct message *m)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(struct message_piece));
    g_array_set_clear_func(pieces, clear_piece);
    g_autoptr(GString) fixed = g_string_new(NULL);
    const char *at = m->form;
    struct conversion c;
    for (int next = 0; find_conversion(at, &next, &c); at = c.end) {
        g_string_append_len(fixed, at, c.start - at + (c.argument == ABSENT));
        if (c.argument == ABSENT)
            continue;
        struct message_piece pair[] = {
            {g_strdup(fixed->str), false},
            {g_strdup(json_object_get_string(argument_of(m, &c))), true},
        };
        g_array_append_vals(pieces, pair, G_N_ELEMENTS(pair));
        g_string_truncate(fixed, 0);
    }
    g_array_append_vals(pieces, &(struct message_piece){g_strconcat(fixed->str, at, NULL), false},
                        1);
    return pieces;
}

char *message_words(const struct message *m)
{
    g_autoptr(GArray) pieces = message_pieces(m);
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++)
        g_string_append(words, g_array_index(pieces, struct message_piece, i).text);
    return g_string_free(words, FALSE);
}

void message_save(const struct message *m, json_object *object, const char *key)
{
    json_set_string(object, key, m->form);
    json_set(object, "args", json_object_get(m->arguments));
}

/* The limit keeps a form that names one long argument again and again from using up the memory. */
static bool has_its_arguments(const struct message *m)
{
    int count = 0;
    const char *at = m->form;
    struct conversion c;
    for (int next = 0; find_conversion(at, &next, &c); at = c.end) {
        if (c.argument == ABSENT)
            continue;
        json_type type = json_object_get_type(argument_of(m, &c));
        if (++count > MOST_ARGUMENTS || !g_ascii_isalpha(c.letter) ||
            (type != json_type_int && type != json_type_string))
            return false;
    }
    return true;
}

bool message_load(struct message *m, json_object *object, const char *key)
{
    const char *form = json_member_string(object, key);
    json_object *arguments = json_member(object, "args", json_type_array);
    if (!form)
        return false;
    *m = arguments ? (struct message){g_strdup(form), json_object_get(arguments)}
                   : message_of_text(form);
    if (has_its_arguments(m))
        return true;
    message_clear(m);
    return false;
}
