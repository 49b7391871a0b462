/* One line of a sheet: its choices, each with any condition, and how long it holds. */
#pragma once

#include "engine/state/rules.h"

/*
 * How long a line stays on file. When several could answer a question, they are tried in this
 * order.
 */
enum lifetime {
    LIFETIME_NOW,
    LIFETIME_DUE, /* a plan whose phase has come */
    LIFETIME_ALWAYS,
    LIFETIME_PLAN, /* answers nothing yet */
};

enum comparison {
    IS_BELOW,
    IS_AT_MOST,
    IS_EQUAL,
    IS_NOT_EQUAL,
    IS_AT_LEAST,
    IS_ABOVE,
};
extern const struct names comparison_names;
bool comparison_holds(enum comparison comparison, gint64 left, gint64 right);

struct choice {
    const struct verb *verb;
    char *text; /* the order, in its one true spelling */
    char *fact; /* or NULL, if it has no `if` */
    enum comparison comparison;
    int number;
};

enum {
    MOST_CHOICES = 24,
};

typedef struct line {
    enum lifetime lifetime;
    char *slot;
    int subject; /* or NONE, for any */
    GArray *choices;
    bool tried; /* in this phase */

    /* These last only while a mail is filed or a turn is resolved. */
    bool fresh, spent, used_in_list, success_told, failure_told;
} line;

line *line_new(enum lifetime lifetime);
line *line_copy(const line *l); /* as saving and loading it would leave it */
void line_free(line *l);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(line, line_free)

static inline const struct choice *line_choice(const line *l, guint index)
{
    return &g_array_index(l->choices, struct choice, index);
}

static inline const struct verb *line_verb(const line *l)
{
    return line_choice(l, 0)->verb;
}

enum veil {
    UNVEILED,
    VEILED, /* without the text that is meant only for the moderator */
};

/* As a player would write it. The caller frees these. */
char *line_text(const line *l, enum veil veil);
char *choice_text(const struct choice *choice, enum veil veil);

static inline bool line_answers(const line *l, const struct question *q, int subject)
{
    if (l->lifetime == LIFETIME_PLAN ||
        (subject != NONE && l->subject != NONE && l->subject != subject))
        return false;
    for (guint i = 0; i < l->choices->len; i++)
        if (question_takes(q, line_choice(l, i)->verb))
            return true;
    return false;
}

enum {
    PRECEDENCES = 2 * LIFETIME_PLAN,
};

/*
 * The order in which lines are tried, from 0: this turn's, then plans, then standing orders. Within
 * each, a line about this subject comes before a line about any.
 */
static inline int line_precedence(const line *l, int subject)
{
    return 2 * (int)l->lifetime + (subject != NONE && l->subject == NONE);
}

/* Whether the line can answer again after it has answered once. */
bool line_is_reusable(const line *l, const struct question *q);

/* Whether a choice has no `if`, or one that is true for this view. */
bool choice_applies(const struct choice *choice, const view *v);

json_object *line_save(const line *l, enum veil veil);
line *line_load(const rules *r, json_object *json); /* NULL if it is damaged */
