#include "mail/read/header_block.h"

#include <string.h>

#include "base/text.h"
#include "mail/read/clues.h"
#include "mail/read/phrases.h"

enum {
    LONGEST_LABEL = 48, /* in bytes */
    MOST_LINES = 20,
    FEWEST_FIELDS = 3,
    UNKNOWN_ROLE = PHRASE_SUBJECT + 1,
};

struct field {
    int role;          /* the phrase_kind of its label */
    const char *value; /* NULL if the line is no field */
};

struct block {
    const char *values[UNKNOWN_ROLE];
    int fields;
    guint lines;
};

static int role_of(const char *label)
{
    int role = PHRASE_FROM;
    while (role < UNKNOWN_ROLE && !phrase_is(label, (enum phrase_kind)role))
        role++;
    return role;
}

/* Labels are padded with spaces of all widths, and bold ones come between asterisks. */
static struct field split_field(const char *text)
{
    char label[LONGEST_LABEL + sizeof(gunichar) + 1] = "";
    size_t length = 0;
    text = lines_unindent(text);
    for (const char *at = text; *at && at - text < LONGEST_LABEL; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (clue_colon_length(at) > 0 && length > 0)
            return (struct field){role_of(label), at + clue_colon_length(at)};
        if (g_unichar_isalpha(c) || g_unichar_ismark(c) || c == '-')
            length += (size_t)g_unichar_to_utf8(c, label + length);
        else if (!text_is_blank(c) && c != '*' && g_unichar_type(c) != G_UNICODE_FORMAT)
            break;
    }
    return (struct field){UNKNOWN_ROLE, NULL};
}

/* Outlook sometimes leaves the signature's element open around the quote. */
static bool is_unquoted_text(const GArray *lines, guint index)
{
    return lines_is(lines, index, LINE_TYPED) || lines_is(lines, index, LINE_SIGNATURE);
}

/* Fields may be double-spaced, and each may run over into one more line. */
static struct block read_block(const GArray *lines, guint index, bool in_any_language)
{
    struct block block = {0};
    bool may_run_over = false;
    for (guint i = index; i < index + MOST_LINES && is_unquoted_text(lines, i); i++) {
        const char *text = lines_at(lines, i)->text;
        struct field field = split_field(text);
        bool is_known = field.role != UNKNOWN_ROLE;
        bool is_field = is_known || (field.value && in_any_language);
        if (is_known && block.values[field.role] && !in_any_language)
            break;
        bool ends_single_spaced =
            !*text && block.fields >= FEWEST_FIELDS && i <= index + (guint)block.fields + 1;
        if (ends_single_spaced || (*text && !is_field && !may_run_over))
            break;
        if (is_known)
            block.values[field.role] = field.value;
        else if (!is_field && block.values[PHRASE_FROM] && block.fields == 1 &&
                 clue_has_address(text))
            block.values[PHRASE_FROM] = text; /* a long name has pushed the address down */
        /*
         * A line just under the last field is the player's, and not the rest of that field, unless
         * it ends with the bracket of a ticket or an address.
         */
        if (is_field || g_str_has_suffix(text, "]") || g_str_has_suffix(text, ">"))
            block.lines = i - index + 1;
        block.fields += is_field;
        may_run_over = is_field;
    }
    return block;
}

/*
 * Whether the fields are surely a quoted header. A player may write a letter with From, To and
 * Subject too, but will not give an address or a time.
 */
static bool is_proven(const struct block *block, const struct mail_host *host, bool is_under_rule)
{
    const char *from = block->values[PHRASE_FROM];
    const char *date = block->values[PHRASE_DATE];
    const char *to = block->values[PHRASE_TO];
    if (!from)
        return to && date && clue_has_address(to) && clue_has_clock(date);
    if (clue_ends_with_host(from, host))
        return clue_has_address(from) || block->fields > 1;
    if (clue_has_address(from))
        return block->fields > 1;
    return date && block->fields >= FEWEST_FIELDS &&
           (clue_has_clock(date) || (is_under_rule && clue_has_date(date)));
}

struct header_block header_block_at(const GArray *lines, guint index, const struct mail_host *host,
                                    bool is_under_rule)
{
    struct field first = split_field(lines_at(lines, index)->text);
    if (!first.value)
        return (struct header_block){0};
    if (first.role != UNKNOWN_ROLE) {
        struct block block = read_block(lines, index, false);
        if (is_proven(&block, host, is_under_rule))
            return (struct header_block){block.lines, block.values[PHRASE_FROM]};
    }

    /*
     * The labels may be in a language that we do not know. The block still counts if its first
     * field names the host or, under a rule, any address.
     */
    bool names_sender =
        clue_ends_with_host(first.value, host) ||
        (is_under_rule && strchr(first.value, '<') && clue_has_address(first.value));
    if (!names_sender)
        return (struct header_block){0};
    struct block block = read_block(lines, index, true);
    bool has_date = false;
    for (guint i = index + 1; i < index + block.lines; i++)
        has_date |= clue_has_date(lines_at(lines, i)->text);
    bool is_block = block.fields >= FEWEST_FIELDS && has_date;
    return (struct header_block){is_block ? block.lines : 0, first.value};
}
