#include "report/mustache_parse.h"

#include <string.h>

#define BLANKS " \t"

enum {
    LONGEST_NAME = 128,
};

struct parser {
    stencil *stencil;
    const char *at;
    int line;
};

static void clear_token(void *data)
{
    struct token *token = data;
    g_free(token->text);
    g_strfreev(token->path);
    g_free(token->indent);
}

static void add(struct parser *p, struct token token)
{
    token.line = p->line;
    g_array_append_val(p->stencil->tokens, token);
}

static void advance(struct parser *p, const char *to)
{
    for (; p->at < to; p->at++)
        p->line += *p->at == '\n';
}

static bool is_tag(const char *at)
{
    return at[0] == '{' && at[1] == '{';
}

static enum token_kind tag_kind(const char *tag)
{
    switch (tag[strlen("{{")]) {
    case '{':
    case '&':
        return TOKEN_VERBATIM;
    case '#':
        return TOKEN_SECTION;
    case '^':
        return TOKEN_INVERTED;
    case '/':
        return TOKEN_END;
    case '>':
        return TOKEN_PARTIAL;
    case '!':
        return TOKEN_COMMENT;
    default:
        return TOKEN_ESCAPED;
    }
}

static const char *tag_closer(const char *tag)
{
    return tag[strlen("{{")] == '{' ? "}}}" : "}}";
}

/* Where the next line starts, if this one holds only a tag that writes nothing in its place. */
static const char *after_standalone(const char *line)
{
    const char *tag = line + strspn(line, BLANKS);
    if (!is_tag(tag) || tag_kind(tag) == TOKEN_ESCAPED || tag_kind(tag) == TOKEN_VERBATIM)
        return NULL;
    const char *rest = strstr(tag, "}}");
    if (!rest)
        return NULL;
    rest += strlen("}}");
    rest += strspn(rest, BLANKS "\r");
    if (*rest == '\n')
        return rest + 1;
    return *rest == '\0' ? rest : NULL;
}

static bool check_name(const struct parser *p, const char *name, GError **error)
{
    if (*name && strchr("=<$*", *name))
        return fail_at(error, p->stencil, p->line,
                       "a tag with \"%c\" is not supported; use variables, sections, comments "
                       "and partials",
                       *name);
    if (!*name || strlen(name) > LONGEST_NAME || strpbrk(name, BLANKS "\r\n{}#^"))
        return fail_at(error, p->stencil, p->line,
                       "this tag does not hold one name; write it like {{name}} or {{#name}}");
    return true;
}

static bool read_tag(struct parser *p, const char *indent, GError **error)
{
    enum token_kind kind = tag_kind(p->at);
    const char *closer = tag_closer(p->at);
    const char *start = p->at + strlen("{{") + (kind != TOKEN_ESCAPED);
    const char *end = strstr(start, closer);
    if (!end)
        return fail_at(error, p->stencil, p->line, "this tag is never closed; end it with %s",
                       closer);

    if (kind != TOKEN_COMMENT) {
        g_autofree char *name = g_strndup(start, (size_t)(end - start));
        if (!check_name(p, g_strstrip(name), error))
            return false;
        add(p, (struct token){.kind = kind,
                              .text = g_strdup(name),
                              .path = g_strsplit(g_str_equal(name, ".") ? "" : name, ".", -1),
                              .indent = g_strdup(indent)});
    }
    advance(p, end + strlen(closer));
    return true;
}

/* Reads up to the next tag or the next line. */
static void read_text(struct parser *p)
{
    const char *end = p->at;
    while (*end && *end != '\n' && !is_tag(end))
        end++;
    end += *end == '\n';
    add(p, (struct token){.kind = TOKEN_TEXT, .text = g_strndup(p->at, (size_t)(end - p->at))});
    advance(p, end);
}

static bool read_standalone(struct parser *p, const char *next_line, GError **error)
{
    g_autofree char *indent = g_strndup(p->at, strspn(p->at, BLANKS));
    p->at += strlen(indent);
    if (!read_tag(p, indent, error))
        return false;
    advance(p, next_line);
    return true;
}

static bool read_line(struct parser *p, GError **error)
{
    const char *next_line = after_standalone(p->at);
    if (next_line)
        return read_standalone(p, next_line, error);

    add(p, (struct token){.kind = TOKEN_LINE_START});
    do {
        if (!is_tag(p->at))
            read_text(p);
        else if (!read_tag(p, NULL, error))
            return false;
    } while (*p->at && p->at[-1] != '\n');
    return true;
}

static bool pair_sections(stencil *s, GError **error)
{
    g_autoptr(GQueue) open = g_queue_new();
    for (guint i = 0; i < s->tokens->len; i++) {
        struct token *token = stencil_token(s, i);
        if (token->kind == TOKEN_SECTION || token->kind == TOKEN_INVERTED)
            g_queue_push_head(open, token);
        if (token->kind != TOKEN_END)
            continue;

        struct token *section = g_queue_pop_head(open);
        if (!section)
            return fail_at(error, s, token->line, "{{/%s}} closes no section; remove it",
                           token->text);
        if (!g_str_equal(section->text, token->text))
            return fail_at(error, s, token->line,
                           "{{/%s}} does not close the section from line %d; write {{/%s}} first",
                           token->text, section->line, section->text);
        section->end = i;
    }
    const struct token *section = g_queue_peek_head(open);
    if (section)
        return fail_at(error, s, section->line, "this section is never closed; end it with {{/%s}}",
                       section->text);
    return true;
}

stencil *stencil_parse(const char *name, const char *source, GError **error)
{
    g_autoptr(stencil) s = g_new(stencil, 1);
    s->name = g_strdup(name);
    s->tokens = g_array_new(FALSE, FALSE, sizeof(struct token));
    g_array_set_clear_func(s->tokens, clear_token);

    struct parser p = {.stencil = s, .at = source, .line = 1};
    while (*p.at)
        if (!read_line(&p, error))
            return NULL;
    return pair_sections(s, error) ? g_steal_pointer(&s) : NULL;
}

void stencil_free(stencil *s)
{
    g_array_unref(s->tokens);
    g_free(s->name);
    g_free(s);
}
