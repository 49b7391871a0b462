#include "office/intake/left_out.h"

#include "office/home/ticket.h"
#include "office/intake/request_obey.h"
#include "office/intake/script.h"
#include "office/outgoing/sent_orders.h"

enum {
    MOST_WEIGHED = 2000, /* lines */
};

/* An order that is on file, or that this mail has replaced, is from an earlier mail. */
static GHashTable *known_orders(const filing *f)
{
    GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < f->sheet->lines->len; i++)
        g_hash_table_add(known, line_text(sheet_line(f->sheet, i), UNVEILED));
    for (guint i = 0; i < f->replaced->len; i++)
        g_hash_table_add(known, g_strdup(f->replaced->pdata[i]));
    for (guint i = 0; i < f->cancelled->len; i++)
        g_hash_table_add(known, g_strdup(f->cancelled->pdata[i]));
    return known;
}

void left_out_find(request *r, const incoming *mail)
{
    if (!r->filing || !r->seat || !r->current)
        return;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_auto(script) doubtful = script_new(mail->doubtful);
    for (const char *each; (each = script_take(&doubtful));)
        g_ptr_array_add(texts, g_strdup(each));
    g_ptr_array_extend_and_steal(texts,
                                 sent_orders_find_foreign(r->step->match, r->seat, mail->quote));

    g_autoptr(GHashTable) known = texts->len > 0 ? known_orders(r->filing) : NULL;
    for (guint i = 0; i < MIN(texts->len, MOST_WEIGHED); i++) {
        g_autofree char *spelled = NULL;
        if (filing_weigh(r->filing, texts->pdata[i], &spelled) == SIGN_NONE ||
            (spelled && g_hash_table_contains(known, spelled)))
            continue;
        g_autofree char *clean = ticket_scrub(texts->pdata[i], NULL);
        request_leave_out(r, clean);
    }
}
