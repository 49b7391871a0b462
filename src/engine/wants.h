/*
 * What the open mailing asks of a seat, and how far its sheet answers that. None of it runs the
 * phase or looks at another seat's sheet.
 * A `wants` borrows from its play, and owns its list and view. The caller frees the offers.
 */
#pragma once

#include "engine/play.h"

struct want {
    const struct question *question;
    int subject;
    enum need need;
    bool ahead; /* see struct view */
};

typedef struct wants {
    GArray *list; /* struct want */
    view *view;   /* the seat's */
    const struct sheet *sheet;
    const struct phase *phase;
    bool whole_phase; /* the mailing is for all of it, as at postal pace */
} wants;

wants *wants_new(const play *p, int seat);
void wants_free(wants *w);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(wants, wants_free)

static inline const struct want *wants_at(const wants *w, guint index)
{
    return &g_array_index(w->list, struct want, index);
}

static inline bool wants_asked(const wants *w)
{
    return w->list->len > 0;
}

/* The seat's view, turned to one want. */
const view *wants_view(const wants *w, const struct want *want);

/* Whether the seat must still answer this, or (for NEED_ANY) one of this kind. */
bool wants_missing(const wants *w, const struct want *want);

bool wants_ready(const wants *w);

/* Why a line would not be carried out as things stand, after the seat's earlier orders; or NULL. */
const char *wants_warning(const wants *w, const line *l);

/* Order lines that are legal now, the most useful first. */
GPtrArray *wants_offers(const wants *w, const struct want *want);

bool phase_wants_anything(const struct phase *phase, view *public_view);

/* wants_asked() of every seat, from the public view alone. */
void wants_find_asked(const play *p, bool asked[MAX_SEATS]);
