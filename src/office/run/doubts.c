#include "office/run/doubts.h"

enum {
    MOST_BEFORE_SPARING = 3, /* from then on, each recipient is tried once */
    MOST_IN_A_ROW = 10,
    MOST_NAMED = 3, /* in an error */
};

static void doubt_free(void *data)
{
    doubt *each = data;
    g_free(each->to);
    g_error_free(each->reason);
    g_free(each);
}

doubts doubts_new(void)
{
    return (doubts){.open = g_ptr_array_new_with_free_func(doubt_free)};
}

void doubts_clear(doubts *all)
{
    g_clear_pointer(&all->open, g_ptr_array_unref);
}

void doubts_add(doubts *all, const queued_mail *p, const char *to, const GError *reason,
                bool permanent)
{
    doubt *fresh = g_new(doubt, 1);
    *fresh = (doubt){p, g_strdup(to), g_error_copy(reason), permanent};
    g_ptr_array_add(all->open, fresh);
}

GPtrArray *doubts_settle(doubts *all)
{
    GPtrArray *settled = all->open;
    if (all->any_taken)
        g_ptr_array_set_size(settled, 0);
    *all = doubts_new();
    all->any_taken = true;
    return settled;
}

static guint count_to(const doubts *all, const char *to)
{
    guint count = 0;
    for (guint i = 0; i < all->open->len; i++)
        count += g_str_equal(((const doubt *)all->open->pdata[i])->to, to);
    return count;
}

bool doubts_allow(const doubts *all, const char *to, bool is_newest)
{
    guint count = all->open->len;
    return is_newest || count < MOST_BEFORE_SPARING ||
           (count < MOST_IN_A_ROW && count_to(all, to) == 0);
}

bool doubts_concern(const doubts *all, const char *to)
{
    return count_to(all, to) > 0;
}

char *doubts_recipients(const doubts *all)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < all->open->len; i++) {
        char *to = ((const doubt *)all->open->pdata[i])->to;
        if (!g_ptr_array_find_with_equal_func(names, to, g_str_equal, NULL))
            g_ptr_array_add(names, to);
    }
    GString *list = g_string_new(NULL);
    guint named = names->len > MOST_NAMED + 1 ? MOST_NAMED : names->len;
    for (guint i = 0; i < named; i++)
        text_append_item(list, names->pdata[i], (int)i, (int)MIN(names->len, named + 1), "or");
    if (named < names->len)
        g_string_append_printf(list, " or %u others", names->len - named);
    return g_string_free(list, FALSE);
}

bool doubts_have_one_recipient(const doubts *all)
{
    return count_to(all, ((const doubt *)all->open->pdata[0])->to) == all->open->len;
}

bool doubts_hold_deadline(const doubts *all)
{
    for (guint i = 0; i < all->open->len; i++)
        if (((const doubt *)all->open->pdata[i])->mail->holds_deadline)
            return true;
    return false;
}
