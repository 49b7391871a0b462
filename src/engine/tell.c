/* The dice and the story of table.h. */
#include "engine/sitting.h"

#define FORMAT_PURPOSE(name, format)                                                               \
    struct phrase name;                                                                            \
    phrase_clear(&name);                                                                           \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    phrase_add_va(&name, format, arguments);                                                       \
    va_end(arguments)

int roll(struct table *t, int sides, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    return 1 + dice_draw(t->play->dice, why.text, sides, DRAW_ROLL, t->replaying);
}

int draw_lot(struct table *t, int count, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    return dice_draw(t->play->dice, why.text, count, DRAW_LOT, t->replaying);
}

void shuffle(struct table *t, int *items, int count, const char *purpose, ...)
{
    FORMAT_PURPOSE(why, purpose);
    for (int last = count - 1; last > 0; last--) {
        int chosen = dice_draw(t->play->dice, why.text, last + 1, DRAW_SHUFFLE, t->replaying);
        int item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}

int deck_take(struct table *t, int *draw, int *to_draw, int *discard, int *discarded,
              const char *purpose, ...)
{
    if (*to_draw == 0) {
        FORMAT_PURPOSE(why, purpose);
        while (*discarded > 0)
            draw[(*to_draw)++] = pile_remove(discard, discarded, 0);
        shuffle(t, draw, *to_draw, "%s", why.text);
    }
    return pile_remove(draw, to_draw, 0);
}

bool telling(const struct table *t)
{
    return t && t->play->journal && !t->replaying;
}

#define TELL(t, kind, audience, quote, format)                                                     \
    if (telling(t)) {                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        journal_add_va((t)->play->journal, kind, audience, quote, format, arguments);              \
        va_end(arguments);                                                                         \
    }

void tell(struct table *t, const char *format, ...)
{
    TELL(t, ENTRY_EVENT, EVERYONE, NULL, format)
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
