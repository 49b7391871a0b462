/*
 * What the open mailing asks of a seat, and how far its sheet answers that. None of it runs the
 * phase or looks at another seat's sheet.
 * The list borrows from its play, and owns its items and its view. The caller frees the offers.
 */
#pragma once

#include "engine/orders/open_question.h"
#include "engine/play/play.h"

typedef struct open_questions {
    GArray *list; /* struct open_question */
    view *view;   /* the seat's */
    const struct sheet *sheet;
    const struct phase *phase;
    bool whole_phase; /* the mailing is for all of it, as at postal pace */
} open_questions;

open_questions *open_questions_new(const play *p, int seat);
void open_questions_free(open_questions *w);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(open_questions, open_questions_free)

static inline const struct open_question *open_question_at(const open_questions *w, guint index)
{
    return &g_array_index(w->list, struct open_question, index);
}

static inline bool open_questions_asked(const open_questions *w)
{
    return w->list->len > 0;
}

/* The seat's view, turned to one question. */
const view *open_questions_view(const open_questions *w, const struct open_question *item);

bool open_questions_answered(const open_questions *w, const struct open_question *item);

/* Whether the seat must still answer this, or (for NEED_ANY) one of this kind. */
bool open_questions_missing(const open_questions *w, const struct open_question *item);

/* False too if the seat has said `done`. */
bool open_questions_any_missing(const open_questions *w);

bool open_questions_ready(const open_questions *w);

/* Order lines that are legal now, the most useful first. `notes` is the pen's, or NULL. */
GPtrArray *open_questions_offers(const open_questions *w, const struct open_question *item,
                                 GHashTable *notes);

bool phase_asks_anything(const struct phase *phase, view *public_view);

/* open_questions_asked() of every seat, from the public view alone. */
void open_questions_find_asked(const play *p, bool asked[MAX_SEATS]);
