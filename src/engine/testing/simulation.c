#include "engine/testing/simulation.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/play/filing.h"
#include "engine/testing/seeded_match.h"

enum {
    MOST_MAILINGS = 10000,
};

const struct names bot_mix_names = WORDS(
    "kind of bots", [MIX_RANDOM] = "random", [MIX_SENSIBLE] = "sensible", [MIX_MIXED] = "mixed");

struct simulation {
    const rules *rules;
    char **settings;
    enum bot_mix mix;
    int seed;
    char **sheets[MAX_SEATS]; /* the lines of each seat that has its own */
    bool fills_in;
    int number; /* of the match in play */

    struct usage usage;
    GArray *mailings; /* of each match */
    int finished;
    int wins_by_seat[MAX_SEATS];
    int wins_by_bot[BOT_SENSIBLE + 1];
    gint64 scores[MAX_SEATS];
};

simulation *simulation_new(const rules *r, const char *const *settings, enum bot_mix mix, int seed)
{
    simulation *s = g_new(simulation, 1);
    *s = (simulation){
        .rules = r,
        .settings = seeded_match_settings(r->game, settings),
        .mix = mix,
        .seed = seed,
        .usage.verbs = g_hash_table_new(NULL, NULL),
        .usage.notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .mailings = g_array_new(FALSE, FALSE, sizeof(int)),
    };
    return s;
}

void simulation_free(simulation *s)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        g_strfreev(s->sheets[seat]);
    g_strfreev(s->settings);
    g_hash_table_unref(s->usage.verbs);
    g_hash_table_unref(s->usage.notes);
    g_array_unref(s->mailings);
    g_free(s);
}

void simulation_give_sheet(simulation *s, int seat, const char *text, bool fill_in)
{
    g_strfreev(s->sheets[seat]);
    s->sheets[seat] = g_strsplit_set(text, "\r\n", -1);
    s->fills_in = fill_in;
}

static bool file_sheet(play *p, int seat, char **lines, GError **error)
{
    g_autoptr(filing) f = filing_new(p, seat);
    f->takes_failing = true;
    for (char **text = lines; *text; text++) {
        const char *start = skip_blanks(*text);
        if (*start && *start != '#' && (!filing_add(f, *text) || f->refused))
            return fail(error, EX_DATAERR, "%s's sheet: \"%s\" is not taken: %s",
                        rules_seats(p->rules)->names[seat], start,
                        f->refused ? sheet_refusal(f->sheet, 0)->why : "it is not an order");
    }
    return true;
}

static enum bot_kind bot_in(const simulation *s, int seat)
{
    int sensible_seat = s->number % rules_seats(s->rules)->count;
    return s->mix == MIX_SENSIBLE || (s->mix == MIX_MIXED && seat == sensible_seat) ? BOT_SENSIBLE
                                                                                    : BOT_RANDOM;
}

static void count_result(simulation *s, const play *p)
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    s->finished++;
    FOR_EACH_SEAT (seat, public->g) {
        bool wins = play_wins(public, seat);
        s->wins_by_seat[seat] += wins;
        s->wins_by_bot[bot_in(s, seat)] += wins && !s->sheets[seat];
        s->scores[seat] += play_score(public, seat);
    }
}

static bool play_mailing(simulation *s, play *p, GError **error)
{
    FOR_EACH_SEAT (seat, p->at.shown) {
        if (!s->sheets[seat] || s->fills_in)
            bot_file(p, seat, bot_in(s, seat), s->sheets[seat]);
        if (p->sheets[seat].refusals->len > 0) {
            const struct refusal *refusal = sheet_refusal(&p->sheets[seat], 0);
            return fail(error, EX_SOFTWARE, "a bot's line \"%s\" was refused: %s", refusal->line,
                        refusal->why);
        }
    }
    return play_turn(p, error);
}

bool simulation_play(simulation *s, int number, GError **error)
{
    s->number = number;
    struct key secret = seeded_match_secret(s->seed, number);
    g_autoptr(play) p =
        seeded_match_new(s->rules, (const char *const *)s->settings, &secret, error);
    if (!p)
        return false;
    g_clear_pointer(&p->journal, g_array_unref);
    p->usage = &s->usage;

    int mailings = 0;
    bool going = play_open(p, error);
    FOR_EACH_SEAT (seat, p->at.shown)
        if (going && s->sheets[seat] && !file_sheet(p, seat, s->sheets[seat], error))
            return false;
    for (; going && !play_over(p) && mailings < MOST_MAILINGS; mailings++)
        going = play_mailing(s, p, error);
    if (!going)
        return fail_within(error, "match %d of seed %d: ", number + 1, s->seed);
    if (play_over(p))
        count_result(s, p);
    g_array_append_val(s->mailings, mailings);
    return game_check_fault(s->rules->game, error);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static json_object *mailing_figures(json_object *tallies)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t i = 0; i < json_length(tallies); i++) {
        json_object *each =
            json_object_object_get(json_object_array_get_idx(tallies, i), "mailings");
        for (size_t n = 0; n < json_length(each); n++)
            g_array_append_val(sorted,
                               (int){json_object_get_int(json_object_array_get_idx(each, n))});
    }
    g_array_sort(sorted, compare_ints);
    json_object *figures = json_object_new_object();
    if (sorted->len > 0) {
        json_set_int(figures, "median", g_array_index(sorted, int, sorted->len / 2));
        json_set_int(figures, "max", g_array_index(sorted, int, sorted->len - 1));
    }
    return figures;
}

static void add_usage(const simulation *s, json_object *results)
{
    json_object *verbs = json_object_new_object();
    json_set(results, "verbs", verbs);
    for (guint i = 0; i < s->rules->verbs->len; i++) {
        const struct verb *verb = s->rules->verbs->pdata[i];
        json_set_int(verbs, verb->name, GPOINTER_TO_INT(g_hash_table_lookup(s->usage.verbs, verb)));
    }

    json_object *used = json_object_new_object();
    json_set(results, "used", used);
    GHashTableIter notes;
    g_hash_table_iter_init(&notes, s->usage.notes);
    for (void *name, *times; g_hash_table_iter_next(&notes, &name, &times);)
        json_set_int(used, name, GPOINTER_TO_INT(times));
}

json_object *simulation_tally(const simulation *s)
{
    json_object *counts = json_object_new_object();
    json_set_int(counts, "matches", s->mailings->len);
    json_set_int(counts, "finished", s->finished);
    json_set_int(counts, "decisions", s->usage.decisions);

    json_object *wins = json_set_array(counts, "wins_by_seat");
    json_object *scores = json_set_array(counts, "scores");
    for (int seat = 0; seat < rules_seats(s->rules)->count; seat++) {
        json_object_array_add(wins, json_object_new_int(s->wins_by_seat[seat]));
        json_object_array_add(scores, json_object_new_int64(s->scores[seat]));
    }

    json_object *by_bot = json_object_new_object();
    json_set(counts, "wins_by_bot", by_bot);
    json_set_int(by_bot, "random", s->wins_by_bot[BOT_RANDOM]);
    json_set_int(by_bot, "sensible", s->wins_by_bot[BOT_SENSIBLE]);
    add_usage(s, counts);

    json_object *tally = json_object_new_object();
    json_set(tally, "counts", counts);
    json_object *mailings = json_set_array(tally, "mailings");
    for (guint i = 0; i < s->mailings->len; i++)
        json_object_array_add(mailings, json_object_new_int(g_array_index(s->mailings, int, i)));
    return tally;
}

/* Adds number to number, place by place. `total` may be NULL, or lack some of the places. */
static json_object *sum_of(json_object *total, json_object *more)
{
    if (json_object_is_type(more, json_type_int))
        return json_object_new_int64(json_object_get_int64(total) + json_object_get_int64(more));
    if (json_object_is_type(more, json_type_array)) {
        json_object *sums = json_object_new_array();
        for (size_t i = 0; i < json_length(more); i++)
            json_object_array_add(sums, sum_of(total ? json_object_array_get_idx(total, i) : NULL,
                                               json_object_array_get_idx(more, i)));
        return sums;
    }
    json_object *sums = total ? json_object_get(total) : json_object_new_object();
    json_object_object_foreach (more, key, value)
        json_set(sums, key, sum_of(json_object_object_get(sums, key), value));
    return sums;
}

json_object *simulation_results(json_object *tallies)
{
    json_object *results = json_object_new_object();
    for (size_t i = 0; i < json_length(tallies); i++) {
        json_object *tally = json_object_array_get_idx(tallies, i);
        json_object_put(sum_of(results, json_object_object_get(tally, "counts")));
    }
    json_set(results, "mailings", mailing_figures(tallies));

    json_object *scores = json_object_object_get(results, "scores");
    json_object *means = json_set_array(results, "mean_score_by_seat");
    for (size_t seat = 0; seat < json_length(scores); seat++) {
        gint64 sum = json_object_get_int64(json_object_array_get_idx(scores, seat));
        json_object_array_add(
            means, json_object_new_int64(sum / MAX(json_member_int(results, "finished", 0), 1)));
    }
    json_object_object_del(results, "scores");
    return results;
}
