/*
 * The order lines that a seat has on file.
 * A sheet owns its lines and refusals, until sheet_clear().
 */
#pragma once

#include "engine/orders/line.h"

enum {
    MOST_LINES = 1000,
    LONGEST_ORDER = 4000, /* characters */
};

/* A line that was not taken. It keeps its seat from being ready. */
struct refusal {
    char *line;
    char *why;
    char *suggestion; /* the nearest valid spelling, or NULL */
    char *usage;      /* of its verb, or NULL */
    char *slot;       /* as much of it as is known; empty if none */
    guint place;      /* how many of the sheet's lines came before it */
    bool in_list;     /* its mail filed other lines in its slot, which a resent line leaves there */
    bool fresh;       /* in the mail being filed */
};

struct sheet {
    GPtrArray *lines;
    GArray *refusals;
    bool wait, done;
    bool speed; /* at balanced pace no turn stops for the seat. It stands until it is taken back */
    json_object *claims; /* see claims.h */
};

void sheet_init(struct sheet *s);
void sheet_clear(struct sheet *s);

/* The first drops everything, and the second all but standing orders. */
void sheet_wipe(struct sheet *s);
void sheet_keep_standing(struct sheet *s);

/* Into an empty sheet. */
void sheet_copy(const struct sheet *from, struct sheet *to);

static inline line *sheet_line(const struct sheet *s, guint index)
{
    return s->lines->pdata[index];
}

static inline struct refusal *sheet_refusal(const struct sheet *s, guint index)
{
    return &g_array_index(s->refusals, struct refusal, index);
}

/*
 * These keep each refusal in its place among the lines. The sheet takes the line.
 */
void sheet_insert(struct sheet *s, guint index, line *l);
void sheet_remove(struct sheet *s, guint index);

/* In a list, a plan or a standing order gives way to any nearer line in its slot. */
bool sheet_overrides(const struct sheet *sheet, const line *l);

/* Plans for this phase come due, and those that have missed their time are dropped. */
void sheet_begin_phase(struct sheet *s, const struct phase *phase, const struct state *public);

/* Only standing orders and untried plans outlive their phase. */
void sheet_end_phase(struct sheet *s);

/* Drops the lines that the turn used up, and what was said about that turn. */
void sheet_end_turn(struct sheet *s);

/* A veiled sheet has only what a replay needs: a refused line could hold anything. */
json_object *sheet_save(const struct sheet *s, enum veil veil);
bool sheet_load(struct sheet *s, const rules *r, json_object *json, GError **error);
