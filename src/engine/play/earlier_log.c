#include "engine/play/earlier_log.h"

earlier_log earlier_log_take(struct position *at)
{
    earlier_log log = {.entries = at->log, .used = g_new0(bool, at->log->len + 1)};
    at->log = position_new_log();
    return log;
}

void earlier_log_clear(earlier_log *log)
{
    g_array_unref(log->entries);
    g_free(log->used);
}

void earlier_log_use(earlier_log *log, guint index)
{
    log->used[index] = true;
    log->next = MAX(log->next, index + 1);
}

int earlier_log_find(const earlier_log *log, const struct question *q, int seat, int subject)
{
    for (guint i = 0; i < log->entries->len; i++) {
        const struct log_entry *entry = earlier_log_entry(log, i);
        if (!log->used[i] && entry->kind == LOG_ANSWER && entry->question == q &&
            entry->seat == seat && entry->subject == subject)
            return (int)i;
    }
    return NONE;
}

int earlier_log_ruling_before(const earlier_log *log, guint index)
{
    for (guint i = 0; i < index; i++)
        if (!log->used[i] && log_is_ruling(earlier_log_entry(log, i)->kind))
            return (int)i;
    return NONE;
}

guint earlier_log_next_place(const earlier_log *log)
{
    guint index = log->next;
    while (index < log->entries->len && log_is_ruling(earlier_log_entry(log, index)->kind))
        index++;
    return index;
}
