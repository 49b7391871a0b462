#include "office/doubts.h"

enum {
    MOST_BEFORE_SPARING = 3, /* from then on, each recipient is tried once */
    MOST_IN_A_ROW = 10,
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

void doubts_add(doubts *all, const parcel *p, const char *to, const GError *reason, bool permanent)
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

bool doubts_need_witness(const doubts *all)
{
    return !all->any_taken && all->open->len > 0 &&
           count_to(all, ((const doubt *)all->open->pdata[0])->to) == all->open->len;
}
