#include "office/keeping/retire.h"

#include "base/error.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/publishing.h"
#include "store/directory.h"

/* The match's file has the only other copy of the secret, and of where the mirror is. */
static bool check_is_done_with(const office *o, const match *m, GError **error)
{
    if (m->ledger.status != STATUS_OVER)
        return fail(error, EX_DATAERR,
                    "%s is not over; to end it, give \"turnpost moderate %s end because REASON\"",
                    m->name, m->name);
    g_autoptr(GPtrArray) behind = mirror_list_behind(o, error);
    if (!behind)
        return false;
    if (g_ptr_array_find_with_equal_func(behind, m->name, g_str_equal, NULL))
        return fail(error, EX_TEMPFAIL,
                    "the mirror of %s is behind; \"turnpost run\" pushes to it, or says why not",
                    m->name);
    g_autofree char *repository = match_repository(m);
    g_autoptr(history) h = m->play ? history_open_whole(repository, NULL) : NULL;
    return !m->play || (h && match_is_at_end_of(m, h)) ||
           fail(error, EX_DATAERR, "%s is damaged; restore %s from a backup before you retire it",
                repository, m->name);
}

/* An entry that a crash leaves behind does no harm, since each is checked against its match. */
static bool leave_directory(const match *m, GError **error)
{
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (!directory_drop(m->home, who->address, m->name, error))
            return false;
        for (int k = 0; k < who->allowed.count; k++)
            if (!directory_drop(m->home, who->allowed.items[k].address, m->name, error))
                return false;
    }
    return directory_drop(m->home, DIRECTORY_FREE_SEATS, m->name, error);
}

bool retire_match(office *o, const char *name, GError **error)
{
    g_autoptr(match) m = match_open(o->home, name, error);
    if (!m || !check_is_done_with(o, m, error) || !publishing_note_retired(m, error) ||
        !match_remove(m, error) || !leave_directory(m, error))
        return false;
    if (m->play)
        office_log(o, "%s is retired; its history stays in public/%s.git", m->name, m->name);
    else
        office_log(o, "%s is retired; it never began, so it has no history", m->name);
    return true;
}
