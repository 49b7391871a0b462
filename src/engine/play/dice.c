#include "engine/play/dice.h"

#include <string.h>

#include "base/ensure.h"
#include "engine/list.h"
#include "engine/phrase.h"

enum {
    WORDS_IN_BLOCK = KEY_SIZE / sizeof(guint32),
};

struct stream {
    struct key block;
    guint used; /* words, over all blocks */
};

struct loaded_die {
    char *purpose;
    int face;
    int serial, draw; /* where it fell, so that a replay gets it again; NONE until then */
};

struct dice {
    deriver *secret;
    int serial, draws;
    GHashTable *streams; /* by purpose */
    GArray *loaded;
    struct dice_watcher watcher;
};

static void clear_loaded_die(void *die)
{
    g_free(((struct loaded_die *)die)->purpose);
}

dice *dice_new(const struct key *secret)
{
    dice *d = g_new0(dice, 1);
    d->secret = deriver_new(secret);
    d->streams = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    d->loaded = g_array_new(FALSE, FALSE, sizeof(struct loaded_die));
    g_array_set_clear_func(d->loaded, clear_loaded_die);
    return d;
}

void dice_free(dice *d)
{
    deriver_free(d->secret);
    g_hash_table_unref(d->streams);
    g_array_unref(d->loaded);
    g_free(d);
}

void dice_begin_phase(dice *d, int serial)
{
    d->serial = serial;
    d->draws = 0;
    g_hash_table_remove_all(d->streams);
}

static guint32 next_word(dice *d, const char *purpose)
{
    struct stream *stream = g_hash_table_lookup(d->streams, purpose);
    if (!stream) {
        stream = g_new0(struct stream, 1);
        g_hash_table_insert(d->streams, g_strdup(purpose), stream);
    }
    if (stream->used % WORDS_IN_BLOCK == 0) {
        struct phrase message;
        phrase_clear(&message);
        phrase_add(&message, "dice %d %u %s", d->serial, stream->used / WORDS_IN_BLOCK, purpose);
        stream->block = deriver_derive(d->secret, message.text);
    }
    guint32 word = 0;
    memcpy(&word, stream->block.bytes + stream->used++ % WORDS_IN_BLOCK * sizeof word, sizeof word);
    return GUINT32_FROM_BE(word);
}

static const struct loaded_die *take_loaded(dice *d, const char *purpose, int count,
                                            enum draw_kind kind, bool replaying)
{
    for (guint i = 0; kind != DRAW_SHUFFLE && i < d->loaded->len; i++) {
        struct loaded_die *die = &g_array_index(d->loaded, struct loaded_die, i);
        bool meant = die->purpose ? g_str_has_prefix(purpose, die->purpose) : kind == DRAW_ROLL;
        if (!replaying && die->serial == NONE && meant && die->face <= count) {
            die->serial = d->serial;
            die->draw = d->draws;
        }
        if (die->serial == d->serial && die->draw == d->draws)
            return die;
    }
    return NULL;
}

int dice_draw(dice *d, const char *purpose, int count, enum draw_kind kind, bool replaying)
{
    ensure(count > 0, "a game draws one of %d things for \"%s\"", count, purpose);
    d->draws++;
    const struct loaded_die *die = take_loaded(d, purpose, count, kind, replaying);
    if (die)
        return die->face - 1;

    /* Words in the last, partial run of `count` would favour the low faces. */
    guint64 fair = (G_MAXUINT32 + 1ULL) / (guint)count * (guint)count;
    guint32 word = next_word(d, purpose);
    while (word >= fair)
        word = next_word(d, purpose);
    int drawn = (int)(word % (guint)count);
    if (d->watcher.hear && kind == DRAW_ROLL && !replaying)
        d->watcher.hear(d->watcher.data, purpose, count, drawn + 1);
    return drawn;
}

void dice_shuffle(dice *d, const char *purpose, int *items, int count, bool replaying)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = dice_draw(d, purpose, last + 1, DRAW_SHUFFLE, replaying);
        int item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}

void dice_watch(dice *d, struct dice_watcher watcher)
{
    d->watcher = watcher;
}

guint64 dice_luck(dice *d, const char *purpose)
{
    struct key derived = deriver_derive(d->secret, purpose);
    guint64 luck = 0;
    memcpy(&luck, derived.bytes, sizeof luck);
    return GUINT64_FROM_BE(luck) | 1;
}

void dice_load(dice *d, const char *purpose, int face)
{
    g_array_append_vals(d->loaded, &(struct loaded_die){g_strdup(purpose), face, NONE, NONE}, 1);
}

int dice_loaded_left(const dice *d)
{
    int left = 0;
    for (guint i = 0; i < d->loaded->len; i++)
        left += g_array_index(d->loaded, struct loaded_die, i).serial == NONE;
    return left;
}
