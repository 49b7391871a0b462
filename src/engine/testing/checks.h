/*
 * The checks that generic_tests.c makes before a turn. A failure's message says what happened, and
 * on a second line what to change.
 */
#pragma once

#include "base/error.h"
#include "engine/testing/bout.h"

#define flunk(error, ...) fail(error, EX_DATAERR, __VA_ARGS__)

#define KEEP_IN_STATE                                                                              \
    "Keep all that must last in the declared state, and take all chance from `roll`, `draw_lot` "  \
    "and `shuffle`."

/* check_pace.c */
bool check_somebody_is_asked(struct bout *b, GError **error);
bool check_speed(struct bout *b, GError **error);

/* check_keeping.c */
bool check_reloading(struct bout *b, GError **error);
bool check_unbroken_run(struct bout *b, GError **error);
bool check_catching_up(struct bout *b, GError **error);

/* check_orders.c */
bool check_help(struct bout *b, GError **error);
bool check_examples(struct bout *b, GError **error);
bool check_prefill(struct bout *b, GError **error);
bool check_own_words(struct bout *b, GError **error);
bool check_bot(struct bout *b, GError **error);

/* check_picture.c */
bool check_picture(struct bout *b, GError **error);

/* check_views.c */
bool check_views(struct bout *b, GError **error);

/* check_story.c */
bool check_story(struct bout *b, GError **error);

/* check_dealing.c */
bool check_dealing(struct bout *b, GError **error);

/* check_asking.c */
bool check_asking(struct bout *b, GError **error);
