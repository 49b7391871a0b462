/* What must hold of every Diplomacy movement phase, tried on seeded random ones. */
#include "unit.h"

#include "engine/state/rules.h"
#include "strengths.h"

enum {
    POSITIONS = 3000,
    SMALL_POSITIONS = 4 * POSITIONS,
    FEWEST_UNITS = 4,
    FULL_BOARD = 75,
    SMALL_BOARD = 16, /* on which every guess can be tried */
    MOST_MOVES_GUESSED = 8,
    SHUFFLES = 3,
    FEWEST_OF_A_KIND = 30,
};

extern const struct game diplomacy_game;

/* One position and its verdict. Its number is its seed. */
struct trial {
    int seed;
    struct melee melee;
    struct verdict verdict;
    struct guess guess; /* what the verdict says */
    int paradoxes;      /* convoys that fail by one */
};

#define require(t, condition)                                                                      \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("position %d: %s", (t)->seed, #condition);                                    \
    } while (0)

static int load_rules(void **fixture)
{
    *fixture = rules_standard(&diplomacy_game, MOST_POWERS, NULL);
    return *fixture ? 0 : 1;
}

static int free_rules(void **fixture)
{
    rules_free(*fixture);
    return 0;
}

static void try_position(struct trial *t, const rules *r, int seed, int most_units)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed((guint32)seed);
    *t = (struct trial){.seed = seed};
    melee_invent(&t->melee, &r->box->map, luck, g_rand_int_range(luck, FEWEST_UNITS, most_units));
    adjudicate(t->melee.map, t->melee.units, t->melee.count, &t->verdict);
    for (int unit = 0; unit < t->melee.count; unit++) {
        t->guess.moves[unit] = result_is_move(&t->verdict.results[unit]);
        t->guess.is_stranded[unit] = t->verdict.results[unit].outcome == PARADOX;
        t->paradoxes += t->guess.is_stranded[unit];
    }
}

static bool are_same(const struct result *a, const struct result *b)
{
    return a->command.action == b->command.action && a->command.coast == b->command.coast &&
           a->by_convoy == b->by_convoy && a->outcome == b->outcome && a->rival == b->rival &&
           a->strength == b->strength && a->rival_strength == b->rival_strength &&
           a->dislodged_by == b->dislodged_by;
}

static void check_shuffled(const struct trial *t, GRand *luck)
{
    struct melee shuffled = t->melee;
    struct verdict again;
    for (int i = 0; i < shuffled.count; i++) {
        int other = g_rand_int_range(luck, 0, i + 1);
        shuffled.units[i] = shuffled.units[other];
        shuffled.units[other] = t->melee.units[i];
    }
    adjudicate(shuffled.map, shuffled.units, shuffled.count, &again);
    for (int i = 0; i < shuffled.count; i++) {
        int unit = melee_unit_in(&t->melee, shuffled.units[i].unit.province);
        require(t, are_same(&again.results[i], &t->verdict.results[unit]));
    }
    require(t, memcmp(again.stand_offs, t->verdict.stand_offs, sizeof again.stand_offs) == 0);
}

TEST(the_order_of_the_units_changes_no_result_and_no_reason)
{
    int outcomes[PARADOX + 1] = {0};
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);
    for (int seed = 0; seed < POSITIONS; seed++) {
        struct trial t;
        try_position(&t, *fixture, seed, FULL_BOARD);
        for (int i = 0; i < SHUFFLES; i++)
            check_shuffled(&t, luck);
        for (int unit = 0; unit < t.melee.count; unit++)
            outcomes[t.verdict.results[unit].outcome]++;
    }
    for (size_t outcome = 0; outcome < G_N_ELEMENTS(outcomes); outcome++)
        assert_in_range(outcomes[outcome], FEWEST_OF_A_KIND, G_MAXINT);
}

TEST(no_two_units_end_in_one_province)
{
    for (int seed = 0; seed < POSITIONS; seed++) {
        struct trial t;
        int units_in[MOST_PROVINCES] = {0};
        try_position(&t, *fixture, seed, FULL_BOARD);
        for (int unit = 0; unit < t.melee.count; unit++) {
            const struct result *r = &t.verdict.results[unit];
            int end = result_is_move(r) ? r->command.to : t.melee.units[unit].unit.province;
            units_in[end] += r->dislodged_by == NONE;
            require(&t, units_in[end] <= 1);
        }
    }
}

TEST(the_strengths_bear_out_each_result)
{
    for (int seed = 0; seed < POSITIONS; seed++) {
        struct trial t;
        try_position(&t, *fixture, seed, FULL_BOARD);
        require(&t, guess_is_borne_out(&t.melee, &t.guess));
        for (int unit = 0; unit < t.melee.count; unit++) {
            const struct result *r = &t.verdict.results[unit];
            require(&t, (r->dislodged_by != NONE) == guess_dislodges(&t.melee, &t.guess, unit));
            if (r->command.action == SUPPORT)
                require(&t, (r->outcome == DONE) == guess_gives_support(&t.melee, &t.guess, unit));
            if (r->outcome == BOUNCED || r->outcome == REPELLED)
                require(&t, r->rival != NONE && r->strength <= r->rival_strength);
        }
    }
}

/*
 * Tries every guess with no convoy stranded. Returns how many are borne out, or NONE if too many.
 */
static int count_solutions(const struct trial *t, bool *any_moves_more)
{
    int movers[MOST_PROVINCES];
    int count = 0;
    for (int unit = 0; unit < t->melee.count; unit++)
        if (t->melee.units[unit].command.action == MOVE)
            movers[count++] = unit;
    if (count > MOST_MOVES_GUESSED)
        return NONE;
    int solutions = 0;
    for (int bits = 0; bits < 1 << count; bits++) {
        struct guess g = {0};
        bool moves_more = false;
        for (int i = 0; i < count; i++) {
            g.moves[movers[i]] = bits >> i & 1;
            moves_more |= g.moves[movers[i]] && !t->guess.moves[movers[i]];
        }
        bool is_solution = guess_is_borne_out(&t->melee, &g);
        solutions += is_solution;
        *any_moves_more |= is_solution && moves_more;
    }
    return solutions;
}

/* P4, P6. Where the strengths leave a choice, it is a ring that moves or a convoy that fails. */
TEST(a_paradox_is_declared_only_where_there_is_no_single_solution)
{
    int rings = 0;
    int paradoxes = 0;
    for (int seed = 0; seed < SMALL_POSITIONS; seed++) {
        struct trial t;
        bool any_moves_more = false;
        try_position(&t, *fixture, seed, SMALL_BOARD);
        int solutions = count_solutions(&t, &any_moves_more);
        if (solutions == NONE)
            continue;
        require(&t, t.paradoxes > 0 ? solutions != 1 : solutions > 0 && !any_moves_more);
        rings += t.paradoxes == 0 && solutions > 1;
        paradoxes += t.paradoxes > 0;
    }
    assert_in_range(rings, FEWEST_OF_A_KIND, G_MAXINT);
    assert_in_range(paradoxes, FEWEST_OF_A_KIND, G_MAXINT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_the_units_changes_no_result_and_no_reason),
        cmocka_unit_test(no_two_units_end_in_one_province),
        cmocka_unit_test(the_strengths_bear_out_each_result),
        cmocka_unit_test(a_paradox_is_declared_only_where_there_is_no_single_solution),
    };
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
