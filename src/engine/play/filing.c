#include "engine/play/filing.h"

#include "engine/orders/chat.h"
#include "engine/orders/guess.h"
#include "engine/orders/mending.h"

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
    f->typed = g_ptr_array_new_with_free_func(g_free);
    f->understood = g_ptr_array_new_with_free_func(g_free);
    f->notes = g_ptr_array_new_with_free_func(g_free);
    f->sheet = &p->sheets[seat];
    f->phase = play_phase(p);
    f->view = play_view(p, seat);
    f->view->ahead = true;
    f->grammar = grammar_new(f->view);
    f->paraphraser = paraphraser_new(&f->grammar, f->phase);
    f->mends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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
    g_ptr_array_unref(f->typed);
    g_ptr_array_unref(f->understood);
    g_ptr_array_unref(f->notes);
    paraphraser_free(f->paraphraser);
    g_hash_table_unref(f->mends);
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
    const struct refusal *earlier = mending_find(f->sheet, slot);
    guint place = earlier ? earlier->place : f->sheet->lines->len;
    f->refused++;
    settle_refusals(f, slot);
    if (!make_room_for_refusal(f->sheet->refusals))
        return;
    struct refusal refusal = {
        .line = text_shorten(skip_blanks(text), LONGEST_ECHO),
        .why = g_strdup(why),
        .suggestion = g_strdup(suggestion),
        .usage = g_strdup(read && read->verb && !suggestion && read->why.length ? read->verb->usage
                                                                                : NULL),
        .slot = g_strdup(slot),
        .place = place,
        .fresh = true,
    };
    g_array_append_val(f->sheet->refusals, refusal);
}

void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion)
{
    refuse(f, text, why, suggestion, NULL);
}

/* Takes out what the new line replaces, and gives the place of the last of those, or NONE. */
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
        sheet_remove(f->sheet, i);
        place = (int)i--;
    }
    return place;
}

static guint after_this_mail(const filing *f)
{
    guint end = f->sheet->lines->len;
    while (end > 0 && !sheet_line(f->sheet, end - 1)->fresh)
        end--;
    return end;
}

/*
 * Makes room for a line, and says where it belongs. A new list replaces the old one and goes last.
 * But a line that mends a list is only one item of it, and the rest stay.
 */
static guint find_place(filing *f, const line *added)
{
    const struct refusal *mended = is_overtaken(f) ? NULL : mending_find(f->sheet, added->slot);
    if (!line_verb(added)->several) {
        int place = make_room(f, added);
        if (place != NONE)
            return (guint)place;
        return mended ? MAX(mended->place, after_this_mail(f)) : f->sheet->lines->len;
    }

    void *stored = NULL;
    bool is_mending = g_hash_table_lookup_extended(f->mends, added->slot, NULL, &stored) || mended;
    int to_come = mended ? mending_count(f->sheet, added->slot) : GPOINTER_TO_INT(stored);
    bool is_item =
        to_come > 0 && !mending_is_rewrite(f->sheet, added, mended ? mended->line : NULL);
    int place = is_item ? NONE : make_room(f, added);
    if (!is_mending)
        return f->sheet->lines->len;
    g_hash_table_insert(f->mends, g_strdup(added->slot),
                        GINT_TO_POINTER(is_item ? to_come - 1 : 0));
    if (place == NONE)
        place = mended ? (int)mended->place : 0;
    return MAX((guint)place, after_this_mail(f));
}

static void refuse_as_untimely(filing *f, const char *text, reading *read)
{
    read->line->lifetime = LIFETIME_PLAN;
    const char *never = grammar_find_impossible(&f->grammar, read->line);
    g_autofree char *as_plan = never ? NULL : line_text(read->line, UNVEILED);
    refuse(f, text,
           never ? never
                 : because(f->view, "\"%s\" is not asked for in this phase", read->verb->name),
           as_plan, read);
}

static bool is_untimely(const filing *f, const line *l)
{
    return l->lifetime == LIFETIME_NOW && !phase_takes(f->phase, line_verb(l));
}

static void file_line(filing *f, const char *text, reading *read)
{
    line *l = read->line;
    if (is_untimely(f, l)) {
        refuse_as_untimely(f, text, read);
        return;
    }
    const char *never = grammar_find_impossible(&f->grammar, l);
    if (never) {
        refuse(f, text, never, NULL, read);
        return;
    }
    if (claims_hold_line(&f->claims, l)) {
        f->taken++;
        leave_out(f, text);
        return;
    }
    guint place = find_place(f, l);
    if (f->sheet->lines->len == MOST_LINES) {
        refuse(f, text, "a sheet holds at most 1,000 order lines", NULL, read);
        return;
    }
    l->fresh = true;
    claims_take_slot(&f->claims, l);
    settle_refusals(f, l->slot);
    sheet_insert(f->sheet, place, g_steal_pointer(&read->line));
    f->taken++;
}

static bool is_too_long(const char *order)
{
    return g_utf8_strlen(order, -1) > LONGEST_ORDER;
}

/* Files a faultless reading of `order`. */
static void file_reading(filing *f, const char *text, const char *order, reading *read)
{
    int position = is_overtaken(f) ? NONE : mending_position(f->sheet, read);
    if (position != NONE) {
        read->position = position - 1;
        grammar_count(&f->grammar, read);
        reading_clear(read);
        if (!grammar_read(&f->grammar, order, GUESS, read)) {
            refuse(f, text, read->why.text, NULL, read);
            return;
        }
    }
    grammar_count(&f->grammar, read);
    file_line(f, text, read);
}

static void file_meaning(filing *f, const char *text, const meaning *meant)
{
    g_auto(GStrv) orders = g_strsplit(meant->lines, "\n", -1);
    g_autoptr(GString) understood = g_string_new(NULL);
    for (char **order = orders; *order; order++) {
        g_auto(reading) read = {0};
        if (!grammar_read(&f->grammar, *order, STRICT, &read)) {
            refuse(f, orders[1] ? *order : text, read.why.text, NULL, &read);
            continue;
        }
        g_autofree char *spelled = line_text(read.line, UNVEILED);
        g_string_append_printf(understood, understood->len ? "; %s" : "%s", spelled);
        file_reading(f, orders[1] ? spelled : text, *order, &read);
    }
    if (understood->len == 0)
        return;
    g_ptr_array_add(f->typed, g_strdup(text));
    g_ptr_array_add(f->understood, g_strdup(understood->str));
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
    g_auto(meaning) meant = {0};
    if (!faultless || is_untimely(f, read.line))
        meant = paraphrase(f->paraphraser, text);
    if (meant.lines && !meant.rival) {
        file_meaning(f, text, &meant);
        return;
    }
    if (faultless) {
        file_reading(f, text, order, &read);
        return;
    }
    grammar_count(&f->grammar, &read);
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
            sheet_remove(sheet, i--);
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

static bool names_own_thing(const filing *f, const char *text)
{
    return f->guesses < MOST_GUESSES && !chat_is_small_talk(text) &&
           paraphrase_names_own(f->paraphraser, text);
}

static void refuse_as_ambiguous(filing *f, const char *text, const meaning *meant,
                                const reading *read)
{
    g_autofree char *why = g_strdup_printf(
        "it does not start with an order's first word, and could mean \"%s\" or \"%s\"",
        meant->spelled, meant->rival);
    refuse(f, text, g_strdelimit(why, "\n", ';'), NULL, read);
}

/* For a line that starts with no verb. False if it is prose. */
static bool add_if_meant(filing *f, const char *text)
{
    g_auto(meaning) meant = paraphrase(f->paraphraser, text);
    if (meant.lines && !meant.rival) {
        file_meaning(f, text, &meant);
        return true;
    }
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, text, &read);
    f->guesses++;
    if (suggestion)
        grammar_count(&f->grammar, &read);
    if (meant.rival)
        refuse_as_ambiguous(f, text, &meant, suggestion ? &read : NULL);
    else if (suggestion)
        refuse(f, text, "it does not start with an order's first word", suggestion, &read);
    else if (names_own_thing(f, text))
        refuse(f, text, "it names something of yours, but does not read as an order", NULL, NULL);
    else
        return false;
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
        return add_if_meant(f, text);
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
    return suggestion || filing_understands(f, text);
}

bool filing_understands(const filing *f, const char *text)
{
    g_auto(meaning) meant = paraphrase(f->paraphraser, text);
    return meant.lines && !meant.rival;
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
