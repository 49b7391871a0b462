/*
 * The story tells no secret that is dealt as it is told, as in the set-up. Other dice change much
 * at once, so the stretch is played many times. A word of the story that always matches a hidden
 * value, where it would not by luck, gives that value away.
 */
#include "engine/testing/checks.h"
#include "engine/testing/disclosure.h"
#include "engine/testing/seeded_match.h"

enum {
    MOST_DEALS = 40,
    DEALS_TO_VARY = 4, /* a word that is the same in so many is taken to be fixed */
    FEWEST_DEALS = 8,
    MOST_WORDS = 400,
};

#define NO_COINCIDENCE 1e-6
#define BETWEEN_WORDS " ,.:;!?()[]{}\"/=+*"

/* One playing of the stretch. */
struct deal {
    what_if *turn;
    GHashTable *words;  /* by "AUDIENCE LINE WORD" */
    GHashTable *values; /* the set of "PLACE WORD" */
};

/* A word of the story, and a cell that has matched it so far. */
struct link {
    const char *word; /* its key */
    int audience;
    guint line;
    const struct cell *cell; /* of the first deal */
    bool is_loose;           /* any item of the cell's list will do, as the story may sort them */
    bool has_varied;
};

static char **split_words(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return g_strsplit_set(lower, BETWEEN_WORDS, -1);
}

static char *value_key(const struct cell *c, bool is_loose, const char *word)
{
    return g_strdup_printf("%s%zu %s", is_loose ? "in " : "", is_loose ? c->list : c->offset, word);
}

/* Of a name of several words, the first stands for it. */
static void add_values(struct deal *d)
{
    for (guint i = 0; i < d->turn->cells->len; i++) {
        const struct cell *c = cell_at(d->turn->cells, i);
        g_auto(GStrv) words = split_words(cell_text(c, d->turn->play->at.shown).text);
        if (words[0])
            g_hash_table_add(d->values, value_key(c, false, words[0]));
        if (words[0] && c->list)
            g_hash_table_add(d->values, value_key(c, true, words[0]));
    }
}

static bool has_value(const struct deal *d, const struct link *l, const char *word)
{
    g_autofree char *key = value_key(l->cell, l->is_loose, word);
    return g_hash_table_contains(d->values, key);
}

static void add_links(GArray *links, const struct deal *d, struct link l, const char *word)
{
    for (guint i = 0; i < d->turn->cells->len; i++) {
        l.cell = cell_at(d->turn->cells, i);
        g_auto(GStrv) own = split_words(cell_text(l.cell, d->turn->play->at.shown).text);
        if (g_strcmp0(own[0], word) != 0)
            continue;
        for (int loose = 0; loose <= (l.cell->list != 0); loose++) {
            l.is_loose = loose;
            g_array_append_val(links, l);
        }
    }
}

/* `links` gets all that hold in this deal, unless it is NULL. */
static void add_words(struct deal *d, int audience, GArray *links)
{
    g_autoptr(GPtrArray) lines = what_if_lines(d->turn->play, audience);
    for (guint i = 0; i < lines->len; i++) {
        g_auto(GStrv) words = split_words(lines->pdata[i]);
        for (int k = 0; words[k]; k++) {
            char *key = g_strdup_printf("%d %u %d", audience, i, k);
            g_hash_table_insert(d->words, key, g_strdup(words[k]));
            if (links && *words[k] && g_hash_table_size(d->words) < MOST_WORDS)
                add_links(links, d, (struct link){key, audience, .line = i}, words[k]);
        }
    }
}

static void clear_deal(void *deal)
{
    struct deal *d = deal;
    what_if_free(d->turn);
    g_hash_table_unref(d->words);
    g_hash_table_unref(d->values);
}

static void add_deal(GArray *deals, what_if *turn, GArray *links)
{
    struct deal d = {turn, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    add_values(&d);
    add_words(&d, EVERYONE, links);
    FOR_EACH_SEAT (seat, turn->start)
        add_words(&d, seat, links);
    g_array_append_val(deals, d);
}

static const struct deal *deal_at(const GArray *deals, guint index)
{
    return &g_array_index(deals, struct deal, index);
}

static const char *word_in(const GArray *deals, guint index, const struct link *l)
{
    return g_hash_table_lookup(deal_at(deals, index)->words, l->word);
}

static bool is_hidden(const struct link *l)
{
    return !cell_is_seen_by(l->cell, l->audience);
}

/* Drops the links that the last deal breaks, and says whether any to a secret is left. */
static bool sift_links(GArray *links, const GArray *deals)
{
    guint last = deals->len - 1;
    bool has_secret = false;
    for (guint i = links->len; i-- > 0;) {
        struct link *l = &g_array_index(links, struct link, i);
        const char *word = word_in(deals, last, l);
        l->has_varied |= word && !g_str_equal(word, word_in(deals, 0, l));
        if ((word && !has_value(deal_at(deals, last), l, word)) ||
            (last >= DEALS_TO_VARY && !l->has_varied))
            g_array_remove_index(links, i);
        else
            has_secret |= is_hidden(l);
    }
    return has_secret;
}

/* How often one deal's word matches another deal's value is how often it would by luck. */
static bool is_beyond_luck(const struct link *l, const GArray *deals)
{
    int told = 0;
    int matches = 0;
    for (guint i = 0; i < deals->len; i++) {
        const char *word = word_in(deals, i, l);
        told += word != NULL;
        for (guint k = 0; word && k < deals->len; k++)
            matches += has_value(deal_at(deals, k), l, word);
    }
    double luck = 1;
    for (int i = 0; i < told; i++)
        luck *= (double)matches / told / deals->len;
    return told >= FEWEST_DEALS && luck < NO_COINCIDENCE;
}

static bool is_also_in_sight(const struct link *secret, const GArray *links, const GArray *deals)
{
    for (guint i = 0; i < links->len; i++) {
        const struct link *l = &g_array_index(links, struct link, i);
        if (l->word == secret->word && !is_hidden(l) && is_beyond_luck(l, deals))
            return true;
    }
    return false;
}

/* What a turn adds to a list that nobody sees is a discard, or a note of what it has told. */
static bool is_put_away(const struct cell *c, enum stretch stretch)
{
    const struct type *item = c->field->type->item;
    return stretch == STRETCH_TURN && c->list && c->sight == SEEN_BY_NOBODY &&
           (c->after == 0 || (item && item->fields));
}

/* An open die may be added to a hidden sum, and an open card be shuffled back into its deck. */
static bool is_certain(const struct cell *c, enum stretch stretch)
{
    return c->list ? stretch == STRETCH_SET_UP || c->sight == SEEN_BY_OWNER
                   : c->type->kind != TYPE_NUMBER;
}

static bool check_stretch(struct bout *b, enum stretch stretch, GError **error)
{
    what_if *real = what_if_new(b, stretch, NULL, NULL);
    if (!real)
        return true;
    g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(struct deal));
    g_array_set_clear_func(deals, clear_deal);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(struct link));
    add_deal(deals, real, links);
    for (int i = 1; i < MOST_DEALS && sift_links(links, deals); i++) {
        struct key secret = seeded_match_secret(b->seed, i);
        what_if *other = what_if_new(b, stretch, &secret, NULL);
        if (!other) /* The bouts find such a fault, given enough seeds, and can say where. */
            return true;
        add_deal(deals, other, NULL);
    }

    sift_links(links, deals);
    for (guint i = 0; i < links->len; i++) {
        const struct link *l = &g_array_index(links, struct link, i);
        if (!is_hidden(l) || is_put_away(l->cell, stretch) || !is_beyond_luck(l, deals) ||
            is_also_in_sight(l, links, deals))
            continue;
        g_autoptr(GPtrArray) lines = what_if_lines(real->play, l->audience);
        struct disclosure d = {real, l->cell, l->audience, lines->pdata[l->line],
                               .is_certain = is_certain(l->cell, stretch)};
        if (!disclosure_judge(b, d, error))
            return false;
    }
    return true;
}

bool check_dealing(struct bout *b, GError **error)
{
    return b->play->pace != PACE_POSTAL ||
           ((b->turn > 1 || check_stretch(b, STRETCH_SET_UP, error)) &&
            check_stretch(b, STRETCH_TURN, error));
}
