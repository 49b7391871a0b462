#include <stdio.h>

#include "cli/cli.h"
#include "office/outgoing/publishing.h"
#include "report/mustache.h"

typedef struct job {
    struct cli *cli;
    const office *office; /* NULL if only clones are named */
    struct site site;
    const char *name; /* of what is in hand */
    gint64 last_told;
    GHashTable *written; /* the matches' names */
} job;

static void tell_progress(void *data, const char *doing, int turn, int last)
{
    job *j = data;
    if (g_get_monotonic_time() - j->last_told < G_USEC_PER_SEC)
        return;
    j->last_told = g_get_monotonic_time();
    fprintf(stderr, "%s: %s turn %d of %d\n", j->name, doing, turn, last);
}

static char *repository_of(const job *j, const char *word, GError **error)
{
    g_autofree char *home_folder = cli_home_path(j->cli);
    if (cli_names_a_clone(word, home_folder))
        return g_strdup(word);
    g_autofree char *name = j->office ? match_name_parse(word, NULL) : NULL;
    g_autofree char *path = name ? home_repository(j->office->home, name) : NULL;
    if (path && file_exists(path))
        return g_steal_pointer(&path);
    if (name && match_exists(j->office->home, name))
        error_set(error, EX_DATAERR, "it has not started, so it has no history yet");
    else
        error_set(error, EX_NOINPUT, "there is no such match, and no such folder");
    return NULL;
}

static bool write_named(job *j, const char *word, GError **error)
{
    g_autofree char *repository = repository_of(j, word, error);
    g_autoptr(history_reader) reader = repository ? history_reader_open(repository, error) : NULL;
    if (reader && !g_hash_table_add(j->written, g_strdup(reader->match)))
        return fail(
            error, EX_DATAERR,
            "another of the histories has the same name, and a site has one folder for each");
    return reader && site_write_match(&j->site, reader, NULL, error);
}

/* One bad history holds up no other. */
static void write_each(job *j, char **names, bool only_listed)
{
    for (; *names; names++) {
        g_autoptr(GError) error = NULL;
        j->name = *names;
        if (only_listed)
            publishing_update(j->office, &j->site, *names, NULL, &error);
        else
            write_named(j, *names, &error);
        if (!error)
            continue;
        fprintf(stderr, "turnpost: %s: %s\n", *names, error->message);
        j->cli->status = j->cli->status ?: error->code;
    }
}

static bool run(struct cli *cli, GError **error)
{
    g_autofree char *out = NULL;
    const GOptionEntry flags[] = {
        FLAG_TEXT("out", &out, "DIR", "the folder to write; else site.dir"), {0}};
    if (!cli_parse(cli, flags, error))
        return false;
    g_autofree char *path = cli_home_path(cli);
    bool has_home = cli->count == 0 || home_exists(path);
    g_autoptr(office) o = has_home ? office_open(path, cli->now, error) : NULL;
    if (has_home && !o)
        return false;
    const char *folder = out ?: (o ? office_setting(o, "site.dir") : NULL);
    if (!folder || !*folder)
        return fail(error, EX_USAGE, "name the folder to write, with --out DIR");

    g_autoptr(GHashTable) shelf = mustache_shelf_new();
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct templates standard = {.shelf = shelf};
    struct site homeless = {.folder = folder,
                            .templates = &standard,
                            .club = setting_find("site.title", NULL)->initial};
    job j = {cli,    o, o ? publishing_site(o, folder) : homeless, NULL, g_get_monotonic_time(),
             written};
    j.site.progress = (struct progress){tell_progress, &j};
    g_autoptr(GPtrArray) all = cli->count == 0 ? publishing_names(o, error) : g_ptr_array_new();
    if (!all)
        return false;
    g_ptr_array_add(all, NULL);
    write_each(&j, cli->count == 0 ? (char **)all->pdata : cli->words, cli->count == 0);
    if (cli->status != EX_OK && !file_exists(folder))
        return true;
    if (!site_write_front(&j.site, error))
        return false;
    printf("Open %s/index.html\n", folder);
    return true;
}

const struct command site_command = {
    .name = "site",
    .operands = "[MATCH|CLONE]...",
    .most = ANY_NUMBER,
    .summary = "Writes a replay site of those histories, or of every listed match.",
    .example = "site friday --out replay",
    .run = run,
};
