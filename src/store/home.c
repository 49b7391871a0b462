#include "store/home.h"

#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/json.h"

bool home_exists(const char *path)
{
    g_autofree char *file = path_join(path, HOME_FILE);
    return file_exists(file);
}

bool home_found(const char *path, GError **error)
{
    g_autofree char *private = path_join(path, "private");
    g_autofree char *matches = path_join(private, "matches");
    g_autofree char *public = path_join(path, "public");
    g_autofree char *file = path_join(path, HOME_FILE);

    struct key key = key_random();
    char hex[KEY_HEX_SIZE];
    key_to_hex(&key, hex);
    g_autoptr(json_object) json = json_object_new_object();
    json_set_int(json, "format", FORMAT_VERSION);
    json_set_string(json, "ticket_key", hex);
    json_set_int(json, "made", g_get_real_time() / G_USEC_PER_SEC);
    g_autofree char *text = json_format(json);

    return folder_make(public, FOLDER_PUBLIC, error) &&
           folder_make(matches, FOLDER_PRIVATE, error) &&
           (chmod(private, FOLDER_PRIVATE) == 0 ||
            fail_errno(error, "cannot protect %s", private)) &&
           file_replace(file, text, strlen(text), FILE_PRIVATE, error);
}

bool format_check(int version, const char *what, GError **error)
{
    if (version > FORMAT_VERSION)
        return fail(
            error, EX_CONFIG,
            "%s is of format %d, and this turnpost knows only up to %d; install a newer one", what,
            version, FORMAT_VERSION);
    return version >= 1 || fail(error, EX_DATAERR, "%s is damaged: it names no format", what);
}

/* One run as root would leave files that the owner's cron job can no longer replace. */
static bool check_owner(const char *path, GError **error)
{
    g_autofree char *private = path_join(path, "private");
    struct stat status;
    if (stat(private, &status) != 0 || status.st_uid == geteuid())
        return true;
    const struct passwd *owner = getpwuid(status.st_uid);
    g_autofree char *name =
        owner ? g_strdup(owner->pw_name) : g_strdup_printf("#%u", (unsigned)status.st_uid);
    return fail(error, EX_NOPERM, "the home %s belongs to %s; run turnpost as that user", path,
                name);
}

static bool load(home *h, GError **error)
{
    if (!check_owner(h->path, error))
        return false;
    if (!home_exists(h->path))
        return fail(error, EX_CONFIG,
                    "there is no home at %s; make one with \"turnpost init --address ADDR\", or "
                    "name another with --home",
                    h->path);

    g_autofree char *file = home_path(h, HOME_FILE);
    g_autofree char *text = file_read_text(file, error);
    g_autoptr(json_object) json = NULL;
    if (!text || !json_parse(text, file, &json, error) ||
        !format_check(json_member_int(json, "format", 0), h->path, error))
        return false;
    const char *key = json_member_string(json, "ticket_key");
    h->format = json_member_int(json, "format", 0);
    h->made = json_object_get_int64(json_member(json, "made", json_type_int));
    return (key && key_from_hex(key, &h->ticket_key)) ||
           fail(error, EX_DATAERR, "%s is damaged; restore it from a backup", file);
}

home *home_open(const char *path, GError **error)
{
    g_autoptr(home) h = g_new0(home, 1);
    h->path = g_strdup(path);
    return load(h, error) ? g_steal_pointer(&h) : NULL;
}

bool home_raise_format(const home *h, GError **error)
{
    if (h->format == FORMAT_VERSION)
        return true;
    g_autofree char *file = home_path(h, HOME_FILE);
    g_autofree char *lock_path = home_path(h, "private", "format.lock");
    g_autoptr(file_lock) lock = file_lock_take(lock_path, LOCK_WAIT, error);
    g_autofree char *text = lock ? file_read_text(file, error) : NULL;
    g_autoptr(json_object) json = NULL;
    if (!text || !json_parse(text, file, &json, error))
        return false;
    if (json_member_int(json, "format", 0) >= FORMAT_VERSION)
        return true;
    json_set_int(json, "format", FORMAT_VERSION);
    g_autofree char *raised = json_format(json);
    return file_replace(file, raised, strlen(raised), FILE_PRIVATE, error);
}

void home_free(home *h)
{
    g_free(h->path);
    g_free(h);
}

GPtrArray *home_list(const home *h, const char *folder, GError **error)
{
    g_autofree char *path = home_path(h, folder);
    return file_exists(path) ? folder_list(path, error) : g_ptr_array_new_with_free_func(g_free);
}

void home_protect_log(const home *h)
{
    g_autofree char *path = home_path(h, LOG_FILE);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_mode & (S_IRWXG | S_IRWXO))
        chmod(path, FILE_PRIVATE);
}

void home_log(const home *h, gint64 now, const char *text)
{
    g_autofree char *path = home_path(h, LOG_FILE);
    g_autofree char *time = clock_format_utc(now);
    g_autofree char *flat = g_strdelimit(g_strdup(text), "\r\n", ' ');
    g_autofree char *line = g_strconcat(time, " ", flat, "\n", NULL);
    file_append(path, line, NULL);
}

char *home_repository(const home *h, const char *match_name)
{
    return g_strdup_printf("%s/public/%s.git", h->path, match_name);
}
