/*
 * The inside of a game in Lua, for this folder alone.
 *
 * The script's declarations become an ordinary `struct game`, with a schema, verbs and questions.
 * Each of its functions is a call into the runtime (the .lua files here), which calls the script.
 * The state stays a C struct: a call gets it as fresh tables, and a phase's tables are read back.
 */
#pragma once

#include "engine/state/rules.h"
#include "lua/machine.h"

enum {
    MOST_SLOTS = 6, /* the things that one form names */
};

struct scripted {
    struct game game;
    struct game_source source;
    json_object *declared; /* what declare.lua gives. The game's texts point into it */
    GPtrArray *owned;      /* all else that the game points to */

    struct meter meter;
    machine *for_phases; /* made when it is first needed */
    machine *for_views;  /* these are called while a phase waits in `ask` */
    char *fault;         /* the first since the engine last asked */
    struct phrase reason;

    const struct type **kinds; /* by their numbers in `declared` */
    struct form *forms;
    struct question *questions;
    struct fact *facts;
};

struct box {
    struct seats seats;
    struct scripted *scripted;
};

/* A verb, and the form that its orders are read by. */
struct form {
    struct verb verb;
    int number; /* from 1 */
    json_object *parts;
};

struct order {
    const struct verb *verb;
    struct wishes
        slots[MOST_SLOTS]; /* each has a number or an index for each thing that it names */
    const char *text;
};

/*
 * A call of an entry of entries.lua. That is given its number, the state's tables, and the seat,
 * subject and order if any.
 */
struct errand {
    const char *entry;
    int number; /* of the question, phase or fact, from 1; or 0 */
    const struct state *g;
    int viewer;
    int seat, subject; /* or NONE */
    const struct order *order;

    bool changes_state;
    struct table *table; /* for dice and the story; or NULL */
    struct pen *pen;     /* for a bot's luck; or NULL */
    bool ahead;          /* see struct view */
    bool is_for_later;   /* the order is a plan or a standing order */
};

static inline struct errand errand_for(const char *entry, int number, const view *v)
{
    return (struct errand){entry,
                           number,
                           v->g,
                           v->seat,
                           v->seat < 0 ? NONE : v->seat,
                           .subject = v->subject,
                           .ahead = v->ahead};
}

static inline struct scripted *scripted_of(const struct state *g)
{
    return box_of(g)->scripted;
}

/* Zeroed memory that lasts as long as the game. */
static inline void *scripted_alloc(struct scripted *s, size_t count, size_t size)
{
    g_ptr_array_add(s->owned, g_malloc0_n(MAX(count, 1), size));
    return s->owned->pdata[s->owned->len - 1];
}

static inline json_object *item_at(json_object *list, size_t index)
{
    return index < json_length(list) ? json_object_array_get_idx(list, index) : NULL;
}

static inline json_object *list_in(json_object *record, const char *key)
{
    return json_member(record, key, json_type_array);
}

/* The type whose number a declaration has under that key. */
static inline const struct type *scripted_type(const struct scripted *s, json_object *declared,
                                               const char *key)
{
    return s->kinds[json_member_int(declared, key, 1) - 1];
}

/* declared_types.c: makes `kinds`, and the state's schema. */
bool scripted_make_types(struct scripted *s, GError **error);

/* declared_orders.c: makes the verbs and the questions. */
void scripted_make_orders(struct scripted *s);

/* A NULL-terminated list of the verbs or questions that a list of numbers names. */
const struct verb *const *scripted_verbs(struct scripted *s, json_object *numbers);
const struct question *const *scripted_questions(struct scripted *s, json_object *numbers);
void scripted_play_bot(const view *v, struct pen *pen);

/* showing.c */
void scripted_describe(const view *v, page *p);
void scripted_draw(const struct state *g, canvas *c);
