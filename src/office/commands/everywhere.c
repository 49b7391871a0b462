#include "office/commands/everywhere.h"

#include "office/home/person.h"

enum {
    MOST_MATCHES_NAMED = 12,
};

static bool take_last_word(char **words, const char *word)
{
    guint count = g_strv_length(words);
    if (count == 0 || !text_equal_folded(words[count - 1], word))
        return false;
    g_clear_pointer(&words[count - 1], g_free);
    if (count > 1 && g_str_has_suffix(words[count - 2], ","))
        *strrchr(words[count - 2], ',') = '\0';
    return true;
}

/* The names belong to `places`. */
static GPtrArray *other_matches(const request *r, const GPtrArray *places, enum audience audience)
{
    member reader = request_reader(r);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < places->len; i++) {
        const place *at = places->pdata[i];
        if (!g_str_equal(at->match->name, r->step->match->name) &&
            g_str_equal(at->who->address, reader.address) &&
            (at->who->role == ROLE_SEAT || audience != FOR_PLAYERS))
            g_ptr_array_add(names, at->match->name);
    }
    return names;
}

static char *list_of(const GPtrArray *names)
{
    GString *list = g_string_new(NULL);
    int shown = MIN((int)names->len, MOST_MATCHES_NAMED);
    int more = (int)names->len - shown;
    for (int i = 0; i < shown; i++)
        text_append_item(list, names->pdata[i], i, shown + (more > 0), "and");
    if (more > 0)
        g_string_append_printf(list, " and %d more", more);
    return g_string_free(list, FALSE);
}

static bool owe_relays(request *r, const GPtrArray *names, const char *said, GError **error)
{
    member reader = request_reader(r);
    g_autoptr(json_object) relay = json_object_new_object();
    json_set_string(relay, "address", reader.address);
    json_set_string(relay, "line", said);
    g_autofree char *text = json_format(relay);
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autofree char *folder = home_path(r->office->home, RELAYS_FOLDER);
    bool ok = folder_make(folder, FOLDER_PRIVATE, error);
    for (guint i = 0; ok && i < names->len; i++) {
        g_autofree char *path =
            g_strdup_printf(RELAYS_FOLDER "/%" G_GINT64_FORMAT ".%" G_GINT64_FORMAT ".%s",
                            r->office->now, g_get_real_time(), (char *)names->pdata[i]);
        ok = match_owe(r->step->match, path, contents, error);
    }
    return ok;
}

bool everywhere_obey(request *r, const struct mail_command *command, char **words, GError **error)
{
    bool is_everywhere = take_last_word(words, "everywhere");
    g_autofree char *rest = g_strjoinv(" ", words);
    if ((is_everywhere && !request_spend(r, BUDGET_RELAYS, 1, error)) ||
        !command->obey(r, rest, words, error))
        return false;
    const GPtrArray *places = request_places(r, error);
    if (!places)
        return false;
    g_autoptr(GPtrArray) names = other_matches(r, places, command->audience);
    if (names->len == 0)
        return true;

    g_autofree char *others = list_of(names);
    g_autofree char *said =
        g_strdup_printf("%.*s %s", (int)strcspn(command->usage, " "), command->usage, rest);
    if (is_everywhere) {
        request_say(r, "The same goes for %s. A match that cannot take it will write to you.",
                    others);
        return owe_relays(r, names, said, error);
    }
    request_say(r, "That holds for %s alone. To cover %s too, write \"%s everywhere\".",
                r->step->match->name, others, said);
    return true;
}
