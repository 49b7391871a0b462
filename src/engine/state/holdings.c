#include "engine/holdings.h"

#include "engine/state/rules.h"

static void add(struct holdings *h, const char *label, struct holding_entry entry)
{
    entry.label = g_strdup(label);
    g_array_append_val(h->entries, entry);
}

void holdings_add_funds(struct holdings *h, const char *label, int amount)
{
    add(h, label, (struct holding_entry){.amount = amount, .is_funds = true});
}

void holdings_date_funds(struct holdings *h, const char *when)
{
    h->when = when;
}

void holdings_add_amount(struct holdings *h, const char *label, int amount)
{
    add(h, label, (struct holding_entry){.amount = amount});
}

void holdings_add_state(struct holdings *h, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(h, label, (struct holding_entry){.state = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

static void clear_entry(void *data)
{
    struct holding_entry *entry = data;
    g_free(entry->label);
    g_free(entry->state);
}

struct holdings *holdings_of(const view *v)
{
    struct holdings *h = g_new0(struct holdings, 1);
    h->entries = g_array_new(FALSE, FALSE, sizeof(struct holding_entry));
    g_array_set_clear_func(h->entries, clear_entry);
    if (v->rules->game->list_holdings)
        v->rules->game->list_holdings(v, h);
    return h;
}

void holdings_free(struct holdings *h)
{
    g_array_unref(h->entries);
    g_free(h);
}

static const struct holding_entry *entry_at(const struct holdings *h, guint index)
{
    return &g_array_index(h->entries, struct holding_entry, index);
}

static const struct holding_entry *find(const struct holdings *h, const char *label)
{
    for (guint i = 0; i < h->entries->len; i++)
        if (g_str_equal(entry_at(h, i)->label, label))
            return entry_at(h, i);
    return NULL;
}

char *holdings_funds(const struct holdings *h)
{
    struct phrase funds = {0};
    for (guint i = 0; i < h->entries->len; i++)
        if (entry_at(h, i)->is_funds)
            phrase_item(&funds, "%s %d", entry_at(h, i)->label, entry_at(h, i)->amount);
    if (funds.length > 0 && h->when)
        phrase_add(&funds, " (%s)", h->when);
    return funds.length ? g_strdup(funds.text) : NULL;
}

/* Either entry may be NULL. Gives NULL if nothing has changed. */
static char *describe_change(const struct holding_entry *old, const struct holding_entry *new)
{
    const struct holding_entry *either = new ? new : old;
    const char *label = either->label;
    if (either->state && !new)
        return g_strdup_printf("%s: gone", label);
    if (either->state)
        return old && g_strcmp0(old->state, new->state) == 0
                   ? NULL
                   : g_strdup_printf("%s: %s", label, new->state);

    int had = old ? old->amount : 0;
    int has = new ? new->amount : 0;
    if (had == has)
        return NULL;
    if (either->is_funds && has < had)
        return g_strdup_printf("%s: %d spent, %d left", label, had - has, has);
    return g_strdup_printf("%s: from %d to %d", label, had, has);
}

GPtrArray *holdings_changes(const struct holdings *before, const struct holdings *after)
{
    GPtrArray *changes = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < after->entries->len; i++) {
        char *change = describe_change(find(before, entry_at(after, i)->label), entry_at(after, i));
        if (change)
            g_ptr_array_add(changes, change);
    }
    for (guint i = 0; i < before->entries->len; i++) {
        const struct holding_entry *old = entry_at(before, i);
        char *change = find(after, old->label) ? NULL : describe_change(old, NULL);
        if (change)
            g_ptr_array_add(changes, change);
    }
    return changes;
}
