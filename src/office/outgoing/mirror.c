/*
 * A server that hangs costs a run one time limit: its other pushes wait for the next run. The push
 * that hung gets a file MATCH.hung, and is tried last from then on, so that it starves no other.
 */
#include "office/outgoing/mirror.h"

#include "base/child.h"
#include "base/error.h"
#include "office/outgoing/chores.h"
#include "office/step/step.h"

#define PUSHES "private/pushes"
#define HUNG ".hung"

bool mirror_owe_push(match *m, GError **error)
{
    return !*m->terms.mirror || m->ledger.turn == 0 || chores_owe(m, PUSHES, m->ledger.turn, error);
}

/* The host in a URL, or in git's "user@host:path". It is empty for a folder. */
static char *server_of(const char *url)
{
    const char *scheme_end = strstr(url, "://");
    const char *start = scheme_end ? scheme_end + strlen("://") : url;
    g_autofree char *authority = g_strndup(start, strcspn(start, scheme_end ? "/" : ":/"));
    const char *at = strrchr(authority, '@');
    return g_ascii_strdown(at ? at + 1 : authority, -1);
}

static void note_hung(const office *o, const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/" PUSHES "/%s" HUNG, o->home->path, name);
    file_touch(path, NULL);
    file_set_time(path, g_get_real_time());
}

/*
 * The git program pushes, since libgit2 ignores ssh settings. The URL may hold a password, so it
 * goes by the environment and not on the command line.
 */
static bool push(office *o, const char *name, GHashTable *hung_servers, GError **error)
{
    g_autoptr(step) s = step_open(o, name, error);
    if (!s || !*s->match->terms.mirror)
        return s;
    g_autofree char *repository = match_repository(s->match);
    g_autofree char *url = g_strconcat("GIT_CONFIG_VALUE_0=", s->match->terms.mirror, NULL);
    g_autofree char *server = server_of(s->match->terms.mirror);
    g_clear_pointer(&s, step_free);
    if (g_hash_table_contains(hung_servers, server))
        return fail(error, EX_TEMPFAIL,
                    "the mirror is behind, since its server has hung; the next run tries again");

    const char *argv[] = {"git",     "--git-dir", repository,        "push",
                          "--quiet", "mirror",    "refs/heads/main", "refs/tags/*:refs/tags/*",
                          NULL};
    const char *variables[] = {"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=remote.mirror.url", url,
                               "GIT_TERMINAL_PROMPT=0", NULL};
    struct child git = {
        .name = "git",
        .argv = (char *const *)argv,
        .variables = (char *const *)variables,
        .timeout = settings_get_number(o->settings, "hooks.timeout"),
    };
    g_auto(child_result) result = {0};
    if (child_run(&git, &result, error))
        return true;
    if (result.overdue) {
        g_hash_table_add(hung_servers, g_steal_pointer(&server));
        note_hung(o, name);
    }
    return fail_within(error, "the mirror is behind, and the next run tries again: ");
}

GPtrArray *mirror_list_behind(const office *o, GError **error)
{
    g_autoptr(GPtrArray) pushes = home_list(o->home, PUSHES, error);
    return pushes ? chores_matches(pushes) : NULL;
}

/* Those that have never hung come first, and then those that hung longest ago. */
static int compare_by_hanging(const void *a, const void *b, void *folder)
{
    g_autofree char *first = g_strconcat(folder, "/", *(char *const *)a, HUNG, NULL);
    g_autofree char *second = g_strconcat(folder, "/", *(char *const *)b, HUNG, NULL);
    gint64 difference = file_time(first) - file_time(second);
    return (difference > 0) - (difference < 0);
}

void mirror_push_all(office *o)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pushes = home_list(o->home, PUSHES, &error);
    if (!pushes) {
        office_trouble(o, "mirror", NULL, &error);
        return;
    }
    g_autoptr(GPtrArray) names = chores_matches(pushes);
    g_autofree char *folder = home_path(o->home, PUSHES);
    g_autoptr(GHashTable) hung = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_sort_with_data(names, compare_by_hanging, folder);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if ((!match_exists(o->home, name) || push(o, name, hung, &error)) &&
            chores_cross_off(o->home, PUSHES, pushes, name, &error))
            office_log(o, "%s: the mirror is up to date", name);
        else
            office_trouble(o, "mirror", name, &error);
    }
}
