/* Bots play many matches in memory, and the results are counted. */
#pragma once

#include "engine/play/bot.h"

enum bot_mix {
    MIX_RANDOM,
    MIX_SENSIBLE,
    MIX_MIXED, /* one seat, a different one each match, is sensible */
};
extern const struct names bot_mix_names;

typedef struct simulation simulation;

/* It borrows the rules. `settings` are as for seeded_match_new(). */
simulation *simulation_new(const rules *r, const char *const *settings, enum bot_mix mix, int seed);
void simulation_free(simulation *s);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(simulation, simulation_free)

/*
 * The seat sends these lines once, as each match starts. It then takes the defaults, or with
 * `fill_in` its bot's orders, wherever they do not answer.
 */
void simulation_give_sheet(simulation *s, int seat, const char *text, bool fill_in);

/* Plays a match, from 0. One that goes on far too long counts as unfinished, not as a failure. */
bool simulation_play(simulation *s, int number, GError **error);

/* What came of the matches that were played here. Other processes may have played others. */
json_object *simulation_tally(const simulation *s);

/* From an array of tallies: what `simulate --json` prints, but for the time taken. */
json_object *simulation_results(json_object *tallies);
