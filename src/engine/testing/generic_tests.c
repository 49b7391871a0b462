#include "engine/testing/generic_tests.h"

#include "engine/testing/advice.h"
#include "engine/testing/checks.h"
#include "engine/testing/playthrough.h"

enum {
    EXACT_TURNS_SKIPPED = 10, /* exact matches are long, so checks take one turn in ten */
    SCRIPT_TURNS_CHECKED = 8,

    /* Playing on stops at either. They are not times, so that every machine finds the same. */
    MOST_PLAIN_SEEDS = 4,
    MOST_PLAIN_WORK = 5000,
};

enum {
    MIXED = 1 << MIXED_COMPANY,
    SILENT = 1 << ALL_SILENT,
    SENSIBLE = 1 << ALL_SENSIBLE,
    ANY_COMPANY = (1 << COMPANIES) - 1,
};

/* These tests are of whole matches. */
enum {
    RUNS,
    ENDS,
    REPEATS,
    ASKS,
};

static const struct test {
    const char *promise;
    bool (*check)(struct bout *b, GError **error);
    int companies;
    bool is_for_scripts, is_for_first_turn;
} tests[] = {
    [RUNS] = {.promise = "the rules run without an error"},
    [ENDS] = {.promise = "every match ends, whoever plays"},
    [REPEATS] = {.promise = "the same dice and orders give the same match"},
    [ASKS] = {.promise = "every question is put to somebody", .is_for_scripts = true},
    {"every verb and option has its help", check_help, SILENT, .is_for_first_turn = true},
    {"every mailing asks somebody", check_somebody_is_asked, .companies = ANY_COMPANY},
    {"no turn stops for seats that want speed", check_speed, .companies = SILENT},
    {"saving and loading change nothing", check_reloading, .companies = MIXED},
    {"waiting for orders changes nothing", check_unbroken_run, .companies = MIXED},
    {"a phase that is run again goes the same way", check_catching_up, .companies = MIXED},
    {"no secret changes a seat's report", check_views, .companies = MIXED},
    {"the story tells no secret that is held", check_story, .companies = MIXED | SILENT},
    {"the story tells no secret as it is dealt", check_dealing, MIXED, .is_for_scripts = true},
    {"no secret decides who is asked", check_asking, .companies = MIXED | SILENT},
    {"every order that a report shows is legal", check_examples, .companies = MIXED},
    {"the ready-made reply is legal and complete", check_prefill, .companies = MIXED},
    {"no other word for a verb changes an order", check_own_words, .companies = MIXED},
    {"the bot's orders are legal", check_bot, SENSIBLE, .is_for_scripts = true},
    {"the picture's text can be read on a phone", check_picture, .companies = SENSIBLE},
};

struct testing {
    const struct game *game;
    struct test_plan plan;
    struct test_result results[G_N_ELEMENTS(tests)];
    GArray *lineup;
    GPtrArray *records; /* for each match, the GChecksum of its first playing or NULL */
    GHashTable *asked, *rigid;
    guint match; /* the one in hand, from 0 */
    int work;    /* the turns played without checks, times their seats */
};

static const struct fixture *fixture_in_hand(const struct testing *t)
{
    return &g_array_index(t->lineup, struct fixture, t->match);
}

/* Keeps a test's first finding. It takes the text. */
static void note(const struct testing *t, int turn, struct finding *f, char *text)
{
    if (f->text || !text) {
        g_free(text);
        return;
    }
    struct phrase where = fixture_title(fixture_in_hand(t));
    if (turn > 0)
        phrase_item(&where, "turn %d", turn);
    else
        phrase_item(&where, "before the first turn");
    *f = (struct finding){text, g_strdup(where.text), (int)t->match + 1};
}

static bool is_turn_checked(const struct bout *b)
{
    int skipped = b->play->pace == PACE_EXACT ? EXACT_TURNS_SKIPPED : 1;
    return g_rand_int_range(b->chance, 0, skipped) == 0 &&
           (!b->play->rules->game->source || bout_is_in_sample(b, SCRIPT_TURNS_CHECKED * skipped));
}

static bool applies(const struct test *test, const struct game *game)
{
    return game->source || !test->is_for_scripts;
}

/* It is false if the rules fail, and not if the check does. */
static bool make_check(struct testing *t, size_t index, struct bout b, GError **error)
{
    g_autoptr(GError) failure = NULL;
    bool holds = tests[index].check(&b, &failure);
    note(t, b.turn, &t->results[index].suspicion, b.suspicion);
    if (!game_check_fault(t->game, error))
        return false;
    if (!holds && failure->code == EX_SOFTWARE)
        return fail(error, EX_SOFTWARE, "%s", failure->message);
    note(t, b.turn, &t->results[index].failure, holds ? NULL : g_strdup(failure->message));
    return true;
}

/* Each check has luck of its own, so that one match alone shows what it showed among the rest. */
static bool make_checks(void *data, struct bout *b, GError **error)
{
    struct testing *t = data;
    bool is_checked = is_turn_checked(b);
    guint32 luck = g_rand_int(b->chance);
    for (size_t i = 0; is_checked && i < G_N_ELEMENTS(tests); i++) {
        const struct test *test = &tests[i];
        if (!(test->companies & 1 << b->company) || !applies(test, t->game) ||
            (test->is_for_first_turn && b->turn > 1) || t->results[i].failure.text)
            continue;
        g_autoptr(GRand) chance = g_rand_new_with_seed(luck + i);
        struct bout lent = *b;
        lent.chance = chance;
        lent.rigid = t->rigid;
        if (!make_check(t, i, lent, error))
            return false;
    }
    return true;
}

static bool play_match(struct testing *t, struct playthrough *run)
{
    g_autoptr(GError) error = NULL;
    run->fixture = fixture_in_hand(t);
    if (playthrough_run(run, &error)) {
        t->work += run->before_turn ? 0 : run->turn * run->fixture->seats;
        return true;
    }
    if (run->is_endless)
        note(t, run->turn, &t->results[ENDS].failure, g_strdup(error->message));
    else
        note(t, run->turn, &t->results[RUNS].failure,
             advice_for_failure(error->message, run->turn));
    return false;
}

static bool is_planned(const struct testing *t)
{
    return t->plan.only == 0 || t->plan.only == (int)t->match + 1;
}

/*
 * Checks cost many turns each, so a script first plays every match without them, and an error or an
 * endless match is soon found. A game in C plays only those that are to be compared.
 */
static bool play_plainly(struct testing *t, const struct game *copy)
{
    for (t->match = 0; t->match < t->lineup->len; t->match++) {
        const struct fixture *f = fixture_in_hand(t);
        bool is_compared = f->company == ALL_RANDOM && f->pace == PACE_POSTAL;
        if (!is_planned(t) || (!copy->source && !is_compared))
            continue;
        struct playthrough run = {copy, .clock = t->plan.clock, .story = t->plan.story,
                                  .asked = t->asked};
        t->records->pdata[t->match] = run.record =
            is_compared ? g_checksum_new(G_CHECKSUM_SHA256) : NULL;
        if (!play_match(t, &run))
            return false;
    }
    return true;
}

static bool play_with_checks(struct testing *t)
{
    for (t->match = 0; t->match < t->lineup->len; t->match++) {
        if (!is_planned(t))
            continue;
        GChecksum *first = t->records->pdata[t->match];
        g_autoptr(GChecksum) second = first ? g_checksum_new(G_CHECKSUM_SHA256) : NULL;
        struct playthrough run = {t->game, .before_turn = make_checks, .data = t, .record = second,
                                  .story = first || t->game->source ? NULL : t->plan.story};
        if (!play_match(t, &run))
            return false;
        if (first && !g_str_equal(g_checksum_get_string(first), g_checksum_get_string(second)))
            note(t, run.turn, &t->results[REPEATS].failure,
                 g_strdup("In a fresh copy of the game the match goes differently, so its history "
                          "would not verify.\n" KEEP_IN_STATE));
    }
    return true;
}

/* An error may need rare luck, and a match without checks costs little. */
static void play_on(struct testing *t, const struct game *copy)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        if (t->results[i].failure.text)
            return;
    GArray *planned = t->lineup;
    g_autoptr(GArray) longer = lineup_new(t->game, MOST_PLAIN_SEEDS);
    t->lineup = longer;
    for (t->match = planned->len; t->match < longer->len && t->work < MOST_PLAIN_WORK; t->match++) {
        struct playthrough run = {copy, .clock = t->plan.clock, .asked = t->asked};
        if (!play_match(t, &run))
            break;
    }
    t->lineup = planned;
}

static void find_unasked_question(struct testing *t)
{
    for (const struct phase *phase = t->game->phases; phase->name; phase++)
        for (const struct question *const *q = phase->questions; q && *q; q++)
            if (!g_hash_table_contains(t->asked, (*q)->name) && !t->results[ASKS].suspicion.text)
                t->results[ASKS].suspicion.text = g_strdup_printf(
                    "No match put \"%s\" to anybody.\nSee that the phase \"%s\" is reached and "
                    "asks "
                    "it. A `when` has the public view, in which hidden fields are nil. If it needs "
                    "an option, add that to `game.test_options`.",
                    (*q)->prompt, phase->name);
}

static bool play_all(struct testing *t)
{
    const struct game_source *source = t->game->source;
    g_autoptr(GError) error = NULL;
    HELD const struct game *copy =
        source ? source->load(t->game->name, source->files, &error) : t->game;
    if (!copy)
        note(t, 0, &t->results[RUNS].failure, g_strdup(error->message));
    if (!copy || !play_plainly(t, copy) || !play_with_checks(t))
        return false;
    if (source && t->plan.plays_on)
        play_on(t, copy);
    if (source && t->plan.only == 0)
        find_unasked_question(t);
    return true;
}

static void clear_result(void *data)
{
    struct test_result *result = data;
    g_free(result->failure.text);
    g_free(result->failure.where);
    g_free(result->suspicion.text);
    g_free(result->suspicion.where);
}

GArray *generic_tests_run(const struct game *game, struct test_plan plan)
{
    g_autoptr(GArray) lineup = lineup_new(game, plan.seeds);
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)g_checksum_free);
    g_ptr_array_set_size(records, (int)lineup->len);
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) rigid = g_hash_table_new(NULL, NULL);
    struct testing t = {game,           plan,          .lineup = lineup, .records = records,
                        .asked = asked, .rigid = rigid};
    bool is_whole = play_all(&t);

    GArray *results = g_array_new(FALSE, FALSE, sizeof(struct test_result));
    g_array_set_clear_func(results, clear_result);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        t.results[i].promise = tests[i].promise;
        t.results[i].is_cut_short = !is_whole;
        if (applies(&tests[i], game))
            g_array_append_val(results, t.results[i]);
    }
    return results;
}

int generic_tests_count_matches(const struct game *game, int seeds)
{
    g_autoptr(GArray) lineup = lineup_new(game, seeds);
    return (int)lineup->len;
}
