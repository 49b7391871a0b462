#include <stdio.h>

#include "cli/cli.h"
#include "office/founding/founding.h"
#include "office/founding/players.h"

static bool gather_players(char **given, const char *file, GPtrArray *players, GError **error)
{
    for (; given && *given; given++) {
        player *p = player_parse(*given, error);
        if (!p)
            return false;
        g_ptr_array_add(players, p);
    }
    if (!file)
        return true;
    g_autofree char *text = file_read_text(file, error);
    GPtrArray *listed = text ? players_read(text, file, error) : NULL;
    if (listed)
        g_ptr_array_extend_and_steal(players, listed);
    return listed;
}

static void say_where_mail_goes(const office *o)
{
    const char *server = office_setting(o, "smtp.url");
    const char *program = office_setting(o, "smtp.sendmail");
    if (server || program)
        printf("The next \"turnpost run\" sends its mail through %s.\n", server ? server : program);
    else if (office_fetches(o))
        puts("Its mail will wait in the outbox until you set smtp.url or smtp.sendmail.");
    else
        printf("No mail server is set, so the next \"turnpost run\" puts its mail in %s/sent.\n",
               o->home->path);
}

static bool has_balanced_pace(const struct game *game)
{
    for (const struct phase *phase = game->phases; phase->name; phase++)
        for (const struct question *const *q = phase->questions; q && *q; q++)
            if ((*q)->worth_a_mail)
                return true;
    return false;
}

static void describe(const step *s)
{
    const match *m = s->match;
    printf("Made %s, a match of %s.\n", m->name, m->game->name);
    g_autoptr(GPtrArray) members = match_members_by_arrival(m);
    for (guint i = 0; i < members->len; i++) {
        const member *who = members->pdata[i];
        printf("  %-12s %s%s%s\n", member_own_name(who),
               member_is_bot(who) ? "(bot)" : who->address, *who->zone ? ", " : "", who->zone);
    }
    if (m->ledger.open_seats > 0)
        printf("It starts once %d more %s mailed \"join %s as NAME\" to %s.\n",
               m->ledger.open_seats, m->ledger.open_seats == 1 ? "has" : "have", m->name,
               s->office->address);
    if (m->terms.pace == PACE_POSTAL && has_balanced_pace(m->game))
        puts("With --set pace=balanced, players would make their main choices after seeing more.");
    say_where_mail_goes(s->office);
}

static bool run(struct cli *cli, GError **error)
{
    g_auto(GStrv) given = NULL;
    g_auto(GStrv) bots = NULL;
    g_auto(GStrv) options = NULL;
    g_autofree char *file = NULL;
    g_autofree char *moderator = NULL;
    int open_seats = 0;
    const GOptionEntry flags[] = {
        FLAG_TEXTS("player", &given, "'SEAT <ADDR> [ZONE]'", "a player; give one for each"),
        FLAG_TEXT("players", &file, "FILE", "players from a text or CSV file"),
        FLAG_TEXTS("bot", &bots, "SEAT", "a seat for the bot"),
        FLAG_NUMBER("open", &open_seats, "more seats, to be joined by mail"),
        FLAG_TEXT("moderator", &moderator, "ADDR", "who may give rulings by mail"),
        FLAG_TEXTS("set", &options, "KEY=VALUE", "an option; \"turnpost rules GAME\" lists them"),
        {0},
    };
    g_autoptr(office) o = cli_open(cli, flags, error);
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    if (!o || !gather_players(given, file, players, error))
        return false;
    if (open_seats < 0 || open_seats > MAX_SEATS)
        return fail(error, EX_USAGE, "--open takes a number from 0 to %d", MAX_SEATS);

    HELD const struct game *game = cli_find_game(cli, cli->words[1], error);
    if (!game)
        return false;

    struct founding plan = {
        .name = cli->words[0],
        .game = game->name,
        .loaded = game,
        .players = players,
        .bots = (const char *const *)bots,
        .open_seats = open_seats,
        .moderator = moderator,
        .settings = (const char *const *)options,
        .secret = key_random(),
    };
    const char *warning = NULL;
    g_autoptr(step) s = founding_make(o, &plan, &warning, error);
    if (!s)
        return false;
    if (warning)
        fprintf(stderr, "turnpost: warning: %s\n", warning);
    describe(s);
    return true;
}

const struct command new_command = {
    .name = "new",
    .operands = "MATCH GAME",
    .fewest = 2,
    .most = 2,
    .summary = "Makes a match.",
    .example = "new friday tabletop --player 'ada <ada@example.org>' --bot bob",
    .run = run,
};
