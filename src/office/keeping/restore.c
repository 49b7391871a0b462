#include "office/keeping/restore.h"

#include <unistd.h>

#include "base/error.h"
#include "base/tree.h"
#include "office/home/archive.h"
#include "office/home/copy_guard.h"
#include "office/home/ticket.h"
#include "office/intake/letter.h"
#include "office/keeping/backup.h"
#include "office/keeping/restore_match.h"

#define DONE RESTORING "/done"
#define SETTINGS_DONE RESTORING "/settings-done"

static bool put(const office *backup, const char *path, const char *name, enum copying how,
                GError **error)
{
    g_autofree char *from = home_path(backup->home, name);
    g_autofree char *to = path_join(path, name);
    return tree_copy(from, to, how, error);
}

/*
 * The home's file goes last, since it makes the folder a home. A sound one has the same key. This
 * is not done twice, so that the host can mend a template that stops the rest of the restore.
 */
static bool put_settings(const office *backup, const char *path, json_object *plan, GError **error)
{
    static const char *const names[] = {SETTINGS_FILE, "templates", "hooks", "games"};
    g_autofree char *done = path_join(path, SETTINGS_DONE);
    if (file_exists(done))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (!put(backup, path, names[i], COPY_OVER, error))
            return false;
    g_autoptr(home) own = json_member_bool(plan, "fresh") ? NULL : home_open(path, NULL);
    return (own || put(backup, path, HOME_FILE, COPY_OVER, error)) && file_touch(done, error);
}

/* Whether a ticket names the open turn, or a later one, of a match whose file has been replaced. */
static bool is_undone(const office *o, const letter *l)
{
    for (guint i = 0; i < l->tickets->len; i++) {
        const struct ticket *ticket = &g_array_index(l->tickets, struct ticket, i);
        g_autofree char *path = home_path(o->home, DONE, ticket->match);
        g_autofree char *text = file_read_text(path, NULL);
        int open_turn = 0;
        if (text && text_to_int(text, &open_turn) && ticket->turn >= open_turn)
            return true;
    }
    return false;
}

/* Mail that has come since the backup has lost its effect, so it goes back to the inbox. */
static bool put_back_later_mail(const office *o, const office *backup, GError **error)
{
    g_autoptr(GPtrArray) paths = office_list_mail(o, "archive", error);
    guint count = 0;
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (archive_has(backup, strrchr(path, '/') + 1))
            continue;
        g_autoptr(letter) l = letter_read(o, path, error);
        if (!l)
            return false;
        if (archive_has(backup, l->mail->identity) || !is_undone(o, l))
            continue;
        if (!archive_put_back(o, path, l->mail->identity, error))
            return false;
        count++;
    }
    if (count > 0)
        office_log(o, "%u later mail%s back in the inbox, each to be read in its turn", count,
                   count == 1 ? " is" : "s are");
    return paths;
}

/* Such as the histories of retired matches. Each that the home lacks is put there as a whole. */
static bool put_missing_in(const office *o, const office *backup, const char *folder,
                           GError **error)
{
    g_autoptr(GPtrArray) names = home_list(backup->home, folder, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *from = home_path(backup->home, folder, names->pdata[i]);
        g_autofree char *to = home_path(o->home, folder, names->pdata[i]);
        if (file_is_gone(to) && !tree_copy_whole(from, to, error))
            return false;
    }
    return names;
}

/* Everything in the folder that has not been dealt with already. */
static bool put_rest_of(const office *o, const office *backup, const char *folder, enum copying how,
                        GError **error)
{
    static const char *const dealt_with[] = {"private", "public", "private/matches", NULL};
    g_autofree char *path = home_path(backup->home, folder);
    g_autoptr(GPtrArray) names = folder_list_all(path, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = path_join(folder, names->pdata[i]);
        if (!g_strv_contains(dealt_with, name) && !g_str_has_prefix(name, COPY_GUARD_PATH) &&
            backup_keeps(name) && !put(backup, o->home->path, name, how, error))
            return false;
    }
    return names;
}

/* A home that has lived on keeps its own mail, queues and log, which are newer. */
static bool put_the_rest(const office *o, const office *backup, bool is_fresh, GError **error)
{
    if (!put_missing_in(o, backup, "public", error))
        return false;
    if (!is_fresh)
        return put(backup, o->home->path, "inbox", COPY_MISSING, error);
    return put_missing_in(o, backup, "private/matches", error) &&
           put_rest_of(o, backup, "", COPY_MISSING, error) &&
           put_rest_of(o, backup, "private", COPY_OVER, error);
}

static bool carry_out(const char *path, json_object *plan, gint64 now, bool verbose, GError **error)
{
    bool is_whole = json_member_bool(plan, "whole");
    bool is_fresh = json_member_bool(plan, "fresh");
    g_autofree char *folder = path_join(path, RESTORING, RESTORING_HOME);
    g_autofree char *public = path_join(path, "public");
    g_autoptr(office) backup = office_open(folder, now, error);
    if (!backup || !folder_make(public, FOLDER_PUBLIC, error) ||
        (is_whole && !put_settings(backup, path, plan, error)) ||
        (is_fresh && !put(backup, path, LOG_FILE, COPY_MISSING, error)))
        return false;
    g_autoptr(office) o = office_open(path, now, error);
    if (!o || (backup->home->format > o->home->format && !home_raise_format(o->home, error)))
        return false;
    o->verbose = verbose;
    office_mend_folders(o);

    /* Done later, this would take the mail that is put back for mail that was cleared away. */
    if (!is_fresh && !archive_mark_old_mail(o, error))
        return false;

    json_object *matches = json_member(plan, "matches", json_type_array);
    for (size_t i = 0; i < json_length(matches); i++) {
        const char *name = json_string(json_object_array_get_idx(matches, i));
        g_autofree char *done = path_join(DONE, name);
        if (!restore_match(o, backup->home, name, done, error))
            return false;
    }
    return put_back_later_mail(o, backup, error) &&
           (!is_whole || put_the_rest(o, backup, is_fresh, error));
}

bool restore_is_unfinished(const char *path)
{
    g_autofree char *folder = path_join(path, RESTORING);
    return file_exists(folder);
}

/* The plan is removed first, and durably, so that no half of a backup is ever taken for one. */
static bool finish(const char *path, gint64 now, bool verbose, GError **error)
{
    if (!restore_is_unfinished(path))
        return true;
    g_autofree char *folder = path_join(path, RESTORING);
    g_autofree char *file = path_join(folder, RESTORING_PLAN);
    if (file_is_gone(file))
        return tree_remove(folder, error);
    g_autofree char *text = file_read_text(file, error);
    g_autoptr(json_object) plan = NULL;
    return (text && json_parse(text, file, &plan, error) &&
            carry_out(path, plan, now, verbose, error) && file_remove(file, error) &&
            file_sync(folder, error) && tree_remove(folder, error)) ||
           fail_within(error,
                       "the restore is not finished, and the next run tries again unless you "
                       "remove %s: ",
                       folder);
}

/* A damaged home may be restored over, but not another user's, or one of a newer format. */
static bool check_may_change(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(home) h = home_open(path, &fault);
    if (h || !fault)
        return true;
    bool is_newer = fault->code == EX_CONFIG && home_exists(path);
    return !(is_newer || fault->code == EX_NOPERM) ||
           fail(error, fault->code, "%s", fault->message);
}

bool restore_finish(const char *path, gint64 now, GError **error)
{
    g_autoptr(file_lock) lock = NULL;
    return !restore_is_unfinished(path) ||
           (check_may_change(path, error) && crash_guard_between_runs(path, &lock, error) &&
            finish(path, now, false, error));
}

bool restore_backup(const struct restore_order *order, GError **error)
{
    g_autofree char *private = path_join(order->home, "private");
    bool had_folder = file_exists(order->home);
    bool had_private = file_exists(private);
    g_autoptr(file_lock) lock = NULL;
    if (!check_may_change(order->home, error) || !folder_make(order->home, FOLDER_PUBLIC, error) ||
        !folder_make(private, FOLDER_PRIVATE, error) ||
        !crash_guard_between_runs(order->home, &lock, error) ||
        !finish(order->home, order->now, true, error))
        return false;
    if (restore_plan(order, error))
        return finish(order->home, order->now, true, error);

    if (!had_private && !home_exists(order->home))
        tree_remove(private, NULL);
    if (!had_folder)
        rmdir(order->home);
    return false;
}
