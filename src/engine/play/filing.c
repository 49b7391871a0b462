#include "engine/play/filing.h"

#include "engine/orders/chat.h"
#include "engine/orders/guess.h"

enum {
    MOST_REFUSALS_KEPT = 30,
    LONGEST_ECHO = 200,
    MOST_GUESSES = 5000, /* nobody types so much prose, and each guess tries every verb */
};

filing *filing_new(play *p, int seat)
{
    return filing_new_dated(p, seat, (struct dating){0});
}

filing *filing_new_dated(play *p, int seat, struct dating mail)
{
    filing *f = g_new0(filing, 1);
    f->replaced = g_ptr_array_new_with_free_func(g_free);
    f->cancelled = g_ptr_array_new_with_free_func(g_free);
    f->overtaken = g_ptr_array_new_with_free_func(g_free);
    f->notes = g_ptr_array_new_with_free_func(g_free);
    f->sheet = &p->sheets[seat];
    f->phase = play_phase(p);
    f->view = play_view(p, seat);
    f->view->ahead = true;
    f->grammar = grammar_new(f->view);
    f->vocabulary = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    claims_open(&f->claims, f->sheet, &f->grammar, mail);

    for (guint i = 0; i < f->sheet->lines->len; i++)
        sheet_line(f->sheet, i)->fresh = false;
    for (guint i = 0; i < f->sheet->refusals->len; i++)
        sheet_refusal(f->sheet, i)->fresh = false;
    return f;
}

void filing_free(filing *f)
{
    g_ptr_array_unref(f->replaced);
    g_ptr_array_unref(f->cancelled);
    g_ptr_array_unref(f->overtaken);
    g_ptr_array_unref(f->notes);
    g_hash_table_unref(f->vocabulary);
    claims_clear(&f->claims);
    grammar_clear(&f->grammar);
    view_free(f->view);
    g_free(f);
}

/* Such a mail cannot mend a refused line, which may have been written after it. */
static bool is_overtaken(const filing *f)
{
    return f->claims.is_late && !f->claims.insists;
}

static void leave_out(filing *f, const char *text)
{
    claims_leave_out(&f->claims, text);
    g_ptr_array_add(f->overtaken, g_strdup(text));
}

/* A refusal stands until a later mail fills its slot. NULL settles them all. */
static void settle_refusals(filing *f, const char *slot)
{
    for (guint i = f->sheet->refusals->len; !is_overtaken(f) && i-- > 0;) {
        const struct refusal *refusal = sheet_refusal(f->sheet, i);
        if (!refusal->fresh && (!slot || starts_with_words(slot, refusal->slot)))
            g_array_remove_index(f->sheet->refusals, i);
    }
}

/* The receipt is about this mail, so its refusals push out older ones. */
static bool make_room_for_refusal(GArray *refusals)
{
    if (refusals->len == MOST_REFUSALS_KEPT && !g_array_index(refusals, struct refusal, 0).fresh)
        g_array_remove_index(refusals, 0);
    return refusals->len < MOST_REFUSALS_KEPT;
}

static void refuse(filing *f, const char *text, const char *why, const char *suggestion,
                   const reading *read)
{
    const char *slot = read && read->slot ? read->slot : "";
    if (*slot && claims_hold_slot(&f->claims, read->lifetime, slot)) {
        f->taken++;
        leave_out(f, text); /* It has been put right already. */
        return;
    }
    f->refused++;
    settle_refusals(f, slot);
    if (!make_room_for_refusal(f->sheet->refusals))
        return;
    struct refusal refusal = {
        .line = text_shorten(skip_blanks(text), LONGEST_ECHO),
        .why = g_strdup(why),
        .suggestion = g_strdup(suggestion),
        .usage = g_strdup(read && read->verb && !suggestion ? read->verb->usage : NULL),
        .slot = g_strdup(slot),
        .fresh = true,
    };
    g_array_append_val(f->sheet->refusals, refusal);
}

void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion)
{
    refuse(f, text, why, suggestion, NULL);
}

/* Takes out what the new line replaces, and says where the new one belongs. */
static int make_room(filing *f, const line *added)
{
    bool several = line_verb(added)->several;
    int place = NONE;
    for (guint i = 0; i < f->sheet->lines->len; i++) {
        const line *old = sheet_line(f->sheet, i);
        if (old->lifetime != added->lifetime || (several && old->fresh) ||
            !text_equal_folded(old->slot, added->slot))
            continue;
        g_ptr_array_add(f->replaced, line_text(old, UNVEILED));
        g_ptr_array_remove_index(f->sheet->lines, i);
        place = several ? NONE : (int)i;
        i--;
    }
    return place;
}

static void file_line(filing *f, const char *text, reading *read)
{
    line *l = read->line;
    if (l->lifetime == LIFETIME_NOW && !phase_takes(f->phase, line_verb(l))) {
        l->lifetime = LIFETIME_PLAN;
        g_autofree char *as_plan = line_text(l, UNVEILED);
        refuse(f, text, because(f->view, "\"%s\" is not asked for in this phase", read->verb->name),
               as_plan, read);
        return;
    }
    if (claims_hold_line(&f->claims, l)) {
        f->taken++;
        leave_out(f, text);
        return;
    }
    int place = make_room(f, l);
    if (f->sheet->lines->len == MOST_LINES) {
        refuse(f, text, "a sheet holds at most 1,000 order lines", NULL, read);
        return;
    }
    l->fresh = true;
    claims_take_slot(&f->claims, l);
    settle_refusals(f, l->slot);
    g_ptr_array_insert(f->sheet->lines, place, g_steal_pointer(&read->line));
    f->taken++;
}

static bool is_too_long(const char *order)
{
    return g_utf8_strlen(order, -1) > LONGEST_ORDER;
}

static void add_order(filing *f, const char *text, const char *order)
{
    g_auto(reading) read = {0};
    if (is_too_long(order)) {
        g_autofree char *start = text_shorten(order, LONGEST_ECHO);
        grammar_read(&f->grammar, start, STRICT, &read); /* for its slot */
        refuse(f, text, "an order may have at most 4,000 characters", NULL, &read);
        return;
    }
    bool faultless = grammar_read(&f->grammar, order, GUESS, &read);
    grammar_count(&f->grammar, &read);
    if (faultless) {
        file_line(f, text, &read);
        return;
    }
    g_autofree char *suggestion = read.line ? line_text(read.line, UNVEILED) : NULL;
    refuse(f, text, read.why.text, suggestion, &read);
}

/* Says whether there was anything to take back. */
static bool take_back(filing *f, const char *text, const cancellation *named)
{
    struct sheet *sheet = f->sheet;
    guint before = sheet->refusals->len + sheet->lines->len;
    bool spares = false;
    for (guint i = sheet->refusals->len; !is_overtaken(f) && i-- > 0;)
        if (cancellation_has_refusal(named, sheet_refusal(sheet, i)))
            g_array_remove_index(sheet->refusals, i);
    for (guint i = 0; i < sheet->lines->len; i++) {
        const line *l = sheet_line(sheet, i);
        if (!cancellation_has_line(named, l))
            continue;
        if (claims_hold_slot(&f->claims, l->lifetime, l->slot)) {
            spares = true;
        } else {
            g_ptr_array_add(f->cancelled, line_text(l, UNVEILED));
            g_ptr_array_remove_index(sheet->lines, i--);
        }
    }

    if (claims_hold_pace(&f->claims)) {
        spares |= (named->wait && sheet->wait) || (named->done && sheet->done);
    } else if (named->wait || named->done) {
        claims_take_pace(&f->claims);
        sheet->wait &= !named->wait;
        sheet->done &= !named->done;
        f->done &= sheet->done;
    }
    if (spares)
        leave_out(f, text);
    return spares || sheet->refusals->len + sheet->lines->len < before;
}

static void refuse_cancel(filing *f, const char *text, const char *rest)
{
    struct word named;
    word_read(rest, &named);
    if (word_is(&named, "always") || word_is(&named, "plan"))
        word_read(named.next, &named);
    g_autofree char *suggestion = NULL;
    const GPtrArray *verbs = f->view->rules->verbs;
    for (guint i = 0; i < verbs->len && !suggestion; i++) {
        const char *verb = ((const struct verb *)verbs->pdata[i])->name;
        if (text_slips(named.folded, verb) == 1)
            suggestion = g_strconcat("cancel ", verb, NULL);
    }
    filing_refuse(f, text, "write \"cancel\" and an order's first word, or \"cancel all\"",
                  suggestion);
}

static void cancel(filing *f, const char *text, const char *rest)
{
    g_auto(cancellation) named = {0};
    if (is_too_long(rest) || !cancellation_read(&f->grammar, rest, &named)) {
        refuse_cancel(f, text, rest);
        return;
    }
    f->taken++;
    claims_take_cancel(&f->claims, rest);
    if (!take_back(f, text, &named) && named.verb)
        g_ptr_array_add(f->notes,
                        g_strdup_printf("There was no such \"%s\" to cancel.", named.verb->name));
}

static void wait_or_finish(filing *f, const char *text, const struct word *word)
{
    struct word more;
    if (word_read(word->next, &more)) {
        filing_refuse(f, text, because(f->view, "\"%s\" stands alone on its line", word->folded),
                      word->folded);
        return;
    }
    f->taken++;
    if (claims_hold_pace(&f->claims)) {
        leave_out(f, text);
        return;
    }
    claims_take_pace(&f->claims);
    f->done = f->sheet->done = word_is(word, "done");
    f->sheet->wait = !f->done;
    settle_refusals(f, f->done ? NULL : "");
}

/* Whether a line is a whole `wait`, `done` or `cancel`, if its first word is taken to be `word`. */
static bool completes(const filing *f, const char *word, const struct word *first)
{
    struct word second;
    if (!word_read(first->next, &second))
        return !g_str_equal(word, "cancel");
    return g_str_equal(word, "cancel") &&
           (word_is(&second, "all") || rules_verb(f->view->rules, second.folded));
}

static const char *const sheet_words[] = {"wait", "done", "cancel", NULL};

/* The valid line that this one is a slip for, or NULL. */
static char *guess(const filing *f, const char *text, reading *read)
{
    const char *order = skip_bullet(text);
    struct word first;
    if (f->guesses >= MOST_GUESSES || is_too_long(order) || !word_read(order, &first))
        return NULL;
    for (const char *const *word = sheet_words; *word; word++)
        if (guess_is_slip(f->view, &first, *word) && completes(f, *word, &first))
            return g_strconcat(*word, first.next, NULL);
    if (guess_order(&f->grammar, f->phase, text, read))
        return line_text(read->line, UNVEILED);
    return NULL;
}

static bool refuse_if_mistyped(filing *f, const char *text)
{
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, text, &read);
    f->guesses++;
    if (!suggestion)
        return false;
    grammar_count(&f->grammar, &read);
    refuse(f, text, "it does not start with an order's first word", suggestion, &read);
    return true;
}

static bool refuse_if_recognised(filing *f, const char *text)
{
    f->guesses++;
    if (!filing_recognises(f, text))
        return false;
    filing_refuse(f, text, "a mail may hold at most 1,000 order lines", NULL);
    return true;
}

static bool is_chat(const filing *f, const char *order)
{
    return f->guesses < MOST_GUESSES && !is_too_long(order) &&
           chat_is_sentence(&f->grammar, f->vocabulary, order);
}

bool filing_add(filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    if (!word_read(order, &first))
        return false;

    if (f->taken + f->refused >= MOST_LINES)
        return refuse_if_recognised(f, text);
    if (is_chat(f, order)) {
        f->guesses++;
        return false;
    }
    claims_begin_line(&f->claims, text);
    if (word_is(&first, "wait") || word_is(&first, "done"))
        wait_or_finish(f, text, &first);
    else if (word_is(&first, "cancel"))
        cancel(f, text, first.next);
    else if (grammar_starts_order(f->view, order))
        add_order(f, text, order);
    else
        return refuse_if_mistyped(f, text);
    return true;
}

bool filing_recognises(const filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    word_read(order, &first);
    if (g_strv_contains(sheet_words, first.folded))
        return completes(f, first.folded, &first);
    if (grammar_starts_order(f->view, order))
        return !is_chat(f, order);
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, text, &read);
    return suggestion;
}

enum order_sign filing_weigh(const filing *f, const char *text, char **spelled)
{
    const char *order = skip_bullet(text);
    struct word first;
    word_read(order, &first);
    if (g_strv_contains(sheet_words, first.folded))
        return completes(f, first.folded, &first) ? SIGN_PLAIN : SIGN_NONE;
    g_auto(reading) read = {0};
    if (!grammar_starts_order(f->view, order) || is_too_long(order) ||
        !grammar_read(&f->grammar, order, STRICT, &read))
        return SIGN_NONE;
    if (spelled)
        *spelled = line_text(read.line, UNVEILED);
    return read.loose ? SIGN_LOOSE : SIGN_PLAIN;
}
