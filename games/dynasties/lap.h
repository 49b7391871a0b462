/* A lap: each seat that is still in the round makes a move. */
#pragma once

#include "dynasties.h"

enum {
    MOST_MOVES_LISTED = 512,
};

struct moves {
    int count;
    struct move items[MOST_MOVES_LISTED];
};

static inline struct move plain_move(enum move_kind kind)
{
    return (struct move){.kind = kind, .card = NONE, .keep = NONE, .space = QUEUE};
}

/* The special that a move plays, or NONE. */
static inline int special_of(const struct state *g, const struct move *m)
{
    return m->kind == MOVE_SPECIAL ? action_card(g, m->card)->special : NONE;
}

/* Whether the move places a prince or princess. Using a character that does so is not counted. */
static inline bool is_placement(const struct state *g, const struct move *m)
{
    return m->kind == MOVE_PRINCE || m->kind == MOVE_PRINCESS || special_of(g, m) == SPECIAL_CITY;
}

static inline bool uses_character(const struct state *g, const struct move *m)
{
    return m->kind == MOVE_CHARACTER || special_of(g, m) == SPECIAL_CHARACTER;
}

static inline struct gift power_of(const struct state *g, int character)
{
    return g->box->characters.items[character].power;
}

/* D19: what a move says about pink goods overrides the seat's standing order. */
static inline enum pink_use pink_use_for(const struct seat *s, const struct move *m)
{
    return m->pink != PINK_LAST ? m->pink : s->pink;
}

/* D17: with no member to put on an upper space, a seat can only queue. */
static inline bool may_take_track_space(const struct state *g, int seat)
{
    return dynasties_members_at_home(g, seat) > 0;
}

/* lap.c */
int dynasties_lap(struct state *g, struct table *t);
void dynasties_make_move(struct state *g, struct table *t, int seat, const struct move *m);

/* moves.c */
struct price dynasties_price(const struct state *g, const struct move *m);
bool dynasties_payment(const struct state *g, int seat, const struct move *m, struct goods *paid);
int dynasties_card_for(const struct state *g, int seat, const struct move *m);
const char *dynasties_move_fault(const view *v, const struct move *m);
const char *dynasties_move_bar(const view *v, const struct move *m, bool later);

/* move_list.c */
void dynasties_list_moves(const view *v, struct moves *moves);
struct phrase dynasties_spell_move(const struct state *g, const struct move *m);

/* outlook.c */
int dynasties_outlook(const struct state *g, int seat);
void dynasties_rank_moves(const view *v, struct moves *moves);

/* move_orders.c, pink_order.c, retrade_order.c */
extern const struct question dynasties_move, dynasties_pink, dynasties_retrade;
