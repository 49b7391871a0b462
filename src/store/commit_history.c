/* The files that a match owes to its history, when it commits a turn. */
#include "base/error.h"
#include "store/match.h"
#include "store/pack.h"

#define PACK_LIST "objects/pack/multi-pack-index"

static char *git_path(const match *m, const char *name, const char *ending)
{
    return g_strdup_printf("public/%s.git/%s%s", m->name, name, ending);
}

/*
 * We write refs and git's other small files ourselves, and stage them like any other. libgit2 would
 * leave a lock file behind if it were killed while it wrote one.
 */
static bool owe_git_file(match *m, const char *name, const char *text, GError **error)
{
    g_autofree char *path = git_path(m, name, "");
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return match_owe(m, path, contents, error);
}

static bool supersede(match *m, const char *name, const char *ending, GError **error)
{
    g_autofree char *path = git_path(m, name, ending);
    return match_supersede(m, path, error);
}

/* git finds a pack by its index, so the index is put in place last and removed first. */
static bool owe_pack(match *m, const packed_commit *packed, int turn, GError **error)
{
    /* git's own upkeep may have listed the packs, and a list must not outlive its packs. */
    if (packed->replaced->len > 0 && (!supersede(m, PACK_LIST, "", error) ||
                                      !supersede(m, PACK_LIST, ".d/multi-pack-index-chain", error)))
        return false;
    for (guint i = 0; i < packed->replaced->len; i++)
        if (!supersede(m, packed->replaced->pdata[i], ".idx", error) ||
            !supersede(m, packed->replaced->pdata[i], ".pack", error))
            return false;
    g_autofree char *name = pack_name(turn);
    g_autofree char *file = git_path(m, name, ".pack");
    g_autofree char *index = git_path(m, name, ".idx");
    return match_owe(m, file, packed->file, error) && match_owe(m, index, packed->index, error);
}

bool match_is_behind_history(const match *m)
{
    g_autofree char *repository = match_repository(m);
    return history_has_turn(repository, m->ledger.turn);
}

bool match_is_at_end_of(const match *m, const history *h)
{
    g_autofree char *id = history_commit_id(h, history_last_turn(h));
    return g_str_equal(id, m->ledger.head);
}

bool match_owe_head(match *m, const char *id, GError **error)
{
    g_autofree char *text = g_strconcat(id, "\n", NULL);
    g_strlcpy(m->ledger.head, id, sizeof m->ledger.head);
    return owe_git_file(m, "refs/heads/main", text, error);
}

bool match_owe_commit(match *m, const struct commit_draft *draft, GError **error)
{
    if (draft->turn > 0 && match_is_behind_history(m))
        return fail(error, EX_TEMPFAIL,
                    "the history of %s has turn %d already; \"turnpost run\" takes that up",
                    m->name, m->ledger.turn);
    int turn = draft->turn;
    g_autoptr(packed_commit) packed = history_pack(draft, error);
    if (!packed || !owe_pack(m, packed, turn, error))
        return false;
    g_strlcpy(m->ledger.head, packed->id, sizeof m->ledger.head);

    g_autofree char *tag = g_strdup_printf("refs/tags/turn-%d", turn);
    g_autofree char *id = g_strconcat(m->ledger.head, "\n", NULL);
    return owe_git_file(m, tag, id, error) && owe_git_file(m, "refs/heads/main", id, error) &&
           (turn > 0 ||
            (owe_git_file(m, "config", "[core]\n\trepositoryformatversion = 0\n\tbare = true\n",
                          error) &&
             owe_git_file(m, "HEAD", "ref: refs/heads/main\n", error)));
}
