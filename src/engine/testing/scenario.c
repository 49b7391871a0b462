#include "engine/testing/scenario.h"

#include "base/error.h"
#include "engine/orders/argument.h"
#include "engine/play/advance.h"
#include "engine/play/filing.h"
#include "engine/testing/expectation.h"
#include "engine/testing/seeded_match.h"
#include "lua/catalogue.h"

typedef struct scenario {
    /* The heading, gathered until the first line that needs a match. */
    struct game_finder finder;
    const struct game *game; /* held */
    struct seats seats;
    components *parts;
    GPtrArray *settings;
    int seed;

    rules *rules;
    play *play;
    filing *mail; /* a seat's lines in a row are one mail */
    bool refused[MAX_SEATS];
    char **lines_to_come;
    bool resolved;
    int expectations;
    GString *story;
    guint recounted; /* entries of the journal */
} scenario;

static void scenario_clear(scenario *s)
{
    g_clear_pointer(&s->mail, filing_free);
    g_clear_pointer(&s->play, play_free);
    g_clear_pointer(&s->rules, rules_free);
    g_clear_pointer(&s->parts, components_free);
    g_ptr_array_unref(s->settings);
    game_let_go(&s->game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scenario, scenario_clear)

#define bad_line(...) fail(error, EX_DATAERR, __VA_ARGS__)

static bool name_game(scenario *s, const char *text, GError **error)
{
    game_let_go(&s->game);
    s->game = s->finder.find ? s->finder.find(s->finder.data, text, error) : game_find(text, error);
    if (!s->game)
        return false;
    g_clear_pointer(&s->parts, components_free);
    s->parts = components_standard(s->game);
    seats_invent(&s->seats, s->game->usual_seats);
    return true;
}

static bool name_seats(scenario *s, const char *text, GError **error)
{
    int count = 0;
    if (text_to_int(text, &count)) {
        seats_invent(&s->seats, count);
        return game_takes_seats(s->game, count, error);
    }
    s->seats.count = 0;
    while (*text) {
        g_autofree char *name = argument_take(&text);
        if (!seats_add(&s->seats, name, error))
            return false;
    }
    return game_takes_seats(s->game, s->seats.count, error);
}

static bool set_options(scenario *s, const char *text, G_GNUC_UNUSED GError **error)
{
    while (*text)
        g_ptr_array_add(s->settings, argument_take(&text));
    return true;
}

static bool set_seed(scenario *s, const char *text, GError **error)
{
    return text_to_int(text, &s->seed) || bad_line("a seed is a whole number");
}

/* "component /decks/0/name tarot" changes decks.json. */
static bool change_component(scenario *s, const char *text, GError **error)
{
    g_autofree char *pointer = argument_take(&text);
    const char *stem = pointer + (*pointer == '/');
    int length = (int)strcspn(stem, "/");
    g_autofree char *file = g_strdup_printf("%.*s.json", length, stem);
    const char *contents = json_member_string(s->parts->texts, file);
    if (!contents)
        return bad_line("%s has no component file %s", s->game->name, file);

    g_autoptr(json_object) whole = NULL;
    json_object *value = NULL;
    if (!json_parse(contents, file, &whole, error) || !json_parse_typed(text, &value, error))
        return false;
    if (json_pointer_set(&whole, stem + length, value) != 0) {
        json_object_put(value);
        return bad_line("%s has nothing at %s", file, stem + length);
    }
    json_take_string(s->parts->texts, file, json_format(whole));
    return true;
}

static bool set_up(scenario *s, GError **error)
{
    s->rules = rules_new(s->game, &s->seats, s->parts, error);
    if (!s->rules)
        return false;
    g_ptr_array_add(s->settings, NULL);
    struct key secret = seeded_match_secret(s->seed, 0);
    s->play = seeded_match_new(s->rules, (const char *const *)s->settings->pdata, &secret, error);
    return s->play;
}

static bool go_to_phase(scenario *s, const char *text, GError **error)
{
    int phase = rules_phase(s->rules, text);
    if (phase == NONE)
        return bad_line("%s has no phase \"%s\"", s->game->name, text);
    if (s->play->at.open)
        return bad_line("a phase is open; put this before its orders");
    s->play->at.phase = phase;
    return true;
}

/*
 * The game's audit is skipped, because a scenario builds its position one value at a time, and the
 * positions on the way may be illegal.
 */
static bool set_value(scenario *s, const char *text, GError **error)
{
    struct position *at = &s->play->at;
    g_autofree char *pointer = argument_take(&text);
    if (at->open)
        return play_adjust(s->play, pointer, text, error);
    if (!state_adjust(s->rules, at->start, pointer, text, false, error))
        return false;
    memcpy(at->shown, at->start, s->rules->game->state->size);
    return true;
}

/* "dice 5 6", or "dice for PURPOSE: 2". */
static bool load_dice(scenario *s, const char *text, GError **error)
{
    const char *colon = g_str_has_prefix(text, "for ") ? strrchr(text, ':') : NULL;
    g_autofree char *purpose = NULL;
    if (colon) {
        text += strlen("for ");
        purpose = g_strndup(text, (size_t)(colon - text));
        text = colon + 1;
    }
    do {
        g_autofree char *word = argument_take(&text);
        int face = 0;
        if (!text_to_int(word, &face) || face < 1)
            return bad_line("write the faces from 1: \"dice 5 6\", or \"dice for PURPOSE: 2\"");
        dice_load(s->play->dice, purpose, face);
    } while (*text);
    return true;
}

static bool check_no_refusal(const scenario *s, GError **error)
{
    for (int seat = 0; seat < s->seats.count; seat++) {
        if (s->refused[seat] && s->play->sheets[seat].refusals->len > 0) {
            const struct refusal *refusal = sheet_refusal(&s->play->sheets[seat], 0);
            return bad_line("%s's \"%s\" was refused: %s", s->seats.names[seat], refusal->line,
                            refusal->why);
        }
    }
    return true;
}

static bool open_phase(scenario *s, G_GNUC_UNUSED const char *text, GError **error)
{
    return play_open(s->play, error);
}

static bool require_mailing(scenario *s, GError **error)
{
    return play_open(s->play, error) && (!play_over(s->play) || bad_line("the match is over"));
}

static void recount(scenario *s)
{
    for (; s->story && s->play && s->recounted < s->play->journal->len; s->recounted++) {
        const struct entry *entry = journal_entry(s->play->journal, s->recounted);
        if (entry->audience != EVERYONE)
            g_string_append_printf(s->story, "(to %s) ",
                                   entry->audience >= 0 ? s->seats.names[entry->audience]
                                                        : "the moderator");
        g_string_append_printf(s->story, "%s%s%s%s\n", entry->text, entry->quote ? " [" : "",
                               entry->quote ? entry->quote : "", entry->quote ? "]" : "");
    }
}

static bool resolve(scenario *s, G_GNUC_UNUSED const char *text, GError **error)
{
    if (!check_no_refusal(s, error) || !require_mailing(s, error))
        return false;
    if (s->resolved) {
        recount(s);
        g_array_set_size(s->play->journal, s->recounted = 0);
    }
    /* The set-up's story is kept for the first turn, but must not take its headline. */
    for (guint i = 0; i < s->play->journal->len; i++)
        g_array_index(s->play->journal, struct entry, i).weight = 0;
    s->resolved = true;
    return play_resume(s->play, error);
}

static bool expect(scenario *s, const char *text, GError **error)
{
    s->expectations++;
    return expectation_check(s->play, text, s->refused, error) ||
           fail_within(error, "expected %s, but ", text);
}

static bool give_ruling(scenario *s, const char *text, GError **error)
{
    return require_mailing(s, error) && play_rule(s->play, text, MODERATOR, NULL, error);
}

static bool find_seat(const scenario *s, const char *word, int *seat)
{
    g_autofree char *name = g_strndup(word, strlen(word) - g_str_has_suffix(word, ":"));
    *seat = names_find(&seat_names, &s->seats, name);
    return *seat != NONE;
}

/* Whether the scenario asks what was refused of this seat, before it next resolves. */
static bool looks_at_refusals(const scenario *s, int seat)
{
    for (char **next = s->lines_to_come; *next && !starts_with_words(*next, "resolve"); next++) {
        const char *text = *next;
        g_autofree char *directive = argument_take(&text);
        g_autofree char *who = argument_take(&text);
        int named = NONE;
        if (g_ascii_strcasecmp(directive, "expect") == 0 && find_seat(s, who, &named) &&
            named == seat &&
            (starts_with_words(text, "refused") || starts_with_words(text, "not refused")))
            return true;
    }
    return false;
}

/* "prose ada: Good luck!" */
static bool expect_prose(scenario *s, const char *text, GError **error)
{
    g_autofree char *who = argument_take(&text);
    int seat = NONE;
    if (!find_seat(s, who, &seat))
        return bad_line("write a seat and its line, as in \"prose ada: Good luck\"");
    if (!require_mailing(s, error))
        return false;
    s->expectations++;
    g_autoptr(filing) f = filing_new(s->play, seat);
    return !filing_add(f, text) || bad_line("\"%s\" is %s, and not skipped as prose", text,
                                            f->refused ? "refused" : "filed");
}

static bool give_order(scenario *s, int seat, const char *text, GError **error)
{
    if (!require_mailing(s, error))
        return false;
    if (s->mail && s->mail->view->seat != seat)
        g_clear_pointer(&s->mail, filing_free);
    if (!s->mail) {
        s->mail = filing_new(s->play, seat);
        s->mail->takes_impossible = s->mail->takes_failing = !looks_at_refusals(s, seat);
    }
    if (!filing_add(s->mail, text))
        return bad_line("\"%s\" would be skipped as prose", text);
    s->refused[seat] |= s->mail->refused > 0;
    return true;
}

static const struct directive {
    const char *word;
    bool (*follow)(scenario *s, const char *text, GError **error);
    bool in_heading;
} directives[] = {
    {"game", name_game, true},
    {"seats", name_seats, true},
    {"option", set_options, true},
    {"seed", set_seed, true},
    {"component", change_component, true},
    {"phase", go_to_phase, false},
    {"set", set_value, false},
    {"dice", load_dice, false},
    {"open", open_phase, false},
    {"moderator:", give_ruling, false},
    {"resolve", resolve, false},
    {"expect", expect, false},
    {"prose", expect_prose, false},
};

static const struct directive *find_directive(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(directives); i++)
        if (g_ascii_strcasecmp(directives[i].word, word) == 0)
            return &directives[i];
    return NULL;
}

static bool follow_line(scenario *s, const char *text, GError **error)
{
    g_autofree char *word = argument_take(&text);
    const struct directive *directive = find_directive(word);
    if (directive || !*word)
        g_clear_pointer(&s->mail, filing_free);
    if (!*word || *word == '#')
        return true;

    bool in_heading = directive && directive->in_heading;
    if (!s->game && !(directive && directive->follow == name_game))
        return bad_line("name the game first, as in \"game tabletop\"");
    if (in_heading && s->play)
        return bad_line("\"%s\" belongs at the top, before the match is set up", word);
    if (!in_heading && !s->play && !set_up(s, error))
        return false;
    if (directive)
        return directive->follow(s, text, error);

    int seat = NONE;
    if (!g_str_has_suffix(word, ":") || !find_seat(s, word, &seat))
        return bad_line("\"%s\" starts no line; write game, seats, option, seed, component, phase, "
                        "set, dice, open, resolve, expect, prose, or a seat and a colon",
                        word);
    return give_order(s, seat, text, error);
}

static bool check_end(const scenario *s, GError **error)
{
    if (s->expectations == 0)
        return bad_line("nothing is expected; add a line that starts with \"expect\"");
    int left = dice_loaded_left(s->play->dice);
    if (left > 0)
        return bad_line("%d of the dice given did not fall", left);
    return check_no_refusal(s, error);
}

/* A script's failure explains any other. */
static bool check_script(const scenario *s, bool holds, GError **error)
{
    g_autofree char *fault = s->rules ? game_take_fault(s->rules->game, true) : NULL;
    if (!fault)
        return holds;
    g_clear_error(error);
    return bad_line("%s", fault);
}

bool scenario_run(const char *text, const char *file, GString *story, GError **error)
{
    return scenario_run_with((struct game_finder){0}, text, file, story, error);
}

bool scenario_run_with(struct game_finder finder, const char *text, const char *file,
                       GString *story, GError **error)
{
    g_auto(scenario) s = {.finder = finder,
                          .settings = g_ptr_array_new_with_free_func(g_free),
                          .seed = 1,
                          .story = story};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int number = 0;
    bool holds = true;
    for (char **each = lines; *each; each++)
        g_strstrip(*each);
    while (holds && lines[number]) {
        s.lines_to_come = &lines[number + 1];
        holds = check_script(&s, follow_line(&s, lines[number++], error), error);
    }
    holds = holds && check_end(&s, error);
    recount(&s);
    return holds || fail_within(error, "%s:%d: ", file, MAX(number, 1));
}
