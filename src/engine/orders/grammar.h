/*
 * The order language above the verbs:
 *
 *     line   = ["always" | "plan"] choice {"else" choice}
 *     choice = ["if" FACT COMPARISON NUMBER "then"] order
 *
 * After `else`, the verb and its subject may be left out.
 */
#pragma once

#include "engine/orders/line.h"

/* What a mail's lines are read against. */
struct grammar {
    const view *view;
    GStringChunk *texts;
    GString *spelled;  /* room for the order in hand */
    GArray *positions; /* the last number given to each sequence of orders */
};

struct grammar grammar_new(const view *v);
struct grammar grammar_copy(const struct grammar *grammar); /* that numbers orders on from there */
void grammar_clear(struct grammar *grammar);

/* What came of reading a line, good or bad. */
typedef struct reading {
    line *line;              /* NULL if it could not be read to its end, even by guessing */
    struct phrase why;       /* empty if it was read with no guess */
    const struct verb *verb; /* the last that was tried, or NULL */
    enum lifetime lifetime;  /* as the line asks, with `always` or `plan` */
    char *slot;              /* as much of it as was read, or NULL */
    int position;            /* if it is a numbered order, its place in its sequence; else NONE */
    bool names_something, loose, has_free_text; /* these and the next are as in struct reader */
    int shortest_cut;
    union any_order first; /* the order of the line's first choice */
} reading;

void reading_clear(reading *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(reading, reading_clear)

enum guessing {
    GUESS,
    STRICT,
};

/* Reads a line into a zeroed `result`, and says whether it was faultless. */
bool grammar_read(const struct grammar *grammar, const char *text, enum guessing guessing,
                  reading *result);

/* Makes the next unnumbered order of the same sequence follow this one. */
void grammar_count(struct grammar *grammar, const reading *result);

/* What parts several orders on a line, in a game that has a notation. */
#define ORDER_SEPARATORS ",;"

/* The verb of the order that starts the text, by its first word or the game's notation; or NULL. */
const struct verb *grammar_verb(const view *v, const char *text);

/* Whether the text starts as an order does, and not as "If you have this mail in error" does. */
bool grammar_starts_order(const view *v, const char *text);

/*
 * Reads one order of a known verb, which starts the text, with no `if` or `else`. Returns why it
 * cannot, by because(), or NULL. `spelled`, if not NULL, gets its one true spelling to free.
 */
const char *grammar_read_order(const view *v, const struct verb *verb, const char *text,
                               GStringChunk *texts, union any_order *order, char **spelled);

/* Whether a choice passes its verb's check in the grammar's view. */
bool grammar_passes_check(const struct grammar *grammar, const struct choice *choice);

/* Why none of the choices of the line that was read can ever be legal, by because(); or NULL. */
const char *grammar_find_impossible(const struct grammar *grammar, const reading *read);
