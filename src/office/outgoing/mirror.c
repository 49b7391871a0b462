/*
 * Each push that is still to be made is an empty file, MATCH.TURN. The turn is in the name so that
 * finishing one push does not cross off another that was added while it ran.
 */
#include "office/outgoing/mirror.h"

#include "base/child.h"
#include "base/error.h"
#include "office/step/step.h"

#define PUSHES "private/pushes"

bool mirror_owe_push(match *m, GError **error)
{
    g_autofree char *path = g_strdup_printf(PUSHES "/%s.%d", m->name, m->ledger.turn);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    return !*m->terms.mirror || m->ledger.turn == 0 || match_owe(m, path, nothing, error);
}

/*
 * The git program pushes, since libgit2 ignores ssh settings. The URL may hold a password, so it
 * goes by the environment and not on the command line.
 */
static bool push(office *o, const char *name, GError **error)
{
    g_autoptr(step) s = step_open(o, name, error);
    if (!s || !*s->match->terms.mirror)
        return s;
    g_autofree char *repository = match_repository(s->match);
    g_autofree char *url = g_strconcat("GIT_CONFIG_VALUE_0=", s->match->terms.mirror, NULL);
    g_clear_pointer(&s, step_free);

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
    return child_run(&git, NULL, error) ||
           fail_within(error, "the mirror is behind, and the next run tries again: ");
}

static char *match_owing(const char *push_name)
{
    return g_strndup(push_name, strcspn(push_name, "."));
}

static GPtrArray *matches_in(const GPtrArray *pushes)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pushes->len; i++) {
        g_autofree char *name = match_owing(pushes->pdata[i]);
        if (names->len == 0 || !g_str_equal(name, names->pdata[names->len - 1]))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

GPtrArray *mirror_list_behind(const office *o, GError **error)
{
    g_autoptr(GPtrArray) pushes = home_list(o->home, PUSHES, error);
    return pushes ? matches_in(pushes) : NULL;
}

static bool cross_off(const office *o, const GPtrArray *pushes, const char *name, GError **error)
{
    for (guint i = 0; i < pushes->len; i++) {
        g_autofree char *owing = match_owing(pushes->pdata[i]);
        g_autofree char *path = home_path(o->home, PUSHES, pushes->pdata[i]);
        if (g_str_equal(owing, name) && !file_remove(path, error))
            return false;
    }
    return true;
}

void mirror_push_all(office *o)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pushes = home_list(o->home, PUSHES, &error);
    if (!pushes) {
        office_trouble(o, "mirror", NULL, &error);
        return;
    }
    g_autoptr(GPtrArray) names = matches_in(pushes);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if ((!match_exists(o->home, name) || push(o, name, &error)) &&
            cross_off(o, pushes, name, &error))
            office_log(o, "%s: the mirror is up to date", name);
        else
            office_trouble(o, "mirror", name, &error);
    }
}
