#include "engine/play/play.h"

#include "base/error.h"
#include "engine/orders/grammar.h"
#include "engine/play/phase_run.h"

enum {
    MOST_SILENT_PHASES = 1000,
};

const struct names pace_names = WORDS("pace", [PACE_POSTAL] = "postal", [PACE_EXACT] = "exact");

play *play_new(const rules *r, const struct key *secret, enum pace pace)
{
    play *p = g_new(play, 1);
    *p = (play){.rules = r,
                .pace = pace,
                .dice = dice_new(secret),
                .sheets = g_new(struct sheet, rules_seats(r)->count),
                .journal = journal_new()};
    for (int seat = 0; seat < rules_seats(r)->count; seat++)
        sheet_init(&p->sheets[seat]);
    return p;
}

play *play_copy(const play *p, const struct key *secret)
{
    play *copy = play_new(p->rules, secret, p->pace);
    position_copy(&p->at, p->rules, &copy->at);
    FOR_EACH_SEAT (seat, p->at.shown)
        sheet_copy(&p->sheets[seat], p->rules, &copy->sheets[seat]);
    for (guint i = 0; p->journal && i < p->journal->len; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        journal_add(copy->journal, entry->kind, entry->audience, entry->quote, "%s", entry->text);
    }
    return copy;
}

void play_free(play *p)
{
    for (int seat = 0; seat < rules_seats(p->rules)->count; seat++)
        sheet_clear(&p->sheets[seat]);
    g_free(p->sheets);
    position_clear(&p->at);
    dice_free(p->dice);
    g_clear_pointer(&p->journal, g_array_unref);
    g_free(p);
}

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

static bool run(play *p, enum goal goal, GError **error)
{
    int next = NONE;
    enum stop stop = phase_run(p, goal, &next, error);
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
        FOR_EACH_SEAT (seat, p->at.start)
            sheet_begin_phase(&p->sheets[seat], play_phase(p));
        if (!run(p, GOAL_OPEN, error))
            return false;
    }
    return true;
}

bool play_resume(play *p, GError **error)
{
    g_assert(p->at.open && !play_over(p));
    if (!run(p, GOAL_RESUME, error))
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
    return (!p->at.open || run(p, GOAL_OPEN, error)) && play_open(p, error);
}

void play_abandon(play *p)
{
    end_phase(p, MATCH_OVER);
}

static bool enter_ruling(play *p, enum log_kind kind, char *text, GError **error)
{
    g_array_append_vals(p->at.log, &(struct log_entry){kind, NULL, NONE, NONE, text}, 1);
    return run(p, GOAL_RULE, error);
}

bool play_adjust(play *p, const char *pointer, const char *value, GError **error)
{
    if (play_over(p) || strchr(pointer, '\n'))
        return fail(error, EX_DATAERR, "there is nothing to adjust there");
    g_autofree struct state *trial = state_copy(p->rules, p->at.shown);
    return state_adjust(p->rules, trial, pointer, value, true, error) &&
           enter_ruling(p, LOG_ADJUSTED, g_strconcat(pointer, "\n", value, NULL), error);
}

const struct verb *play_ruling_verb(const struct game *game, const char *text)
{
    struct word first;
    word_read(text, &first);
    for (const struct verb *const *verb = game->rulings; verb && *verb; verb++)
        if (word_is(&first, (*verb)->name))
            return *verb;
    return NULL;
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

const struct phase *play_phase(const play *p)
{
    static const struct phase over = {.name = "over", .title = "the match is over"};
    return play_over(p) ? &over : &p->rules->game->phases[p->at.phase];
}

view *play_view(const play *p, int viewer)
{
    return view_new(p->rules, p->at.shown, viewer);
}

int play_score(const view *public_view, int seat)
{
    return public_view->rules->game->score(public_view->g, seat);
}

bool play_wins(const view *public_view, int seat)
{
    const struct game *game = public_view->rules->game;
    if (game->wins)
        return game->wins(public_view->g, seat);
    int score = play_score(public_view, seat);
    FOR_EACH_SEAT (rival, public_view->g)
        if (play_score(public_view, rival) > score)
            return false;
    return true;
}
