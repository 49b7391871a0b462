#include "office/intake/other_matches.h"

#include "store/directory.h"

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

/* A match may be called friday, and "Happy Friday!" is not about it. */
static bool is_greeting(const char *text)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    return !strchr(text, ':') && g_str_has_suffix(trimmed, "!") && strchr(trimmed, ' ');
}

static bool knows_sender(const request *r, const char *name)
{
    member reader = request_reader(r);
    g_autoptr(match) m = match_peek(r->office->home, name, NULL);
    return m && match_find_person(m, reader.address);
}

const char *other_matches_named(const request *r, GPtrArray *names, const char *text)
{
    for (guint i = names->len; i-- > 0;) {
        if (!has_name(text, names->pdata[i]) || is_greeting(text))
            continue;
        if (knows_sender(r, names->pdata[i]))
            return names->pdata[i];
        g_ptr_array_remove_index(names, i);
    }
    return NULL;
}
