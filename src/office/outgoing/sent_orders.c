#include "office/outgoing/sent_orders.h"

#include "engine/word.h"

enum {
    HASH_DIGITS = 6,
    HASH_MASK = 0xFFFFFF,
    HASH_PRIME = 16777619,
    HEX = 16,
    WORDS_OF_START = 3,
    WORDS_OF_ENDING = 12, /* more than a deadline has, with which many mails end */
    LONGEST_VERB = 31,
};

/* A word, as a hash of its letters and digits. Mail programs change all else when they quote. */
struct token {
    guint hash;
    bool starts_order;
    guint line;
};

static bool starts_order(const rules *r, const char *start, size_t length)
{
    static const char *const openers[] = {"always", "plan", "if",   "cancel",
                                          "wait",   "done", "speed"};
    char word[LONGEST_VERB + 1] = "";
    for (size_t i = 0; length <= LONGEST_VERB && i < length; i++)
        word[i] = text_lower(start[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(openers); i++)
        if (openers[i][0] == word[0] && g_str_equal(openers[i], word))
            return true;
    return rules_is_first_word(r, word);
}

/* A letter or digit in lower case, and 0 for anything else. */
static gunichar letter_at(const char *text)
{
    if ((guchar)*text <= '~') /* nearly all, and GLib's tables are slow */
        return g_ascii_isalnum(*text) ? (gunichar)text_lower(*text) : 0;
    gunichar c = g_utf8_get_char(text);
    return g_unichar_isalnum(c) ? g_unichar_tolower(c) : 0;
}

/* Links are passed over, since some programs show them and some do not. */
static void add_tokens(GArray *tokens, const rules *r, const char *text, guint number)
{
    while (*text) {
        const char *start = text;
        struct token token = {.line = number};
        for (gunichar letter; (letter = letter_at(text)); text = g_utf8_next_char(text))
            token.hash = (token.hash ^ letter) * HASH_PRIME;
        if (text == start) {
            text = g_utf8_next_char(text);
        } else if (*text == ':' &&
                   (g_str_has_prefix(text, "://") || g_str_has_prefix(start, "mailto:"))) {
            text += strcspn(text, " \n>");
        } else {
            token.starts_order = starts_order(r, start, (size_t)(text - start));
            g_array_append_val(tokens, token);
        }
    }
}

static const struct token *token_at(const GArray *tokens, guint index)
{
    return &g_array_index(tokens, struct token, index);
}

/* The last bit marks a mail's ending, so that an order's start is never mistaken for one. */
static guint hash_of(const GArray *tokens, guint first, guint count)
{
    guint hash = 0;
    for (guint i = first; i < first + count; i++)
        hash = (hash ^ (hash >> HEX) ^ token_at(tokens, i)->hash) * HASH_PRIME;
    return ((hash ^ (hash >> HEX)) << 1 | (count == WORDS_OF_ENDING)) & HASH_MASK;
}

static GHashTable *load_hashes(const struct sent_orders *sent)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    size_t length = strlen(sent->hashes);
    for (size_t at = 0; at + HASH_DIGITS <= length; at += HASH_DIGITS) {
        char digits[HASH_DIGITS + 1] = "";
        memcpy(digits, sent->hashes + at, HASH_DIGITS);
        g_hash_table_add(set, GUINT_TO_POINTER(g_ascii_strtoull(digits, NULL, HEX)));
    }
    return set;
}

static bool is_full(const struct sent_orders *sent)
{
    return strlen(sent->hashes) + HASH_DIGITS >= sizeof sent->hashes;
}

static void keep(struct sent_orders *sent, GHashTable *kept, guint hash)
{
    if (g_hash_table_add(kept, GUINT_TO_POINTER(hash)) && !is_full(sent))
        g_snprintf(sent->hashes + strlen(sent->hashes), HASH_DIGITS + 1, "%06x", hash);
}

void sent_orders_note(const match *m, member *seat, const char *markdown)
{
    struct sent_orders *sent = &seat->sent;
    if (sent->turn != m->ledger.turn)
        *sent = (struct sent_orders){.turn = m->ledger.turn};
    g_autoptr(GHashTable) kept = load_hashes(sent);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(struct token));
    add_tokens(tokens, m->rules, markdown, 0);
    for (guint i = 0; i < tokens->len; i++)
        for (guint count = 2; token_at(tokens, i)->starts_order && count <= WORDS_OF_START; count++)
            keep(sent, kept, hash_of(tokens, i, MIN(count, tokens->len - i)));
    if (tokens->len >= WORDS_OF_ENDING)
        keep(sent, kept, hash_of(tokens, tokens->len - WORDS_OF_ENDING, WORDS_OF_ENDING));
}

/* How many tokens there are up to the last ending of a mail; 0 if there is none. */
static guint find_end(const GArray *tokens, GHashTable *kept)
{
    for (guint end = tokens->len; end >= WORDS_OF_ENDING; end--) {
        guint hash = hash_of(tokens, end - WORDS_OF_ENDING, WORDS_OF_ENDING);
        if (g_hash_table_contains(kept, GUINT_TO_POINTER(hash)))
            return end;
    }
    return 0;
}

/* A line of one word, such as "done", counts as ours, since most of our mails have it. */
static bool is_ours(const GArray *tokens, guint first, GHashTable *kept)
{
    guint count = 1;
    while (count < WORDS_OF_START && first + count < tokens->len &&
           token_at(tokens, first + count)->line == token_at(tokens, first)->line)
        count++;
    return count == 1 ||
           g_hash_table_contains(kept, GUINT_TO_POINTER(hash_of(tokens, first, count)));
}

GPtrArray *sent_orders_find_foreign(const match *m, const member *seat, const char *quote)
{
    GPtrArray *foreign = g_ptr_array_new_with_free_func(g_free);
    if (seat->sent.turn != m->ledger.turn || is_full(&seat->sent))
        return foreign;
    g_autoptr(GHashTable) kept = load_hashes(&seat->sent);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(struct token));
    g_auto(GStrv) lines = g_strsplit(quote, "\n", -1);
    for (guint i = 0; lines[i]; i++)
        add_tokens(tokens, m->rules, lines[i], i);

    guint end = find_end(tokens, kept);
    for (guint i = 0; end > 0 && i < tokens->len; i++) {
        const struct token *token = token_at(tokens, i);
        bool starts_line = i == 0 || token[-1].line != token->line;
        if (starts_line && token->starts_order && (i >= end || !is_ours(tokens, i, kept)))
            g_ptr_array_add(foreign, g_strdup(lines[token->line]));
    }
    return foreign;
}
