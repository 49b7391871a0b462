#include "engine/orders/cancelling.h"

void cancellation_clear(cancellation *c)
{
    g_free(c->order);
    g_free(c->slot);
}

/* "cancel A Par" names a piece, and so each slot that is about it. A whole order names its own. */
static void read_slot(const struct grammar *grammar, const char *text, cancellation *c)
{
    g_auto(reading) read = {0};
    bool is_whole = grammar_read(grammar, text, STRICT, &read);
    const char *piece = read.slot ? strchr(read.slot, ' ') : NULL;
    if (piece && read.verb->in_notation)
        c->slot = g_strdup(is_whole ? read.slot : piece);
}

bool cancellation_read(const struct grammar *grammar, const char *text, cancellation *c)
{
    struct word first;
    struct word more;
    word_read(text, &first);
    *c = (cancellation){.standing = word_is(&first, "always"), .planned = word_is(&first, "plan")};
    bool by_term = c->standing || c->planned;
    const char *named = by_term ? first.next : text;
    bool all = word_read(named, &first) ? word_is(&first, "all") && !word_read(first.next, &more)
                                        : by_term;
    c->words = all ? "" : named;
    c->verb = rules_verb(grammar->view->rules, first.folded);
    c->wait = (all && !by_term) || word_is(&first, "wait");
    c->done = (all && !by_term) || word_is(&first, "done");

    g_auto(reading) read = {0};
    if (c->verb && grammar_read(grammar, named, STRICT, &read))
        c->order = g_strdup(line_choice(read.line, 0)->text);
    if (grammar->view->rules->game->notation && !all)
        read_slot(grammar, named, c);
    return all || c->verb || c->slot || c->wait || c->done;
}

bool cancellation_has_line(const cancellation *c, const line *l)
{
    if ((c->standing && l->lifetime != LIFETIME_ALWAYS) ||
        (c->planned && l->lifetime != LIFETIME_PLAN && l->lifetime != LIFETIME_DUE))
        return false;
    if (c->slot)
        return g_str_has_suffix(l->slot, c->slot);
    if (line_verb(l) == c->verb && c->verb->in_notation &&
        starts_with_words(c->verb->name, c->words))
        return true;
    for (guint i = 0; i < l->choices->len; i++) {
        const char *text = line_choice(l, i)->text;
        if (starts_with_words(text, c->words) || g_strcmp0(text, c->order) == 0)
            return true;
    }
    return starts_with_words(l->slot, c->words);
}

bool cancellation_has_refusal(const cancellation *c, const struct refusal *refusal)
{
    const char *typed = skip_bullet(refusal->line);
    if (refusal->fresh || (c->standing && !starts_with_words(typed, "always")) ||
        (c->planned && !starts_with_words(typed, "plan")))
        return false;
    if (c->slot)
        return !strchr(refusal->slot, ' ') || g_str_has_suffix(refusal->slot, c->slot);
    return !*refusal->slot || starts_with_words(refusal->slot, c->words) ||
           (c->verb && c->verb->slot && starts_with_words(refusal->slot, c->verb->slot));
}
