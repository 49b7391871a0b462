#include "engine/orders/order_list.h"

#include "engine/orders/sheet.h"

enum {
    LONGEST_ITEM = 120, /* that is tried as an order, to see if a full stop or "and" ends it */
};

static bool is_order(const struct grammar *grammar, const char *text)
{
    g_auto(reading) read = {0};
    return grammar_read(grammar, text, STRICT, &read);
}

/* The length of the separator at `end`, if one ends the item there; or else 0. */
static size_t separator_at(const struct grammar *grammar, const char *start, const char *end)
{
    /* A comma before one of these is only a pause. */
    static const char *const sequels[] = {"else", "instead", "not", "rather", "then", NULL};
    struct word next;
    if (strchr(ORDER_SEPARATORS, *end))
        return !word_read(end, &next) || !g_strv_contains(sequels, next.folded);

    /* These occur within orders too, as in "St. Petersburg". */
    const char *joint = *end == '.' ? ". " : " and ";
    if (end - start > LONGEST_ITEM || g_ascii_strncasecmp(end, joint, strlen(joint)) != 0)
        return 0;
    g_autofree char *before = g_strndup(start, (size_t)(end - start));
    const char *rest = end + strlen(joint);
    g_autofree char *after = g_strndup(rest, strcspn(rest, ORDER_SEPARATORS));
    return is_order(grammar, before) && grammar_starts_order(grammar->view, after) ? strlen(joint)
                                                                                   : 0;
}

static void add_item(GPtrArray *items, const char *start, size_t length)
{
    struct word first;
    g_autofree char *item = g_strstrip(g_strndup(start, length));
    if (word_read(item, &first))
        g_ptr_array_add(items, g_steal_pointer(&item));
}

/* A remark is never cut, whether it is in brackets or follows "#" or "//". */
static GPtrArray *cut_into_items(const struct grammar *grammar, const char *text)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    const char *start = text;
    for (const char *at = text; *at && *at != '#' && !g_str_has_prefix(at, "//"); at++) {
        const char *closer = strchr("([", *at) ? strpbrk(at + 1, "()[]") : NULL;
        if (closer && strchr(")]", *closer))
            at = closer;
        size_t length = at < start ? 0 : separator_at(grammar, start, at);
        if (length > 0) {
            add_item(items, start, (size_t)(at - start));
            start = at + length;
        }
    }
    add_item(items, start, strlen(start));
    return items;
}

static bool is_lifetime(const struct word *word)
{
    return word_is(word, "always") || word_is(word, "plan");
}

/* The verb that later items share: the first word's, or a list's however it is written. */
static const struct verb *shared_verb(const view *v, const struct word *first)
{
    const struct verb *named = rules_verb(v->rules, first->folded);
    const struct verb *verb = named ? named : grammar_verb(v, first->start);
    return verb && verb->in_notation && (named || verb->several) ? verb : NULL;
}

/* After "plan build A Par", "F Bre" is "plan build F Bre". After "cancel A Par" it is cancelled. */
static char *complete(const struct grammar *grammar, const char *before, const char *item)
{
    struct word first;
    struct word own;
    word_read(before, &first);
    word_read(item, &own);
    if (is_lifetime(&own) || word_is(&own, "done") || word_is(&own, "cancel"))
        return g_strdup(item);
    if (word_is(&first, "cancel") && grammar_verb(grammar->view, item) && !is_order(grammar, item))
        return g_strconcat("cancel ", item, NULL);
    g_autofree char *lifetime = g_strconcat(is_lifetime(&first) ? first.folded : "", " ", NULL);
    if (is_lifetime(&first))
        word_read(first.next, &first);

    const struct verb *verb = shared_verb(grammar->view, &first);
    g_autofree char *with_verb = verb ? g_strconcat(lifetime, verb->name, " ", item, NULL) : NULL;
    if (with_verb && is_order(grammar, with_verb))
        return g_strchug(g_steal_pointer(&with_verb));
    return g_strchug(g_strconcat(lifetime, item, NULL));
}

static bool is_meant(const view *v, const char *item)
{
    struct word first;
    word_read(item, &first);
    return word_is(&first, "cancel") ? grammar_verb(v, first.next) != NULL
                                     : grammar_starts_order(v, item);
}

char **order_list_split(const struct grammar *grammar, const char *text)
{
    const view *v = grammar->view;
    if (!v->rules->game->notation || strlen(text) > LONGEST_ORDER)
        return NULL;
    g_autoptr(GPtrArray) items = cut_into_items(grammar, skip_bullet(text));
    if (items->len < 2 || !is_meant(v, items->pdata[0]))
        return NULL;

    bool has_second = false;
    for (guint i = 1; i < items->len; i++) {
        g_autofree char *item = items->pdata[i];
        items->pdata[i] = complete(grammar, items->pdata[i - 1], item);
        has_second |= is_meant(v, items->pdata[i]) || starts_with_words(item, "done");
    }
    g_ptr_array_add(items, NULL);
    return has_second ? (char **)g_ptr_array_free(g_steal_pointer(&items), FALSE) : NULL;
}
