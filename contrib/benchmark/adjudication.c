/*
 * Times Diplomacy's adjudicator alone, on the movement phases of seeded matches among sensible bots
 * in which every centre has its unit. It prints what it counted as JSON, for bench.py.
 */
#include <stdio.h>

#include "../../games/diplomacy/diplomacy.h"
#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/testing/seeded_match.h"
#include "lua/catalogue.h"

enum {
    SEED = 1,
    MATCHES = 50,
    ROUNDS = 1000,
};

struct sample {
    int count;
    struct ordered_unit units[MOST_PROVINCES];
};

/* The state keeps the orders of the last moves, for its picture. */
static void keep_if_full(const struct state *g, GArray *samples)
{
    struct sample sample = {0};
    for (int i = 0; i < g->last_orders.count; i++) {
        const struct past_order *past = &g->last_orders.items[i];
        if (is_movement(past->command.action))
            sample.units[sample.count++] = (struct ordered_unit){past->unit, past->command};
    }
    if (sample.count == map_of(g)->centres)
        g_array_append_val(samples, sample);
}

static bool sample_match(const rules *r, int number, GArray *samples, GError **error)
{
    struct key secret = seeded_match_secret(SEED, number);
    g_autoptr(play) p = seeded_match_new(r, KEYWORDS("last-year=1910"), &secret, error);
    if (!p || !play_open(p, error))
        return false;
    while (!play_over(p)) {
        bool is_movement = p->at.phase == PHASE_MOVEMENT;
        FOR_EACH_SEAT (seat, p->at.shown)
            bot_file(p, seat, BOT_SENSIBLE, false);
        if (!play_turn(p, error))
            return false;
        if (is_movement && !play_over(p))
            keep_if_full(p->at.shown, samples);
    }
    return true;
}

static int count_orders(const GArray *samples, int action)
{
    int count = 0;
    for (guint i = 0; i < samples->len; i++) {
        const struct sample *sample = &g_array_index(samples, struct sample, i);
        for (int unit = 0; unit < sample->count; unit++)
            count += sample->units[unit].command.action == action;
    }
    return count;
}

static double time_rounds(const struct map *map, const GArray *samples)
{
    struct verdict verdict;
    g_autoptr(GTimer) timer = g_timer_new();
    for (int round = 0; round < ROUNDS; round++) {
        for (guint i = 0; i < samples->len; i++) {
            const struct sample *sample = &g_array_index(samples, struct sample, i);
            adjudicate(map, sample->units, sample->count, &verdict);
        }
    }
    return g_timer_elapsed(timer, NULL);
}

int main(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(struct sample));
    const struct game *game = game_find("diplomacy", &error);
    g_autoptr(rules) r = game ? rules_standard(game, MOST_POWERS, &error) : NULL;
    bool going = r;
    for (int number = 0; going && number < MATCHES; number++)
        going = sample_match(r, number, samples, &error);
    if (!going || samples->len == 0) {
        fprintf(stderr, "%s\n", going ? "no match filled the board" : error->message);
        return 1;
    }
    printf("{\"positions\": %u, \"supports\": %d, \"convoys\": %d, \"phases\": %u, "
           "\"seconds\": %f}\n",
           samples->len, count_orders(samples, SUPPORT), count_orders(samples, CONVOY),
           ROUNDS * samples->len, time_rounds(&r->box->map, samples));
    return 0;
}
