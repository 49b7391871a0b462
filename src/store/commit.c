/*
 * How a change to a match is made whole or not at all; see match.h.
 *
 * A change may owe files to other folders: mail for the outbox, a pack and refs for the history.
 * Each is first written in the match's own folder, as owed-STEP-N. Then the match file is replaced
 * by one that lists them, and that is the moment at which the change happens. Last, each is moved
 * to its place.
 *
 * After a crash, a staged file that the match file lists is moved, and any other is removed, since
 * its change never happened. A move takes the staged file away, so finishing can be repeated and
 * still delivers each file once.
 */
#include <unistd.h>

#include "base/error.h"
#include "base/tree.h"
#include "store/due.h"
#include "store/match.h"
#include "store/match_migration.h"

#define MATCH_FILE "match.json"
#define LOCK_FILE "lock"
#define UNFINISHED_FILE "unfinished" /* there from the first staged file until all are in place */

char *match_name_parse(const char *text, GError **error)
{
    size_t length = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-");
    if (length > 0 && length < MATCH_NAME_SIZE && text[length] == '\0' && text[0] != '-')
        return g_ascii_strdown(text, -1);
    error_set(error, EX_DATAERR,
              "\"%s\" cannot name a match; use up to 24 letters from a to z, digits and hyphens",
              text);
    return NULL;
}

/*
 * A match whose file is lost still exists, as a damaged one, or it would stop without a word. The
 * sign is its lock beside a history: a match that was never made has no history, and a retired one
 * no lock.
 */
bool match_exists(const home *h, const char *name)
{
    g_autofree char *path = home_path(h, "private", "matches", name, MATCH_FILE);
    g_autofree char *lock_path = home_path(h, "private", "matches", name, LOCK_FILE);
    g_autofree char *repository = home_repository(h, name);
    return file_exists(path) || (file_exists(lock_path) && file_exists(repository));
}

GPtrArray *match_names(const home *h, GError **error)
{
    g_autoptr(GPtrArray) folders = home_list(h, "private/matches", error);
    GPtrArray *names = folders ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (guint i = 0; folders && i < folders->len; i++)
        if (match_exists(h, folders->pdata[i]))
            g_ptr_array_add(names, g_strdup(folders->pdata[i]));
    return names;
}

static char *staged_path(const match *m, int step, size_t index)
{
    return g_strdup_printf("%s/owed-%d-%zu", m->folder, step, index);
}

static bool is_public(const char *path)
{
    return g_str_has_prefix(path, "public/");
}

/* Each folder is synced before the next is touched, so that no ref is durable before its pack. */
static bool deliver_owed(const match *m, GError **error)
{
    g_autofree char *unsynced = NULL;
    for (size_t i = 0; i < json_length(m->owed); i++) {
        const char *path = json_string(json_object_array_get_idx(m->owed, i));
        if (!path)
            return fail(error, EX_DATAERR, "%s/" MATCH_FILE " is damaged", m->folder);
        g_autofree char *staged = staged_path(m, m->step, i);
        g_autofree char *place = home_path(m->home, path);
        g_autofree char *folder = g_path_get_dirname(place);
        if (g_strcmp0(folder, unsynced) != 0) {
            if ((unsynced && !file_sync(unsynced, error)) ||
                !folder_make(folder, is_public(path) ? FOLDER_PUBLIC : FOLDER_PRIVATE, error))
                return false;
            g_free(unsynced);
            unsynced = g_steal_pointer(&folder);
        }
        if (!file_is_gone(staged) && !file_move(staged, place, error))
            return false;
    }
    return !unsynced || file_sync(unsynced, error);
}

static bool remove_superseded(const match *m, GError **error)
{
    for (size_t i = 0; i < json_length(m->superseded); i++) {
        const char *path = json_string(json_object_array_get_idx(m->superseded, i));
        g_autofree char *place = path ? home_path(m->home, path) : NULL;
        if (place && !file_remove(place, error))
            return false;
    }
    return true;
}

static bool remove_debris(const match *m, GError **error)
{
    static const char *const kept[] = {MATCH_FILE, LOCK_FILE, UNFINISHED_FILE, NULL};
    g_autoptr(GPtrArray) names = folder_list(m->folder, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = path_join(m->folder, names->pdata[i]);
        if (!g_strv_contains(kept, names->pdata[i]) && !file_remove(path, error))
            return false;
    }
    return names;
}

static bool finish(match *m, GError **error)
{
    g_autofree char *marker = path_join(m->folder, UNFINISHED_FILE);
    m->staging = false;
    return deliver_owed(m, error) && remove_superseded(m, error) && remove_debris(m, error) &&
           file_remove(marker, error);
}

/* The process that replaced the match file may have died before it could sync the folder. */
static bool recover(match *m, GError **error)
{
    g_autofree char *marker = path_join(m->folder, UNFINISHED_FILE);
    return file_is_gone(marker) || (file_sync(m->folder, error) && finish(m, error));
}

static bool lock(match *m, GError **error)
{
    g_autofree char *path = path_join(m->folder, LOCK_FILE);
    m->lock = file_lock_take(path, LOCK_WAIT, error);
    return m->lock;
}

static bool check_name_is_free(const match *m, GError **error)
{
    g_autofree char *repository = match_repository(m);
    if (match_exists(m->home, m->name))
        return fail(error, EX_CANTCREAT, "there is already a match \"%s\"; choose another name",
                    m->name);
    return !file_exists(repository) ||
           fail(error, EX_CANTCREAT,
                "an earlier match's history, public/%s.git, has that name; choose another",
                m->name);
}

match *match_create(const home *h, const char *name, const struct game *game,
                    const struct key *secret, GError **error)
{
    g_autoptr(match) m = match_new(h, name);
    struct key id = key_random();
    m->game = game_hold(game);
    const char *script =
        game->source ? json_member_string(game->source->files->origins, GAME_SCRIPT) : NULL;
    g_autofree char *path = script ? g_canonicalize_filename(script, NULL) : NULL;
    m->script_folder = path ? g_path_get_dirname(path) : NULL;
    key_to_hex(&id, m->ledger.id);
    key_to_hex(secret, m->ledger.secret);
    return check_name_is_free(m, error) ? g_steal_pointer(&m) : NULL;
}

/*
 * Makes and locks a new match's folder. That waits until the first write, so that a match that is
 * refused leaves nothing on disk.
 */
static bool claim(match *m, GError **error)
{
    return m->lock || (folder_make(m->folder, FOLDER_PRIVATE, error) && lock(m, error) &&
                       check_name_is_free(m, error) && remove_debris(m, error));
}

static bool read_file(match *m, GError **error)
{
    g_autofree char *path = path_join(m->folder, MATCH_FILE);
    if (file_is_gone(path))
        return fail(error, EX_DATAERR, "%s is lost, so restore it from a backup", path);
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return false;
    m->saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_autoptr(json_object) json = NULL;
    bool parsed = json_parse(m->saved ? m->saved : "", NULL, &json, error);
    if (parsed && (!format_check(json_member_int(json, "format", 0), path, error) ||
                   !match_file_migrate(json, path, error)))
        return false;
    return (parsed && match_load(m, json, error)) ||
           fail_within(error, "%s is damaged, so restore it from a backup: ", path);
}

static match *find(const home *h, const char *name, GError **error)
{
    g_autofree char *lower = match_name_parse(name, NULL);
    if (lower && match_exists(h, lower))
        return match_new(h, lower);
    g_autofree char *repository = lower ? home_repository(h, lower) : NULL;
    if (repository && file_exists(repository))
        error_set(error, EX_NOINPUT, "there is no match \"%s\", but a retired one's history is %s",
                  name, repository);
    else
        error_set(error, EX_NOINPUT, "there is no match \"%s\"; \"turnpost status\" lists them",
                  name);
    return NULL;
}

match *match_open(const home *h, const char *name, GError **error)
{
    g_autoptr(match) m = find(h, name, error);
    return m && lock(m, error) && read_file(m, error) && recover(m, error) ? g_steal_pointer(&m)
                                                                           : NULL;
}

match *match_peek(const home *h, const char *name, GError **error)
{
    g_autoptr(match) m = find(h, name, error);
    return m && read_file(m, error) ? g_steal_pointer(&m) : NULL;
}

match *match_replace(const home *h, const match *saved, match *own, GError **error)
{
    g_autoptr(match) m = match_new(h, saved->name);
    g_autofree char *text = match_save(saved);
    g_autoptr(json_object) json = NULL;
    if (!json_parse(text, NULL, &json, error) || !match_load(m, json, error))
        return NULL;
    if (!own)
        return folder_make(m->folder, FOLDER_PRIVATE, error) && lock(m, error) ? g_steal_pointer(&m)
                                                                               : NULL;

    /* Until it is replaced, the home's file must not take our staged files for its own. */
    m->step = MAX(m->step, own->step);
    m->ledger.due = own->ledger.due;
    m->lock = g_steal_pointer(&own->lock);
    return g_steal_pointer(&m);
}

/* Without its file the folder is no match, so a crash may leave the rest. */
bool match_remove(match *m, GError **error)
{
    g_autofree char *path = path_join(m->folder, MATCH_FILE);
    g_autofree char *lock_path = path_join(m->folder, LOCK_FILE);
    return file_remove(lock_path, error) && file_remove(path, error) &&
           file_sync(m->folder, error) && tree_remove(m->folder, error);
}

/*
 * Drops the due entry of a match that was never made. Taking the lock first waits for any process
 * that is making it at this moment.
 */
bool match_forget_unmade(const home *h, const char *due_entry, GError **error)
{
    g_autoptr(match) m = match_new(h, due_entry_match(due_entry));
    if (file_exists(m->folder) && !lock(m, error))
        return false;
    return match_exists(h, m->name) || due_forget(h, due_entry, NEVER, error);
}

static bool begin_staging(match *m, GError **error)
{
    if (m->staging)
        return true;
    g_autofree char *marker = path_join(m->folder, UNFINISHED_FILE);
    if (!claim(m, error) || !file_touch(marker, error))
        return false;
    m->staging = true;
    m->step++;
    json_object_put(m->owed);
    json_object_put(m->superseded);
    m->owed = json_object_new_array();
    m->superseded = json_object_new_array();
    return true;
}

/* A power cut may have left the name as a link, and to write through that would change another. */
bool match_owe(match *m, const char *path, GBytes *contents, GError **error)
{
    if (!begin_staging(m, error))
        return false;
    g_autofree char *staged = staged_path(m, m->step, json_length(m->owed));
    json_append_string(m->owed, path);
    return file_remove(staged, error) &&
           file_write_ahead(staged, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                            is_public(path) ? FILE_PUBLIC : FILE_PRIVATE, error);
}

bool match_owe_again(match *m, const char *path, GBytes *contents, GError **error)
{
    g_autofree char *last = staged_path(m, m->step, json_length(m->owed) - 1);
    g_autofree char *staged = staged_path(m, m->step, json_length(m->owed));
    if (link(last, staged) != 0)
        return match_owe(m, path, contents, error);
    json_append_string(m->owed, path);
    return true;
}

bool match_supersede(match *m, const char *path, GError **error)
{
    if (!begin_staging(m, error))
        return false;
    json_append_string(m->superseded, path);
    return true;
}

static bool sync_staged(const match *m, GError **error)
{
    g_autofree char *last = NULL;
    for (size_t i = 0; i < json_length(m->owed); i++) {
        g_autofree char *staged = staged_path(m, m->step, i);
        if (!(last && file_is_same(last, staged)) && !file_sync(staged, error))
            return false;
        g_free(last);
        last = g_steal_pointer(&staged);
    }
    return file_sync(m->folder, error);
}

bool match_commit(match *m, gint64 due, GError **error)
{
    gint64 was_due = m->ledger.due;
    m->ledger.due = due;
    g_autofree char *text = match_save(m);
    if (g_strcmp0(text, m->saved) != 0) {
        g_autofree char *path = path_join(m->folder, MATCH_FILE);
        if (!claim(m, error) || !home_raise_format(m->home, error) ||
            !due_mark(m->home, m->name, was_due, error) || (m->staging && !sync_staged(m, error)) ||
            !file_replace(path, text, strlen(text), FILE_PRIVATE, error))
            return false;
        g_free(m->saved);
        m->saved = g_steal_pointer(&text);
    }
    return (!m->staging || finish(m, error)) && due_set(m->home, m->name, was_due, due, error);
}
