#include "engine/play/answer.h"

#include "engine/orders/grammar.h"
#include "engine/play/line_fault.h"

enum {
    /* With the defaults after it, this ends any loop that a standing order could feed. */
    MOST_REUSES = 64,
};

const char *answer_read(struct table *t, struct asking *a, const view *v, const char *text)
{
    const struct verb *verb = grammar_verb(v, text);
    return verb ? grammar_read_order(v, verb, text, t->texts, &a->order, NULL) : "it has no verb";
}

static const char *judge(struct table *t, struct asking *a, const view *v, const char *text)
{
    const char *why = answer_read(t, a, v, text);
    return why ? why : question_check(a->question, v, &a->order);
}

/*
 * A line that answers more than one asking may serve at one and fail at another. Its later fate
 * says that it is a later one, or a report would call the line both carried out and not.
 */
static void tell_outcome(struct table *t, int seat, line *l, guint taken, const struct phrase *why)
{
    bool succeeded = taken < l->choices->len;
    bool *told = succeeded ? &l->success_told : &l->failure_told;
    if (!t->play->journal || *told || (!succeeded && line_verb(l)->standing))
        return;
    *told = true;

    g_autofree char *text = line_text(l, VEILED);
    journal *j = t->play->journal;
    if (!succeeded && l->tried && !line_verb(l)->acts_once)
        journal_add(j, ENTRY_OUTCOME, seat, text, "gave no answer when the question came again: %s",
                    why->text);
    else if (!succeeded)
        journal_add(j, ENTRY_OUTCOME, seat, text, "not carried out: %s", why->text);
    else if (taken > 0)
        journal_add(j, ENTRY_OUTCOME, seat, text, "choice %u was carried out, because %s",
                    taken + 1, why->text);
    else if (l->choices->len > 1)
        journal_add(j, ENTRY_OUTCOME, seat, text, OUTCOME_FIRST_CHOICE);
    else if (l->failure_told)
        journal_add(j, ENTRY_OUTCOME, seat, text, "carried out when the question came again");
    else
        journal_add(j, ENTRY_OUTCOME, seat, text, OUTCOME_PLAIN);
}

/* A reason that stops several choices in a row is given once, with the first two of them. */
struct failures {
    struct phrase text;
    struct phrase last_reason;
    const char *last_choice; /* NULL once it has been named */
};

static void add_failure(struct failures *f, const struct choice *choice, const char *why)
{
    if (f->text.length == 0 || !g_str_equal(why, f->last_reason.text)) {
        phrase_add(&f->text, "%s%s", f->text.length ? ", and " : "", why);
        phrase_clear(&f->last_reason);
        phrase_add(&f->last_reason, "%s", why);
        f->last_choice = choice->text;
    } else if (!choice->verb->confidential && f->last_choice) {
        phrase_add(&f->text, " (for %s and %s)", f->last_choice, choice->text);
        f->last_choice = NULL;
    }
}

static void reopen_outcome(struct table *t, int seat, line *l)
{
    g_autofree char *text = line_text(l, VEILED);
    journal_demote_outcomes(t->play->journal, seat, text);
    l->success_told = l->failure_told = false;
}

static bool try_line(struct table *t, struct asking *a, const view *v, line *l)
{
    if (t->play->journal && line_verb(l)->acts_once)
        reopen_outcome(t, a->seat, l);

    struct failures failures;
    phrase_clear(&failures.text);
    guint taken = 0;
    for (; taken < l->choices->len; taken++) {
        const struct choice *choice = line_choice(l, taken);
        int value = 0;
        const char *why = NULL;
        if (choice_applies(choice, v))
            why = judge(t, a, v, choice->text);
        else
            why = because(v, "%s was %d", choice->fact,
                          rules_fact(v, choice->fact, &value) ? value : 0);
        if (!why)
            break;
        if (t->play->journal)
            add_failure(&failures, choice, why);
    }

    l->used_in_list = a->question->repeats;
    l->spent = !line_is_reusable(l, a->question);
    if (taken == l->choices->len || !a->question->fate_is_open)
        tell_outcome(t, a->seat, l, taken, &failures.text);
    l->tried = true;
    if (taken == l->choices->len)
        return false;
    a->text = choice_text(line_choice(l, taken), VEILED);
    return true;
}

static bool is_worn_out(const struct table *t, const struct asking *a)
{
    const GArray *log = t->play->at.log;
    int answers = 0;
    for (guint i = 0; log->len >= MOST_REUSES && i < log->len; i++) {
        const struct log_entry *entry = &g_array_index(log, struct log_entry, i);
        answers += entry->question == a->question && entry->seat == a->seat &&
                   entry->subject == a->subject;
    }
    return answers >= MOST_REUSES;
}

static bool can_answer(const struct table *t, const struct asking *a, const line *l)
{
    const struct question *q = a->question;
    if (l->spent || !line_answers(l, q, a->subject))
        return false;
    if (q->repeats && (l->used_in_list || sheet_overrides(&t->play->sheets[a->seat], l)))
        return false;
    return !line_is_reusable(l, q) || !is_worn_out(t, a);
}

bool answer_from_sheet(struct table *t, struct asking *a)
{
    const struct sheet *sheet = &t->play->sheets[a->seat];
    const view *v = NULL;

    /* Many questions have no line at all, and one pass finds that out. */
    guint first = 0;
    while (first < sheet->lines->len && !can_answer(t, a, sheet_line(sheet, first)))
        first++;
    for (int rank = 0; rank < PRECEDENCES; rank++) {
        for (guint i = first; i < sheet->lines->len; i++) {
            line *l = sheet_line(sheet, i);
            if (line_precedence(l, a->subject) != rank || !can_answer(t, a, l))
                continue;
            v = v ? v : phase_run_view(t, a->seat, a->subject);
            if (try_line(t, a, v, l))
                return true;
        }
    }
    return false;
}

void answer_explain_skip(struct table *t, const struct asking *a)
{
    const struct sheet *sheet = &t->play->sheets[a->seat];
    for (guint i = 0; i < sheet->lines->len; i++) {
        line *l = sheet_line(sheet, i);
        if (l->lifetime != LIFETIME_NOW || l->tried || !line_answers(l, a->question, a->subject))
            continue;
        const char *fault = line_fault(phase_run_view(t, a->seat, a->subject), a->question, l);
        if (!fault)
            continue;
        struct phrase why = {0};
        phrase_add(&why, "%s", fault);
        tell_outcome(t, a->seat, l, l->choices->len, &why);
        l->tried = l->spent = true;
    }
}

static void tell_default(struct table *t, const struct asking *a, const view *v, enum need need)
{
    if (!telling(t) || need == NEED_NOTHING || (!a->text && need != NEED_ANSWER))
        return;
    const char *prompt = question_prompt(a->question, v);
    if (a->text)
        journal_add(t->play->journal, ENTRY_OUTCOME, a->seat, a->text, OUTCOME_DEFAULT, prompt);
    else if (!a->question->repeats)
        journal_add(t->play->journal, ENTRY_OUTCOME, a->seat, NULL,
                    "No order of yours answered \"%s\".", prompt);
}

const char *answer_by_default(struct table *t, struct asking *a, enum need need)
{
    const struct question *q = a->question;
    a->order.verb = NULL;
    if (!q->fallback && !(telling(t) && need == NEED_ANSWER))
        return NULL;

    const view *v = phase_run_view(t, a->seat, a->subject);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    question_write(q, q->fallback, v, &(struct pen){.lines = lines});
    const char *why = lines->len > 0 ? judge(t, a, v, lines->pdata[0]) : NULL;
    if (why)
        return because(v, "the default \"%s\" is illegal: %s", (char *)lines->pdata[0], why);
    a->text = lines->len > 0 ? g_ptr_array_steal_index(lines, 0) : NULL;
    tell_default(t, a, v, need);
    return NULL;
}
