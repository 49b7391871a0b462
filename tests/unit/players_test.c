#include "unit.h"

#include <sysexits.h>

#include "office/founding/players.h"

#define BOTH "Ada ada@x.org Europe/Rome, Zoë zoe@y.org -"
#define READS(text, wanted) assert_new_string(listed(text), wanted)

static char *described(const player *p)
{
    return g_strjoin(" ", p->name, p->address, p->zone ? p->zone : "-", NULL);
}

static char *listed(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) players = players_read(text, "f", &error);
    assert_succeeded(players, error);
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < players->len; i++) {
        g_autofree char *one = described(players->pdata[i]);
        g_string_append_printf(list, "%s%s", i ? ", " : "", one);
    }
    return g_string_free(list, FALSE);
}

TEST(a_flag_gives_one_player)
{
    const char *cases[][2] = {
        {"Ada <Ada@X.org>", "Ada ada@x.org -"},
        {" Ada\u00A0ada@x.org  america/new york ", "Ada ada@x.org America/New_York"},
        {"\"Ada\"< mailto:ada@x.org >[UTC]", "Ada ada@x.org UTC"},
        {"Zoe\u0308 zoe@y.org", "Zoë zoe@y.org -"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(player) p = player_parse(cases[i][0], NULL);
        assert_non_null(p);
        assert_new_string(described(p), cases[i][1]);
        assert_contains(p->origin, "--player");
    }
}

TEST(a_bad_flag_says_what_is_wrong)
{
    const char *cases[][2] = {
        {"Ada", "--player 'Ada': \"Ada\" has no mail address"},
        {"Ada <>", "there is no mail address"},
        {"Ada <ada.x.org>", "\"ada.x.org\" is not a mail address"},
        {"Ada <ada@x.org", "is not a mail address"},
        {"ada@x.org", "has no seat's name"},
        {"Ada ada@x.org CET", "\"CET\" is not a time zone"},
        {"Ada ada@x.org Bo bo@x.org", "two addresses"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(player_parse(cases[i][0], &error));
        assert_int_equal(error->code, EX_DATAERR);
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(a_list_needs_no_header)
{
    READS("# Friday, \"late\nAda <ada@x.org> Europe/Rome # host, mostly\n\n Zoë zoe@y.org", BOTH);
    READS("Ada\t\t<ada@x.org>\tEurope/Rome\nZoë\t\tzoe@y.org\n", BOTH);
    READS("ada@x.org;Ada;Europe/Rome\nzoe@y.org;Zoë;\n", BOTH);
    READS("Ada <ada@x.org>, Europe/Rome\nZoë <zoe@y.org>,\n", BOTH);
    READS("```csv\nEurope/Rome,ada@x.org,Ada\n,zoe@y.org,Zoë\n```\n", BOTH);
    READS("Name,mail@x.org", "Name mail@x.org -");
}

TEST(a_spreadsheet_is_read_by_its_headings)
{
    READS("seat,email,zone\nAda,ada@x.org,Europe/Rome\nZoë,zoe@y.org\n", BOTH);
    READS("Zeitzone;Notiz;E-Mail-Adresse;Spieler\nEurope/Rome;a, b, c;ada@x.org;Ada\n"
          ";d, e;zoe@y.org;Zoë",
          BOTH);
    READS("sep=|\nPrénom|Courriel|Fuseau horaire\nAda|ada@x.org|Europe/Rome\nZoë|zoe@y.org|", BOTH);
    READS("Friday's players,,,\n,,,\n,Nombre,Correo electrónico,Zona horaria\n"
          ", Ada\u00A0, \"mailto:ada@x.org\" ,Europe/Rome\n,,,\n,Zoë,Z Y <zoe@y.org>,\n",
          BOTH);
    READS("#\tName\tSeat\tAddress\tEmail\tTZ\n1\tA L\tAda\t1 High St\tada@x.org\tEurope/Rome\n"
          "#\tName\tSeat\tAddress\tEmail\tTZ\n2\tZ Y\tZoë\tFlat #2\tzoe@y.org\t\n",
          BOTH);
}

TEST(quotes_hold_lines_together_but_a_stray_one_hides_nobody)
{
    g_autoptr(GPtrArray) players = players_read(
        "name,note,email\nAda,\"a,\n\"\"b\"\"\",a@x.org\nBo,\"c,b@x.org\nCy,\"d,c@x.org", "f",
        NULL);
    assert_non_null(players);
    const char *origins[] = {"f:2", "f:4", "f:5"};
    assert_int_equal(players->len, G_N_ELEMENTS(origins));
    for (guint i = 0; i < G_N_ELEMENTS(origins); i++)
        assert_string_equal(((player *)players->pdata[i])->origin, origins[i]);
}

TEST(nothing_is_guessed)
{
    const char *cases[][2] = {
        {"Ada,ada.x.org\nBo,bo@x.org", "f:1: this has no mail address"},
        {"Nick,mail.x.org\nBo,bo@x.org", "f:1: this has no mail address"},
        {"Nick,nick at mail\nBo,bo@x.org", "f:1: this has no mail address"},
        {"Ada\nBo bo@x.org", "f:1: this has no mail address"},
        {"Ada,ada@x.org\nBo,bo(at)x.org", "f:2: \"bo(at)x.org\" is not a mail address"},
        {"Ada,ada lovelace@x.org", "f:1: \"ada lovelace@x.org\" is not a mail address"},
        {"1,Ada,ada@x.org", "f:1: it is not clear which column is which"},
        {"Ada <ada@x.org>, Bo <bo@x.org>", "f:1: there are two addresses"},
        {"name,email\nAda,\n", "f:2: there is no mail address"},
        {"name,email\n,ada@x.org\n", "f:2: ada@x.org has no seat's name"},
        {"name,email\nAda,ada@x.org bo@x.org\n", "f:2: \"ada@x.org bo@x.org\" is not a mail"},
        {"name,email,zone\nAda,ada@x.org,Rome\n", "f:2: \"Rome\" is not a time zone"},
        {"name,email,where\nAda,ada@x.org,Europe/Rome\n", "f:2: Europe/Rome is not in a column"},
        {"\nName,Email 1,Email 2\nAda,a@x.org,b@x.org", "f:2: either \"Email 1\" or \"Email 2\""},
        {"sep=;\nname;email\nAda;x", "f:3: \"x\" is not a mail address"},
        {"name,email\n", "f:1: there are no players"},
        {"", "f:1: there are no players"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        if (players_read(cases[i][0], "f", &error))
            fail_msg("\"%s\" was accepted", cases[i][0]);
        assert_int_equal(error->code, EX_DATAERR);
        assert_contains(error->message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_gives_one_player),
        cmocka_unit_test(a_bad_flag_says_what_is_wrong),
        cmocka_unit_test(a_list_needs_no_header),
        cmocka_unit_test(a_spreadsheet_is_read_by_its_headings),
        cmocka_unit_test(quotes_hold_lines_together_but_a_stray_one_hides_nobody),
        cmocka_unit_test(nothing_is_guessed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
