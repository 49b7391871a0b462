/* private/sent-times has a line "TIME MATCH" for each mail that has gone. */
#include "office/run/allowance.h"

#define SENT_TIMES "private/sent-times"

static int add_to_count(GHashTable *counts, const char *key, int change)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + change;
    g_hash_table_insert(counts, g_strdup(key), GINT_TO_POINTER(count));
    return count;
}

static GHashTable *counts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool allowance_open(allowance *a, const office *o, int limit, GError **error)
{
    *a = (allowance){o, limit, limit > 0 ? limit : G_MAXINT, counts_new()};
    if (limit == 0)
        return true;
    g_autofree char *path = home_path(o->home, SENT_TIMES);
    g_autofree char *text = file_read_text(path, NULL);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    g_autoptr(GString) recent = g_string_new(NULL);
    for (char **entry = lines; *entry; entry++) {
        char *rest = NULL;
        gint64 age = o->now - g_ascii_strtoll(*entry, &rest, 10);
        if (age < 0 || age >= HOUR)
            continue;
        g_string_append_printf(recent, "%s\n", *entry);
        add_to_count(a->sent, rest + (*rest == ' '), 1);
        a->left--;
    }
    return g_str_equal(recent->str, text ? text : "") ||
           file_replace(path, recent->str, recent->len, FILE_PRIVATE, error);
}

void allowance_clear(allowance *a)
{
    g_clear_pointer(&a->sent, g_hash_table_unref);
}

bool allowance_spend(allowance *a, const char *match_name, GError **error)
{
    if (a->limit == 0)
        return true;
    a->left--;
    add_to_count(a->sent, match_name, 1);
    g_autofree char *path = home_path(a->office->home, SENT_TIMES);
    g_autofree char *entry =
        g_strdup_printf("%" G_GINT64_FORMAT " %s\n", a->office->now, match_name);
    return file_append(path, entry, error);
}

bool allowance_admits(const allowance *a, const queued_mail *p)
{
    return a->left > (p->rank == RANK_OUTSIDER ? a->limit / 2 : 0);
}

static int compare_turns(const void *a, const void *b, void *turns)
{
    const queued_mail *first = *(const queued_mail *const *)a;
    const queued_mail *second = *(const queued_mail *const *)b;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return GPOINTER_TO_INT(g_hash_table_lookup(turns, first)) -
           GPOINTER_TO_INT(g_hash_table_lookup(turns, second));
}

/*
 * A mail's turn is how many of its match's go before it in this hour. The sort keeps equals' order.
 */
void allowance_share_out(const allowance *a, GPtrArray *queue)
{
    if ((gint64)queue->len <= a->left)
        return;
    g_autoptr(GHashTable) turns = g_hash_table_new(NULL, NULL);
    for (enum mail_rank rank = 0; rank < RANKS; rank++) {
        g_autoptr(GHashTable) queued = counts_new();
        for (guint i = 0; i < queue->len; i++) {
            queued_mail *p = queue->pdata[i];
            if (p->rank != rank)
                continue;
            int turn = GPOINTER_TO_INT(g_hash_table_lookup(a->sent, p->match)) +
                       add_to_count(queued, p->match, 1);
            g_hash_table_insert(turns, p, GINT_TO_POINTER(turn));
        }
    }
    g_ptr_array_sort_with_data(queue, compare_turns, turns);
}
