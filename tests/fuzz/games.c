/* Targets that reach every game's own code. */
#include "fuzz.h"

#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/play/filing.h"
#include "engine/state/games.h"
#include "engine/testing/scenario.h"
#include "engine/testing/seeded_match.h"
#include "report/orders.h"
#include "report/picture.h"
#include "report/report_context.h"

enum {
    TURNS_PLAYED_ON = 3,
    TURNS_WITH_NEW_COMPONENTS = 10,
    ONE_LONG_MATCH_IN = 16,
};

static void *prepare_orders(GPtrArray *seeds)
{
    gallery *g = gallery_new();
    for (guint i = 0; i < g->plays->len; i++) {
        const play *p = g->plays->pdata[i];
        g_autoptr(GString) text = g_string_new(NULL);
        const struct verb *verb = p->rules->verbs->pdata[i % p->rules->verbs->len];
        g_string_printf(text, "%c%calways if round >= 2 then %s else %s\nplan %s\ncancel %s\n", i,
                        0, verb->example, verb->example, verb->example, verb->name);
        if (p->rules->game->notation)
            g_string_append_printf(text, "%s (a, b), %s and %s. %s; done\n", verb->example,
                                   verb->example, verb->example, verb->example);
        g_autoptr(open_questions) w = open_questions_new(p, 0);
        for (guint k = 0; k < w->list->len; k++) {
            g_autoptr(GPtrArray) offers = open_questions_offers(w, open_question_at(w, k), NULL);
            if (offers->len > 0)
                g_string_append_printf(text, "%s\n", (char *)offers->pdata[i % offers->len]);
        }
        g_ptr_array_add(seeds, g_bytes_new(text->str, text->len));
    }
    return g;
}

/* No order may fail a turn, or leave a sheet or a position that cannot be loaded again. */
void take_orders(void *prepared, GBytes *input)
{
    const gallery *g = prepared;
    struct feed f = feed_of(input);
    g_autoptr(play) p = gallery_copy(g, feed_number(&f, g->plays->len));
    int seat = (int)feed_number(&f, (guint)seat_count(p->at.shown));
    g_autofree char *text = feed_text(&f);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(filing) mail = filing_new(p, seat);
    for (char **each = lines; *each; each++)
        filing_add(mail, *each);

    g_autoptr(json_object) receipt = json_object_new_object();
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    orders_add_sheet(receipt, w);

    g_autoptr(GError) error = NULL;
    g_autoptr(play) stored = play_copy(p, &g->secret);
    g_autoptr(json_object) sheet = sheet_save(&p->sheets[seat], UNVEILED);
    if (sheet_load(&stored->sheets[seat], p->rules, sheet, &error) && play_turn(stored, &error)) {
        g_autoptr(json_object) position = position_save(&stored->at, p->rules);
        position_load(&stored->at, p->rules, position, &error);
    }
    g_assert_no_error(error);
    g_assert_true(p->sheets[seat].lines->len ==
                  json_length(json_object_object_get(sheet, "lines")));
}

const struct target orders_target = {"orders", prepare_orders, take_orders, gallery_free, 200};

static void *prepare_scenarios(GPtrArray *seeds)
{
    seeds_add_files(seeds, "games/*/scenarios/*.scn");
    return NULL;
}

static void take_scenario(G_GNUC_UNUSED void *prepared, GBytes *input)
{
    g_autofree char *text = text_decode(input);
    g_autoptr(GString) story = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_assert_true(scenario_run(text, "input", story, &error) ||
                  g_str_has_prefix(error->message, "input:"));
}

const struct target scenarios_target = {"scenarios", prepare_scenarios, take_scenario, g_free, 300};

static void *prepare_states(GPtrArray *seeds)
{
    seeds_add_noise(seeds, 100);
    return gallery_new();
}

/* A damaged file, or a moderator's `adjust`, which may change one value or a whole branch. */
static void take_state(void *prepared, GBytes *input)
{
    enum {
        WHOLE_POSITION,
        START_OF_PHASE,
        AT_THE_PAUSE,
        WAYS
    };
    const gallery *g = prepared;
    struct feed f = feed_of(input);
    g_autoptr(play) p = gallery_copy(g, feed_number(&f, g->plays->len));
    g_autoptr(json_object) position = position_save(&p->at, p->rules);
    guint way = feed_number(&f, WAYS);
    json_object *state = json_object_object_get(position, way == AT_THE_PAUSE ? "shown" : "start");
    json_scramble(way == WHOLE_POSITION ? position : state, &f);

    bool loaded = way == AT_THE_PAUSE || position_load(&p->at, p->rules, position, NULL);
    if (loaded && way == START_OF_PHASE)
        loaded = play_restart_phase(p, NULL);
    if (way == AT_THE_PAUSE) {
        g_autoptr(json_object) before = state_save(p->rules, p->at.shown, HOST);
        json_object_object_foreach (state, key, value) {
            g_autofree char *pointer = g_strconcat("/", key, NULL);
            g_autofree char *text = json_format_line(value);
            if (loaded && !g_str_equal(key, "options") &&
                !json_object_equal(value, json_object_object_get(before, key)))
                loaded = play_adjust(p, pointer, text, NULL);
        }
    }
    if (loaded)
        play_on(p, TURNS_PLAYED_ON);
}

const struct target states_target = {"states", prepare_states, take_state, gallery_free, 200};

static void *prepare_components(GPtrArray *seeds)
{
    seeds_add_noise(seeds, 50);
    seed_add(seeds, "\x01\x01\x01\x07[{\"name\": \"a\\u00e9\", \"b\": [1e3, -0, null, true]}]");
    return NULL;
}

static const struct game *choose_game(struct feed *f)
{
    guint count = 1;
    while (games[count])
        count++;
    return games[feed_number(f, count)];
}

static void change_one_file(components *parts, struct feed *f)
{
    enum {
        WAYS = 8,
        AS_TYPED = WAYS - 1
    };
    guint skipped = feed_number(f, (guint)json_object_object_length(parts->texts));
    json_object_object_foreach (parts->texts, name, text) {
        if (skipped-- > 0)
            continue;
        g_autoptr(json_object) tree = NULL;
        bool as_typed = feed_number(f, WAYS) == AS_TYPED;
        if (!as_typed && json_parse(json_string(text), NULL, &tree, NULL))
            json_scramble(tree, f);
        json_take_string(parts->texts, name, as_typed ? feed_text(f) : json_format_line(tree));
        return;
    }
}

/* Showing a play costs more than playing it, so it is shown once, and to one seat. */
static void play_briefly(play *p, int turns, int viewer)
{
    for (; turns > 0 && !play_over(p); turns--) {
        FOR_EACH_SEAT (seat, p->at.shown)
            bot_file(p, seat, seat == viewer ? BOT_SENSIBLE : BOT_RANDOM, true);
        if (!play_turn(p, NULL))
            return;
    }
    g_autoptr(json_object) position = position_save(&p->at, p->rules);
    if (position_load(&p->at, p->rules, position, NULL))
        exercise_seat(p, viewer);
}

void try_components(const struct game *game, int seat_count, const components *parts, GBytes *input,
                    bool writes_picture)
{
    struct seats seats;
    seats_invent(&seats, seat_count);
    g_autoptr(GError) error = NULL;
    g_autoptr(rules) r = rules_new(game, &seats, parts, &error);
    if (!r && !strstr(error->message, ".json"))
        g_error("this names no file: %s", error->message);
    struct key secret = seeded_match_secret(1, 0);
    g_auto(GStrv) settings = seeded_match_settings(game, NULL);
    g_autoptr(play) p =
        r ? seeded_match_new(r, (const char *const *)settings, &secret, NULL) : NULL;
    if (!p || !play_open(p, NULL))
        return;

    /* By a hash, since the fuzzer would learn to ask for the long matches every time. */
    g_autoptr(GRand) chance = g_rand_new_with_seed(g_bytes_hash(input));
    bool is_long = g_rand_int_range(chance, 0, ONE_LONG_MATCH_IN) == 0;
    int turns = is_long ? g_rand_int_range(chance, 2, TURNS_WITH_NEW_COMPONENTS + 1) : 1;
    play_briefly(p, turns, g_rand_int_range(chance, 0, seat_count));
    g_autoptr(canvas) board = is_long && writes_picture ? report_context_draw(p) : NULL;
    if (board)
        g_bytes_unref(picture_svg(board));
}

static void take_components(G_GNUC_UNUSED void *prepared, GBytes *input)
{
    struct feed f = feed_of(input);
    const struct game *game = choose_game(&f);
    int extra_seats = (int)feed_number(&f, 5);
    g_autoptr(components) parts = components_standard(game);
    change_one_file(parts, &f);
    try_components(game, MIN(game->fewest_seats + extra_seats, game->most_seats), parts, input,
                   false);
}

const struct target components_target = {"components", prepare_components, take_components, g_free,
                                         60};
