#include "history/facts.h"

struct lexicon {
    GStringChunk *texts;
    GHashTable *seats; /* the words of their names */
    GHashTable *files; /* a word of a component's name to its `files` */
};

fact_words *facts_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(struct fact_word));
}

static bool is_letter(gunichar c)
{
    return g_unichar_isalpha(c) || g_unichar_ismark(c);
}

/* Any script's digits, and such signs as ³ and ½, so that no number can pass for punctuation. */
static bool is_digit(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return type == G_UNICODE_DECIMAL_NUMBER || type == G_UNICODE_OTHER_NUMBER ||
           type == G_UNICODE_LETTER_NUMBER;
}

static const char *skip(const char *at, bool (*belongs)(gunichar c))
{
    while (belongs(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

/* In "has 2, 5 with the bonus" the 5 starts another remark. */
static bool is_gap_in_list(const char *from, const char *to, const char *number_end)
{
    return (to == from + 1 && *from == ' ') ||
           (to == from + 2 && g_str_has_prefix(from, ", ") && *number_end != ' ');
}

void facts_read(lexicon *l, const char *text, fact_words *words)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *folded = text_fold(valid);
    const char *last_end = NULL;
    for (const char *at = folded; *at;) {
        bool has_sign = *at == '-' && at != last_end;
        const char *end = skip(at + has_sign, is_digit);
        bool is_number = end > at + has_sign;
        end = is_number ? end : skip(at, is_letter);
        if (end == at) {
            at = g_utf8_next_char(at);
            continue;
        }
        g_autofree char *spelling = g_strndup(at, (size_t)(end - at));
        struct fact_word word = {.text = g_string_chunk_insert_const(l->texts, spelling)};
        bool is_ending = last_end && at == last_end + 1 && *last_end == '\''; /* as in "ada's" */
        word.files = GPOINTER_TO_UINT(g_hash_table_lookup(l->files, word.text));
        if (is_number)
            word.kind = WORD_NUMBER;
        else if (!is_ending && g_hash_table_contains(l->seats, word.text))
            word.kind = WORD_SEAT;
        else if (!is_ending && word.files)
            word.kind = WORD_THING;
        word.continues_list = is_number && last_end && is_gap_in_list(last_end, at, end) &&
                              facts_at(words, words->len - 1)->kind == WORD_NUMBER;
        g_array_append_val(words, word);
        at = last_end = end;
    }
}

/* Adds these bits to what a table holds for each word of a name. */
static void learn(lexicon *l, GHashTable *table, const char *name, guint bits)
{
    g_autoptr(fact_words) words = facts_new();
    facts_read(l, name, words);
    for (guint i = 0; i < words->len; i++) {
        void *word = (void *)facts_at(words, i)->text;
        guint known = GPOINTER_TO_UINT(g_hash_table_lookup(table, word));
        g_hash_table_insert(table, word, GUINT_TO_POINTER(known | bits));
    }
}

/* A string with a space in it is a description, and its words are anybody's. */
static void learn_things(lexicon *l, json_object *value, guint file)
{
    const char *text = json_string(value);
    if (text && !strchr(text, ' '))
        learn(l, l->files, text, file);
    for (size_t i = 0; i < json_length(value); i++)
        learn_things(l, json_object_array_get_idx(value, i), file);
    if (!json_object_is_type(value, json_type_object))
        return;
    json_object_object_foreach (value, key, member) {
        (void)key;
        learn_things(l, member, file);
    }
}

lexicon *lexicon_new(const struct seats *seats, json_object *files)
{
    lexicon *l = g_new(lexicon, 1);
    *l = (lexicon){g_string_chunk_new(PHRASE_SIZE), g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL)};
    guint count = 0;
    json_object_object_foreach (files, file, text) {
        g_autoptr(json_object) value = NULL;
        if (json_string(text) && json_parse(json_string(text), file, &value, NULL))
            learn_things(l, value, 1U << count++ % (sizeof count * CHAR_BIT));
    }
    for (int seat = 0; seat < seats->count; seat++)
        learn(l, l->seats, seats->names[seat], 1);
    return l;
}

void lexicon_free(lexicon *l)
{
    g_string_chunk_free(l->texts);
    g_hash_table_unref(l->seats);
    g_hash_table_unref(l->files);
    g_free(l);
}

int facts_count(GHashTable *counts, const char *word, int change)
{
    int before = GPOINTER_TO_INT(g_hash_table_lookup(counts, word));
    g_hash_table_insert(counts, (void *)word, GINT_TO_POINTER(before + change));
    return before;
}

fact_words *facts_without(const fact_words *a, const fact_words *b)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < b->len; i++)
        facts_count(counts, facts_at(b, i)->text, 1);
    fact_words *left = facts_new();
    for (guint i = 0; i < a->len; i++)
        if (facts_count(counts, facts_at(a, i)->text, -1) <= 0)
            g_array_append_vals(left, facts_at(a, i), 1);
    return left;
}

static guint next_of(const fact_words *words, guint from, enum word_kind kind)
{
    while (from < words->len && facts_at(words, from)->kind != kind)
        from++;
    return from;
}

bool facts_have(const fact_words *words, enum word_kind kind)
{
    return next_of(words, 0, kind) < words->len;
}

static guint files_of_things(const fact_words *words)
{
    guint files = 0;
    for (guint i = 0; i < words->len; i++)
        files |= facts_at(words, i)->kind == WORD_THING ? facts_at(words, i)->files : 0;
    return files;
}

bool facts_have_like_things(const fact_words *a, const fact_words *b)
{
    return files_of_things(a) & files_of_things(b);
}

bool facts_cut_a_list(const fact_words *said, const fact_words *truth)
{
    for (guint first = 0, end = 1; first < truth->len; first = end++) {
        while (end < truth->len && facts_at(truth, end)->continues_list)
            end++;
        if (end - first == 1)
            continue;
        g_autoptr(fact_words) list =
            g_array_append_vals(facts_new(), facts_at(truth, first), end - first);
        g_autoptr(fact_words) rest = facts_without(truth, list);
        g_autoptr(fact_words) from_list = facts_without(said, rest);
        g_autoptr(fact_words) dropped = facts_without(list, said);
        if (dropped->len > 0 && facts_have(from_list, WORD_NUMBER))
            return true;
    }
    return false;
}

bool facts_run_alike(const fact_words *a, const fact_words *b, enum word_kind kind)
{
    for (guint i = 0, k = 0;; i++, k++) {
        i = next_of(a, i, kind);
        k = next_of(b, k, kind);
        if (i == a->len || k == b->len)
            return i == a->len && k == b->len;
        if (facts_at(a, i)->text != facts_at(b, k)->text)
            return false;
    }
}

bool facts_are_same(lexicon *l, const char *a, const char *b)
{
    g_autoptr(fact_words) first = facts_new();
    g_autoptr(fact_words) second = facts_new();
    facts_read(l, a, first);
    facts_read(l, b, second);
    return facts_run_alike(first, second, WORD_NUMBER) && facts_run_alike(first, second, WORD_SEAT);
}

static bool has_any(const fact_words *words, const char *listed)
{
    g_auto(GStrv) wanted = g_strsplit(listed, " ", -1);
    for (guint i = 0; i < words->len; i++)
        if (g_strv_contains((const char *const *)wanted, facts_at(words, i)->text))
            return true;
    return false;
}

bool facts_are_opposed(const fact_words *a, const fact_words *b)
{
    static const char *const opposites[][2] = {
        {"win wins won beats", "lose loses lost falls tie ties tied"},
        {"get gets gain gains scores", "lose loses"},
        {"hits reaches", "miss misses"},
        {"passes succeeds", "fails rejects"},
        {"buys", "sells"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(opposites); i++) {
        bool a_says[] = {has_any(a, opposites[i][0]), has_any(a, opposites[i][1])};
        bool b_says[] = {has_any(b, opposites[i][0]), has_any(b, opposites[i][1])};
        if (a_says[0] != a_says[1] && b_says[0] != b_says[1] && a_says[0] != b_says[0])
            return true;
    }
    return false;
}
