/* The club's page, and what all matches' pages share. */
#include "base/file.h"
#include "history/site/site_files.h"

static int newest_first(const void *a, const void *b)
{
    json_object *first = *(json_object *const *)a;
    json_object *second = *(json_object *const *)b;
    int order = g_strcmp0(json_member_string(second, "time"), json_member_string(first, "time"));
    return order
               ? order
               : g_strcmp0(json_member_string(first, "match"), json_member_string(second, "match"));
}

static int most_wins_first(const void *a, const void *b)
{
    json_object *first = *(json_object *const *)a;
    json_object *second = *(json_object *const *)b;
    int order = json_member_int(second, "won", 0) - json_member_int(first, "won", 0);
    order =
        order ? order : json_member_int(first, "played", 0) - json_member_int(second, "played", 0);
    return order ? order
                 : g_strcmp0(json_member_string(first, "seat"), json_member_string(second, "seat"));
}

/*
 * The item of a list that has this name under `key`, which is added if need be. `index` finds it
 * again.
 */
static json_object *item_named(json_object *list, GHashTable *index, const char *key,
                               const char *name)
{
    g_autofree char *place = g_strdup_printf("%p %s", (void *)list, name);
    json_object *item = g_hash_table_lookup(index, place);
    if (!item) {
        item = json_append_object(list);
        json_set_string(item, key, name);
        g_hash_table_insert(index, g_steal_pointer(&place), item);
    }
    return item;
}

static void add_to(json_object *item, const char *key, int amount)
{
    json_set_int(item, key, json_member_int(item, key, 0) + amount);
}

/* A history knows people only by their seats' names, so that is what results are kept by. */
static json_object *results_of(json_object *finished)
{
    json_object *games = json_object_new_array();
    g_autoptr(GHashTable) index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_length(finished); i++) {
        json_object *summary = json_object_array_get_idx(finished, i);
        json_object *seats = json_member(summary, "seats", json_type_array);
        json_object *game = item_named(games, index, "game", json_member_string(summary, "game"));
        json_object *players =
            json_member(game, "players", json_type_array) ?: json_set_array(game, "players");
        for (size_t k = 0; k < json_length(seats); k++) {
            json_object *seat = json_object_array_get_idx(seats, k);
            json_object *record =
                item_named(players, index, "seat", json_member_string(seat, "seat") ?: "");
            add_to(record, "played", 1);
            add_to(record, "won", json_object_get_boolean(json_object_object_get(seat, "wins")));
        }
    }
    for (size_t i = 0; i < json_length(games); i++)
        json_object_array_sort(
            json_object_object_get(json_object_array_get_idx(games, i), "players"),
            most_wins_first);
    return games;
}

bool site_write_front(const struct site *site, GError **error)
{
    g_autoptr(GPtrArray) names =
        folder_make(site->folder, FOLDER_PUBLIC, error) ? folder_list(site->folder, error) : NULL;
    if (!names)
        return false;
    json_object *running = json_object_new_array();
    json_object *finished = json_object_new_array();
    for (guint i = 0; i < names->len; i++) {
        json_object *summary = site_read_summary(site, names->pdata[i]);
        if (summary)
            json_object_array_add(json_object_get_boolean(json_object_object_get(summary, "over"))
                                      ? finished
                                      : running,
                                  summary);
    }
    json_object_array_sort(running, newest_first);
    json_object_array_sort(finished, newest_first);
    g_autoptr(json_object) context = json_object_new_object();
    context_set_list(context, "running", running);
    context_set_list(context, "finished", finished);
    context_set_list(context, "results", results_of(finished));
    return site_render(site, "site.css", "site/site.css", context, error) &&
           site_render(site, "site.js", "site/site.js", context, error) &&
           site_render(site, "index.html", "site/club.html", context, error);
}
