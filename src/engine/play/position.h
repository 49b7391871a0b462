/*
 * Where a match stands: its phase's starting state, the answers since, and the state last shown.
 * A position owns its states, its log and its calls, until position_clear().
 */
#pragma once

#include "engine/state/rules.h"

enum log_kind {
    LOG_ANSWER,
    LOG_PASSED,   /* a place where the phase might have stopped, and is now past */
    LOG_ADJUSTED, /* the text is a JSON Pointer, a newline and a value */
    LOG_RULED,    /* the text is one of the game's rulings */
};

static inline bool log_is_ruling(enum log_kind kind)
{
    return kind == LOG_ADJUSTED || kind == LOG_RULED;
}

struct log_entry {
    enum log_kind kind;
    const struct question *question;
    int seat, subject;
    char *text; /* NULL if there was no order */
};

/* A question that has been put to a seat in mid-phase. The turn stops for it only once. */
struct call {
    const struct question *question;
    int seat, subject;
    bool awaited; /* in the mailing that is out now */
};

struct position {
    int phase;  /* or MATCH_OVER */
    int serial; /* a running count of phases, which picks the dice */
    bool open;  /* the phase has run as far as a mailing */
    struct state *start, *shown;
    GArray *log;   /* struct log_entry */
    GArray *calls; /* struct call */
};

GArray *position_new_log(void);

/* A position at the start of a phase. It takes the state. */
void position_init(struct position *at, const rules *r, struct state *g, int phase, int serial);
void position_copy(const struct position *from, const rules *r, struct position *to);
void position_clear(struct position *at);

/* Whether the mailing puts only some calls, and not the whole phase. */
bool position_awaits_calls(const struct position *at);

json_object *position_save(const struct position *at, const rules *r);

/* Checks everything, then replaces `at`. */
bool position_load(struct position *at, const rules *r, json_object *json, GError **error);

/* Brings a position that was saved under an earlier revision to the form that now loads. */
void position_migrate(const struct game *game, int from, json_object *json);
