/* A game made ready for one match: its seats, its components, and the tables derived from them. */
#pragma once

#include "engine/state/game_source.h"
#include "engine/state/redaction.h"

typedef struct rules {
    const struct game *game; /* held */
    struct box *box;
    redaction *redaction;
    GPtrArray *verbs;     /* the players', in the order in which the phases ask for them */
    GPtrArray *questions; /* likewise */
    GPtrArray *fact_words;
    struct names fact_names; /* every fact, those that the components add included */
    json_object *defaults;   /* the options that the components set, as "KEY=VALUE" */
    char *own_rulebook;      /* the host's, in Markdown; or NULL */
} rules;

/* Checks the seats and the components; an error in these gives the file and the line. */
rules *rules_new(const struct game *standard, const struct seats *seats, const components *parts,
                 GError **error);
void rules_free(rules *r);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rules, rules_free)

/* Rules with the standard components and invented seats. */
rules *rules_standard(const struct game *game, int seat_count, GError **error);

/* Adds a seat if its name is good and new. */
bool seats_add(struct seats *seats, const char *name, GError **error);

/* ada, bob, cyd and so on, for matches among bots. */
void seats_invent(struct seats *seats, int count);

bool game_takes_seats(const struct game *game, int count, GError **error);

static inline const struct seats *rules_seats(const rules *r)
{
    return (const struct seats *)r->box;
}

/* Each gives NULL or NONE for an unknown name. */
const struct verb *rules_verb(const rules *r, const char *name);
const struct question *rules_question(const rules *r, const char *name);
int rules_phase(const rules *r, const char *name);
bool rules_is_first_word(const rules *r, const char *folded); /* of some orders */
bool rules_fact(const view *v, const char *name, int *value);
bool phase_takes(const struct phase *phase, const struct verb *verb);

bool rules_have_picture(const rules *r);

/* States are the caller's to g_free(). */
struct state *state_new(const rules *r);
struct state *state_copy(const rules *r, const struct state *g);
struct state *state_load(const rules *r, json_object *json, GError **error);
json_object *state_save(const rules *r, const struct state *g, int viewer);
bool state_equal(const rules *r, const struct state *a, const struct state *b);

/* Puts a value at a JSON Pointer if the schema allows it there. `audited` asks the game too. */
bool state_adjust(const rules *r, struct state *g, const char *pointer, const char *value,
                  bool audited, GError **error);
