/*
 * What things are called. In C a card, a hex or a seat is an index; in orders and in JSON it is a
 * name. A `struct names` says where the names are kept, and serves the schema and the parser alike.
 */
#pragma once

#include <stddef.h>

#include "engine/list.h"

/* Each game defines these three. The engine relies only on their first members. */
struct box;   /* starts with `struct seats seats`: the components, fixed for the match */
struct state; /* starts with `const struct box *box`, its only pointer: all that changes */
struct order; /* starts with `const struct verb *verb`: one order, as read */

enum {
    MAX_SEATS = 64,
    NAME_SIZE = 48,
    SEAT_NAME_LETTERS = 24,
    SEAT_NAME_SIZE = 4 * SEAT_NAME_LETTERS + 1,
};

/* Who may look, besides the seats. None of them is NONE, which means nobody. */
enum {
    EVERYONE = -4,
    MODERATOR = -2, /* sees what any seat sees */
    HOST = -3,      /* sees all, to save it */
};

struct seats {
    int count;
    char names[MAX_SEATS][SEAT_NAME_SIZE];
};

struct names {
    const char *noun; /* what one of them is, for messages */
    const char *const *words;
    int word_count;
    bool in_state;
    size_t count_at, first_at, stride;
    size_t alias_at; /* a second name that orders may use, or 0 */
};

/* Names fixed by the rules: WORDS("colour", [RED] = "red", [BLUE] = "blue"). */
#define WORDS(noun_, ...)                                                                          \
    {                                                                                              \
        .noun = noun_, .words = (const char *const[]){__VA_ARGS__},                                \
        .word_count = sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)                       \
    }

#define NAMES_IN_(record, noun_, list, ...)                                                        \
    {                                                                                              \
        .noun = noun_, .count_at = offsetof(record, list.count),                                   \
        .first_at = offsetof(record, list.items[0].name),                                          \
        .stride = sizeof(((record *)0)->list.items[0]), __VA_ARGS__                                \
    }

/* The `name` members of a LIST in the box, with an `alias` member if you like. */
#define BOX_NAMES(noun, list) NAMES_IN_(struct box, noun, list)
#define BOX_NAMES_AND_ALIASES(noun, list)                                                          \
    NAMES_IN_(struct box, noun, list, .alias_at = offsetof(struct box, list.items[0].alias))

/* The same for a public LIST in the state. These serve the parser only. */
#define STATE_NAMES(noun, list) NAMES_IN_(struct state, noun, list, .in_state = true)

extern const struct names seat_names;

static inline const struct box *box_of(const struct state *g)
{
    return *(const struct box *const *)g;
}

static inline int seat_count(const struct state *g)
{
    return ((const struct seats *)box_of(g))->count;
}

#define FOR_EACH_SEAT(seat, g) for (int seat = 0; seat < seat_count(g); seat++)

const char *seat_name(const struct state *g, int seat);
const char *name_of(const struct state *g, const struct names *names, int index);

/* `holder` is the box or the state, whichever keeps these names. */
const void *names_holder(const struct names *names, const struct state *g);

static inline int names_count(const struct names *names, const void *holder)
{
    if (names->words || !holder) /* Fixed words need no holder. */
        return names->word_count;
    return *(const int *)((const char *)holder + names->count_at);
}

static inline const char *names_at(const struct names *names, const void *holder, int index)
{
    if (index < 0 || index >= names_count(names, holder))
        return "none";
    if (names->words)
        return names->words[index];
    return (const char *)holder + names->first_at + (size_t)index * names->stride;
}

/* Or NULL. */
static inline const char *names_alias(const struct names *names, const void *holder, int index)
{
    if (!names->alias_at)
        return NULL;
    const char *alias = (const char *)holder + names->alias_at + (size_t)index * names->stride;
    return *alias ? alias : NULL;
}

/* The index of a whole name, in any case, or NONE. */
int names_find(const struct names *names, const void *holder, const char *name);

/* The engine's own, from here on. */

/* Says that `typed` is not one of the names, and lists them if they are few. Free it. */
char *names_explain(const struct names *names, const void *holder, const char *typed);

/* Why a seat, or a component, cannot have this name; or NULL. */
const char *seat_name_fault(const char *name);
const char *component_name_fault(const char *name);
