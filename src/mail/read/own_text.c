#include "mail/read/own_text.h"

#include <string.h>

#include "mail/read/opener.h"

/* The lines from `first` up to `end`, as they would be with no quote marks. */
static GArray *copy_unmarked(const GArray *lines, guint first, guint end)
{
    GArray *copy = lines_new();
    for (guint i = first; i < end; i++) {
        const char *text = lines_unmark(lines_at(lines, i)->text);
        lines_add(copy, text, strlen(text), LINE_TYPED)->is_far = lines_at(lines, i)->is_far;
    }
    return copy;
}

/* Whether an opener starts on a line from `first` up to `end`. */
static bool has_opener(const GArray *lines, guint first, guint end, const struct mail_host *host)
{
    for (guint i = first; (i = lines_skip_blank(lines, i)) < end; i++) {
        struct opener opener = opener_at(lines, i, host);
        if (opener.end > 0 && !opener.is_drawn)
            return true;
    }
    return false;
}

static void reclaim(GArray *lines, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        struct line *line = lines_at(lines, i);
        if (line->kind != LINE_QUOTED)
            continue;
        const char *text = lines_unmark(line->text);
        memmove(line->text, text, strlen(text) + 1);
        *line = (struct line){.text = line->text,
                              .kind = LINE_TYPED,
                              .is_full = line->is_full,
                              .is_far = line->is_far};
    }
}

/* Whether any line is in a kind of <blockquote> that a player could have made. */
static bool has_frames(const GArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        if (lines_at(lines, i)->frame == FRAME_BARE || lines_at(lines, i)->frame == FRAME_BARRED)
            return true;
    return false;
}

static guint end_of_frame(const GArray *lines, guint first)
{
    guint end = first + 1;
    while (lines_is(lines, end, LINE_QUOTED) &&
           lines_at(lines, end)->frame == lines_at(lines, first)->frame)
        end++;
    return end;
}

static bool holds_start_of_mail(const GArray *lines, guint first, guint end,
                                const struct mail_host *host)
{
    g_autoptr(GArray) inside = copy_unmarked(lines, first, end);
    return opener_find_our_first_line(inside, 0) < inside->len ||
           has_opener(inside, 0, inside->len, host);
}

/*
 * Whether all these lines are also in the quote of our mail. Then the player has pasted them to
 * answer them, and they are not orders.
 */
static bool repeats_quote(const GArray *lines, guint first, guint end, GHashTable *quoted)
{
    for (guint i = first; i < end; i++)
        if (!g_hash_table_contains(quoted, lines_unmark(lines_at(lines, i)->text)))
            return false;
    return true;
}

/*
 * Some players indent their orders with a <blockquote>. One is taken for the player's own if there
 * is no opener above it or in it. Once one has proved to be a real quote, all later ones of the
 * same kind are too, because answers typed within a quote cut it into pieces.
 */
static void reclaim_frames(GArray *lines, guint ours, const struct mail_host *host)
{
    g_autoptr(GHashTable) quoted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(quoted, g_strdup(""));
    for (guint i = ours; i < lines->len; i++)
        g_hash_table_add(quoted, g_strdup(lines_unmark(lines_at(lines, i)->text)));

    bool is_quoting[FRAME_CITED + 1] = {[FRAME_NONE] = true, [FRAME_CITED] = true};
    bool is_under_opener = false;
    for (guint i = 0; (i = lines_skip_blank(lines, i)) < lines->len;) {
        if (!lines_is(lines, i, LINE_QUOTED)) {
            struct opener opener = opener_at(lines, i, host);
            is_under_opener |= opener.end > 0;
            i = MAX(opener.end, i + 1);
            continue;
        }
        enum line_frame frame = lines_at(lines, i)->frame;
        guint end = end_of_frame(lines, i);
        is_quoting[frame] =
            is_quoting[frame] || is_under_opener || holds_start_of_mail(lines, i, end, host);
        if (!is_quoting[frame] && (frame == FRAME_BARE || (ours < lines->len && ours >= end &&
                                                           !repeats_quote(lines, i, end, quoted))))
            reclaim(lines, i, end);
        is_under_opener = false;
        i = end;
    }
}

/* The last unquoted opener above this line. */
static struct opener opener_above(const GArray *lines, guint index, const struct mail_host *host)
{
    struct opener last = {0};
    for (guint i = 0; (i = lines_skip_blank(lines, i)) < index;) {
        struct opener opener = opener_at(lines, i, host);
        last = opener.end > 0 && !opener.is_drawn ? opener : last;
        i = MAX(opener.end, i + 1);
    }
    return last;
}

/*
 * Our mail has nothing above its first line. So if a marked quote has text above that line, the
 * player typed it inside the quote, and it is read.
 *
 * The exception is a quote of the player's own earlier reply, whose orders must not count again.
 * That shows by a deeper level of quoting, a second opener, or an opener that names someone other
 * than the host.
 */
static void reclaim_above_our_first_line(GArray *lines, guint ours, const struct mail_host *host)
{
    if (!lines_is(lines, ours, LINE_QUOTED) || lines_at(lines, ours)->depth != 1)
        return;
    if (lines_at(lines, ours)->is_far) /* A second opener could be missed, so take nothing. */
        return;
    struct opener outer = opener_above(lines, ours, host);
    guint first = outer.end > 0 ? MIN(outer.end, ours) : ours;
    while (outer.end == 0 && first > 0 &&
           (lines_is(lines, first - 1, LINE_QUOTED) || !*lines_at(lines, first - 1)->text))
        first--;
    for (guint i = first; i < ours; i++)
        if (lines_at(lines, i)->depth > 1)
            return;

    /* Apple Mail and GMX put the opener within the quote. */
    g_autoptr(GArray) inside = copy_unmarked(lines, first, ours + 1);
    struct opener inner = opener_at(inside, lines_skip_blank(inside, 0), host);
    if (outer.is_others || inner.is_others || (outer.end > 0 && inner.end > 0) ||
        has_opener(inside, inner.end, ours - first, host))
        return;
    reclaim(lines, first + inner.end, ours);
}

/* Puts what was typed at the very start of our first line on a line of its own. */
static bool split_our_first_line(GArray *lines, guint ours, const struct mail_host *host)
{
    const char *start = opener_our_first_line_in(lines, ours);
    if (!start)
        return false;
    struct line typed = *lines_at(lines, ours);
    const char *letter = strpbrk(lines_unmark(typed.text), G_CSET_a_2_z G_CSET_A_2_Z);
    if (!letter || letter >= start ||
        (typed.kind != LINE_QUOTED && opener_above(lines, ours, host).end != ours))
        return false;
    lines_at(lines, ours)->text = g_strdup(start);
    typed.text[start - typed.text] = '\0';
    g_strchomp(typed.text);
    g_array_insert_val(lines, ours, typed);
    return true;
}

void own_text_reclaim(GArray *lines, const struct mail_host *host)
{
    guint ours = opener_find_our_first_line(lines, 0);
    ours += split_our_first_line(lines, ours, host);
    if (has_frames(lines))
        reclaim_frames(lines, ours, host);
    reclaim_above_our_first_line(lines, ours, host);
}
