#include "engine/names.h"

#include <string.h>

#include "base/text.h"

enum {
    MOST_LISTED = 12,
    LONGEST_ECHO = 40,
};

const struct names seat_names = {
    .noun = "seat",
    .count_at = offsetof(struct seats, count),
    .first_at = offsetof(struct seats, names),
    .stride = SEAT_NAME_SIZE,
};

const char *seat_name(const struct state *g, int seat)
{
    return name_of(g, &seat_names, seat);
}

const char *name_of(const struct state *g, const struct names *names, int index)
{
    return names_at(names, names_holder(names, g), index);
}

const void *names_holder(const struct names *names, const struct state *g)
{
    return names->in_state ? (const void *)g : box_of(g);
}

int names_find(const struct names *names, const void *holder, const char *name)
{
    int count = names_count(names, holder);
    for (int i = 0; i < count; i++)
        if (g_str_equal(names_at(names, holder, i), name))
            return i;
    for (int i = 0; i < count; i++)
        if (text_equal_folded(names_at(names, holder, i), name))
            return i;
    return NONE;
}

char *names_explain(const struct names *names, const void *holder, const char *typed)
{
    g_autofree char *shown = text_shorten(typed, LONGEST_ECHO);
    GString *why = g_string_new(NULL);
    if (*typed)
        g_string_printf(why, "there is no %s \"%s\"", names->noun, shown);
    else
        g_string_printf(why, "the %s is missing", names->noun);

    int count = names_count(names, holder);
    if (count > 0 && count <= MOST_LISTED) {
        g_string_append(why, "; write ");
        for (int i = 0; i < count; i++)
            text_append_item(why, names_at(names, holder, i), i, count, "or");
    }
    return g_string_free(why, FALSE);
}

static bool is_made_of(const char *name, const char *punctuation)
{
    if (!g_utf8_validate(name, -1, NULL) || !g_unichar_isalnum(g_utf8_get_char(name)))
        return false;
    for (; *name; name = g_utf8_next_char(name)) {
        gunichar c = g_utf8_get_char(name);
        if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) && !strchr(punctuation, *name))
            return false;
    }
    return true;
}

static bool is_one_of(const char *name, const char *const *words)
{
    g_autofree char *folded = text_fold(name);
    return g_strv_contains(words, folded);
}

const char *seat_name_fault(const char *name)
{
    static const char *const reserved[] = {"all", "else", "then", "bot", "moderator", NULL};
    if (!is_made_of(name, "-"))
        return "a seat's name is letters, digits and hyphens, and starts with a letter or digit";
    if (g_utf8_strlen(name, -1) > SEAT_NAME_LETTERS)
        return "a seat's name has at most 24 characters";
    if (is_one_of(name, reserved))
        return "that word has a meaning in orders; choose another name";
    return NULL;
}

const char *component_name_fault(const char *name)
{
    static const char *const reserved[] = {"else", "then", NULL};
    if (!is_made_of(name, "- '."))
        return "a name is letters, digits, hyphens and spaces, and starts with a letter or digit";
    g_auto(GStrv) words = g_strsplit(name, " ", -1);
    for (char **word = words; *word; word++)
        if (is_one_of(*word, reserved))
            return "\"else\" and \"then\" have a meaning in orders; choose another name";
    return NULL;
}
