/* The parts of a report. Where `seat` is not a seat, they leave out the odds. */
#pragma once

#include "cave.h"

/* report_cave.c */
void cave_describe_way(const struct state *g, int seat, page *p);
void cave_describe_beasts(const struct state *g, int seat, page *p);
void cave_describe_hand(const struct state *g, int seat, bool own, page *p);

/* report_pilot.c */
struct phrase cave_upgrades_text(const struct state *g, int seat);
void cave_describe_flier(const struct state *g, int seat, page *p);
void cave_describe_market(const struct state *g, int seat, page *p);
void cave_describe_abilities(const struct state *g, int seat, page *p);
void cave_describe_explorations(const struct state *g, int seat, bool own, page *p);
