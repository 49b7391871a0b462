#include "engine/testing/playthrough.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/play/rehearsal.h"
#include "engine/testing/advice.h"
#include "engine/testing/seeded_match.h"

enum {
    MOST_TURNS = 5000,
    MOST_SECONDS = 5,
    TURNS_REHEARSED = 200,
};

static void keep_story(const struct playthrough *run, const struct bout *b)
{
    const journal *j = b->play->journal;
    if (!run->story)
        return;
    if (b->turn > 0)
        g_string_append_printf(run->story, "Turn %d\n", b->turn);
    for (guint i = 0; i < j->len; i++) {
        const struct entry *e = journal_entry(j, i);
        g_string_append(run->story, "  ");
        if (e->audience != EVERYONE)
            g_string_append_printf(run->story, "(to %s) ",
                                   e->audience < 0 ? "the moderator"
                                                   : seat_name(b->play->at.shown, e->audience));
        if (e->quote)
            g_string_append_printf(run->story, "\"%s\": ", e->quote);
        g_string_append_printf(run->story, "%s\n", e->text);
    }
}

static void keep_record(const struct playthrough *run, const struct bout *b)
{
    for (guint i = 0; run->asked && b->last_log && i < b->last_log->len; i++) {
        const struct log_entry *entry = &g_array_index(b->last_log, struct log_entry, i);
        if (entry->kind == LOG_ANSWER)
            g_hash_table_add(run->asked, (void *)entry->question->name);
    }
    if (!run->record)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    bout_append_play(text, b->play);
    g_checksum_update(run->record, (const guchar *)text->str, (gssize)text->len);
}

static bool is_sound(const struct playthrough *run, const struct bout *b, GError **error)
{
    const play *p = b->play;
    const char *flaw = p->rules->game->audit ? p->rules->game->audit(p->at.shown) : NULL;
    if (flaw)
        return fail(error, EX_SOFTWARE, "The game's audit finds a fault: %s.", flaw);
    bool is_rehearsed =
        !run->before_turn && (play_over(p) || bout_is_in_sample(b, TURNS_REHEARSED));
    return !is_rehearsed || play_rehearse(p, error);
}

/* Plays on to the next mailing. */
static bool advance(const struct playthrough *run, struct bout *b, GError **error)
{
    if (b->turn == 0)
        return play_open(b->play, error);
    g_array_set_size(b->play->journal, 0);
    if (!bout_write_orders(b->play, b->company, error) ||
        (run->before_turn && !run->before_turn(run->data, b, error)))
        return false;
    g_clear_pointer(&b->last_log, g_array_unref);
    b->last_log = g_array_ref(b->play->at.log);
    return play_turn(b->play, error);
}

static bool play_to_end(struct playthrough *run, struct bout *b, GError **error)
{
    double start = run->clock ? run->clock() : 0;
    for (;; b->turn++) {
        bool is_played = advance(run, b, error);
        keep_story(run, b);
        if (!is_played || !is_sound(run, b, error))
            return false;
        keep_record(run, b);
        if (play_over(b->play))
            return true;
        run->is_endless =
            b->turn == MOST_TURNS || (run->clock && run->clock() - start > MOST_SECONDS);
        if (run->is_endless) {
            g_autofree char *advice = advice_for_endless_match(b);
            return fail(error, EX_SOFTWARE, "%s", advice);
        }
    }
}

bool playthrough_run(struct playthrough *run, GError **error)
{
    const struct fixture *f = run->fixture;
    g_auto(GStrv) settings = fixture_settings(f, run->game);
    g_autoptr(GRand) chance = g_rand_new_with_seed((guint32)(f->seed * COMPANIES + f->company));
    struct bout b = {.settings = (const char *const *)settings,
                     .company = f->company,
                     .seed = f->seed,
                     .chance = chance};
    struct key secret = seeded_match_secret(f->seed, 0);
    g_autoptr(rules) r = rules_standard(run->game, f->seats, error);
    g_autoptr(play) p = b.play = r ? bout_set_up(&b, r, &secret, error) : NULL;
    bool has_ended = p && play_to_end(run, &b, error);
    run->turn = b.turn;
    g_clear_pointer(&b.last_log, g_array_unref);
    return has_ended;
}
