#include "engine/play/phase_run.h"

#include "base/error.h"
#include "engine/orders/grammar.h"

enum {
    /* More than 64 full sheets hold, so that no player can spend it. */
    QUESTION_BUDGET = 2 * MAX_SEATS * MOST_LINES,
};

#define CANNOT_REPLAY "these rules cannot replay the phase as it was played so far"
#define ENDLESS "the rules asked %d questions and did not come to an end"

void phase_run_pause(struct table *t)
{
    longjmp(t->exit, STOP_PAUSED);
}

void phase_run_fail(struct table *t, const char *format, ...)
{
    struct phrase why = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&why, format, arguments);
    va_end(arguments);
    error_set(t->error, EX_SOFTWARE, "%s, in the phase \"%s\"", why.text,
              play_phase(t->play)->name);
    longjmp(t->exit, STOP_FAILED);
}

view *phase_run_public_view(struct table *t)
{
    view_refresh(t->view, t->g, EVERYONE);
    t->viewer = EVERYONE;
    return t->view;
}

view *phase_run_view(struct table *t, int viewer, int subject)
{
    view_turn(t->view, t->g, t->viewer, viewer);
    t->viewer = viewer;
    t->view->subject = subject;
    return t->view;
}

static bool adjust(struct table *t, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "\n", 2);
    return g_strv_length(parts) == 2 &&
           state_adjust(t->play->rules, t->g, parts[0], parts[1], true, NULL);
}

static bool rule(struct table *t, const char *text)
{
    const struct verb *verb = play_ruling_verb(t->play->rules->game, text);
    const view *v = phase_run_view(t, MODERATOR, NONE);
    union any_order order;
    if (!verb || grammar_read_order(v, verb, text, t->texts, &order, NULL) ||
        (verb->check && verb->check(v, (struct order *)&order)))
        return false;
    verb->rule(t->g, t, (struct order *)&order);
    return true;
}

/* A ruling comes in the middle of a question, so the view is renewed on both sides of it. */
static bool carry_out(struct table *t, const struct log_entry *ruling)
{
    phase_run_public_view(t);
    bool fits = (ruling->kind == LOG_ADJUSTED && adjust(t, ruling->text)) ||
                (ruling->kind == LOG_RULED && rule(t, ruling->text));
    phase_run_public_view(t);
    return fits;
}

void phase_run_repeat_rulings(struct table *t, guint before)
{
    for (int index; (index = earlier_log_ruling_before(t->earlier, before)) != NONE;) {
        const struct log_entry *ruling = earlier_log_entry(t->earlier, (guint)index);
        t->earlier->used[index] = true;
        if (carry_out(t, ruling))
            phase_run_log(t, ruling->kind, NULL, NONE, NONE, g_strdup(ruling->text));
        else if (t->play->journal)
            journal_add(t->play->journal, ENTRY_NOTICE, EVERYONE, NULL,
                        "A ruling of this phase does not fit the new rules, and has lapsed.");
    }
}

/* While the earlier log goes on, so does the phase: it had not paused as early as this. */
static const struct log_entry *pass_as_before(struct table *t)
{
    guint index = earlier_log_next_place(t->earlier);
    if (index == t->earlier->entries->len)
        return NULL;
    if (earlier_log_entry(t->earlier, index)->kind == LOG_PASSED)
        earlier_log_use(t->earlier, index);
    phase_run_log(t, LOG_PASSED, NULL, NONE, NONE, NULL);
    return &g_array_index(t->play->at.log, struct log_entry, t->replayed - 1);
}

/* The replay must have come to the very state that the players were shown at the pause. */
static void end_replay(struct table *t)
{
    if (!state_equal(t->play->rules, t->g, t->play->at.shown))
        phase_run_fail(t, CANNOT_REPLAY);
    t->replaying = false;
    t->resuming = true;
}

const struct log_entry *phase_run_reach(struct table *t, enum log_kind kind)
{
    const GArray *log = t->play->at.log;
    t->resuming = false;
    for (;;) {
        if (t->replaying && t->replayed == t->old)
            end_replay(t);
        if (t->replayed == log->len)
            break;
        const struct log_entry *entry = &g_array_index(log, struct log_entry, t->replayed++);
        if (entry->kind == kind)
            return entry;
        if (!carry_out(t, entry))
            phase_run_fail(t, CANNOT_REPLAY);
    }
    if (t->goal == GOAL_RULE)
        phase_run_pause(t);
    if (log->len >= QUESTION_BUDGET)
        phase_run_fail(t, ENDLESS, QUESTION_BUDGET);
    if (t->earlier)
        phase_run_repeat_rulings(t, earlier_log_next_place(t->earlier));
    return t->earlier && kind == LOG_PASSED ? pass_as_before(t) : NULL;
}

void phase_run_skip_question(struct table *t)
{
    if (++t->skipped == QUESTION_BUDGET)
        phase_run_fail(t, ENDLESS, QUESTION_BUDGET);
}

void phase_run_log(struct table *t, enum log_kind kind, const struct question *q, int seat,
                   int subject, char *text)
{
    struct log_entry entry = {kind, q, seat, subject, NULL};
    entry.text = text;
    g_array_append_val(t->play->at.log, entry);
    t->replayed++;
}

static bool may_follow(const struct game *game, int next)
{
    int count = 0;
    while (game->phases[count].name)
        count++;
    return next == MATCH_OVER || (next >= 0 && next < count);
}

static enum stop enter_phase(struct table *t, int *next)
{
    switch (setjmp(t->exit)) {
    case STOP_PAUSED:
        return STOP_PAUSED;
    case STOP_FAILED:
        return STOP_FAILED;
    default:
        *next = play_phase(t->play)->run(t->g, t);
        if (t->replaying)
            phase_run_fail(t, CANNOT_REPLAY);
        if (!may_follow(t->play->rules->game, *next))
            phase_run_fail(
                t, "the rules give %d as the next phase, which is neither a phase nor MATCH_OVER",
                *next);
        return STOP_ENDED;
    }
}

enum stop phase_run(play *p, enum goal goal, earlier_log *earlier, int *next, GError **error)
{
    size_t size = p->rules->game->state->size;
    g_autofree void *room = g_malloc(size + REDACTION_SLACK);
    struct table t = {
        .play = p,
        .g = memcpy(redaction_align(room), p->at.start, size),
        .goal = goal,
        .earlier = earlier,
        .replaying = goal != GOAL_OPEN,
        .old = p->at.log->len - (goal == GOAL_RULE),
        .view = view_new(p->rules, p->at.start, EVERYONE),
        .viewer = EVERYONE,
        .texts = g_string_chunk_new(PHRASE_SIZE),
        .error = error,
    };
    for (guint i = 0; goal == GOAL_RESUME && i < p->at.calls->len; i++)
        g_array_index(p->at.calls, struct call, i).awaited = false;
    dice_begin_phase(p->dice, p->at.serial);

    enum stop stop = enter_phase(&t, next);
    g_autofree char *fault =
        game_take_fault(p->rules->game, stop != STOP_ENDED || *next == MATCH_OVER);
    if (fault) { /* Any other failure only follows from this one. */
        g_clear_error(error);
        error_set(error, EX_SOFTWARE, "%s", fault);
        stop = STOP_FAILED;
    }
    if (stop != STOP_FAILED)
        memcpy(p->at.shown, t.g, size);
    view_free(t.view);
    g_string_chunk_free(t.texts);
    return stop;
}
