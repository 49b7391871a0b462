/*
 * The site's own file .style says what it was last made with. If that is missing or differs, every
 * match is written.
 */
#include "office/outgoing/publishing.h"

#include "history/site/site_files.h"
#include "office/outgoing/chores.h"

#define UPDATES "private/site"
#define UNLISTED "private/unlisted"
#define STYLE_FILE ".style"

bool publishing_owe(step *s, GError **error)
{
    match *m = s->match;
    return !office_setting(s->office, "site.dir") || !m->play ||
           chores_owe(m, UPDATES, m->step, error);
}

struct site publishing_site(const office *o, const char *folder)
{
    return (struct site){.folder = folder,
                         .templates = &o->templates,
                         .club = office_setting(o, "site.title"),
                         .url = office_setting(o, "site.url")};
}

GPtrArray *publishing_names(const office *o, GError **error)
{
    GPtrArray *names = home_list(o->home, "public", error);
    for (guint i = names ? names->len : 0; i-- > 0;) {
        char *name = names->pdata[i];
        if (g_str_has_suffix(name, ".git"))
            name[strlen(name) - strlen(".git")] = '\0';
        else
            g_ptr_array_remove_index(names, i);
    }
    return names;
}

bool publishing_note_retired(const match *m, GError **error)
{
    g_autofree char *folder = home_path(m->home, UNLISTED);
    g_autofree char *path = path_join(folder, m->name);
    return m->terms.listed || !m->play ||
           (folder_make(folder, FOLDER_PRIVATE, error) && file_touch(path, error) &&
            file_sync(folder, error));
}

bool publishing_update(const office *o, const struct site *site, const char *name,
                       const char *style, GError **error)
{
    g_autofree char *mark = home_path(o->home, UNLISTED, name);
    g_autofree char *repository = home_repository(o->home, name);
    bool is_retired = !match_exists(o->home, name);
    g_autoptr(match) m = is_retired ? NULL : match_peek(o->home, name, error);
    if (!is_retired && !m)
        return false;
    if (is_retired ? file_exists(mark) || file_is_gone(repository) : !m->terms.listed)
        return site_remove_match(site, name, error);
    g_autoptr(history_reader) reader = history_reader_open(repository, error);
    return reader && site_write_match(site, reader, style, error);
}

char *publishing_link(const office *o, const match *m)
{
    const char *url = office_setting(o, "site.url");
    return url && m->terms.listed && m->play
               ? g_strdup_printf("%s/%s/turn-%d.html", url, m->name, m->ledger.turn - 1)
               : NULL;
}

static bool owe_all(const office *o, GError **error)
{
    g_autoptr(GPtrArray) names = publishing_names(o, error);
    g_autofree char *folder = home_path(o->home, UPDATES);
    bool ok = names && folder_make(folder, FOLDER_PRIVATE, error);
    for (guint i = 0; ok && i < names->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/%s.all", folder, (char *)names->pdata[i]);
        ok = file_touch(path, error);
    }
    return ok && file_sync(folder, error);
}

static void make_updates(office *o, const struct site *site, const char *style,
                         const GPtrArray *updates)
{
    g_autoptr(GPtrArray) names = chores_matches(updates);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autoptr(GError) error = NULL;
        if (publishing_update(o, site, name, style, &error) &&
            chores_cross_off(o->home, UPDATES, updates, name, &error))
            continue;
        g_prefix_error(&error, "its pages on the site are behind: ");
        office_trouble(o, "site", name, &error);
    }
}

/*
 * The style is taken away while the club's page is behind, so that a run which is killed leaves a
 * sign.
 */
static bool publish(office *o, const struct site *site, GError **error)
{
    g_autofree char *style = site_style(site, error);
    g_autofree char *path = path_join(site->folder, STYLE_FILE);
    g_autofree char *made = file_read_text(path, NULL);
    bool is_current = g_strcmp0(made, style) == 0;
    if (!style || !folder_make(site->folder, FOLDER_PUBLIC, error) ||
        (!is_current && !owe_all(o, error)))
        return false;
    g_autoptr(GPtrArray) updates = home_list(o->home, UPDATES, error);
    if (!updates || (is_current && updates->len == 0))
        return updates;
    if (!file_remove(path, error))
        return false;
    make_updates(o, site, style, updates);
    return site_write_front(site, error) && site_put(site, STYLE_FILE, style, error);
}

void publishing_run(office *o)
{
    g_autoptr(GError) error = NULL;
    struct site site = publishing_site(o, office_setting(o, "site.dir"));
    if (!site.folder || publish(o, &site, &error))
        return;
    g_prefix_error(&error, "the site is behind: ");
    office_trouble(o, "site", NULL, &error);
}
