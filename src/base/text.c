#include "base/text.h"

#include <string.h>

enum {
    LONGEST_COMPARED = 64,
    LONG_WORD = 8,
    SHORTEST_GUESSED = 3,
    NORMALIZED_AT_ONCE = 128, /* bytes */
    SOFT_HYPHEN = 0xAD,
    MINUS_SIGN = 0x2212,
    NOT_EQUAL = 0x2260,
    LESS_OR_EQUAL = 0x2264,
    GREATER_OR_EQUAL = 0x2265,
    ZERO_WIDTH_SPACE = 0x200B,
    WORD_JOINER = 0x2060,
    BYTE_ORDER_MARK = 0xFEFF,
    LOW_QUOTE = 0x201A,
    LOW_DOUBLE_QUOTE = 0x201E,
};

static const char *utf16_flavour(const guchar *data, size_t size)
{
    if (size < 2 || size % 2 != 0)
        return NULL;
    if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
        return "UTF-16LE";
    if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
        return "UTF-16BE";
    return NULL;
}

static char *to_utf8(const char *data, size_t size)
{
    const char *flavour = utf16_flavour((const guchar *)data, size);
    char *text = flavour ? g_convert(data, (gssize)size, "UTF-8", flavour, NULL, NULL, NULL) : NULL;
    if (text)
        return text;

    /* A stray NUL must not hide what follows it. */
    g_autoptr(GString) bytes = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++)
        if (data[i] != '\0')
            g_string_append_c(bytes, data[i]);
    if (!g_utf8_validate(bytes->str, -1, NULL))
        text = g_convert(bytes->str, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    return text ? text : g_utf8_make_valid(bytes->str, -1);
}

static bool may_join_previous(gunichar c)
{
    GUnicodeBreakType type = g_unichar_break_type(c);
    return g_unichar_ismark(c) || type == G_UNICODE_BREAK_HANGUL_V_JAMO ||
           type == G_UNICODE_BREAK_HANGUL_T_JAMO;
}

/* g_utf8_normalize() takes quadratic time, so it gets short pieces that end between letters. */
static char *normalize(const char *text)
{
    GString *normal = g_string_new(NULL);
    while (*text) {
        const char *end = text;
        while (*end && end - text < 2 * NORMALIZED_AT_ONCE &&
               (end - text < NORMALIZED_AT_ONCE || may_join_previous(g_utf8_get_char(end))))
            end = g_utf8_next_char(end);
        g_autofree char *piece = g_utf8_normalize(text, end - text, G_NORMALIZE_NFC);
        g_string_append(normal, piece);
        text = end;
    }
    return g_string_free(normal, FALSE);
}

const char *text_of_number(gint64 number, char room[TEXT_NUMBER_SIZE])
{
    const unsigned base = 10;
    guint64 rest = number < 0 ? -(guint64)number : (guint64)number;
    char *start = room + TEXT_NUMBER_SIZE - 1;
    *start = '\0';
    do
        *--start = (char)('0' + rest % base);
    while ((rest /= base) > 0);
    if (number < 0)
        *--start = '-';
    return start;
}

const char *text_copy_plain(GString *out, const char *text)
{
    const char *end = text;
    while (*end >= ' ' && *end <= '~')
        end++;
    g_string_append_len(out, text, end - text);
    return end;
}

static char *tidy_controls(const char *text)
{
    g_autoptr(GString) tidy = g_string_sized_new(strlen(text));
    for (const char *at = text; *(at = text_copy_plain(tidy, at)); at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\n' || (c == '\r' && at[1] != '\n'))
            g_string_append_c(tidy, '\n');
        else if (c == '\t' || (!g_unichar_iscntrl(c) && c != BYTE_ORDER_MARK))
            g_string_append_unichar(tidy, c);
    }
    if (g_str_is_ascii(tidy->str))
        return g_string_free(g_steal_pointer(&tidy), FALSE);
    return normalize(tidy->str);
}

char *text_decode(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = to_utf8(data, size);
    return tidy_controls(text);
}

/* Embeddings, overrides and isolates: U+202A to U+202E, and U+2066 to U+2069. */
static bool starts_with_override(const char *text)
{
    const guchar *at = (const guchar *)text;
    return at[0] == 0xE2 && ((at[1] == 0x80 && at[2] >= 0xAA && at[2] <= 0xAE) ||
                             (at[1] == 0x81 && at[2] >= 0xA6 && at[2] <= 0xA9));
}

bool text_has_overrides(const char *text)
{
    for (const char *at = text; (at = strchr(at, '\xE2')); at++)
        if (starts_with_override(at))
            return true;
    return false;
}

char *text_without_overrides(const char *text)
{
    GString *kept = g_string_sized_new(strlen(text));
    for (const char *at = text; *(at = text_copy_plain(kept, at));) {
        if (starts_with_override(at))
            at = g_utf8_next_char(at);
        else
            g_string_append_c(kept, *at++);
    }
    return g_string_free(kept, FALSE);
}

char *text_tidy(const char *text)
{
    g_autofree char *straight = text_has_overrides(text) ? text_without_overrides(text) : NULL;
    return tidy_controls(straight ? straight : text);
}

bool text_is_blank(gunichar c)
{
    return g_unichar_isspace(c) || c == ZERO_WIDTH_SPACE || c == WORD_JOINER ||
           c == BYTE_ORDER_MARK;
}

/* What a character folds to where decomposing it would not help, or would change its meaning. */
static const char *plain_spelling(gunichar c)
{
    static const struct {
        gunichar c;
        const char *plain;
    } spellings[] = {
        {MINUS_SIGN, "-"},
        {NOT_EQUAL, "!="},
        {LESS_OR_EQUAL, "<="},
        {GREATER_OR_EQUAL, ">="},
        {SOFT_HYPHEN, ""},
        {LOW_QUOTE, "'"},
        {LOW_DOUBLE_QUOTE, "'"},
        {L'ß', "ss"},
        {L'æ', "ae"},
        {L'œ', "oe"},
        {L'ø', "o"},
        {L'ł', "l"},
        {L'đ', "d"},
        {L'ı', "i"},
        {L'ς', "σ"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (spellings[i].c == c)
            return spellings[i].plain;

    switch (g_unichar_type(c)) {
    case G_UNICODE_DASH_PUNCTUATION:
        return "-";
    case G_UNICODE_INITIAL_PUNCTUATION:
    case G_UNICODE_FINAL_PUNCTUATION:
        return "'";
    case G_UNICODE_FORMAT:
        return "";
    default:
        return NULL;
    }
}

/*
 * Whether a mark is a European accent, which folding drops. The marks of other scripts are kept,
 * because they tell one word from another.
 */
static bool is_accent(gunichar c)
{
    return c >= 0x300 && c <= 0x36F;
}

static void append_folded_character(GString *folded, gunichar c)
{
    c = g_unichar_tolower(c);
    const char *plain = plain_spelling(c);
    if (plain) {
        g_string_append(folded, plain);
        return;
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    size_t count = g_unichar_fully_decompose(c, TRUE, parts, G_N_ELEMENTS(parts));
    for (size_t i = 0; i < count; i++)
        if (!is_accent(parts[i]))
            g_string_append_unichar(folded, g_unichar_tolower(parts[i]));
}

void text_append_folded(GString *folded, const char *text, size_t length)
{
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        if (*at & 0x80)
            append_folded_character(folded, g_utf8_get_char(at));
        else
            g_string_append_c(folded, g_ascii_tolower(*at));
    }
}

char *text_fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *folded = g_string_new(NULL);
    text_append_folded(folded, valid, strlen(valid));
    return g_string_free(folded, FALSE);
}

bool text_equal_folded(const char *a, const char *b)
{
    if (g_ascii_isalnum(*a) && g_ascii_isalnum(*b) && text_lower(*a) != text_lower(*b))
        return false;
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return g_ascii_strcasecmp(a, b) == 0;
    g_autofree char *folded_a = text_fold(a);
    g_autofree char *folded_b = text_fold(b);
    return g_str_equal(folded_a, folded_b);
}

static int first_characters(const char *text, gunichar characters[LONGEST_COMPARED])
{
    int count = 0;
    for (; *text && count < LONGEST_COMPARED; text = g_utf8_next_char(text))
        characters[count++] = g_utf8_get_char(text);
    return count;
}

int text_slips(const char *a, const char *b)
{
    gunichar x[LONGEST_COMPARED];
    gunichar y[LONGEST_COMPARED];
    int rows = first_characters(a, x);
    int columns = first_characters(b, y);

    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (x[i - 1] != y[j - 1]));
            if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

int text_slips_allowed(const char *word)
{
    long length = g_utf8_strlen(word, -1);
    if (length < SHORTEST_GUESSED)
        return 0;
    return length < LONG_WORD ? 1 : 2;
}

const char *text_nearest(const char *typed, const char *const *words)
{
    g_autofree char *folded = text_fold(typed);
    const char *nearest = NULL;
    int fewest = G_MAXINT;
    for (; *words; words++) {
        int slips = text_slips(folded, *words);
        if (slips <= text_slips_allowed(*words) && slips < fewest) {
            nearest = *words;
            fewest = slips;
        }
    }
    return nearest;
}

bool text_to_int(const char *text, int *number)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, G_MININT, G_MAXINT, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

bool text_to_bool(const char *text, bool *value)
{
    static const char *const yes[] = {"yes", "on", "true", NULL};
    static const char *const no[] = {"no", "off", "false", NULL};
    g_autofree char *word = g_ascii_strdown(text, -1);
    *value = g_strv_contains(yes, word);
    return *value || g_strv_contains(no, word);
}

char *text_shorten(const char *text, int characters)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (g_utf8_strlen(valid, -1) <= characters)
        return g_steal_pointer(&valid);
    *g_utf8_offset_to_pointer(valid, characters) = '\0';
    return g_strconcat(valid, "…", NULL);
}

char *text_for_shell(const char *text)
{
    size_t plain = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/._-+@");
    return plain > 0 && !text[plain] ? g_strdup(text) : g_shell_quote(text);
}

/* Not g_string_replace(), which cannot ignore case, and moves the whole tail for each match. */
void text_replace(GString *text, const char *found, const char *replacement)
{
    if (!*found || !strcasestr(text->str, found))
        return;
    g_autofree char *old = g_strdup(text->str);
    const char *rest = old;
    g_string_truncate(text, 0);
    for (const char *at; (at = strcasestr(rest, found)); rest = at + strlen(found)) {
        g_string_append_len(text, rest, at - rest);
        g_string_append(text, replacement);
    }
    g_string_append(text, rest);
}

void text_append_item(GString *list, const char *item, int index, int count, const char *last)
{
    if (index > 0 && index == count - 1)
        g_string_append_printf(list, " %s ", last);
    else if (index > 0)
        g_string_append(list, ", ");
    g_string_append(list, item);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void text_sort(GPtrArray *strings)
{
    g_ptr_array_sort(strings, compare_strings);
}
