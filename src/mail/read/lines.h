/* A body as the lines that its reader sees, whether it came as plain text or as HTML. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum line_kind {
    LINE_TYPED,
    LINE_QUOTED,
    LINE_SIGNATURE,
    LINE_NOTICE,    /* what a program adds: a disclaimer, a warning, a phone's sign-off */
    LINE_RULE,      /* an <hr> */
    LINE_QUOTE_TAG, /* markup with which a program opens an unmarked quote */
};

/* A frame is a <blockquote> around a line. Each kind is likelier than the last to hold a quote. */
enum line_frame {
    FRAME_NONE,
    FRAME_BARE,   /* as an indent button makes it */
    FRAME_BARRED, /* as both a reply and an editor's quote button make it */
    FRAME_CITED,
};

struct line {
    char *text; /* with no blanks at its end */
    enum line_kind kind;
    enum line_frame frame;
    int depth;        /* how many quote marks and frames it is within */
    int indent;       /* in columns, with any that its markup adds */
    bool is_doubtful; /* it is taken for a quote, but the sender may have typed it */
    bool is_full;     /* so long that the sender's program may have wrapped it */
    bool is_far; /* so far down the mail that no attribution or header block is looked for on it */
};

/* An array of struct line. */
GArray *lines_new(void);

/* Adds a copy of tidy text. A line that starts with a quote mark is quoted, whatever `kind` is. */
struct line *lines_add(GArray *lines, const char *text, size_t length, enum line_kind kind);

/* Whether there are more than LIMIT_TEXT_LINES. The mail will be refused, so add no more. */
bool lines_are_too_many(const GArray *lines);

static inline struct line *lines_at(const GArray *lines, guint index)
{
    return &g_array_index(lines, struct line, index);
}

/* The first line from `index` on that shows anything, or the number of lines. */
guint lines_skip_blank(const GArray *lines, guint index);

/* Whether there is such a line, and of that kind. */
bool lines_is(const GArray *lines, guint index, enum line_kind kind);

/* Gives a kind to the lines from `first` up to `end`. */
void lines_mark(GArray *lines, guint first, guint end, enum line_kind kind);

/* Past the quote marks and blanks at the start of a text. */
const char *lines_unmark(const char *text);

/* Past the blanks at the start of a text. */
const char *lines_unindent(const char *text);
