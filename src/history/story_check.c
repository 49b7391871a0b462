#include "history/story_check.h"

#include "base/error.h"

enum {
    LONGEST_QUOTED = 160,
    MOST_PARTS = 3, /* that a release may have split a line into */
};

/* A line of the replay that the history does not have word for word. */
struct spare {
    const struct entry *entry;
    fact_words *words;
    bool used;
};

/* The spare lines of one form. */
struct form {
    GArray *pieces;
    GPtrArray *spares;
    guint next; /* where to look first, as lines mostly keep their order */
};

typedef struct comparison {
    lexicon *lexicon;
    GHashTable *ordered; /* the words of the turn's orders */
    GPtrArray *spares;
    GHashTable *forms; /* a message's form to its struct form */
    guint next;
} comparison;

static void spare_free(void *data)
{
    g_array_unref(((struct spare *)data)->words);
    g_free(data);
}

static void form_free(void *data)
{
    g_array_unref(((struct form *)data)->pieces);
    g_ptr_array_unref(((struct form *)data)->spares);
    g_free(data);
}

static void comparison_clear(comparison *c)
{
    g_hash_table_unref(c->ordered);
    g_ptr_array_unref(c->spares);
    g_hash_table_unref(c->forms);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(comparison, comparison_clear)

struct story_tally story_tally_new(void)
{
    return (struct story_tally){
        .examples = g_ptr_array_new_with_free_func(g_free),
        .additions = g_ptr_array_new_with_free_func(g_free),
        .forms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void story_tally_clear(struct story_tally *tally)
{
    g_ptr_array_unref(tally->examples);
    g_ptr_array_unref(tally->additions);
    g_hash_table_unref(tally->forms);
}

static const struct message_piece *piece_at(const GArray *pieces, guint index)
{
    return &g_array_index(pieces, struct message_piece, index);
}

static bool is_all_from_orders(const comparison *c, const fact_words *words)
{
    for (guint i = 0; i < words->len; i++)
        if (!g_hash_table_contains(c->ordered, facts_at(words, i)->text))
            return false;
    return true;
}

/*
 * In fixed text a thing's name is only a word, so a word is a thing only as often as the arguments
 * have it. An argument that a player wrote, such as a vote's choice, names a thing too.
 */
static fact_words *words_of(const comparison *c, const struct entry *entry)
{
    g_autoptr(GArray) pieces = message_pieces(&entry->message);
    g_autoptr(GHashTable) things = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < pieces->len; i++) {
        if (!piece_at(pieces, i)->is_argument)
            continue;
        g_autoptr(fact_words) argument = facts_new();
        facts_read(c->lexicon, piece_at(pieces, i)->text, argument);
        bool is_ordered = is_all_from_orders(c, argument);
        for (guint k = 0; k < argument->len; k++)
            if (is_ordered || facts_at(argument, k)->kind == WORD_THING)
                facts_count(things, facts_at(argument, k)->text, 1);
    }

    fact_words *words = facts_new();
    facts_read(c->lexicon, entry->text, words);
    for (guint i = 0; i < words->len; i++) {
        struct fact_word *word = facts_at(words, i);
        if (word->kind == WORD_PLAIN || word->kind == WORD_THING)
            word->kind = facts_count(things, word->text, -1) > 0 ? WORD_THING : WORD_PLAIN;
    }
    return words;
}

static bool has_fixed_word(const GArray *pieces)
{
    for (guint i = 0; i < pieces->len; i++)
        for (const char *at = piece_at(pieces, i)->text; !piece_at(pieces, i)->is_argument && *at;
             at++)
            if (g_ascii_isalpha(at[0]) && g_ascii_isalpha(at[1]))
                return true;
    return false;
}

static void add_spare(comparison *c, const struct entry *entry)
{
    struct spare *spare = g_new(struct spare, 1);
    *spare = (struct spare){entry, words_of(c, entry), false};
    g_ptr_array_add(c->spares, spare);
    struct form *form = g_hash_table_lookup(c->forms, entry->message.form);
    if (!form) {
        form = g_new(struct form, 1);
        *form = (struct form){message_pieces(&entry->message), g_ptr_array_new(), 0};
        g_hash_table_insert(c->forms, entry->message.form, form);
    }
    g_ptr_array_add(form->spares, spare);
}

/* Whether a text is a form's fixed pieces with anything between them. */
static bool is_in_form(const char *text, const GArray *pieces)
{
    if (pieces->len == 1 || !g_str_has_prefix(text, piece_at(pieces, 0)->text))
        return g_str_equal(text, piece_at(pieces, 0)->text);
    text += strlen(piece_at(pieces, 0)->text);
    for (guint i = 2; text && i < pieces->len - 1; i += 2) {
        text = strstr(text, piece_at(pieces, i)->text);
        text = text ? text + strlen(piece_at(pieces, i)->text) : NULL;
    }
    return text && g_str_has_suffix(text, piece_at(pieces, pieces->len - 1)->text) &&
           has_fixed_word(pieces);
}

static bool is_for_same_readers(const struct entry *a, const struct entry *b)
{
    return a->audience == b->audience && g_strcmp0(a->quote, b->quote) == 0;
}

/* What must hold however a line is worded. `extra` is the history's own, `missing` the replay's. */
static bool nothing_is_replaced(const fact_words *said, const fact_words *truth,
                                const fact_words *extra, const fact_words *missing)
{
    bool same_way_round =
        facts_run_alike(said, truth, WORD_SEAT); /* or "beats" may be "falls to" */
    return !facts_have(extra, WORD_NUMBER) && !facts_cut_a_list(said, truth) &&
           !(facts_have(extra, WORD_SEAT) && facts_have(missing, WORD_SEAT)) &&
           !(same_way_round && facts_are_opposed(extra, missing));
}

static bool has_same_frame(const fact_words *a, const fact_words *b)
{
    for (guint i = 0; i < a->len && a->len == b->len; i++)
        if (facts_at(a, i)->text != facts_at(b, i)->text &&
            (facts_at(a, i)->kind == WORD_PLAIN || facts_at(b, i)->kind == WORD_PLAIN))
            return false;
    return a->len == b->len;
}

static bool are_same_words(const fact_words *a, const fact_words *b)
{
    for (guint i = 0; i < a->len && a->len == b->len; i++)
        if (facts_at(a, i)->text != facts_at(b, i)->text)
            return false;
    return a->len == b->len;
}

/* The form is the same, so only the wording within an argument, such as "no hit", may differ. */
static bool agrees_in_form(const fact_words *said, const fact_words *truth)
{
    if (has_same_frame(said, truth))
        return are_same_words(said, truth);
    g_autoptr(fact_words) extra = facts_without(said, truth);
    g_autoptr(fact_words) missing = facts_without(truth, said);
    bool only_a_number_is_missing = missing->len == 1 && facts_have(missing, WORD_NUMBER);
    bool replaces_a_fact =
        extra->len > 0 && (only_a_number_is_missing || facts_have(missing, WORD_SEAT) ||
                           facts_have(missing, WORD_THING));
    return nothing_is_replaced(said, truth, extra, missing) && !replaces_a_fact &&
           !facts_have(extra, WORD_SEAT);
}

static bool agrees_in_facts(const fact_words *said, const fact_words *truth)
{
    g_autoptr(fact_words) extra = facts_without(said, truth);
    g_autoptr(fact_words) missing = facts_without(truth, said);
    return nothing_is_replaced(said, truth, extra, missing) &&
           !facts_have_like_things(extra, missing) &&
           (facts_have(truth, WORD_SEAT) || !facts_have(said, WORD_SEAT));
}

/* Sets `in_form` if the line is in the form of any spare one. */
static struct spare *find_in_form(comparison *c, const struct entry *line, const fact_words *said,
                                  bool *in_form)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, c->forms);
    for (struct form *form; g_hash_table_iter_next(&each, NULL, (void **)&form);) {
        bool fits = is_in_form(line->text, form->pieces);
        for (guint i = 0; fits && i < form->spares->len; i++) {
            guint index = (form->next + i) % form->spares->len;
            struct spare *spare = form->spares->pdata[index];
            *in_form |= spare->entry->audience == line->audience;
            if (!spare->used && is_for_same_readers(line, spare->entry) &&
                agrees_in_form(said, spare->words)) {
                form->next = index + 1;
                spare->used = true;
                return spare;
            }
        }
    }
    return NULL;
}

static bool names_no_other_seat(const fact_words *part, const fact_words *said)
{
    for (guint i = 0; i < part->len; i++) {
        bool known = facts_at(part, i)->kind != WORD_SEAT;
        for (guint k = 0; !known && k < said->len; k++)
            known = facts_at(said, k)->text == facts_at(part, i)->text;
        if (!known)
            return false;
    }
    return true;
}

/* Whether so many spare lines together bear a line out. Parts about other seats are not its own. */
static bool parts_agree(const comparison *c, guint first, guint count, const struct entry *line,
                        const fact_words *said)
{
    g_autoptr(fact_words) truth = facts_new();
    for (guint i = first; i < first + count; i++) {
        const struct spare *part = i < c->spares->len ? c->spares->pdata[i] : NULL;
        if (!part || !is_for_same_readers(line, part->entry) ||
            (count > 1 && !names_no_other_seat(part->words, said)))
            return false;
        g_array_append_vals(truth, part->words->data, part->words->len);
    }
    return agrees_in_facts(said, truth);
}

/* One spare line may bear out several, since a release may have joined them. */
static struct spare *find_in_facts(comparison *c, const struct entry *line, const fact_words *said)
{
    for (guint count = 1; count <= MOST_PARTS; count++) {
        for (guint i = 0; i < c->spares->len; i++) {
            guint first = (c->next + i) % c->spares->len;
            if (!parts_agree(c, first, count, line, said))
                continue;
            for (c->next = first; c->next < first + count; c->next++)
                ((struct spare *)c->spares->pdata[c->next])->used = true;
            return c->spares->pdata[first];
        }
    }
    return NULL;
}

/* A stranger's text is about to be printed on a terminal. */
static char *quoted(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *start = text_shorten(valid, LONGEST_QUOTED);
    return g_strdelimit(text_tidy(start), "\n", ' ');
}

/* Two lines are of one kind only if they differ alike, or a harmless one could hide a lie. */
static char *kind_of_rewording(const fact_words *said, const struct spare *witness)
{
    g_autoptr(fact_words) extra = facts_without(said, witness->words);
    GString *kind = g_string_append_c(g_string_new(witness->entry->message.form), '\n');
    for (guint i = 0; i < extra->len; i++)
        g_string_append_printf(kind, " %s", facts_at(extra, i)->text);
    return g_string_free(kind, FALSE);
}

static bool bear_out(comparison *c, const struct entry *line, struct story_tally *tally,
                     GError **error)
{
    g_autoptr(fact_words) said = words_of(c, line);
    bool in_form = false;
    const struct spare *witness = find_in_form(c, line, said, &in_form);
    if (!witness && !in_form)
        witness = find_in_facts(c, line, said);
    g_autofree char *old = quoted(line->text);
    if (!witness)
        return fail(error, EX_DATAERR, "\"%s\" is not what the orders and the dice give", old);

    tally->reworded++;
    if (g_hash_table_add(tally->forms, kind_of_rewording(said, witness))) {
        g_autofree char *now = quoted(witness->entry->text);
        g_ptr_array_add(tally->examples,
                        g_strdup_printf("turn %d: \"%s\" is now \"%s\"", tally->turn, old, now));
    }
    return true;
}

static void note_added(struct story_tally *tally, const struct entry *entry)
{
    tally->added++;
    if (g_hash_table_add(tally->forms, g_strdup(entry->message.form))) {
        g_autofree char *text = quoted(entry->text);
        g_ptr_array_add(tally->additions, g_strdup_printf("turn %d: \"%s\"", tally->turn, text));
    }
}

/* What became of an order is advice to its seat, and what is for the moderator is never sealed. */
static bool is_compared(const struct entry *entry)
{
    return entry->kind != ENTRY_OUTCOME && entry->audience != MODERATOR;
}

static char *key_of(const struct entry *entry)
{
    return g_strdup_printf("%d %zu %s%s%s", entry->audience, strlen(entry->text), entry->text,
                           entry->quote ? ">" : "", entry->quote ? entry->quote : "");
}

/* The entries of `a` that are left when each of `b` has struck out one of the same words. */
static GPtrArray *entries_without(const journal *a, const journal *b)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < b->len; i++) {
        if (!is_compared(journal_entry(b, i)))
            continue;
        char *key = key_of(journal_entry(b, i));
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key));
        g_hash_table_insert(counts, key, GINT_TO_POINTER(count + 1));
    }
    GPtrArray *left = g_ptr_array_new();
    for (guint i = 0; i < a->len; i++) {
        if (!is_compared(journal_entry(a, i)))
            continue;
        char *key = key_of(journal_entry(a, i));
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key));
        g_hash_table_insert(counts, key, GINT_TO_POINTER(MAX(count - 1, 0)));
        if (count == 0)
            g_ptr_array_add(left, (void *)journal_entry(a, i));
    }
    return left;
}

bool story_check(lexicon *l, const journal *stored, const journal *replayed, const char *orders,
                 struct story_tally *tally, GError **error)
{
    g_autoptr(GPtrArray) doubtful = entries_without(stored, replayed);
    g_autoptr(GPtrArray) spare = entries_without(replayed, stored);
    g_auto(comparison) c = {
        .lexicon = l,
        .ordered = g_hash_table_new(NULL, NULL),
        .spares = g_ptr_array_new_with_free_func(spare_free),
        .forms = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, form_free),
    };
    g_autoptr(fact_words) ordered = facts_new();
    facts_read(l, doubtful->len > 0 ? orders : "", ordered);
    for (guint i = 0; i < ordered->len; i++)
        g_hash_table_add(c.ordered, (void *)facts_at(ordered, i)->text);
    for (guint i = 0; i < spare->len; i++)
        add_spare(&c, spare->pdata[i]);

    for (guint i = 0; i < doubtful->len; i++)
        if (!bear_out(&c, doubtful->pdata[i], tally, error))
            return false;
    for (guint i = 0; i < c.spares->len; i++) {
        const struct spare *left = c.spares->pdata[i];
        if (!left->used)
            note_added(tally, left->entry);
    }
    return true;
}
