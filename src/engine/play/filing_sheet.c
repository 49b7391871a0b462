#include "engine/play/filing_sheet.h"

#include "engine/orders/mending.h"
#include "engine/orders/wording.h"
#include "engine/play/due_answer.h"
#include "engine/play/open_questions.h"

enum {
    MOST_REFUSALS_KEPT = 30,
};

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

static bool has_filed_in(const filing *f, const char *slot)
{
    for (guint i = 0; i < f->sheet->lines->len; i++)
        if (sheet_line(f->sheet, i)->fresh &&
            starts_with_words(sheet_line(f->sheet, i)->slot, slot))
            return true;
    return false;
}

void filing_refuse_reading(filing *f, const char *text, const char *why, const char *suggestion,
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
    bool in_list = (earlier && earlier->in_list) || has_filed_in(f, slot);
    f->refused++;
    settle_refusals(f, slot);
    if (!make_room_for_refusal(f->sheet->refusals))
        return;
    /* No mending would help a verb that the match does not use. `why` may be the view's. */
    g_autofree char *reason = g_strdup(why);
    const char *unused = read && read->verb ? verb_fault(f->view, read->verb) : NULL;
    bool shows_usage = read && read->verb && !unused && !suggestion && read->why.length;
    struct refusal refusal = {
        .line = text_shorten(skip_blanks(text), LONGEST_ECHO),
        .why = g_strdup(unused ? unused : reason),
        .suggestion = g_strdup(unused ? NULL : suggestion),
        .usage = g_strdup(shows_usage ? read->verb->usage : NULL),
        .slot = g_strdup(slot),
        .place = place,
        .in_list = in_list,
        .fresh = true,
    };
    g_array_append_val(f->sheet->refusals, refusal);
}

void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion)
{
    filing_refuse_reading(f, text, why, suggestion, NULL);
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
        if (!old->fresh || !f->has_merged)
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

/* Takes out the line that a correction names, and gives its place; or NONE if it has to stay. */
static int remove_corrected(filing *f)
{
    const line *old = g_steal_pointer(&f->corrected);
    guint place = 0;
    if (!old || claims_hold_slot(&f->claims, old->lifetime, old->slot) ||
        !g_ptr_array_find(f->sheet->lines, old, &place))
        return NONE;
    claims_take_slot(&f->claims, old);
    g_ptr_array_add(f->replaced, line_text(old, UNVEILED));
    sheet_remove(f->sheet, place);
    return (int)place;
}

/*
 * Makes room for a line, and says where it belongs. A new list replaces the old one and goes last.
 * But a line that mends a list is only one item of it, and the rest stay. If the refused line came
 * alone, it was itself a new list.
 */
static guint find_place(filing *f, const line *added)
{
    int vacated = remove_corrected(f);
    if (vacated != NONE && line_verb(added)->several)
        return (guint)vacated;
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
    bool is_item = to_come > 0 && (!mended || mended->in_list) &&
                   !mending_is_rewrite(f->sheet, added, mended ? mended->line : NULL);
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
    const char *never = grammar_find_impossible(&f->grammar, read);
    g_autofree char *as_plan = never ? NULL : line_text(read->line, UNVEILED);
    filing_refuse_reading(
        f, text,
        never ? never : because(f->view, "\"%s\" is not asked for in this phase", read->verb->name),
        as_plan, read);
}

bool filing_is_untimely(const filing *f, const line *l)
{
    return l->lifetime == LIFETIME_NOW && !phase_takes(f->phase, line_verb(l));
}

static bool read_plain_order(const filing *f, const line *l, GStringChunk *texts,
                             union any_order *order)
{
    const struct choice *only = line_choice(l, 0);
    return l->choices->len == 1 && !only->fact &&
           !grammar_read_order(f->view, only->verb, only->text, texts, order, NULL);
}

/* Lets the verb carry over what the new line leaves out of the one that it will replace. */
static bool merge_with_old(const filing *f, line *added)
{
    const struct verb *verb = line_verb(added);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    g_autoptr(GPtrArray) merged = g_ptr_array_new_with_free_func(g_free);
    union any_order before;
    union any_order now;
    for (guint i = 0; i < f->sheet->lines->len; i++) {
        const line *old = sheet_line(f->sheet, i);
        if (line_verb(old) == verb && old->lifetime == added->lifetime &&
            (old->fresh || !verb->merges_within_mail) &&
            text_equal_folded(old->slot, added->slot) && read_plain_order(f, old, texts, &before) &&
            read_plain_order(f, added, texts, &now))
            verb->merge(f->view, (struct order *)&before, (struct order *)&now,
                        &(struct pen){.lines = merged});
    }
    if (merged->len == 0)
        return false;
    struct choice *only = &g_array_index(added->choices, struct choice, 0);
    g_free(only->text);
    only->text = g_ptr_array_steal_index(merged, 0);
    return true;
}

static bool refuse_if_it_fails(filing *f, const char *text, reading *read)
{
    g_autofree char *why = due_answer_fault(f->play, f->view->seat, read->line);
    if (!why)
        return false;
    filing_refuse_reading(f, text, why, NULL, read);
    g_clear_pointer(&f->failed_answer, line_free);
    g_free(f->failed_text);
    f->failed_answer = g_steal_pointer(&read->line);
    f->failed_text = text_shorten(skip_blanks(text), LONGEST_ECHO);
    return true;
}

/*
 * An order for a piece that is not there has a slot that no good order will fill. So its refusal is
 * settled by any later order of its kind.
 */
static void widen_slot_if_unasked(const filing *f, reading *read)
{
    g_autoptr(open_questions) open = open_questions_new(f->play, f->view->seat);
    for (guint i = 0; read->line->subject != NONE && i < open->list->len; i++)
        if (open_question_at(open, i)->subject == read->line->subject)
            return;
    read->slot[strcspn(read->slot, " ")] = '\0';
}

static void file_line(filing *f, const char *text, reading *read)
{
    line *l = read->line;
    if (filing_is_untimely(f, l)) {
        refuse_as_untimely(f, text, read);
        return;
    }
    const char *never = f->takes_impossible ? NULL : grammar_find_impossible(&f->grammar, read);
    if (never) {
        if (line_verb(l)->in_notation)
            widen_slot_if_unasked(f, read);
        filing_refuse_reading(f, text, never, NULL, read);
        return;
    }
    if (claims_hold_line(&f->claims, l)) {
        f->taken++;
        leave_out(f, text);
        return;
    }
    if (!f->takes_failing && refuse_if_it_fails(f, text, read))
        return;
    paraphraser_note_order(f->paraphraser, read);
    f->has_merged = line_verb(l)->merge && merge_with_old(f, l);
    guint place = find_place(f, l);
    if (f->sheet->lines->len == MOST_LINES) {
        filing_refuse_reading(f, text, "a sheet holds at most 1,000 order lines", NULL, read);
        return;
    }
    l->fresh = true;
    claims_take_slot(&f->claims, l);
    settle_refusals(f, l->slot);
    for (guint i = 0; i < f->sheet->refusals->len; i++) {
        struct refusal *refusal = sheet_refusal(f->sheet, i);
        refusal->in_list |= refusal->fresh && starts_with_words(l->slot, refusal->slot);
    }
    sheet_insert(f->sheet, place, g_steal_pointer(&read->line));
    f->taken++;
}

/* A line further down the mail may pay for the answer, as a card that is cashed does. */
static void retry_failed_answer(filing *f)
{
    const line *failed = f->failed_answer;
    if (!failed || has_filed_in(f, failed->slot))
        return;
    g_autofree char *why = due_answer_fault(f->play, f->view->seat, failed);
    for (guint i = 0; !why && i < f->sheet->refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(f->sheet, i);
        if (!refusal->fresh || !g_str_equal(refusal->line, f->failed_text))
            continue;
        g_autofree char *order = line_text(failed, UNVEILED);
        g_auto(reading) read = {0};
        if (!grammar_read(&f->grammar, order, STRICT, &read))
            return;
        g_array_remove_index(f->sheet->refusals, i);
        f->refused--;
        file_line(f, order, &read);
        return;
    }
}

void filing_put(filing *f, const char *text, const char *order, reading *read)
{
    int position = is_overtaken(f) ? NONE : mending_position(f->sheet, read);
    if (position != NONE) {
        read->position = position - 1;
        grammar_count(&f->grammar, read);
        reading_clear(read);
        if (!grammar_read(&f->grammar, order, GUESS, read)) {
            filing_refuse_reading(f, text, read->why.text, NULL, read);
            return;
        }
    }
    grammar_count(&f->grammar, read);
    file_line(f, text, read);
    retry_failed_answer(f);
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

static bool take_back_refusal(filing *f, const char *rest)
{
    g_autofree char *named = wording_of(rest);
    for (guint i = 0; !is_overtaken(f) && i < f->sheet->refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(f->sheet, i);
        g_autofree char *typed = wording_of(skip_bullet(refusal->line));
        if (!refusal->fresh && g_str_equal(typed, named)) {
            g_ptr_array_add(f->cancelled, g_strdup(refusal->line));
            g_array_remove_index(f->sheet->refusals, i);
            return true;
        }
    }
    return false;
}

static bool take_back_line(filing *f, const char *rest)
{
    g_auto(reading) read = {0};
    if (!grammar_read(&f->grammar, rest, STRICT, &read))
        return false;
    g_autofree char *named = line_text(read.line, UNVEILED);
    for (guint i = 0; i < f->sheet->lines->len; i++) {
        const line *l = sheet_line(f->sheet, i);
        g_autofree char *spelled = line_text(l, UNVEILED);
        if (g_str_equal(spelled, named) && !claims_hold_slot(&f->claims, l->lifetime, l->slot)) {
            g_ptr_array_add(f->cancelled, g_steal_pointer(&spelled));
            sheet_remove(f->sheet, i);
            return true;
        }
    }
    return false;
}

void filing_cancel(filing *f, const char *text, const char *rest, const cancellation *named)
{
    f->taken++;
    claims_take_cancel(&f->claims, rest);

    /* A piece may have lines for several phases. Words that are just one of them spare the rest. */
    if (named->slot && (take_back_refusal(f, rest) || take_back_line(f, rest)))
        return;
    if (!take_back(f, text, named) && named->verb)
        g_ptr_array_add(f->notes,
                        g_strdup_printf("There was no such \"%s\" to cancel.", named->verb->name));
}

void filing_set_done(filing *f, const char *text, bool done)
{
    f->taken++;
    if (claims_hold_pace(&f->claims)) {
        leave_out(f, text);
        return;
    }
    claims_take_pace(&f->claims);
    f->done = f->sheet->done = done;
    f->sheet->wait = !f->done;
    settle_refusals(f, f->done ? NULL : "");
}

void filing_set_speed(filing *f, bool on)
{
    f->taken++;
    f->sheet->speed = on;
    g_ptr_array_add(f->notes,
                    g_strdup(on ? "At balanced pace no turn will stop to ask you. Your lines on "
                                  "file will answer, or else the defaults."
                                : "At balanced pace a turn will stop for your main choices."));
}
