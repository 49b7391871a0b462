#include "office/home/copy_guard.h"

#include <sys/stat.h>

#include "base/clock.h"

#define FOLDER COPY_GUARD_PATH
#define NOTE COPY_GUARD_PATH ".txt" /* "WHEN A COPY WAS LAST NOTICED, INODE, CHANGE TIME" */

enum {
    /* A job that often runs chmod over the home looks like copying, and must not stop the clock. */
    LEAST_TIME_BETWEEN_COPIES = 7 * DAY,
};

static char *describe_place(const office *o)
{
    g_autofree char *path = home_path(o->home, FOLDER);
    struct stat status = {0};
    stat(path, &status);
    return g_strdup_printf(" %ju %jd.%09ld\n", (uintmax_t)status.st_ino,
                           (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

static char *read_note(const office *o)
{
    g_autofree char *path = home_path(o->home, NOTE);
    return file_read_text(path, NULL) ?: g_strdup("");
}

enum whereabouts copy_guard_look(const office *o)
{
    g_autofree char *note = read_note(o);
    g_autofree char *place = describe_place(o);
    if (g_str_has_suffix(note, place))
        return HOME_IN_PLACE;
    gint64 noticed = g_ascii_strtoll(note, NULL, 10);
    bool is_recent = noticed <= o->now && noticed > o->now - LEAST_TIME_BETWEEN_COPIES;
    return g_str_has_suffix(note, "\n") && !is_recent ? HOME_COPIED : HOME_UNNOTED;
}

void copy_guard_note(const office *o, enum whereabouts found)
{
    if (found == HOME_IN_PLACE)
        return;
    g_autofree char *folder = home_path(o->home, FOLDER);
    g_autofree char *path = home_path(o->home, NOTE);
    g_autofree char *old = read_note(o);
    if (!folder_make(folder, FOLDER_PRIVATE, NULL))
        return;
    g_autofree char *place = describe_place(o);
    g_autofree char *note =
        g_strdup_printf("%" G_GINT64_FORMAT "%s",
                        found == HOME_COPIED ? o->now : g_ascii_strtoll(old, NULL, 10), place);
    g_file_set_contents_full(path, note, -1, G_FILE_SET_CONTENTS_NONE, FILE_PRIVATE, NULL);
}
