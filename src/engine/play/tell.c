/* The functions of table.h that tell the story. */
#include "engine/play/phase_run.h"

bool telling(const struct table *t)
{
    return t && t->play->journal && !t->replaying;
}

/* A game may well pass a seat that turned out to be NONE. What is told to nobody is not kept. */
static bool is_somebody(const struct table *t, int audience)
{
    return audience == EVERYONE || audience == MODERATOR ||
           (audience >= 0 && audience < rules_seats(t->play->rules)->count);
}

#define TELL(t, kind, audience, quote, format)                                                     \
    if (telling(t) && is_somebody(t, audience)) {                                                  \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        journal_add_va((t)->play->journal, kind, audience, quote, format, arguments);              \
        va_end(arguments);                                                                         \
    }

void tell(struct table *t, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, EVERYONE, NULL, format)
}

void tell_detail(struct table *t, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, EVERYONE, NULL, format)
    if (telling(t))
        journal_mark_detail(t->play->journal, NONE);
}

void tell_about(struct table *t, int seat, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, EVERYONE, NULL, format)
    if (telling(t))
        journal_mark_detail(t->play->journal, seat);
}

void tell_summary(struct table *t, int seat, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, EVERYONE, NULL, format)
    if (telling(t))
        journal_mark_summary(t->play->journal, seat);
}

void tell_only(struct table *t, int audience, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, audience, NULL, format)
}

void tell_quoting(struct table *t, int audience, const char *text, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, audience, text, format)
}

void tell_fate(struct table *t, int seat, const char *order, const char *format, ...)
{
    TELL(t, ENTRY_OUTCOME, seat, order, format)
}

void tell_heading(struct table *t, const char *format, ...)
{
    TELL(t, ENTRY_HEADING, EVERYONE, NULL, format)
}

void tell_headline(struct table *t, const char *format, ...)
{
    TELL(t, ENTRY_HEADLINE, EVERYONE, NULL, format)
    if (telling(t))
        journal_mark_weight(t->play->journal, G_MAXINT);
}

void offer_headline(struct table *t, int weight, const char *format, ...)
{
    if (!telling(t) || weight < journal_headline_weight(t->play->journal))
        return;
    TELL(t, ENTRY_HEADLINE, EVERYONE, NULL, format)
    journal_mark_weight(t->play->journal, weight);
}

void note_use(struct table *t, const char *kind, const char *name)
{
    if (!t || !t->play->usage || t->replaying)
        return;
    GHashTable *notes = t->play->usage->notes;
    char *key = g_strconcat(kind, " ", name, NULL);
    int times = GPOINTER_TO_INT(g_hash_table_lookup(notes, key));
    g_hash_table_insert(notes, key, GINT_TO_POINTER(times + 1));
}
