#include "engine/play/advance.h"

#include "base/ensure.h"
#include "base/error.h"
#include "engine/orders/grammar.h"
#include "engine/play/phase_run.h"

enum {
    MOST_SILENT_PHASES = 1000,
};

void play_set_up(play *p, const struct state *options)
{
    struct table t = {.play = p};
    struct state *g = state_copy(p->rules, options);
    dice_begin_phase(p->dice, 0);
    p->rules->game->set_up(g, &t);
    position_clear(&p->at);
    position_init(&p->at, p->rules, g, 0, 1);
}

static void tell_of_unused_lines(play *p, int seat)
{
    const struct sheet *sheet = &p->sheets[seat];
    for (guint i = 0; p->journal && i < sheet->lines->len; i++) {
        const line *l = sheet_line(sheet, i);
        if (l->lifetime == LIFETIME_NOW && !l->tried) {
            g_autofree char *text = line_text(l, VEILED);
            journal_add(p->journal, ENTRY_OUTCOME, seat, text, "not used: the need did not arise");
        }
    }
}

static void end_phase(play *p, int next)
{
    FOR_EACH_SEAT (seat, p->at.shown) {
        tell_of_unused_lines(p, seat);
        sheet_end_phase(&p->sheets[seat]);
    }
    struct state *g = g_steal_pointer(&p->at.shown);
    int serial = p->at.serial + 1;
    position_clear(&p->at);
    position_init(&p->at, p->rules, g, next, serial);
}

static bool run(play *p, enum goal goal, earlier_log *earlier, GError **error)
{
    int next = NONE;
    enum stop stop = phase_run(p, goal, earlier, &next, error);
    p->at.open = true;
    if (stop == STOP_ENDED)
        end_phase(p, next);
    return stop != STOP_FAILED;
}

bool play_open(play *p, GError **error)
{
    for (int count = 0; !p->at.open && !play_over(p); count++) {
        if (count == MOST_SILENT_PHASES)
            return fail(error, EX_SOFTWARE, "the rules ran %d phases and asked nothing", count);
        g_autoptr(view) public = play_view(p, EVERYONE);
        FOR_EACH_SEAT (seat, p->at.start)
            sheet_begin_phase(&p->sheets[seat], play_phase(p), public->g);
        if (!run(p, GOAL_OPEN, NULL, error))
            return false;
    }
    return true;
}

bool play_resume(play *p, GError **error)
{
    ensure(p->at.open && !play_over(p), "a phase that is not open is resumed");
    if (!run(p, GOAL_RESUME, NULL, error))
        return false;
    FOR_EACH_SEAT (seat, p->at.start)
        sheet_end_turn(&p->sheets[seat]);
    return true;
}

bool play_turn(play *p, GError **error)
{
    return play_resume(p, error) && play_open(p, error);
}

bool play_restart_phase(play *p, GError **error)
{
    g_array_set_size(p->at.log, 0);
    g_array_set_size(p->at.calls, 0);
    /* The phase has begun already, so the plans made during it do not come due. */
    return (!p->at.open || run(p, GOAL_OPEN, NULL, error)) && play_open(p, error);
}

bool play_reopen_phase(play *p, earlier_log *earlier, GError **error)
{
    return run(p, GOAL_OPEN, earlier, error) && play_open(p, error);
}

void play_abandon(play *p)
{
    end_phase(p, MATCH_OVER);
}

static bool enter_ruling(play *p, enum log_kind kind, char *text, GError **error)
{
    g_array_append_vals(p->at.log, &(struct log_entry){kind, NULL, NONE, NONE, text}, 1);
    return run(p, GOAL_RULE, NULL, error);
}

bool play_adjust(play *p, const char *pointer, const char *value, GError **error)
{
    if (play_over(p) || strchr(pointer, '\n'))
        return fail(error, EX_DATAERR, "there is nothing to adjust there");
    g_autofree struct state *trial = state_copy(p->rules, p->at.shown);
    return state_adjust(p->rules, trial, pointer, value, true, error) &&
           enter_ruling(p, LOG_ADJUSTED, g_strconcat(pointer, "\n", value, NULL), error);
}

bool play_rule(play *p, const char *text, int viewer, char **spelled, GError **error)
{
    const struct verb *verb = play_ruling_verb(p->rules->game, text);
    if (!verb || play_over(p))
        return fail(error, EX_DATAERR, "%s has no such ruling now", p->rules->game->name);

    g_autoptr(view) v = play_view(p, viewer);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(PHRASE_SIZE);
    g_autofree char *spelling = NULL;
    union any_order order;
    const char *why = grammar_read_order(v, verb, text, texts, &order, &spelling);
    if (why)
        return fail(error, EX_DATAERR, "%s; write it as \"%s\"", why, verb->usage);
    why = verb->check ? verb->check(v, (struct order *)&order) : NULL;
    if (why)
        return fail(error, EX_DATAERR, "%s", why);
    if (spelled)
        *spelled = g_strdup(spelling);
    return enter_ruling(p, LOG_RULED, g_steal_pointer(&spelling), error);
}
