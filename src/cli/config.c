#include <stdio.h>

#include "cli/cli.h"

static bool print_settings(const char *file, const struct setting *only, GError **error)
{
    g_autoptr(GHashTable) values = settings_load(file, error);
    for (const struct setting *each = settings_known; values && each->key; each++) {
        const char *value = settings_get(values, each->key);
        if (!only)
            printf("%s = %s\n", each->key, value ? value : "");
        else if (each == only && value)
            puts(value);
    }
    return values;
}

/* The settings are not loaded first, so that a bad one can be mended from here. */
static bool run(struct cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, error))
        return false;
    g_autofree char *path = cli_home_path(cli);
    g_autofree char *file = path_join(path, SETTINGS_FILE);
    g_autoptr(home) h = home_open(path, error);
    const struct setting *setting = h && cli->count > 0 ? setting_find(cli->words[0], error) : NULL;
    if (!h || (cli->count > 0 && !setting))
        return false;
    if (cli->count < 2)
        return print_settings(file, setting, error);

    g_autoptr(file_lock) lock = settings_lock(h->path, error);
    return lock && settings_change(file, setting, cli->words[1], error);
}

const struct command config_command = {
    .name = "config",
    .operands = "[KEY [VALUE]]",
    .most = 2,
    .summary = "Lists the settings, or reads or sets one. An empty value unsets it.",
    .example = "config smtp.url smtps://smtp.example.net",
    .verbatim = true,
    .run = run,
};
