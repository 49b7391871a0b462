/*
 * Fuzz targets. Each takes any bytes, and aborts if the program misbehaves. contrib/fuzz runs them
 * under libFuzzer; the tests give each its seeds, a few seeded changes of those, and every input
 * that once broke it, from tests/fuzz/found/TARGET/.
 */
#pragma once

#include "engine/play/play.h"

struct target {
    const char *name;

    /* Adds GBytes to `seeds`. What it returns is given to the other two. */
    void *(*prepare)(GPtrArray *seeds);
    void (*take)(void *prepared, GBytes *input);
    GDestroyNotify release;

    int changes; /* how many changed seeds the tests have time for */
};

/* Ends with NULL. */
extern const struct target *const targets[];
extern const struct target mail_target, players_target, templates_target, orders_target,
    commands_target, scenarios_target, states_target, components_target, scripts_target,
    verify_target;

void seed_add(GPtrArray *seeds, const char *format, ...) G_GNUC_PRINTF(2, 3);
void seeds_add_files(GPtrArray *seeds, const char *pattern_in_source_tree);

/* An input, read from the front. Past its end it gives zeros. */
struct feed {
    const guint8 *at, *end;
};
struct feed feed_of(GBytes *input);
guint feed_number(struct feed *f, guint below);
char *feed_text(struct feed *f);

/* Adds seeds that are only bytes to choose by. */
void seeds_add_noise(GPtrArray *seeds, int count);

/* Changes a few values in a tree. Random bytes would hardly ever get past the JSON parser. */
void json_scramble(json_object *root, struct feed *f);

/* Plays of every game, at both paces and at stages all through a match. */
typedef struct gallery {
    GPtrArray *rules, *plays;
    struct key secret;
} gallery;
gallery *gallery_new(void);
void gallery_free(void *g);
play *gallery_copy(const gallery *g, guint index);

/* Does all that the office would: shows a play to each viewer, and has bots write its orders. */
void exercise(play *p);

/* Exercises, plays, saves and loads. The rules may give up, which pauses a match, but not crash. */
void play_on(play *p, int turns);
