/* Finds the mistakes in a host's templates that would otherwise pass in silence. */
#include "base/assets.h"
#include "base/text.h"
#include "base/tree.h"
#include "office/admin/doctor.h"
#include "report/mustache_parse.h"

#define MANUAL "docs/templates.md"
#define NAME_LETTERS G_CSET_a_2_z G_CSET_DIGITS "_."

static bool names_a_variable(const struct token *tag)
{
    return tag->kind == TOKEN_ESCAPED || tag->kind == TOKEN_VERBATIM ||
           tag->kind == TOKEN_SECTION || tag->kind == TOKEN_INVERTED;
}

static void add_names(GHashTable *known, char **path)
{
    for (; *path; path++)
        g_hash_table_add(known, g_strdup(*path));
}

static void add_from_template(GHashTable *known, const char *name)
{
    g_autoptr(stencil) s = stencil_parse(name, templates_standard_source(name), NULL);
    for (guint i = 0; s && i < s->tokens->len; i++)
        if (names_a_variable(stencil_token(s, i)))
            add_names(known, stencil_token(s, i)->path);
}

/* Each `name` in the tables of the manual's part on templates. */
static void add_from_manual(GHashTable *known)
{
    g_auto(GStrv) lines = g_strsplit(asset_find(MANUAL), "\n", -1);
    for (char **line = lines; *line && !g_str_equal(*line, "## Hooks"); line++) {
        g_auto(GStrv) pieces = g_strsplit(*line, "`", -1);
        for (guint i = 1; **line == '|' && i < g_strv_length(pieces); i += 2) {
            g_auto(GStrv) path = g_strsplit(pieces[i], ".", -1);
            if (!pieces[i][strspn(pieces[i], NAME_LETTERS)])
                add_names(known, path);
        }
    }
}

/* A variable is known if a standard template uses it, or the manual lists it. */
static GHashTable *known_variables(void)
{
    GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) names = templates_standard_names();
    for (guint i = 0; i < names->len; i++)
        add_from_template(known, names->pdata[i]);
    add_from_manual(known);
    return known;
}

static void examine_name(doctor *d, GHashTable *known, const char *path, int line, const char *name)
{
    if (g_hash_table_contains(known, name) ||
        (g_str_has_prefix(name, "has_") && g_hash_table_contains(known, name + strlen("has_"))))
        return;
    g_autofree const char **all = (const char **)g_hash_table_get_keys_as_array(known, NULL);
    const char *nearest = text_nearest(name, all);
    g_autofree char *hint = nearest ? g_strdup_printf("did you mean \"%s\"?", nearest)
                                    : g_strdup("the manual's templates.md lists them");
    doctor_say(d, VERDICT_FAULT, "%s:%d: there is no variable \"%s\"; %s", path, line, name, hint);
}

static void examine_variables(doctor *d, GHashTable *known, const char *path, const char *source)
{
    g_autoptr(stencil) s = stencil_parse(path, source, NULL);
    for (guint i = 0; s && i < s->tokens->len; i++) {
        const struct token *tag = stencil_token(s, i);
        for (char **name = tag->path; names_a_variable(tag) && *name; name++)
            examine_name(d, known, path, tag->line, *name);
    }
}

static void report_unused(doctor *d, const char *path, const char *name)
{
    g_autofree char *meant = templates_guess_name(name);
    bool is_backup_of_meant = false;
    if (meant) {
        g_autofree char *right = path_join(d->office->templates.folder, meant);
        is_backup_of_meant = file_exists(right);
    }
    bool looks_like_one = g_str_has_suffix(name, ".md") || g_str_has_suffix(name, ".html");
    if (meant && !is_backup_of_meant)
        doctor_say(d, VERDICT_FAULT, "%s overrides no template; did you mean %s?", path, meant);
    else
        doctor_say(d, looks_like_one ? VERDICT_FAULT : VERDICT_NOTE,
                   "%s overrides no template, and none includes it; \"turnpost templates\" lists "
                   "the names",
                   path);
}

void doctor_examine_templates(doctor *d)
{
    const struct templates *source = &d->office->templates;
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) used = templates_in_use(source, &error);
    g_autoptr(GPtrArray) files = used ? tree_list_files(source->folder, &error) : NULL;
    if (!files) {
        doctor_blame(d, &error);
        return;
    }
    g_autoptr(GHashTable) known = known_variables();
    for (guint i = 0; i < files->len; i++) {
        const char *name = files->pdata[i];
        g_autofree char *path = path_join(source->folder, name);
        if (json_member_string(used, name))
            examine_variables(d, known, path, json_member_string(used, name));
        else if (*name != '.' && !strstr(name, "/.") && !g_str_has_suffix(name, "~"))
            report_unused(d, path, name);
    }
}
