/*
 * A Mustache template as a flat list of tokens, with its standalone lines already taken out.
 * A stencil owns its tokens, and is the caller's to free.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/error.h"

enum token_kind {
    TOKEN_LINE_START, /* where a partial's indentation goes */
    TOKEN_TEXT,
    TOKEN_ESCAPED,
    TOKEN_VERBATIM,
    TOKEN_SECTION,
    TOKEN_INVERTED,
    TOKEN_END,
    TOKEN_PARTIAL,
    TOKEN_COMMENT,
};

struct token {
    enum token_kind kind;
    int line;
    char *text;   /* the text itself, or the name in a tag */
    char **path;  /* a name, split at its dots; empty for "." */
    char *indent; /* of a tag that stands alone on its line, or NULL */
    guint end;    /* the index of a section's TOKEN_END */
};

typedef struct stencil {
    char *name;
    GArray *tokens;
} stencil;

stencil *stencil_parse(const char *name, const char *source, GError **error);
void stencil_free(stencil *s);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(stencil, stencil_free)

static inline struct token *stencil_token(const stencil *s, guint index)
{
    return &g_array_index(s->tokens, struct token, index);
}

#define fail_at(error, stencil, line, format, ...)                                                 \
    fail(error, EX_CONFIG, "%s:%d: " format, (stencil)->name, line, ##__VA_ARGS__)
