#include "report/markdown.h"

#include <stdbool.h>
#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"

/*
 * A git forge makes links of addresses and mentions even if they are escaped with backslashes. An
 * empty comment inside one prevents that.
 */
#define LINK_BREAKER "<!-- -->"

enum {
    SHORTEST_FENCE = 3,
    LONGEST_FENCE = 255,    /* cmark counts no further, so this many close any longer fence */
    LONGEST_SPAN_MARK = 80, /* and it takes no more than this for the edge of a code span */
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
};

static char *on_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *(at = text_copy_plain(line, at)); at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_iscntrl(c) && c != LINE_SEPARATOR && c != PARAGRAPH_SEPARATOR)
            g_string_append_unichar(line, c);
        else if (c != '\r' || at[1] != '\n')
            g_string_append_c(line, ' ');
    }
    return g_string_free(line, FALSE);
}

/* The character that would start a list, quote, rule or underline if the text began a line. */
static const char *block_marker(const char *text)
{
    if (*text == '>' || (*text && strchr("-+=:", *text) && !g_ascii_isalnum(text[1])))
        return text;
    const char *mark = text + strspn(text, DIGITS);
    if (mark > text && (*mark == '.' || *mark == ')') && (mark[1] == ' ' || mark[1] == '\0'))
        return mark;
    return NULL;
}

/*
 * Whether the text after an "&" could make an entity. At the end of the text it could, since the
 * template may go on with a semicolon.
 */
static bool may_be_entity(const char *name)
{
    while (g_ascii_isalnum(*name) || *name == '#')
        name++;
    return *name == ';' || *name == '\0';
}

static bool follows_www(const char *text, const char *at)
{
    const size_t length = strlen("www");
    return (size_t)(at - text) >= length && g_ascii_strncasecmp(at - length, "www", length) == 0;
}

/*
 * Whether this character needs escaping. Some are harmless between certain neighbours, but at
 * either end of the text we cannot know what the template puts next to it.
 */
static bool is_inline_marker(const char *text, const char *at)
{
    int before = at > text ? at[-1] : '\0';
    int after = (unsigned char)at[1];
    switch (*at) {
    case '\\':
    case '`':
    case '[':
    case ']':
    case '|':
    case '~':
    case '$':
        return true;
    case '*':
        return before != ' ' || after != ' ';
    case '_':
        return !g_ascii_isalnum(before) || !g_ascii_isalnum(after);
    case '<':
        return after != ' ';
    case '#':
        return (before == ' ' || before == '\0') && !g_ascii_isalnum(after);
    case '&':
        return may_be_entity(at + 1);
    case ':':
        return after == '/';
    case '.':
        return follows_www(text, at);
    default:
        return false;
    }
}

/*
 * Whether a character must be written as an entity, because a backslash would not do. A space at
 * either end could indent, break the line or undo the emphasis around it. And in a table even an
 * escaped backslash escapes a pipe that follows it.
 */
static bool needs_entity(const char *text, const char *at)
{
    bool is_last = *g_utf8_next_char(at) == '\0';
    if (*at == '\\')
        return is_last;
    return (at == text || is_last) && g_unichar_isspace(g_utf8_get_char(at));
}

void markdown_escape(GString *out, const char *text)
{
    g_autofree char *line = on_one_line(text);
    const char *marker = block_marker(line);
    if (*line == '(' && out->len > 0 && out->str[out->len - 1] == ']')
        marker = line;

    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isalnum(*at)) { /* nearly all */
            g_string_append_c(out, *at);
            continue;
        }
        if (needs_entity(line, at)) {
            g_string_append_printf(out, "&#%u;", g_utf8_get_char(at));
            continue;
        }
        if (at == marker || is_inline_marker(line, at))
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, g_utf8_get_char(at));
        if (*at == '@' && at[1] != ' ')
            g_string_append(out, LINK_BREAKER);
    }
}

/* Steps past the next run of backticks and returns its length, or 0 if none is left. */
static size_t next_backticks(const char **at)
{
    *at += strcspn(*at, "`");
    size_t run = strspn(*at, "`");
    *at += run;
    return run;
}

static size_t longest_backticks(const char *text)
{
    size_t longest = 0;
    for (size_t run; (run = next_backticks(&text)) > 0;)
        longest = MAX(longest, run);
    return longest;
}

char *markdown_fence(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *tidy = text_tidy(valid);
    size_t longest = longest_backticks(tidy);
    g_autofree char *fence = g_strnfill(MAX(longest + 1, SHORTEST_FENCE), '`');

    GString *block = g_string_new(fence);
    g_auto(GStrv) lines = g_strsplit(tidy, "\n", -1);
    for (char **line = lines; *line && (**line || line[1]); line++) {
        /* An indented line cannot close a fence. */
        bool would_close = strspn(*line + strspn(*line, " "), "`") >= LONGEST_FENCE;
        g_string_append(g_string_append(block, would_close ? "\n    " : "\n"), *line);
    }
    g_string_append(g_string_append_c(block, '\n'), fence);
    return g_string_free(block, FALSE);
}

/* The shortest run of backticks that is not in the text, or 0 if every usable one is. */
static size_t unused_backticks(const char *text)
{
    bool used[LONGEST_SPAN_MARK + 1] = {false};
    for (size_t run; (run = next_backticks(&text)) > 0;)
        if (run <= LONGEST_SPAN_MARK)
            used[run] = true;
    for (size_t run = 1; run <= LONGEST_SPAN_MARK; run++)
        if (!used[run])
            return run;
    return 0;
}

char *markdown_code(const char *text)
{
    g_autofree char *line = on_one_line(*text ? text : " ");
    g_autofree char *mark = g_strnfill(unused_backticks(line), '`');

    /* Even in a span, "]:" turns the link around it into the definition of one. */
    if (!*mark || strstr(line, "]:")) {
        GString *escaped = g_string_new(NULL);
        markdown_escape(escaped, line);
        return g_string_free(escaped, FALSE);
    }

    /* A reader takes one space off each end, if both have one and there is more than spaces. */
    char last = line[strlen(line) - 1];
    bool is_spaced = *line == ' ' && last == ' ' && line[strspn(line, " ")] != '\0';
    const char *pad = *line == '`' || last == '`' || is_spaced ? " " : "";
    return g_strconcat(mark, pad, line, pad, mark, NULL);
}
