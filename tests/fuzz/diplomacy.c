/* Targets for what Diplomacy reads in ways of its own: its orders and its maps. */
#include "fuzz.h"

#include "base/assets.h"
#include "engine/play/advance.h"
#include "engine/play/filing.h"
#include "engine/testing/seeded_match.h"
#include "lua/catalogue.h"

enum { /* the seats that ask for these powers */
    AUSTRIA,
    ENGLAND,
    FRANCE,
    GERMANY,
    ITALY,
    RUSSIA,
    TURKEY,
    POWERS,
};

/* A first year that passes through each kind of phase. */
static const struct {
    const char *phase;
    const char *mails[POWERS];
} opening[] = {
    {"preference",
     {"prefer austria", "prefer england", "prefer france", "prefer germany", "prefer italy",
      "prefer russia", "prefer turkey"}},
    {"movement",
     {[ENGLAND] = "F Lon - Nth, A Lvp - Yor",
      [FRANCE] = "F Bre - Mao, A Par - Bur",
      [GERMANY] = "A Mun - Ruh, F Kie - Den",
      [ITALY] = "A Ven - Tyr, A Rom - Ven",
      [TURKEY] = "A Con - Bul"}},
    {"movement",
     {[ENGLAND] = "F Nth C A Yor - Nwy, A Yor - Nwy",
      [FRANCE] = "F Mao - Spa/nc, A Bur - Bel",
      [ITALY] = "A Ven - Tri, A Tyr S A Ven - Tri"}},
    {"retreat", {[AUSTRIA] = "F Tri R Alb"}},
    {"adjustment", {[FRANCE] = "build A Par"}},
};

/* The forms that the rulebook gives, each for a step of the opening and a seat. */
static const struct {
    int step, seat;
    const char *text;
} typed[] = {
    {0, FRANCE, "prefer france, england, italy\npreferences: Turkey Russia"},
    {1, FRANCE, "A Par - Bur; Mar supports Par-Bur, F Bre H (for now)\nMake that A Mar - Spa"},
    {1, FRANCE, "Army Paris -> Burgundy\ncancel A Par\nFall: A Par m Pic\nMunich looks weak"},
    {1, ENGLAND, "F Lon - Eng\nF Lon - Nth, not Eng\nF Edi - nor\nalways A Lvp H\nvote draw"},
    {1, RUSSIA, "Moves:\n1. F StP(sc) - Bot\n2. A War to Gal else H\nF Sev S Turkish F Ank - Bla"},
    {2, ENGLAND, "F Nth convoys Yor -> Nwy\nA Yor-Nth-Nwy\nA Yor - Nwy via convoy\ndone"},
    {2, FRANCE, "F Mid Atl - Spain (north coast)\nif year >= 1901 then A Bur - Mun else A Bur st"},
    {2, AUSTRIA,
     "F Tri - Ven\nplan F Tri R Alb else Adr else disband\nplan build A Vie\n"
     "plan if ser = 1 then build F Tri else waive"},
    {3, AUSTRIA, "F Tri R Alb else Adr\nF Tri D\nF Tri - Adr\nplan remove A Vie"},
    {4, FRANCE, "Builds: F Bre, A Par\nbuild F Bre instead of A Par\nA Par B\nwaive"},
    {4, AUSTRIA, "remove F Alb\nA Vie disband\nconcede italy"},
};

static void play_step(play *p, const char *const *mails)
{
    for (int seat = 0; seat < POWERS; seat++) {
        g_autoptr(filing) mail = filing_new(p, seat);
        g_assert_true(!mails[seat] || (filing_add(mail, mails[seat]) && mail->refused == 0));
    }
    g_assert_true(play_turn(p, NULL));
    g_array_set_size(p->journal, 0);
}

static void *prepare_notation(GPtrArray *seeds)
{
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++)
        seed_add(seeds, "%c%c%s\n", typed[i].step, typed[i].seat, typed[i].text);

    gallery *g = gallery_new_empty();
    rules *r = rules_standard(game_find("diplomacy", NULL), POWERS, NULL);
    g_ptr_array_add(g->rules, r);
    g_autoptr(play) p =
        seeded_match_new(r, (const char *[]){"powers=preference", NULL}, &g->secret, NULL);
    g_assert_true(play_open(p, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(opening); i++) {
        g_assert_cmpstr(play_phase(p)->name, ==, opening[i].phase);
        g_ptr_array_add(g->plays, play_copy(p, &g->secret));
        play_step(p, opening[i].mails);
    }
    return g;
}

const struct target notation_target = {"notation", prepare_notation, take_orders, gallery_free, 12};

/* Returns the text of each starting position: the standard one, and those of the variants. */
static void *prepare_maps(GPtrArray *seeds)
{
    GPtrArray *starts = g_ptr_array_new();
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "games/diplomacy/") &&
            g_str_has_suffix(asset->path, "/start.json"))
            g_ptr_array_add(starts, (void *)asset->text);
    g_assert_true(starts->len > 1);
    for (guint i = 0; i < starts->len; i++)
        seed_add(seeds, "%c%c%c", i, i, i);
    seeds_add_noise(seeds, 16);
    return starts;
}

static void take_map(void *prepared, GBytes *input)
{
    const GPtrArray *starts = prepared;
    const struct game *game = game_find("diplomacy", NULL);
    struct feed f = feed_of(input);
    g_autoptr(components) parts = components_standard(game);
    json_set_string(parts->texts, "start.json", starts->pdata[feed_number(&f, starts->len)]);
    int seats = game->fewest_seats + (int)feed_number(&f, POWERS + 1 - (guint)game->fewest_seats);

    const char *file = feed_number(&f, 3) ? "map.json" : "start.json";
    const char *text = json_member_string(parts->texts, file);
    g_autoptr(GBytes) honest = g_bytes_new(text, strlen(text));
    g_autoptr(GBytes) changed = file_changed(honest, &f);
    json_take_string(parts->texts, file, text_decode(changed));
    try_components(game, seats, parts, input, true);
}

static void release_starts(void *starts)
{
    g_ptr_array_unref(starts);
}

const struct target maps_target = {"maps", prepare_maps, take_map, release_starts, 10};
