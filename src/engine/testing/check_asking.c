/*
 * No secret decides who is asked. One hidden value is changed, and the turn is played again. If
 * another seat is then asked, and nothing public accounts for it, a stop would betray the secret.
 */
#include "engine/play/phase_run.h"
#include "engine/testing/checks.h"
#include "engine/testing/leak.h"
#include "engine/testing/what_if.h"

#define ASK_ALIKE                                                                                  \
    "All can see whom a turn waits for. Ask every seat that might be able to answer, choosing "    \
    "them by public fields in `when`. Let `check` refuse the order of a seat that cannot, and "    \
    "give that seat a `default` that does nothing."

/* The phase at exact pace, with only its first answers given. */
static play *stand_at(const struct bout *b, const what_if *w, guint answers)
{
    play *p = bout_twin(b);
    p->pace = PACE_EXACT;
    memcpy(p->at.start, w->start, p->rules->game->state->size);
    FOR_EACH_SEAT (seat, w->start)
        sheet_wipe(&p->sheets[seat]);
    for (guint i = 0; i < answers; i++) {
        struct log_entry entry = g_array_index(w->log, struct log_entry, i);
        entry.text = g_strdup(entry.text);
        g_array_append_val(p->at.log, entry);
    }
    return p;
}

static bool is_same_in_public(const play *a, const play *b)
{
    g_autoptr(GPtrArray) lines = what_if_lines(a, EVERYONE);
    g_autoptr(GPtrArray) others = what_if_lines(b, EVERYONE);
    bool is_same = lines->len == others->len;
    for (guint i = 0; is_same && i < lines->len; i++)
        is_same = g_str_equal(lines->pdata[i], others->pdata[i]);
    return is_same && what_if_looks_same(a, b, EVERYONE);
}

static enum stop run(play *p, enum goal goal, int *next)
{
    enum stop stop = phase_run(p, goal, NULL, next, NULL);
    g_free(game_take_fault(p->rules->game, true));
    return stop;
}

/* With the defaults for all that is left. */
static bool finish(play *p, enum stop stop, int *next)
{
    p->pace = PACE_POSTAL;
    return (stop == STOP_PAUSED ? run(p, GOAL_RESUME, next) : stop) == STOP_ENDED;
}

/* Whether the two look the same to all, where they stop or once the phase is over. */
static bool only_the_stop_differs(const struct bout *b, const what_if *real, const what_if *other,
                                  guint answers)
{
    g_autoptr(play) one = stand_at(b, real, answers);
    g_autoptr(play) two = stand_at(b, other, answers);
    int next = NONE;
    int other_next = NONE;
    enum stop stop = run(one, GOAL_OPEN, &next);
    enum stop other_stop = run(two, GOAL_OPEN, &other_next);
    if (stop == STOP_PAUSED && other_stop == STOP_PAUSED && is_same_in_public(one, two))
        return true;
    return finish(one, stop, &next) && finish(two, other_stop, &other_next) && next == other_next &&
           is_same_in_public(one, two);
}

/* The first question from this place in the log on, or NULL. */
static const struct log_entry *next_question(const what_if *w, guint from)
{
    for (guint i = from; i < w->log->len; i++) {
        const struct log_entry *entry = &g_array_index(w->log, struct log_entry, i);
        if (entry->kind == LOG_ANSWER)
            return entry;
    }
    return NULL;
}

static bool compare_questions(const struct bout *b, const what_if *real, const what_if *other,
                              const struct cell *changed, GError **error)
{
    int at = what_if_first_difference(real, other);
    if (at == NONE)
        return true;
    const struct log_entry *one = next_question(real, (guint)at);
    const struct log_entry *two = next_question(other, (guint)at);
    if (one && two && one->question == two->question && one->seat == two->seat)
        return true;

    /* Of two seats in a row, the first is the one that the other run passes over. */
    const struct log_entry *asked = !one || (two && two->seat < one->seat) ? two : one;
    if (!asked || asked->question->never_waits || !only_the_stop_differs(b, real, other, (guint)at))
        return true;
    return flunk(error, "Whether %s is asked \"%s\" depends on %s, which is hidden.\n%s" ASK_ALIKE,
                 seat_name(real->start, asked->seat), asked->question->prompt,
                 cell_title(changed, real->start).text,
                 changed->type->kind == TYPE_LIST
                     ? "If everyone may know how long the list is, declare it `counted(...)`.\n"
                     : "");
}

static bool check_compiled(const struct bout *b, GError **error)
{
    g_autoptr(GError) fault = NULL;
    const struct question *leak = leak_in_stop(b->play, &fault);
    if (fault)
        return flunk(error, "%s", fault->message);
    return !leak ||
           flunk(error, "A hidden card decides whether the turn stops for \"%s\".\n" ASK_ALIKE,
                 leak->name);
}

bool check_asking(struct bout *b, GError **error)
{
    if (!b->play->rules->game->source)
        return b->company != MIXED_COMPANY || b->play->pace != PACE_BALANCED ||
               check_compiled(b, error);
    g_autoptr(what_if) real =
        b->play->pace == PACE_POSTAL ? what_if_new(b, STRETCH_TURN, NULL, NULL) : NULL;
    g_autoptr(GArray) secrets = real ? what_if_pick_secrets(b, real) : NULL;
    for (guint i = 0; secrets && i < secrets->len; i++) {
        g_autoptr(what_if) other = what_if_new(b, STRETCH_TURN, NULL, cell_at(secrets, i));
        if (other && !compare_questions(b, real, other, cell_at(secrets, i), error))
            return false;
    }
    return true;
}
