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
extern const struct target notation_target, maps_target, create_target, restore_target, site_target;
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
char *feed_line(struct feed *f); /* as it is, so perhaps not UTF-8 */

/* Adds seeds that are only bytes to choose by. */
void seeds_add_noise(GPtrArray *seeds, int count);

/* Changes a few values in a tree. Random bytes would hardly ever get past the JSON parser. */
void json_scramble(json_object *root, struct feed *f);

/* Puts a line of the feed in the place of a few bytes. */
void bytes_splice(GString *bytes, struct feed *f);

/* A file with some of its bytes changed or, if it is JSON, more often some of its values. */
GBytes *file_changed(GBytes *contents, struct feed *f);

/* Plays of every game, at both paces and at stages all through a match. */
typedef struct gallery {
    GPtrArray *rules, *plays;
    struct key secret;
} gallery;
gallery *gallery_new(void);
gallery *gallery_new_empty(void);
void gallery_free(void *g);
play *gallery_copy(const gallery *g, guint index);

/* Does all that the office would: shows a play to each viewer, and has bots write its orders. */
void exercise(play *p);
void exercise_seat(play *p, int seat);

/* An input that chooses a play of the gallery and a seat, and then has that seat's mail. */
void take_orders(void *prepared, GBytes *input);

/*
 * Sets up a match with components that may be bad, and has bots play it. Most inputs get one turn,
 * and a few get enough to reach the later phases, which cost far more. With `writes_picture`, those
 * few end with the picture as a file.
 */
void try_components(const struct game *game, int seat_count, const components *parts, GBytes *input,
                    bool writes_picture);

/* Exercises, plays, saves and loads. The rules may give up, which pauses a match, but not crash. */
void play_on(play *p, int turns);
