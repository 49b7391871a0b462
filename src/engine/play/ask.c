/*
 * The functions of table.h that ask: when a phase pauses, and how it gets past that place again.
 *
 * A phase is plain C, and its stack cannot be saved while the players think. So a pause throws the
 * stack away, and the next turn runs the phase again from its start. Take this one, at exact pace:
 *
 *     int price = roll(t, 6, "price");
 *     tell(t, "The price is %d.", price);
 *     ask(t, &buy, ADA, &o);      g->gold[ADA] -= price * o.amount;
 *     ask(t, &buy, BOB, &o);      g->gold[BOB] -= price * o.amount;
 *
 * The opening (GOAL_OPEN). The die shows 4, and that is told. The log is empty, so ada's question
 * is new. It is noted as a call, and phase_run_pause() jumps out of the phase. What is saved is the
 * starting state, the empty log, and the state shown. ada is mailed.
 *
 * Turn 1 (GOAL_RESUME), with "buy 2" on ada's sheet. The phase runs on a fresh copy of the starting
 * state. The die shows 4 again, since it depends only on the secret, the phase and the purpose.
 * Nothing is told, as this is a replay. At ada's question the log has run out, so the replay ends,
 * and the state must equal the one shown. Her sheet answers, the log becomes [ada: buy 2], and she
 * pays 8. bob has no line and has not been called, so he is called now, and the phase pauses again.
 *
 * Turn 2, with nothing from bob. The phase runs from its start once more. ada's answer now comes
 * from the log, not from her sheet, and she pays the same 8 out of the starting gold. At bob's
 * question the replay ends. He has been called and has had his time, so he gets the default. The
 * phase returns, and its last state is the starting state of the next.
 *
 * At postal pace only the opening pauses: it mails all the phase's questions at once, and turn 1
 * gives the default wherever a sheet has no answer. call_for() is a place to pause that asks
 * nothing itself; the log notes it as LOG_PASSED, so that a replay does not stop there again.
 *
 * Balanced pace opens as postal pace does. It then pauses as exact pace does, but only for a
 * question that is worth a mail. Every pace logs the same places, so the pace can change in
 * mid-phase.
 */
#include "base/ensure.h"
#include "engine/play/answer.h"
#include "engine/play/calls.h"
#include "engine/play/open_questions.h"

static enum need need_of(struct table *t, struct call call)
{
    view *everyones = phase_run_view(t, EVERYONE, call.subject);
    everyones->seat = call.seat;
    return question_need(call.question, everyones);
}

static struct call call_of(const struct asking *a)
{
    return (struct call){a->question, a->seat, a->subject, .awaited = true};
}

/* A turn stops for a question once: not if it has been mailed, and not where it last stopped. */
static bool may_wait_for(const struct table *t, struct call call)
{
    return t->play->pace == PACE_EXACT && !call.question->never_waits && !t->resuming &&
           !calls_have(t, call);
}

/* At exact pace the opening puts one question. At the others it puts the whole phase. */
static void pause_for(struct table *t, struct call call)
{
    if (t->play->pace == PACE_EXACT)
        calls_add(t, call);
    phase_run_pause(t);
}

/* At balanced pace, pauses if the question is worth a mail, or one that shares its mail is. */
static void pause_if_worth_it(struct table *t, struct call call)
{
    const struct question *q = call.question;
    if (t->play->pace != PACE_BALANCED || t->goal == GOAL_OPEN || !q->worth_a_mail ||
        calls_have(t, call))
        return;
    calls_make(t, QUESTIONS(q), (struct scope){call.seat, call.subject});
    if (q->asked_with && calls_have(t, call))
        calls_make(t, q->asked_with, (struct scope){NONE, call.subject});
    calls_await(t);
}

/*
 * Whether the opening pauses here. At exact pace it runs on past questions that never wait, because
 * a pause with nobody called is mailed as the whole phase. That is right only if all the phase's
 * questions are of that kind.
 */
static bool ends_opening(const struct table *t, bool would_wait)
{
    if (t->goal != GOAL_OPEN)
        return false;
    if (would_wait || t->play->pace != PACE_EXACT)
        return true;
    for (const struct question *const *q = play_phase(t->play)->questions; q && *q; q++)
        if (!(*q)->never_waits)
            return false;
    return true;
}

static void take_default(struct table *t, struct asking *a, enum need need)
{
    const char *fault = answer_by_default(t, a, need);
    if (fault)
        phase_run_fail(t, "%s", fault);
}

static void end_list(struct table *t, const struct asking *a)
{
    const struct sheet *sheet = &t->play->sheets[a->seat];
    for (guint i = 0; i < sheet->lines->len; i++)
        if (line_answers(sheet_line(sheet, i), a->question, a->subject))
            sheet_line(sheet, i)->used_in_list = false;
}

static void count_use(struct usage *usage, const struct verb *verb)
{
    int times = GPOINTER_TO_INT(g_hash_table_lookup(usage->verbs, verb));
    g_hash_table_insert(usage->verbs, (void *)verb, GINT_TO_POINTER(times + 1));
}

static void answer_now(struct table *t, struct asking *a, enum need need)
{
    const struct question *q = a->question;
    struct call call = call_of(a);
    if (t->resuming) /* a ruling made at this pause may have taken the choice away */
        need = need_of(t, call);
    pause_if_worth_it(t, call);
    bool opens = ends_opening(t, !q->never_waits);
    bool answered = !opens && need != NEED_NOTHING && answer_from_sheet(t, a);
    if (!answered && (opens || may_wait_for(t, call)))
        pause_for(t, call);
    if (!answered)
        take_default(t, a, need);

    /* A list is asked for until it runs out. Keeping the call stops the turn pausing for more. */
    call.awaited = false;
    if (q->repeats && a->text)
        calls_add(t, call);
    else
        calls_drop(t, call);
    if (q->repeats && !a->text)
        end_list(t, a);

    if (t->play->usage)
        t->play->usage->decisions++;
    if (t->play->usage && answered)
        count_use(t->play->usage, a->order.verb);
    phase_run_log(t, LOG_ANSWER, q, a->seat, a->subject, a->text);
}

/* Reads a logged answer into the order. NULL is the answer of a seat that gave none. */
static bool is_legal(struct table *t, struct asking *a, const char *text)
{
    const view *v = text ? phase_run_view(t, a->seat, a->subject) : NULL;
    return !v || (!answer_read(t, a, v, text) && !question_check(a->question, v, &a->order));
}

/* While catching up with a change of rules: takes the answer given before, if it is still legal. */
static bool answer_as_before(struct table *t, struct asking *a)
{
    int index = earlier_log_find(t->earlier, a->question, a->seat, a->subject);
    const char *text = index == NONE ? NULL : earlier_log_entry(t->earlier, (guint)index)->text;
    phase_run_repeat_rulings(t, (guint)MAX(index, 0));
    if (index == NONE || !is_legal(t, a, text)) {
        /* The phase is about to pause, and no ruling may be left behind. */
        phase_run_repeat_rulings(t, t->earlier->entries->len);
        a->order.verb = NULL;
        return false;
    }
    earlier_log_use(t->earlier, (guint)index);
    phase_run_log(t, LOG_ANSWER, a->question, a->seat, a->subject, g_strdup(text));
    return true;
}

static void answer_again(struct table *t, struct asking *a, const struct log_entry *entry)
{
    if (entry->question != a->question || entry->seat != a->seat || entry->subject != a->subject ||
        !is_legal(t, a, entry->text))
        phase_run_fail(t, "these rules do not ask what was answered so far");
}

static bool is_declared(const struct table *t, const struct question *q)
{
    for (const struct question *const *declared = play_phase(t->play)->questions;
         declared && *declared; declared++)
        if (*declared == q)
            return true;
    return false;
}

static void check_asking(struct table *t, const struct question *q, int seat, int subject)
{
    ensure(t->g, "a game asks \"%s\" in its set-up", q->name);
    if (seat < 0 || seat >= seat_count(t->g))
        phase_run_fail(t, "the rules ask \"%s\" of %d, which is no seat", q->name, seat);
    if (!is_declared(t, q) || subject >= q->subjects || (subject == NONE && q->subjects > 0))
        phase_run_fail(t, "the rules ask \"%s\" in a way that they have not declared", q->name);
}

static bool put(struct table *t, struct call call, enum need need, struct order *answer)
{
    const struct question *q = call.question;
    struct asking a;
    a.question = q;
    a.seat = call.seat;
    a.subject = call.subject;
    a.order.verb = NULL;
    a.text = NULL;

    const struct log_entry *entry = need == NEED_NOTHING ? NULL : phase_run_reach(t, LOG_ANSWER);
    if (entry) {
        answer_again(t, &a, entry);
    } else if (need != NEED_NOTHING) {
        if (!t->earlier || !answer_as_before(t, &a))
            answer_now(t, &a, need);
    } else {
        phase_run_skip_question(t);
        if (q->explains_skip && !t->replaying && !t->earlier)
            answer_explain_skip(t, &a);
        take_default(t, &a, need);
        g_free(a.text);
    }

    size_t size = t->play->rules->game->order_size;
    if (a.order.verb)
        memcpy(answer, &a.order, size);
    else
        memset(answer, 0, size);
    return a.order.verb;
}

bool ask_about(struct table *t, const struct question *q, int seat, int subject,
               struct order *answer)
{
    struct call call = {q, seat, subject, .awaited = true};
    check_asking(t, q, seat, subject);
    phase_run_public_view(t);
    return put(t, call, need_of(t, call), answer);
}

/* Nothing can change while subjects are only passed over, so they share one view. */
bool ask_next(struct table *t, const struct question *q, int seat, int *subject,
              struct order *answer)
{
    check_asking(t, q, seat, 0);
    phase_run_public_view(t);
    while (++*subject < q->subjects) {
        struct call call = {q, seat, *subject, .awaited = true};
        if (put(t, call, need_of(t, call), answer))
            return true;
    }
    return false;
}

bool ask(struct table *t, const struct question *q, int seat, struct order *answer)
{
    return ask_about(t, q, seat, NONE, answer);
}

static void call_within(struct table *t, const struct question *const *questions, struct scope only)
{
    if (!calls_are_possible(t, questions, only) || phase_run_reach(t, LOG_PASSED))
        return;
    if (t->play->pace == PACE_EXACT ? !t->resuming : t->goal != GOAL_OPEN)
        calls_make(t, questions, only);
    if (ends_opening(t, t->play->at.calls->len > 0))
        phase_run_pause(t);
    calls_await(t);
    phase_run_log(t, LOG_PASSED, NULL, NONE, NONE, NULL);
}

void call_for(struct table *t, const struct question *const *questions)
{
    call_within(t, questions, (struct scope){NONE, NONE});
}

void call_for_about(struct table *t, const struct question *const *questions, int subject)
{
    call_within(t, questions, (struct scope){NONE, subject});
}

void call_on(struct table *t, const struct question *const *questions, int seat)
{
    call_within(t, questions, (struct scope){seat, NONE});
}

void await_answer(struct table *t, const struct question *q, int seat, int subject)
{
    struct call call = {q, seat, subject, .awaited = true};
    phase_run_public_view(t);
    if (need_of(t, call) == NEED_NOTHING || phase_run_reach(t, LOG_PASSED))
        return;
    pause_if_worth_it(t, call);
    if (ends_opening(t, !q->never_waits) || (may_wait_for(t, call) && !calls_has_line(t, call)))
        pause_for(t, call);
    phase_run_log(t, LOG_PASSED, NULL, NONE, NONE, NULL);
}

void ask_all(struct table *t, const struct question *q, struct order *answers)
{
    size_t size = t->play->rules->game->order_size;
    call_for(t, QUESTIONS(q));
    FOR_EACH_SEAT (seat, t->g)
        ask(t, q, seat, (struct order *)((char *)answers + (size_t)seat * size));
}

void end_opening(struct table *t)
{
    if (phase_run_reach(t, LOG_PASSED))
        return;
    if (t->goal == GOAL_OPEN && t->play->pace != PACE_EXACT &&
        phase_asks_anything(play_phase(t->play), phase_run_public_view(t)))
        phase_run_pause(t);
    phase_run_log(t, LOG_PASSED, NULL, NONE, NONE, NULL);
}
