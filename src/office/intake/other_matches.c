#include "office/intake/other_matches.h"

#include "engine/state/games.h"
#include "office/intake/script.h"
#include "store/directory.h"

enum {
    MOST_OPENED = 20, /* matches, to learn their games */
};

GPtrArray *other_matches_list(const request *r)
{
    member reader = request_reader(r);
    GPtrArray *names = directory_list(r->office->home, reader.address, NULL);
    guint own = 0;
    if (names && g_ptr_array_find_with_equal_func(names, r->step->match->name, g_str_equal, &own))
        g_ptr_array_remove_index(names, own);
    return names ? names : g_ptr_array_new();
}

/* "south-east" does not name south, but "--south--" does. */
static bool has_name(const char *text, const char *name)
{
    for (const char *at = strcasestr(text, name); at; at = strcasestr(at + 1, name)) {
        const char *end = at + strlen(name);
        bool joins_before =
            at > text && (g_ascii_isalnum(at[-1]) ||
                          (at[-1] == '-' && at > text + 1 && g_ascii_isalnum(at[-2])));
        if (!joins_before && !g_ascii_isalnum(*end) && !(*end == '-' && g_ascii_isalnum(end[1])))
            return true;
    }
    return false;
}

/*
 * A match may be called friday, and neither "Happy Friday!" nor "I was out on Friday" is about it.
 */
static bool is_chat(const char *text, const char *name)
{
    static const char *const leads[] = {"on", "last", "next", "this", "by", "until", "since", NULL};
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    if (strchr(text, ':'))
        return false;
    struct word before = {0};
    for (struct word word = {.next = text};
         g_str_has_suffix(name, "day") && word_read(word.next, &word); before = word)
        if (word_is(&word, name) && g_strv_contains(leads, before.folded))
            return true;
    return g_str_has_suffix(trimmed, "!") && strchr(trimmed, ' ');
}

/* A heading such as "And for my gavel match:" names a match by its game. */
static const char *named_by_game(request *r, const GPtrArray *names, const char *text)
{
    const struct game *const *game = games;
    if (r->has_sought_game)
        return NULL;
    while (*game && (*game == r->step->match->game || !has_name(text, (*game)->name)))
        game++;
    for (guint i = 0; *game && script_opens_block(text) && i < MIN(names->len, MOST_OPENED); i++) {
        g_autoptr(match) m = match_peek(r->office->home, names->pdata[i], NULL);
        if (m && m->game == *game)
            return names->pdata[i];
    }
    r->has_sought_game |= *game && script_opens_block(text);
    return NULL;
}

static bool knows_sender(const request *r, const char *name)
{
    member reader = request_reader(r);
    g_autoptr(match) m = match_peek(r->office->home, name, NULL);
    return m && match_find_person(m, reader.address);
}

const char *other_matches_named(request *r, GPtrArray *names, const char *text)
{
    for (guint i = names->len; i-- > 0;) {
        if (!has_name(text, names->pdata[i]) || is_chat(text, names->pdata[i]))
            continue;
        if (knows_sender(r, names->pdata[i]))
            return names->pdata[i];
        g_ptr_array_remove_index(names, i);
    }
    return named_by_game(r, names, text);
}
