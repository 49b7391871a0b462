#include "bout.h"

#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/state/games.h"
#include "engine/testing/seeded_match.h"
#include "lua/catalogue.h"

enum {
    MOST_TURNS = 5000,
    MOST_TESTED_SEATS = 8,
    EXACT_TURNS_SKIPPED = 10, /* exact matches are long, so costly checks take one turn in ten */
};

void write_orders(play *p, enum company company)
{
    FOR_EACH_SEAT (seat, p->at.shown) {
        bool sensible = company == ALL_SENSIBLE || (company == MIXED_COMPANY && seat % 2);
        if (company != ALL_SILENT)
            bot_file(p, seat, sensible ? BOT_SENSIBLE : BOT_RANDOM, false);
        if (p->sheets[seat].refusals->len > 0)
            fail_msg("a bot's \"%s\" was refused: %s", sheet_refusal(&p->sheets[seat], 0)->line,
                     sheet_refusal(&p->sheets[seat], 0)->why);
    }
}

static void play_match(const rules *r, const char *options, int seed, enum company company,
                       check *each_turn)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) own = g_strsplit(options, " ", -1);
    g_auto(GStrv) settings = seeded_match_settings(r->game, (const char *const *)own);
    g_autoptr(GRand) chance = g_rand_new_with_seed((guint32)seed);
    struct bout b = {.secret = seeded_match_secret(seed, 0), .chance = chance};
    g_autoptr(play) p = b.play =
        seeded_match_new(r, (const char *const *)settings, &b.secret, &error);
    assert_succeeded(p && play_open(p, &error), error);

    for (; !play_over(p); b.turn++) {
        if (b.turn == MOST_TURNS)
            fail_msg("%s does not end with %s", r->game->name, options);
        g_array_set_size(p->journal, 0);
        write_orders(p, company);
        if (p->pace != PACE_EXACT || g_rand_int_range(chance, 0, EXACT_TURNS_SKIPPED) == 0)
            each_turn(&b);
        assert_succeeded(play_turn(p, &error), error);
        const char *flaw = r->game->audit ? r->game->audit(p->at.shown) : NULL;
        if (flaw)
            fail_msg("%s, seed %d, %s: %s", r->game->name, seed, options, flaw);
    }
}

static void play_at_each_pace(const struct game *game, int seats, const char *options,
                              enum company company, check *each_turn)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(rules) r = rules_standard(game, seats, &error);
    assert_succeeded(r, error);
    int seeds = 1;
    text_to_int(g_getenv("SEEDS") ? g_getenv("SEEDS") : "1", &seeds);
    for (int run = 0; run < PACES * seeds; run++) {
        g_autofree char *paced = g_strdup_printf("pace=%s%s%s", pace_names.words[run % PACES],
                                                 *options ? " " : "", options);
        play_match(r, paced, 100 * seats + run, company, each_turn);
    }
}

static bool is_tested(const struct game *game)
{
    return !g_getenv("GAME") || game_find(g_getenv("GAME"), NULL) == game;
}

void play_every_game(enum company company, check *each_turn)
{
    g_autoptr(GError) error = NULL;
    if (g_getenv("GAME")) /* a mistyped name would pass by playing nothing */
        assert_succeeded(game_find(g_getenv("GAME"), &error), error);
    for (const struct game *const *game = games; *game; game++) {
        if (!is_tested(*game))
            continue;
        play_at_each_pace(*game, (*game)->fewest_seats, "", company, each_turn);
        play_at_each_pace(*game, MIN((*game)->most_seats, MOST_TESTED_SEATS), "", company,
                          each_turn);
        for (const char *const *options = (*game)->test_options; options && *options; options++)
            play_at_each_pace(*game, (*game)->usual_seats, *options, company, each_turn);
    }
}
