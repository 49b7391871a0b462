#include "office/keeping/restore_match.h"

#include "base/error.h"
#include "base/tree.h"
#include "office/match/membership.h"
#include "office/match/recovery.h"
#include "office/match/step_commit.h"
#include "store/directory.h"

/* The home's history, if it is whole and has all that the backup has played. */
static history *open_if_usable(const char *repository, const match *saved)
{
    g_autoptr(history) h = history_open_whole(repository, NULL);
    return h && (history_last_turn(h) >= saved->ledger.turn || match_is_at_end_of(saved, h))
               ? g_steal_pointer(&h)
               : NULL;
}

/* Damage to the turns that the backup has need not cost the later ones. */
static bool mend(const char *from, const char *repository, GError **error)
{
    g_autofree char *saved_objects = path_join(from, "objects");
    g_autofree char *objects = path_join(repository, "objects");
    g_autofree char *saved_tags = path_join(from, "refs", "tags");
    g_autofree char *tags = path_join(repository, "refs", "tags");
    return tree_copy(saved_objects, objects, COPY_OVER, error) &&
           tree_copy(saved_tags, tags, COPY_OVER, error) &&
           tree_copy(from, repository, COPY_MISSING, error);
}

/* What is left of a history may hold turns that nothing else does, so it is not removed. */
static bool set_aside(const office *o, const char *repository, GError **error)
{
    g_autofree char *aside = NULL;
    for (int number = 1; !aside || file_exists(aside); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", repository, number);
    }
    if (!file_move(repository, aside, error))
        return false;
    office_warn(o, "%s is damaged or behind the backup, and is kept as %s", repository, aside);
    return true;
}

/* Players may have cloned the home's history, so it gives way to the backup's only if it must. */
static history *put_history(const office *o, const match *saved, GError **error)
{
    g_autofree char *from = match_repository(saved);
    g_autofree char *repository = home_repository(o->home, saved->name);
    history *h = open_if_usable(repository, saved);
    if (!h && history_has_turn(repository, saved->ledger.turn - 1)) {
        if (!mend(from, repository, error))
            return NULL;
        h = open_if_usable(repository, saved);
    }
    if (h)
        return h;
    return (file_is_gone(repository) || set_aside(o, repository, error)) &&
                   tree_copy_whole(from, repository, error)
               ? history_open_whole(repository, error)
               : NULL;
}

static bool enter_in_directory(const match *m, GError **error)
{
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (member_is_bot(who) || member_is_applicant(who))
            continue;
        if (!directory_add(m->home, who->address, m->name, error))
            return false;
        for (int k = 0; k < who->allowed.count; k++)
            if (!directory_add(m->home, who->allowed.items[k].address, m->name, error))
                return false;
    }
    return membership_advertise(m, error);
}

static bool owe_done(match *m, const char *done, bool is_from_backup, GError **error)
{
    char *turn = is_from_backup ? g_strdup_printf("%d", m->ledger.turn) : g_strdup("");
    g_autoptr(GBytes) contents = g_bytes_new_take(turn, strlen(turn));
    return match_owe(m, done, contents, error);
}

bool restore_match(office *o, const home *backup, const char *name, const char *done,
                   GError **error)
{
    g_autofree char *done_path = home_path(o->home, done);
    g_autoptr(GError) fault = NULL;
    g_autoptr(match) own = match_open(o->home, name, &fault);
    if (fault && fault->code == EX_TEMPFAIL)
        return fail(error, fault->code, "%s", fault->message);
    if (file_exists(done_path))
        return true;

    g_autoptr(match) saved = match_peek(backup, name, error);
    g_autoptr(history) h = saved && saved->play ? put_history(o, saved, error) : NULL;
    if (!saved || (saved->play && !h))
        return false;

    /* A match cannot go back behind its history, and its own file knows more than the history. */
    bool keeps_own =
        own && own->ledger.turn > saved->ledger.turn && (!h || match_is_at_end_of(own, h));
    match *m = keeps_own ? g_steal_pointer(&own) : match_replace(o->home, saved, own, error);
    if (!m)
        return false;
    g_autoptr(step) s = step_new(o, m);
    step_log(s, keeps_own ? "its own file is sound and of a later turn than the backup, so it stays"
                          : "its file is restored from a backup");

    /* `main` may be what was damaged. */
    g_autofree char *head = g_strdup(m->ledger.head);
    return (!h || !match_is_at_end_of(m, h) || match_owe_head(m, head, error)) &&
           recovery_resume(s, error) && enter_in_directory(m, error) &&
           owe_done(m, done, !keeps_own, error) && step_commit(s, error);
}
