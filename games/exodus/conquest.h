/*
 * Missiles and conquest. The rules are in missiles.c, conquest.c, movement.c and battle.c; the
 * questions in missile_orders.c, cargo_orders.c, move_orders.c and battle_orders.c.
 * centaurians.c has both for the choice of a Centaurian's card.
 */
#pragma once

#include "exodus.h"

enum {
    MISSILE_RANGE = 6, /* E34 */
    LANDS_ON = 4,      /* E51 */
};

/* missiles.c */
void exodus_fire_missiles(struct state *g, struct table *t);
bool exodus_commands_sites(const struct state *g, int seat, int hex);
const char *exodus_aim_fault(const struct state *g, int from, int missile, int target);
int exodus_site_for(const struct state *g, const struct order *o); /* its index, or NONE */
void exodus_aim(struct state *g, struct table *t, int seat, const struct order *o);
int exodus_range_modifier(const struct state *g, int seat, int target);

/* conquest.c */
int exodus_first_step(struct state *g, struct table *t);
int exodus_later_step(struct state *g, struct table *t);
int exodus_steps(const struct state *g);
bool exodus_can_cloak(const struct state *g, int seat);
void exodus_cloak_ships(struct state *g, struct table *t, int seat, const struct order *o);
bool exodus_radar_finds(const struct state *g, int seat, int hider, int ship);
void exodus_ferry_cubes(struct state *g, struct table *t, int seat, const struct order *o);
int exodus_most_to_load(const struct state *g, int seat, int ship);
void exodus_load_cubes(struct state *g, struct table *t, int seat, int ship, const struct order *o);

/* movement.c */
void exodus_move_ships(struct state *g, struct table *t);
bool exodus_moves_now(const struct state *g, int seat, int ship);
bool exodus_can_reach(const struct state *g, int seat, int ship, int hex);
int exodus_destination(const struct state *g, int from, const struct order *o); /* NONE if off */

/* battle.c. In a `target` order's wishes a seat is itself, and a class is TARGET_CLASS on. */
enum {
    TARGET_CLASS = MOST_SEATS,
    TARGET_SHIP = TARGET_CLASS + MOST_CLASSES,
};

/* The wish for one ship of a seat, or with NONE of any seat. */
static inline int target_ship(int seat, int ship)
{
    return TARGET_SHIP + (seat + 1) * MOST_SHIPS + ship;
}

/* Says whether any seats fought each other. */
bool exodus_fight_battles(struct state *g, struct table *t);

/* centaurians.c */
int exodus_centaurian_dice(const struct state *g, int seat, int card); /* against that seat */
int exodus_draw_foe(struct state *g, struct table *t, int class, int left);

extern const struct question exodus_fire, exodus_ferry, exodus_load, exodus_move, exodus_land;
extern const struct question exodus_cloak, exodus_radar, exodus_target, exodus_combat,
    exodus_centaurian, exodus_foe;
