/* The target for games in Lua. A changed script may fail to load or to play, and do no worse. */
#include "fuzz.h"

#include "base/file.h"
#include "engine/play/advance.h"
#include "engine/testing/seeded_match.h"
#include "lua/scripted_game.h"

enum {
    MOST_EDITS = 4,
    TURNS_PLAYED = 3,
};

/* Random bytes would hardly ever get past Lua's parser, so an edit takes one of these whole. */
#define LITERAL "\"[^\"\\n]*\"|\\b\\d+\\b|\\b(true|false|nil)\\b"
#define IDENTIFIER                                                                                 \
    "\\b(?!(and|do|else|end|for|function|if|in|local|not|or|return|then)\\b)[A-Za-z_]\\w*"
#define STATEMENT "(?m)^.*(\\)|\\S end)$"

static const struct sample {
    const char *folder, *components;
} samples[] = {
    {"data/scaffold", "lots.json"},
    {"tests/e2e/lua_games/market", "cards.json"},
};

static const char *const odd_values[] = {
    "nil",
    "false",
    "0",
    "-1",
    "0.5",
    "(0/0)",
    "math.huge",
    "1 << 31",
    "1 << 63",
    "\"\"",
    "\"%s%n\"",
    "\"\\xff\\0\\n\"",
    "{}",
    "{{}, 1}",
    "_G",
    "SEAT",
    "g.seats",
    "function() end",
    "(\"x\"):rep(5000)",
};

static void add_file(components *files, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("SOURCE_DIR"), folder, name, NULL);
    g_autoptr(GBytes) bytes = file_read(path, NULL);
    g_assert_nonnull(bytes);
    json_take_string(files->texts, name, text_decode(bytes));
}

static void *prepare_scripts(GPtrArray *seeds)
{
    for (size_t sample = 0; sample < G_N_ELEMENTS(samples); sample++)
        for (int pace = 0; pace < PACES; pace++)
            seed_add(seeds, "%c%c", (int)sample, pace);
    seeds_add_noise(seeds, 50);
    return NULL;
}

struct span {
    int start, end;
};

/* One of the places that match a pattern. It is empty if none does. */
static struct span choose_span(const GString *script, const char *pattern, struct feed *f)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(struct span));
    g_autoptr(GMatchInfo) match = NULL;
    struct span span = {0};
    for (g_regex_match(regex, script->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &span.start, &span.end);
        g_array_append_val(spans, span);
    }
    return spans->len > 0 ? g_array_index(spans, struct span, feed_number(f, spans->len)) : span;
}

static void edit_script(GString *script, struct feed *f)
{
    enum {
        ODD_VALUE,
        OTHER_LITERAL,
        OTHER_NAME,
        OTHER_STATEMENT,
        NO_STATEMENT,
        AS_TYPED,
        EDITS
    };
    static const char *const patterns[EDITS] = {LITERAL,   LITERAL,   IDENTIFIER,
                                                STATEMENT, STATEMENT, LITERAL};
    guint kind = feed_number(f, EDITS);
    struct span old = choose_span(script, patterns[kind], f);
    g_autofree char *text = NULL;
    if (kind == ODD_VALUE) {
        text = g_strdup(odd_values[feed_number(f, G_N_ELEMENTS(odd_values))]);
    } else if (kind == AS_TYPED) {
        text = feed_text(f);
    } else if (kind != NO_STATEMENT) {
        struct span other = choose_span(script, patterns[kind], f);
        text = g_strndup(script->str + other.start, (size_t)(other.end - other.start));
    }
    g_string_erase(script, old.start, old.end - old.start);
    g_string_insert(script, old.start, text ? text : "");
}

static bool load_and_play(const components *files, enum pace pace)
{
    g_autoptr(GError) error = NULL;
    HELD const struct game *game = scripted_game_new("fuzzed", files, &error);
    if (!game && !g_str_has_prefix(error->message, GAME_SCRIPT ":"))
        g_error("this names no line: %s", error->message);
    if (!game)
        return false;
    g_autofree char *setting = g_strconcat("pace=", pace_names.words[pace], NULL);
    g_auto(GStrv) settings = seeded_match_settings(game, (const char *[]){setting, NULL});
    struct key secret = seeded_match_secret(1, 0);
    g_autoptr(rules) r = rules_standard(game, game->usual_seats, NULL);
    g_autoptr(play) p =
        r ? seeded_match_new(r, (const char *const *)settings, &secret, NULL) : NULL;
    if (!p || !play_open(p, NULL))
        return false;
    play_on(p, TURNS_PLAYED);
    return true;
}

static void take_script(G_GNUC_UNUSED void *prepared, GBytes *input)
{
    struct feed f = feed_of(input);
    const struct sample *sample = &samples[feed_number(&f, G_N_ELEMENTS(samples))];
    enum pace pace = feed_number(&f, PACES);
    g_autoptr(components) files = components_new();
    add_file(files, sample->folder, GAME_SCRIPT);
    add_file(files, sample->folder, sample->components);

    /* Most scripts with several edits fail at once, so few have as many as they may. */
    g_autoptr(GString) script = g_string_new(json_member_string(files->texts, GAME_SCRIPT));
    int edits = 0;
    for (; edits < MOST_EDITS && f.at < f.end && (edits == 0 || feed_number(&f, 2)); edits++)
        edit_script(script, &f);
    json_set_string(files->texts, GAME_SCRIPT, script->str);
    g_assert_true(load_and_play(files, pace) || edits > 0);
}

const struct target scripts_target = {"scripts", prepare_scripts, take_script, g_free, 60};
