#include "history/site/site_files.h"

#include "base/error.h"
#include "base/file.h"

/* The site can always be made again, so its files are not worth a sync each. */
bool site_put(const struct site *site, const char *name, const char *text, GError **error)
{
    g_autofree char *path = path_join(site->folder, name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = path_join(folder, ".draft");
    g_autoptr(GBytes) wanted = g_bytes_new_static(text, strlen(text));
    g_autoptr(GBytes) found = file_read_start(path, strlen(text) + 1, NULL);
    if (found && g_bytes_equal(found, wanted))
        return true;
    return folder_make(folder, FOLDER_PUBLIC, error) && file_remove(draft, error) &&
           file_write_ahead(draft, text, strlen(text), FILE_PUBLIC, error) &&
           file_move(draft, path, error);
}

bool site_render(const struct site *site, const char *name, const char *template,
                 json_object *context, GError **error)
{
    json_set_string(context, "club", site->club);
    json_set_string(context, "root", strchr(name, '/') ? "../" : "");
    g_autofree char *text = templates_render(site->templates, template, context, error);
    return text && site_put(site, name, text, error);
}

char *site_style(const struct site *site, GError **error)
{
    g_autoptr(json_object) sources = json_object_new_object();
    g_autoptr(GPtrArray) names = templates_standard_names();
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_prefix(names->pdata[i], "site/") &&
            !templates_freeze(site->templates, names->pdata[i], sources, error))
            return NULL;
    g_autofree char *text = json_format_line(sources);
    g_autofree char *all = g_strjoin("\n", PACKAGE_VERSION, site->club, text, site->url, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
}

json_object *site_read_summary(const struct site *site, const char *match_name)
{
    g_autofree char *path = path_join(site->folder, match_name, SUMMARY_FILE);
    g_autofree char *text = file_read_text(path, NULL);
    g_autoptr(json_object) summary = NULL;
    bool is_ours = text && json_parse(text, path, &summary, NULL) &&
                   g_strcmp0(json_member_string(summary, "match"), match_name) == 0 &&
                   json_member_string(summary, "game");
    return is_ours ? g_steal_pointer(&summary) : NULL;
}
