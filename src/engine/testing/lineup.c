#include "engine/testing/lineup.h"

#include "engine/testing/seeded_match.h"

enum {
    MOST_COMPILED_SEATS = 8, /* a game in C that takes more treats them all alike */
    SEEDS_OF_SEAT = 100,
};

static void add_fixtures(GArray *list, int seats, const char *options, int round)
{
    for (int pace = 0; pace < PACES; pace++) {
        for (int company = 0; company < COMPANIES; company++) {
            struct fixture f = {seats, options, pace, company,
                                SEEDS_OF_SEAT * seats + round * PACES + pace};
            g_array_append_val(list, f);
        }
    }
}

GArray *lineup_new(const struct game *game, int seeds)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(struct fixture));
    int most = game->source ? game->most_seats : MIN(game->most_seats, MOST_COMPILED_SEATS);
    for (int round = 0; round < seeds; round++) {
        add_fixtures(list, game->usual_seats, "", round);
        if (game->fewest_seats != game->usual_seats)
            add_fixtures(list, game->fewest_seats, "", round);
        if (most > game->usual_seats)
            add_fixtures(list, most, "", round);
        for (const char *const *options = game->test_options; options && *options; options++)
            add_fixtures(list, game->usual_seats, *options, round);
    }
    return list;
}

char **fixture_settings(const struct fixture *f, const struct game *game)
{
    g_autofree char *paced = g_strdup_printf("pace=%s %s", pace_names.words[f->pace], f->options);
    g_auto(GStrv) own = g_strsplit(g_strstrip(paced), " ", -1);
    return seeded_match_settings(game, (const char *const *)own);
}

struct phrase fixture_title(const struct fixture *f)
{
    static const char *const players[] = {
        [MIXED_COMPANY] = "mixed bots",
        [ALL_SILENT] = "nobody sending orders",
        [ALL_RANDOM] = "random bots",
        [ALL_SENSIBLE] = "the game's bots",
    };
    struct phrase title = {0};
    phrase_item(&title, "%d seat%s", f->seats, f->seats == 1 ? "" : "s");
    phrase_item(&title, "%s pace", pace_names.words[f->pace]);
    if (*f->options)
        phrase_item(&title, "%s", f->options);
    phrase_item(&title, "%s, seed %d", players[f->company], f->seed);
    return title;
}
