/* Text as people type and save it. Every char * returned is the caller's to g_free(). */
#pragma once

#include <glib.h>
#include <stdbool.h>

/*
 * g_ascii_tolower() is a call into the library, and this is done for every letter of every order.
 */
static inline char text_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

enum {
    TEXT_NUMBER_SIZE = sizeof "-9223372036854775808",
};

/* A number in digits, somewhere within `room`. It is several times quicker than printf. */
const char *text_of_number(gint64 number, char room[TEXT_NUMBER_SIZE]);

/*
 * Appends the printable ASCII that starts the text, and gives the rest. That is nearly all of most
 * texts, and needs none of GLib's slow tables.
 */
const char *text_copy_plain(GString *out, const char *text);

/*
 * Unlabelled bytes as UTF-8 in NFC with LF line ends. Reads UTF-8 and UTF-16, with or without a
 * byte order mark, and takes anything else for windows-1252.
 */
char *text_decode(GBytes *bytes);

/* Valid UTF-8 as NFC with LF line ends, less overrides and control characters other than tab. */
char *text_tidy(const char *text);

/*
 * Overrides are Unicode's controls of direction, with which a player could reverse the words around
 * their own. Right-to-left scripts, and the two plain marks of direction, are left alone.
 */
bool text_has_overrides(const char *text);
char *text_without_overrides(const char *text);

/* Appends the form in which words are compared: no case or accents, plain dashes and quotes. */
void text_append_folded(GString *folded, const char *text, size_t length);
char *text_fold(const char *text);
bool text_equal_folded(const char *a, const char *b);

/* Whether a character shows as nothing: spaces of any width, zero included. */
bool text_is_blank(gunichar c);

/* Typing slips between two words: letters added, dropped, changed or swapped. */
int text_slips(const char *a, const char *b);

/* How many slips a word of this length may hold and still be recognised. */
int text_slips_allowed(const char *word);

/* The word of a NULL-terminated list that `typed` is a slip for, or NULL. */
const char *text_nearest(const char *typed, const char *const *words);

/* A whole decimal number with nothing around it. */
bool text_to_int(const char *text, int *number);

/* "yes" or "no", in their usual spellings. */
bool text_to_bool(const char *text, bool *value);

/* The start of a text, with an ellipsis if more than `characters` had to go. */
char *text_shorten(const char *text, int characters);

/* A text as one word of a shell command, in quotes only if it needs them. */
char *text_for_shell(const char *text);

/* Replaces each `found`, in any ASCII case. */
void text_replace(GString *text, const char *found, const char *replacement);

/* Appends item `index` of `count` to a list that reads "a, b and c", or with another last word. */
void text_append_item(GString *list, const char *item, int index, int count, const char *last);

static inline const char *text_plural(long count)
{
    return count == 1 ? "" : "s";
}

void text_sort(GPtrArray *strings);
