/* Cuts an order into words and dashes. The engine's words would leave "par-bur" as one. */
#pragma once

#include "box.h"

enum {
    MOST_TOKENS = 48,
};

struct token {
    char text[NAME_SIZE]; /* folded; "-" for any dash or arrow; empty past the last */
    const char *start, *end;
    int bracket; /* the outermost one that it is in, counted from 1; or 0 */
    bool after_slash;
    bool after_pause; /* such as a comma, or the opening of a bracket */
};

struct tokens {
    int count;
    struct token items[MOST_TOKENS + 1];
    bool has_question_mark; /* outside any remark */
    const char *end;        /* of the text, or its `else` */
};

/* It stops at an `else` outside brackets, and leaves out a remark after "#" or "//". */
void tokens_read(const char *text, struct tokens *tokens);

/* Keeps only the first `count`, as if the text ended after them. */
void tokens_cut(struct tokens *tokens, int count);
