#include <stdio.h>

#include "cli/cli.h"

static void list(const office *o, const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = o ? path_join(o->templates.folder, name) : NULL;
        if (path && file_exists(path))
            printf("%-28s overridden by %s\n", name, path);
        else
            puts(name);
    }
}

static bool check_name(const char *name, GError **error)
{
    if (templates_standard_source(name))
        return true;
    g_autofree char *meant = templates_guess_name(name);
    if (meant)
        return fail(error, EX_NOINPUT, "there is no template \"%s\"; did you mean \"%s\"?", name,
                    meant);
    return fail(error, EX_NOINPUT, "there is no template \"%s\"; \"turnpost templates\" lists them",
                name);
}

static bool copy_out(const char *name, const char *folder, GError **error)
{
    const char *source = templates_standard_source(name);
    g_autofree char *path = path_join(folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    if (file_exists(path)) {
        printf("%s is there already, and is left as it is.\n", path);
        return true;
    }
    if (!folder_make(parent, FOLDER_PUBLIC, error) ||
        !file_replace(path, source, strlen(source), FILE_PUBLIC, error))
        return false;
    printf("Wrote %s.\n", path);
    return true;
}

static bool run(struct cli *cli, GError **error)
{
    gboolean all = FALSE;
    g_autofree char *folder = NULL;
    const GOptionEntry flags[] = {
        FLAG_SWITCH("all", 0, &all, "copies every one"),
        FLAG_TEXT("to", &folder, "DIR", "copies there, and not to the home's templates/"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    bool copies = all || folder || cli->count > 0;
    g_autofree char *path = cli_home_path(cli);
    g_autoptr(office) o = NULL;
    if ((copies ? !folder : home_exists(path)) && !(o = office_open(path, cli->now, error)))
        return false;

    g_autoptr(GPtrArray) names = templates_standard_names();
    if (!copies) {
        list(o, names);
        return true;
    }
    if (!all && cli->count > 0)
        g_ptr_array_set_size(names, 0);
    for (int i = 0; i < cli->count; i++) {
        if (!check_name(cli->words[i], error))
            return false;
        if (!all)
            g_ptr_array_add(names, g_strdup(cli->words[i]));
    }
    for (guint i = 0; i < names->len; i++)
        if (!copy_out(names->pdata[i], o ? o->templates.folder : folder, error))
            return false;
    return true;
}

const struct command templates_command = {
    .name = "templates",
    .operands = "[NAME...]",
    .most = ANY_NUMBER,
    .summary = "Lists the standard templates, or copies those named into the home to be changed.",
    .example = "templates reminder.md",
    .run = run,
};
