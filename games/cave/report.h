/* The parts of a report. Where `seat` is not a seat, they leave out the odds. */
#pragma once

#include "cave.h"

/* report.c: begins the blocks that tell a pilot what lies ahead. */
void cave_begin_outlook(const struct state *g, int seat, page *p);

/* report_cave.c */
struct phrase cave_card_text(const struct cave_card *card);
int cave_horizon(const struct state *g, int seat);
void cave_describe_way(const struct state *g, int seat, bool to_front, page *p);

/* report_route.c */
struct phrase cave_route_text(const struct state *g, int seat, const struct wishes *route);
void cave_describe_standing(const struct state *g, int seat, page *p);

/* report_beasts.c */
void cave_describe_beasts(const struct state *g, int seat, page *p);

/* report_hand.c */
struct phrase cave_card_values(const struct state *g, int seat, int card);
void cave_describe_who_lays_first(const struct state *g, int seat, page *p);
void cave_describe_spares(const struct state *g, int seat, bool is_viewer, page *p);
void cave_describe_hand(const struct state *g, int seat, bool is_viewer, page *p);
void cave_describe_explorations(const struct state *g, int seat, bool is_viewer, page *p);

/* report_market.c */
void cave_describe_market(const struct state *g, int seat, page *p);
void cave_describe_services(const struct state *g, page *p);

/* report_pilot.c */
struct phrase cave_upgrade_gives(const struct upgrade *upgrade);
struct phrase cave_upgrades_text(const struct state *g, int seat);
void cave_describe_flier(const struct state *g, int seat, page *p);
void cave_describe_abilities(const struct state *g, int seat, page *p);
