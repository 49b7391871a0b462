/* The doctor's examination of the home's own files. */
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "office/admin/doctor.h"
#include "office/founding/founding.h"
#include "office/home/copy_guard.h"
#include "office/keeping/restore.h"
#include "store/game_folder.h"

enum {
    LEAST_FREE_SPACE = 100 * 1024 * 1024,
};

static void prescribe(doctor *d, const char *path, const char *flaw, const char *command)
{
    g_autofree char *quoted = g_shell_quote(path);
    doctor_say(d, VERDICT_FAULT, "%s %s; run:\n%s %s", path, flaw, command, quoted);
}

/* A wrong folder is reported once and not entered, since its files are likely to be wrong too. */
static void examine_tree(doctor *d, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISLNK(status.st_mode))
        return;
    mode_t needed = S_ISDIR(status.st_mode) ? S_IRWXU : S_IRUSR;
    g_autofree char *chown = g_strconcat("sudo chown -R ", g_get_user_name(), NULL);
    if (status.st_uid != geteuid()) {
        prescribe(d, path, "belongs to another user", chown);
    } else if ((status.st_mode & needed) != needed) {
        prescribe(d, path, "is closed to its own owner", "chmod -R u+rwX");
    } else if (status.st_mode & S_IWOTH) {
        prescribe(d, path, "can be changed by anyone", "chmod -R o-w");
    } else if (S_ISDIR(status.st_mode)) {
        g_autoptr(GPtrArray) names = folder_list(path, NULL);
        for (guint i = 0; names && i < names->len; i++) {
            g_autofree char *inner = path_join(path, names->pdata[i]);
            examine_tree(d, inner);
        }
    }
}

static void examine_rights(doctor *d)
{
    static const char *const secret[] = {"private", "inbox", "outbox", "sent", "archive", "aside"};
    const home *h = d->office->home;
    int faults = d->faults;
    for (size_t i = 0; i < G_N_ELEMENTS(secret); i++) {
        g_autofree char *path = home_path(h, secret[i]);
        struct stat status;
        if (stat(path, &status) == 0 && status.st_mode & (S_IRWXG | S_IRWXO))
            prescribe(d, path, "holds secrets, and is open to other users", "chmod go=");
    }
    g_autofree char *inside = g_strconcat(h->path, "/", NULL); /* the home may be a link */
    examine_tree(d, inside);
    if (d->faults == faults)
        doctor_say(d, VERDICT_OK, "the home is yours, and its secrets are closed to others");
}

static void examine_space(doctor *d)
{
    struct statvfs disk;
    if (statvfs(d->office->home->path, &disk) != 0 ||
        (guint64)disk.f_bavail * disk.f_frsize >= LEAST_FREE_SPACE)
        return;
    g_autofree char *size = g_format_size((guint64)disk.f_bavail * disk.f_frsize);
    doctor_say(d, VERDICT_NOTE, "only %s of the disk is free; make room, or lower keep.days", size);
}

static void examine_overrides(doctor *d)
{
    g_autoptr(GError) error = NULL;
    int faults = d->faults;
    doctor_examine_templates(d);
    g_autoptr(GPtrArray) names = game_names(d->office->home->path);
    for (guint i = 0; i < names->len; i++) {
        HELD const struct game *game = game_named(d->office->home->path, names->pdata[i], &error);
        if (!game || !founding_check_components(d->office, game, &error))
            doctor_blame(d, &error);
    }
    if (d->faults == faults)
        doctor_say(d, VERDICT_OK, "the settings, templates and components load");
}

static void examine_hooks(doctor *d)
{
    g_autoptr(GPtrArray) names = home_list(d->office->home, "hooks", NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(d->office->home, "hooks", names->pdata[i]);
        g_autofree char *start = NULL;
        if (!g_str_has_suffix(path, "~") && !g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) &&
            (start = file_read_text(path, NULL)) && g_str_has_prefix(start, "#!"))
            doctor_say(d, VERDICT_NOTE, "%s is not run as a hook until it has \"chmod +x\"", path);
    }
}

static void examine_origin(doctor *d)
{
    if (restore_is_unfinished(d->office->home->path))
        doctor_say(d, VERDICT_FAULT, "a restore was cut short; \"turnpost run\" finishes it");
    else if (copy_guard_look(d->office) == HOME_COPIED)
        doctor_say(d, VERDICT_NOTE,
                   "this home seems to be a copy, so the next run restarts any clock that has run "
                   "down; never run the original as well");
}

void doctor_examine_home(doctor *d)
{
    examine_origin(d);
    examine_rights(d);
    examine_space(d);
    examine_overrides(d);
    examine_hooks(d);
}
