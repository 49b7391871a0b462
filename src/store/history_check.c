/* Finds how far a history goes by its tags, which outlast a `main` that a copy has put back. */
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/history.h"

bool history_has_turn(const char *repository, int turn)
{
    g_autofree char *loose = g_strdup_printf("%s/refs/tags/turn-%d", repository, turn);
    g_autofree char *list = path_join(repository, "packed-refs");
    if (file_exists(loose))
        return true;
    g_autofree char *packed = file_exists(list) ? file_read_text(list, NULL) : NULL;
    g_autofree char *line = g_strdup_printf(" refs/tags/turn-%d\n", turn);
    return packed && strstr(packed, line);
}

static bool turn_is_whole(const history *h, int turn)
{
    g_autofree char *id = history_commit_id(h, turn);
    g_autofree char *tagged = history_tag(h, turn);
    g_autoptr(GPtrArray) paths = history_changes(h, turn, NULL);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GBytes) contents = history_file(h, turn, paths->pdata[i]);
        if (!contents)
            return false;
    }
    return paths && g_strcmp0(id, tagged) == 0;
}

history *history_open_whole(const char *repository, GError **error)
{
    int last = 0;
    while (history_has_turn(repository, last + 1))
        last++;
    g_autofree char *tag = g_strdup_printf("refs/tags/turn-%d", last);
    g_autoptr(history) h = history_open_at(repository, tag, NULL);
    bool is_whole = h && history_last_turn(h) == last;
    for (int turn = 0; is_whole && turn <= last; turn++)
        is_whole = turn_is_whole(h, turn);
    if (is_whole)
        return g_steal_pointer(&h);
    error_set(error, EX_DATAERR, "%s is missing or damaged", repository);
    return NULL;
}
