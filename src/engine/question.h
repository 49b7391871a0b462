/*
 * Verbs and questions: what a seat can say, and what the rules can ask.
 * A game declares them as constants.
 */
#pragma once

#include "engine/view.h"

struct pen;
struct reader;
struct table;

/* Declared once, for the parser, the help and the examples. */
struct verb {
    const char *name;
    const char *usage;   /* "give CARD to SEAT" */
    const char *help;    /* a sentence */
    const char *example; /* one that reads in any match with the standard components */

    /*
     * Reads what follows the verb into a zeroed order. NULL if nothing does. It settles spelling
     * only: `g` is the seat's view, of now or of some later time, and legality is for `check`.
     */
    bool (*read)(struct reader *r, const struct state *g, struct order *o);

    /* Why the order is illegal, in words that follow "not carried out: "; or NULL. */
    const char *(*check)(const view *v, const struct order *o);

    /*
     * For a verb that uses read_position(): the number of the next such order to be asked for. A
     * mail sent in mid-phase counts on from there. NULL is 1.
     */
    int (*next_position)(const view *v);

    const char *slot;  /* if it is not the verb's own; see also mark_slot() */
    bool several;      /* one mail may put several lines in the slot */
    bool lasting;      /* a line answers for the whole phase, not once */
    bool standing;     /* a preference: it stays on file without `always` */
    bool block;        /* its text may run over several lines, to `end` */
    bool confidential; /* all of it is text for the moderator, kept out of the history */

    /* For the moderator's verbs only: acts at the pause where it was given. */
    void (*rule)(struct state *g, struct table *t, const struct order *o);
};

enum need {
    NEED_NOTHING,  /* public facts leave no choice, so the question is not put */
    NEED_OPTIONAL, /* the seat is ready without an answer */
    NEED_ANY,      /* the seat is ready with an answer to any one question of this kind */
    NEED_ANSWER,
};

/* Each function is given a view with the seat and subject in hand. Any may be NULL. */
struct question {
    const char *name;
    const char *prompt;              /* "Vote for a political card" */
    const struct verb *const *verbs; /* VERBS(&a, &b) */

    /* How many things it may be asked about, such as ships or action rounds; see ask_about(). */
    int subjects;

    /* Asked until nothing answers, as `while (ask(...))`. At exact pace that is one mailing. */
    bool repeats;

    /*
     * May be put to a seat again in the same phase, when its next line answers. So a receipt judges
     * each line after those before it. Unlike a list, each asking can stop a turn at exact pace.
     * A line that names no subject answers once, and not for each.
     */
    bool recurs;

    /* Never stops a turn, even at exact pace: for preferences. */
    bool never_waits;

    /* Asked along with the question declared before it, a subject at a time: A1 B1 A2 B2. */
    bool in_step;

    /*
     * When it is not put, the lines written for it are told what `check` has against them, and not
     * just that the need did not arise. That spends them, so it is not for a question whose lines a
     * later asking could still use.
     */
    bool explains_skip;

    /* A legal answer may yet come to nothing, as an offer does, so the rules call tell_fate(). */
    bool fate_is_open;

    /* Sees public facts only, or being asked would betray a hand. NULL is NEED_ANSWER. */
    enum need (*need)(const view *v);

    /* The prompt with its particulars, by because(). */
    const char *(*explain)(const view *v);

    /* What this question requires of an order, beyond its verb's own check. */
    const char *(*check)(const view *v, const struct order *o);

    /* Writes the harmless default, which must be legal. If it writes none, ask() is false. */
    void (*fallback)(const view *v, struct pen *pen);

    /*
     * Writes legal answers, the most useful first. A report shows a few as examples and the random
     * bot picks one, so between them they should reach all that the verbs can do.
     */
    void (*offer)(const view *v, struct pen *pen);

    /*
     * Does to a scratch copy of the seat's view what a legal order is likely to do. A receipt then
     * judges each line after those before it, taking the questions as the phase declares them.
     */
    void (*foresee)(struct state *g, int seat, int subject, const struct order *o);
};

#define VERBS(...) ((const struct verb *const[]){__VA_ARGS__, NULL})
#define QUESTIONS(...) ((const struct question *const[]){__VA_ARGS__, NULL})

enum {
    ORDER_SIZE = 512, /* the most that a game's `struct order` may take */
};

/* The engine's own, from here on. */

/* Room for any game's order. */
union any_order {
    const struct verb *verb;
    char bytes[ORDER_SIZE];
};

bool question_takes(const struct question *q, const struct verb *verb);
enum need question_need(const struct question *q, const view *public_view);
const char *question_prompt(const struct question *q, const view *v);

/* Why an order does not answer a question, or NULL. */
const char *question_check(const struct question *q, const view *v, const union any_order *order);
