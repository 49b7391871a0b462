#include "engine/orders/order_list.h"

#include "engine/orders/sheet.h"

/* A comma before `else` or `then` is only a pause. */
static GPtrArray *cut_into_items(const char *text)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    const char *start = text;
    for (const char *end = text;; end++) {
        end += strcspn(end, ORDER_SEPARATORS);
        struct word next;
        if (*end && word_read(end, &next) && (word_is(&next, "else") || word_is(&next, "then")))
            continue;
        g_autofree char *item = g_strstrip(g_strndup(start, (size_t)(end - start)));
        if (word_read(item, &next))
            g_ptr_array_add(items, g_steal_pointer(&item));
        if (!*end)
            return items;
        start = end + 1;
    }
}

static bool is_lifetime(const struct word *word)
{
    return word_is(word, "always") || word_is(word, "plan");
}

/* After "plan build A Par", "F Bre" is "plan build F Bre". */
static char *complete(const struct grammar *grammar, const char *before, const char *item)
{
    struct word first;
    struct word own;
    word_read(before, &first);
    word_read(item, &own);
    if (is_lifetime(&own) || word_is(&own, "done"))
        return g_strdup(item);
    g_autofree char *lifetime = g_strconcat(is_lifetime(&first) ? first.folded : "", " ", NULL);
    if (is_lifetime(&first))
        word_read(first.next, &first);

    g_auto(reading) read = {0};
    g_autofree char *with_verb = g_strconcat(lifetime, first.folded, " ", item, NULL);
    const struct verb *verb = rules_verb(grammar->view->rules, first.folded);
    if (verb && verb->in_notation && grammar_read(grammar, with_verb, STRICT, &read))
        return g_strchug(g_steal_pointer(&with_verb));
    return g_strchug(g_strconcat(lifetime, item, NULL));
}

char **order_list_split(const struct grammar *grammar, const char *text)
{
    const view *v = grammar->view;
    if (!v->rules->game->notation || !strpbrk(text, ORDER_SEPARATORS) ||
        strlen(text) > LONGEST_ORDER)
        return NULL;
    g_autoptr(GPtrArray) items = cut_into_items(skip_bullet(text));
    if (items->len < 2 || !grammar_starts_order(v, items->pdata[0]))
        return NULL;

    bool has_second = false;
    for (guint i = 1; i < items->len; i++) {
        g_autofree char *item = items->pdata[i];
        items->pdata[i] = complete(grammar, items->pdata[i - 1], item);
        has_second |= grammar_starts_order(v, items->pdata[i]) || starts_with_words(item, "done");
    }
    g_ptr_array_add(items, NULL);
    return has_second ? (char **)g_ptr_array_free(g_steal_pointer(&items), FALSE) : NULL;
}
