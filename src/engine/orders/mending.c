#include "engine/orders/mending.h"

static bool settles(const char *slot, const struct refusal *refusal)
{
    return !refusal->fresh && starts_with_words(slot, refusal->slot);
}

const struct refusal *mending_find(const struct sheet *sheet, const char *slot)
{
    for (guint i = 0; i < sheet->refusals->len; i++)
        if (settles(slot, sheet_refusal(sheet, i)))
            return sheet_refusal(sheet, i);
    return NULL;
}

int mending_count(const struct sheet *sheet, const char *slot)
{
    int count = 0;
    for (guint i = 0; i < sheet->refusals->len; i++)
        count += settles(slot, sheet_refusal(sheet, i));
    return count;
}

/* How many of an order's words, apart from its verb and numbers, another text has or mistypes. */
static int count_shared_words(const char *order, const char *other)
{
    struct word word;
    int count = 0;
    for (word_read(order, &word); word_read(word.next, &word);) {
        struct word theirs = {.next = other};
        while (word_read(theirs.next, &theirs) && text_slips(theirs.folded, word.folded) > 1)
            continue;
        count += *theirs.folded && !g_ascii_isdigit(*word.folded);
    }
    return count;
}

static bool would_replace(const line *added, const line *old)
{
    return !old->fresh && old->lifetime == added->lifetime &&
           text_equal_folded(old->slot, added->slot);
}

bool mending_is_rewrite(const struct sheet *sheet, const line *added, const char *refused)
{
    const char *text = line_choice(added, 0)->text;
    for (guint i = 0; i < sheet->lines->len; i++) {
        const line *old = sheet_line(sheet, i);
        const char *old_text = line_choice(old, 0)->text;
        if (would_replace(added, old) &&
            (g_str_equal(text, old_text) ||
             (refused && count_shared_words(text, old_text) > count_shared_words(text, refused))))
            return true;
    }
    return false;
}

int mending_position(const struct sheet *sheet, const reading *read)
{
    bool replaces = false;
    for (guint i = 0; read->position != NONE && sheet->refusals->len > 0 && i < sheet->lines->len;
         i++)
        replaces |= would_replace(read->line, sheet_line(sheet, i));
    if (!replaces || mending_find(sheet, read->slot))
        return NONE;

    size_t name = strcspn(read->slot, " ") + 1;
    for (guint i = 0; i < sheet->refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(sheet, i);
        int position = NONE;
        if (!refusal->fresh && strncmp(refusal->slot, read->slot, name) == 0 &&
            text_to_int(refusal->slot + name, &position) &&
            !mending_is_rewrite(sheet, read->line, refusal->line))
            return position;
    }
    return NONE;
}
