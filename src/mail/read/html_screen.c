#include "mail/read/html_screen.h"

#include <string.h>

#include "base/error.h"
#include "mail/limits.h"

#define SPACES " \t\n\f\r"

enum {
    MOST_DIGITS = 7, /* of a character's number: the last is 1114111 */
};

enum treatment {
    DROP_TAGS,   /* It nests, but only its contents matter. */
    KEEP_INLINE, /* It may hide its contents. */
    KEEP_BLOCK,
    KEEP_ITEM, /* A block that the next of its kind closes. */
    KEEP_EMPTY,
    IGNORE, /* It never nests. */
    DROP_ALL,
};

struct tag {
    const char *name;
    size_t length;
    GumboTag id;
    enum treatment treatment;
};

struct screen {
    const char *at;
    GString *out;
    GString *attributes; /* those kept of the tag being read */
    struct tag open[LIMIT_HTML_DEPTH];
    int depth;
};

static enum treatment treatment_of(GumboTag id)
{
#define T(name) [GUMBO_TAG_##name]
    /* clang-format off */
    static const enum treatment treatments[GUMBO_TAG_LAST] = {
        T(SPAN) = KEEP_INLINE, T(DEL) = KEEP_INLINE,

        T(DIV) = KEEP_BLOCK, T(BLOCKQUOTE) = KEEP_BLOCK, T(PRE) = KEEP_BLOCK, T(TABLE) = KEEP_BLOCK,
        T(UL) = KEEP_BLOCK, T(OL) = KEEP_BLOCK, T(DL) = KEEP_BLOCK, T(CENTER) = KEEP_BLOCK,
        T(H1) = KEEP_BLOCK, T(H2) = KEEP_BLOCK, T(H3) = KEEP_BLOCK, T(H4) = KEEP_BLOCK,
        T(H5) = KEEP_BLOCK, T(H6) = KEEP_BLOCK, T(ADDRESS) = KEEP_BLOCK, T(ARTICLE) = KEEP_BLOCK,
        T(ASIDE) = KEEP_BLOCK, T(DETAILS) = KEEP_BLOCK, T(FIELDSET) = KEEP_BLOCK,
        T(FIGURE) = KEEP_BLOCK, T(FOOTER) = KEEP_BLOCK, T(HEADER) = KEEP_BLOCK,
        T(MAIN) = KEEP_BLOCK, T(NAV) = KEEP_BLOCK, T(SECTION) = KEEP_BLOCK, T(SUMMARY) = KEEP_BLOCK,

        T(P) = KEEP_ITEM, T(LI) = KEEP_ITEM, T(DT) = KEEP_ITEM, T(DD) = KEEP_ITEM,
        T(TR) = KEEP_ITEM, T(TD) = KEEP_ITEM, T(TH) = KEEP_ITEM,

        T(BR) = KEEP_EMPTY, T(HR) = KEEP_EMPTY, T(IMG) = KEEP_EMPTY,

        T(HTML) = IGNORE, T(HEAD) = IGNORE, T(BODY) = IGNORE, T(META) = IGNORE, T(LINK) = IGNORE,
        T(BASE) = IGNORE, T(AREA) = IGNORE, T(COL) = IGNORE, T(EMBED) = IGNORE, T(INPUT) = IGNORE,
        T(OPTION) = IGNORE, T(PARAM) = IGNORE, T(SOURCE) = IGNORE, T(WBR) = IGNORE,

        T(STYLE) = DROP_ALL, T(SCRIPT) = DROP_ALL, T(TITLE) = DROP_ALL, T(TEMPLATE) = DROP_ALL,
        T(SVG) = DROP_ALL,
    };
    /* clang-format on */
#undef T
    return treatments[id];
}

bool html_is_block(GumboTag tag)
{
    return treatment_of(tag) == KEEP_BLOCK || treatment_of(tag) == KEEP_ITEM;
}

static bool is_named(const char *text, size_t length, const char *name)
{
    return length == strlen(name) && g_ascii_strncasecmp(text, name, length) == 0;
}

static const char *find_or_end(const char *text, char wanted)
{
    return strchr(text, wanted) ?: text + strlen(text);
}

static void skip_past(struct screen *s, const char *end)
{
    /* Not strstr(), which a sanitizer makes measure the whole page each time. */
    while (*(s->at = find_or_end(s->at, end[0])) && strncmp(s->at, end, strlen(end)) != 0)
        s->at++;
    if (*s->at)
        s->at += strlen(end);
}

/* Reads "= value", if that follows, and returns the length of the value. */
static size_t take_value(struct screen *s, const char **value)
{
    s->at += strspn(s->at, SPACES);
    if (*s->at != '=')
        return 0;
    s->at += 1 + strspn(s->at + 1, SPACES);
    bool is_quoted = *s->at == '"' || *s->at == '\'';
    *value = s->at + is_quoted;
    const char *end =
        is_quoted ? find_or_end(*value, *s->at) : *value + strcspn(*value, SPACES ">");
    s->at = is_quoted && *end ? end + 1 : end;
    return (size_t)(end - *value);
}

static void keep_attribute(GString *kept, const char *name, const char *value, size_t length)
{
    g_string_append_printf(kept, " %s=\"", name);
    for (size_t i = 0; i < length; i++)
        g_string_append_c(kept, value[i] == '"' ? '\'' : value[i]);
    g_string_append_c(kept, '"');
}

/* Reads to the end of a tag. Returns whether it closes itself. */
static bool take_attributes(struct screen *s)
{
    static const char *const wanted[] = {"alt", "class", "id", "name", "style", "type"};
    bool seen[G_N_ELEMENTS(wanted)] = {false};
    g_string_truncate(s->attributes, 0);
    while (*(s->at += strspn(s->at, SPACES "/")) && *s->at != '>') {
        const char *name = s->at;
        size_t name_length = 1 + strcspn(name + 1, SPACES "/=>");
        s->at += name_length;
        const char *value = "";
        size_t length = take_value(s, &value);
        for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
            if (length > 0 && !seen[i] && is_named(name, name_length, wanted[i])) {
                keep_attribute(s->attributes, wanted[i], value, length);
                seen[i] = true;
            }
        }
    }
    bool closes_itself = s->at[-1] == '/';
    skip_past(s, ">");
    return closes_itself;
}

static struct tag take_name(struct screen *s)
{
    struct tag tag = {.name = s->at, .length = strcspn(s->at, SPACES "/>")};
    s->at += tag.length;
    tag.id = gumbo_tagn_enum(tag.name, (unsigned)tag.length);
    if (tag.id == GUMBO_TAG_S || tag.id == GUMBO_TAG_STRIKE)
        tag.id = GUMBO_TAG_DEL; /* the same meaning, and not a formatting tag */
    tag.treatment = is_named(tag.name, tag.length, "xml") ? DROP_ALL : treatment_of(tag.id);
    return tag;
}

static bool is_same(const struct tag *a, const struct tag *b)
{
    return a->id == b->id &&
           (a->id != GUMBO_TAG_UNKNOWN ||
            (a->length == b->length && g_ascii_strncasecmp(a->name, b->name, a->length) == 0));
}

static void write_tag(struct screen *s, const char *opening, GumboTag id, const char *attributes)
{
    g_string_append(s->out, opening);
    g_string_append(s->out, gumbo_normalized_tagname(id));
    g_string_append(s->out, attributes);
    g_string_append_c(s->out, '>');
}

static void close_down_to(struct screen *s, int depth)
{
    while (s->depth > depth) {
        const struct tag *tag = &s->open[--s->depth];
        if (tag->treatment != DROP_TAGS)
            write_tag(s, "</", tag->id, "");
    }
}

/* Whether an open element keeps a tag from closing one further out, as in a browser. */
static bool shields(const struct tag *open, const struct tag *tag)
{
    if (tag->treatment == KEEP_INLINE)
        return html_is_block(open->id);
    return tag->treatment == KEEP_ITEM && open->treatment == KEEP_BLOCK &&
           open->id != GUMBO_TAG_DIV;
}

static void close_element(struct screen *s, const struct tag *tag)
{
    int i = s->depth - 1;
    while (i >= 0 && !is_same(&s->open[i], tag) && !shields(&s->open[i], tag))
        i--;
    if (i < 0 || !is_same(&s->open[i], tag))
        return;
    if (tag->treatment == DROP_TAGS)
        memmove(&s->open[i], &s->open[i + 1], (size_t)(--s->depth - i) * sizeof *s->open);
    else
        close_down_to(s, i);
}

static void skip_contents(struct screen *s, const struct tag *tag)
{
    do
        skip_past(s, "</");
    while (*s->at && g_ascii_strncasecmp(s->at, tag->name, tag->length) != 0);
    skip_past(s, ">");
}

static bool take_start_tag(struct screen *s, GError **error)
{
    struct tag tag = take_name(s);
    bool is_empty = take_attributes(s) && !html_is_block(tag.id);
    if (tag.treatment == KEEP_EMPTY)
        write_tag(s, "<", tag.id, s->attributes->str);
    else if (tag.treatment == DROP_ALL && !is_empty)
        skip_contents(s, &tag);
    if (is_empty || tag.treatment == KEEP_EMPTY || tag.treatment == DROP_ALL ||
        tag.treatment == IGNORE)
        return true;

    if (tag.treatment == KEEP_ITEM)
        close_element(s, &tag);
    if (s->depth == LIMIT_HTML_DEPTH)
        return fail(error, EX_DATAERR, "The mail's HTML is nested past the limit of %d deep.",
                    LIMIT_HTML_DEPTH);
    s->open[s->depth++] = tag;
    if (tag.treatment != DROP_TAGS)
        write_tag(s, "<", tag.id, s->attributes->str);
    return true;
}

static void take_end_tag(struct screen *s)
{
    struct tag tag = take_name(s);
    take_attributes(s);
    if (tag.id == GUMBO_TAG_BR)
        write_tag(s, "<", tag.id, ""); /* Browsers take </br> for <br>. */
    else
        close_element(s, &tag);
}

/* Reads what follows a "<". */
static bool take_markup(struct screen *s, GError **error)
{
    if (g_ascii_isalpha(s->at[0]))
        return take_start_tag(s, error);
    if (s->at[0] == '/' && g_ascii_isalpha(s->at[1])) {
        s->at++;
        take_end_tag(s);
    } else if (strncmp(s->at, "!--", strlen("!--")) == 0) {
        skip_past(s, "-->");
    } else if (s->at[0] == '!' || s->at[0] == '?') {
        skip_past(s, ">");
    } else {
        g_string_append(s->out, "&lt;");
    }
    return true;
}

/* A number that overflows makes gumbo write invalid UTF-8. Zero stands for U+FFFD, as it should. */
static void zero_huge_references(char *html)
{
    for (char *at = html; (at = strchr(at, '&'));) {
        if (*++at != '#')
            continue;
        bool is_hex = g_ascii_tolower(*++at) == 'x';
        at += is_hex + strspn(at + is_hex, "0");
        size_t digits = strspn(at, is_hex ? G_CSET_DIGITS "abcdefABCDEF" : G_CSET_DIGITS);
        if (digits > MOST_DIGITS)
            memset(at, '0', digits);
    }
}

char *html_screen(const char *html, GError **error)
{
    g_autoptr(GString) out = g_string_new("<!doctype html><body>");
    g_autoptr(GString) attributes = g_string_new(NULL);
    struct screen s = {.at = html, .out = out, .attributes = attributes};
    for (;;) {
        const char *markup = find_or_end(s.at, '<');
        g_string_append_len(out, s.at, markup - s.at);
        if (!*markup)
            break;
        s.at = markup + 1;
        if (!take_markup(&s, error))
            return NULL;
    }
    zero_huge_references(out->str);
    return g_string_free(g_steal_pointer(&out), FALSE);
}
