#include "office/keeping/restore_plan.h"

#include "base/error.h"
#include "base/tar.h"
#include "base/tree.h"
#include "office/keeping/backup.h"
#include "store/match.h"

static bool is_at_or_within(const char *name, const char *path)
{
    return g_str_has_prefix(name, path) && strchr("/", name[strlen(path)]);
}

/* For one match, the other matches and the mail that was sent are not even unpacked. */
static bool is_wanted(const char *name, const void *match_name)
{
    if (!match_name || !backup_keeps(name))
        return backup_keeps(name);
    g_autofree char *folder = path_join("private/matches", match_name);
    g_autofree char *repository = g_strdup_printf("public/%s.git", (const char *)match_name);
    return is_at_or_within(name, folder) || is_at_or_within(name, repository) ||
           !(g_str_has_prefix(name, "private/matches/") || g_str_has_prefix(name, "public/") ||
             g_str_has_prefix(name, "sent/"));
}

static office *unpack(const struct restore_order *order, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) odd = g_ptr_array_new_with_free_func(g_free);
    if (!folder_make(folder, FOLDER_PRIVATE, error) ||
        !tar_unpack(order->file, &(struct tar_unpacking){folder, is_wanted, order->match, odd},
                    error))
        return NULL;
    for (guint i = 0; !order->match && i < odd->len; i++)
        g_ptr_array_add(order->left_out,
                        g_strdup_printf("%s is a link or a device", (char *)odd->pdata[i]));
    if (home_exists(folder))
        return office_open(folder, order->now, error);
    error_set(error, EX_DATAERR, "%s is no backup of a home, since it lacks " HOME_FILE,
              order->file);
    return NULL;
}

static char *first_commit(const char *repository)
{
    g_autoptr(history) h = history_open(repository, NULL);
    return h ? history_commit_id(h, 0) : NULL;
}

/* What the home has under the match's name must be the same match, if it can be read at all. */
static bool check_fits(const match *saved, const home *own_home, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(match) own = match_peek(own_home, saved->name, &fault);
    if (fault && fault->code == EX_CONFIG)
        return fail(error, fault->code, "%s", fault->message);
    g_autofree char *saved_repository = match_repository(saved);
    g_autofree char *repository = home_repository(own_home, saved->name);
    g_autofree char *saved_first = first_commit(saved_repository);
    g_autofree char *first = first_commit(repository);
    if ((own && !g_str_equal(own->ledger.id, saved->ledger.id)) ||
        (first && saved_first && !g_str_equal(first, saved_first)))
        return fail(error, EX_CANTCREAT, "the home has another match named %s", saved->name);
    if (saved->play || !history_has_turn(repository, 0))
        return true;
    g_autoptr(history) h = own ? history_open_whole(repository, NULL) : NULL;
    return (h && match_is_at_end_of(own, h)) ||
           fail(error, EX_DATAERR, "%s has begun since this backup; restore a later one",
                saved->name);
}

static bool check_match(const home *backup, const char *name, const home *own, GError **error)
{
    g_autoptr(match) m = match_open(backup, name, error);
    g_autofree char *repository = m ? match_repository(m) : NULL;
    g_autoptr(history) h = m && m->play ? history_open_whole(repository, error) : NULL;
    if (!m || (m->play && !h))
        return false;
    if (h && history_last_turn(h) < m->ledger.turn - 1)
        return fail(error, EX_DATAERR, "%s lacks the match's last turns", repository);
    return check_fits(m, own, error);
}

/* One bad match does not keep the others from being restored, unless it is of a newer format. */
static bool choose_matches(const struct restore_order *order, const home *backup, json_object *list,
                           GError **error)
{
    const home own = {.path = (char *)order->home};
    g_autoptr(GPtrArray) names = match_names(backup, error);
    if (names && order->match && !match_exists(backup, order->match))
        return fail(error, EX_NOINPUT, "%s holds no match \"%s\"", order->file, order->match);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autoptr(GError) fault = NULL;
        if (check_match(backup, name, &own, &fault))
            json_append_string(list, name);
        else if (order->match || fault->code == EX_CONFIG || fault->code == EX_TEMPFAIL)
            return fail(error, fault->code, "%s", fault->message);
        else
            g_ptr_array_add(order->left_out, g_strdup_printf("%s: %s", name, fault->message));
    }
    return names;
}

/* A folder is fresh if it has nothing of this home, and no match of any other. */
static bool check_home(const struct restore_order *order, const home *backup, bool *is_fresh,
                       GError **error)
{
    g_autoptr(home) own = home_open(order->home, NULL);
    g_autoptr(GPtrArray) matches = match_names(&(home){.path = (char *)order->home}, error);
    if (!matches)
        return false;
    bool is_same = own && crypto_equal(&own->ticket_key, &backup->ticket_key, KEY_SIZE);
    *is_fresh = !is_same && matches->len == 0;
    if (own && !is_same && !*is_fresh)
        return fail(error, EX_CANTCREAT,
                    "%s is a backup of another home; restore it into a new folder, with --home",
                    order->file);
    if (!order->match)
        return true;
    g_autoptr(office) o = is_same ? office_open(order->home, order->now, error) : NULL;
    if (is_same)
        return o;
    return fail(error, EX_CONFIG,
                "%s is not the home that was saved; name no match, to restore the whole home",
                order->home);
}

static bool prepare(const struct restore_order *order, const char *draft, GError **error)
{
    g_autofree char *folder = path_join(draft, RESTORING_HOME);
    g_autofree char *path = path_join(draft, RESTORING_PLAN);
    g_autoptr(json_object) plan = json_object_new_object();
    g_autoptr(office) backup = unpack(order, folder, error);
    bool is_fresh = false;
    if (!backup || !check_home(order, backup->home, &is_fresh, error) ||
        !choose_matches(order, backup->home, json_set_array(plan, "matches"), error))
        return false;
    json_set_bool(plan, "whole", !order->match);
    json_set_bool(plan, "fresh", is_fresh);
    g_autofree char *text = json_format(plan);
    return file_write_ahead(path, text, strlen(text), FILE_PRIVATE, error) &&
           tree_sync(draft, error);
}

/* The host has never seen the folder that the backup is unpacked in, so messages name the file. */
static void name_the_file(const struct restore_order *order, const char *draft, char **message)
{
    g_autofree char *folder = path_join(draft, RESTORING_HOME);
    g_autofree char *inside = g_strconcat(folder, "/", NULL);
    g_autofree char *in_file = g_strconcat(order->file, ": ", NULL);
    GString *text = g_string_new(*message);
    g_string_replace(text, inside, in_file, 0);
    g_string_replace(text, folder, order->file, 0);
    g_free(*message);
    *message = g_string_free(text, FALSE);
}

bool restore_plan(const struct restore_order *order, GError **error)
{
    g_autofree char *private = path_join(order->home, "private");
    g_autofree char *draft = path_join(order->home, RESTORING_DRAFT);
    g_autofree char *place = path_join(order->home, RESTORING);
    g_autoptr(GError) fault = NULL;
    if (!tree_remove(draft, &fault) || !prepare(order, draft, &fault) ||
        !file_move(draft, place, &fault)) {
        tree_remove(draft, NULL);
        name_the_file(order, draft, &fault->message);
        return fail(error, fault->code, "%s; nothing is restored", fault->message);
    }
    for (guint i = 0; i < order->left_out->len; i++)
        name_the_file(order, draft, (char **)&order->left_out->pdata[i]);
    return file_sync(private, error);
}
