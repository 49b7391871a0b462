/*
 * Writes order lines as a person would: for a bot, a default or a report's examples.
 * A game borrows the pen and uses only these functions: the members are the engine's own.
 */
#pragma once

#include "engine/question.h"

enum pen_mode {
    PEN_KEEPS_ALL,
    PEN_KEEPS_ONE, /* any of those written, with equal chances */
};

struct pen {
    GPtrArray *lines;
    enum pen_mode mode;
    int written;
    guint64 luck;       /* 0 makes pen_pick() give `low`: for examples and defaults */
    const GArray *open; /* struct open_question: what a bot is asked */
    GHashTable *notes;  /* a line to what it does; NULL unless a mail will show them */
};

void write_order(struct pen *pen, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says in a few words what the offer just written does. A mail shows that beside its link. */
void pen_explain(struct pen *pen, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * A number from `low` to `high`: a random one when a bot holds the pen, and otherwise `low`. It
 * does not use the match's dice, so it changes no roll.
 */
int pen_pick(struct pen *pen, int low, int high);

/* Whether this mailing puts the question to the bot: at all, or about one subject. */
bool pen_asked(const struct pen *pen, const struct question *q);
bool pen_asked_about(const struct pen *pen, const struct question *q, int subject);
