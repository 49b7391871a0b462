/*
 * A phase's log from before a change of rules, while the phase is played again under the new ones.
 * They may ask in another order, or ask less, so an entry is looked for and not simply taken next.
 */
#pragma once

#include "engine/play/position.h"

typedef struct earlier_log {
    GArray *entries; /* struct log_entry */
    bool *used;
    guint next; /* past the furthest entry that has been used */
} earlier_log;

/* It takes the position's log, and leaves it an empty one. */
earlier_log earlier_log_take(struct position *at);
void earlier_log_clear(earlier_log *log);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(earlier_log, earlier_log_clear)

static inline const struct log_entry *earlier_log_entry(const earlier_log *log, guint index)
{
    return &g_array_index(log->entries, struct log_entry, index);
}

void earlier_log_use(earlier_log *log, guint index);

/* The first unused answer to this, or NONE. */
int earlier_log_find(const earlier_log *log, const struct question *q, int seat, int subject);

/* The first unused ruling before an index, or NONE. */
int earlier_log_ruling_before(const earlier_log *log, guint index);

/* The index of the next entry that is no ruling, or the number of entries. */
guint earlier_log_next_place(const earlier_log *log);
