#include "office/keeping/forget.h"

#include "base/error.h"
#include "base/tree.h"
#include "office/home/archive.h"
#include "office/intake/letter.h"
#include "office/keeping/forget_match.h"
#include "office/keeping/restore_plan.h"
#include "office/outgoing/outbox.h"
#include "store/directory.h"

typedef struct sweep {
    office *office;
    const char *address;
    const mention *spellings;
    struct forgetting *result;
    GHashTable *unsynced; /* folders */
} sweep;

/* One file that holds the address. */
struct find {
    const char *name; /* within the home */
    const char *path;
    GBytes *contents;
};

static bool leave(sweep *w, const struct find *file, const char *why)
{
    g_ptr_array_add(w->result->left, g_strdup_printf("%s: %s", file->path, why));
    return true;
}

static bool remove_file(sweep *w, const struct find *file, GError **error)
{
    w->result->files++;
    g_hash_table_add(w->unsynced, g_path_get_dirname(file->path));
    return file_remove(file->path, error);
}

/* The mail must stay known, or it would count again if it were fetched again. */
static bool remove_received(sweep *w, const struct find *file, GError **error)
{
    g_autoptr(letter) l = letter_read(w->office, file->path, error);
    if (!l)
        return false;
    if (g_str_has_prefix(file->name, "inbox/") && !g_str_equal(l->mail->from, w->address))
        return leave(w, file, "someone else's mail, which a run has yet to read");
    return archive_mark(w->office, l->mail->identity, error) && archive_sync(w->office, error) &&
           remove_file(w, file, error);
}

static bool remove_queued(sweep *w, const struct find *file, GError **error)
{
    g_autofree char *to = NULL;
    g_autoptr(GBytes) mail =
        queued_mail_read(&(queued_mail){.path = (char *)file->path}, &to, NULL);
    return mail && !g_str_equal(to, w->address)
               ? leave(w, file, "mail to someone else, which a run has yet to send")
               : remove_file(w, file, error);
}

static bool remove_set_aside(sweep *w, const struct find *file, GError **error)
{
    g_autofree char *reason =
        home_path(w->office->home, "aside", "reasons", strrchr(file->name, '/') + 1);
    return file_remove(reason, error) && remove_file(w, file, error);
}

static bool scrub_log(sweep *w, const struct find *file, GError **error)
{
    g_autoptr(GBytes) clean = mention_replace(w->spellings, file->contents, FORGOTTEN);
    w->result->files++;
    return file_replace(file->path, g_bytes_get_data(clean, NULL), g_bytes_get_size(clean),
                        FILE_PRIVATE, error);
}

static bool leave_match(sweep *w, const struct find *file, G_GNUC_UNUSED GError **error)
{
    return leave(w, file, "the match's position, options or components have it, or it is damaged");
}

static bool leave_to_host(sweep *w, const struct find *file, G_GNUC_UNUSED GError **error)
{
    return leave(w, file, "take the address out of this file yourself");
}

/* The first row that fits a file decides what becomes of it. */
static const struct treatment {
    const char *pattern;
    bool is_mail;
    bool (*treat)(sweep *w, const struct find *file, GError **error);
} treatments[] = {
    {"hooks/*", false, leave_to_host},
    {"*/.*.draft", true, remove_file}, /* what a crash has left half written */
    {".turnpost.*.draft", false, remove_file},
    {"*box/tmp/*", true, remove_file},
    {"inbox/*", true, remove_received},
    {"archive/*", true, remove_received},
    {"outbox/*", true, remove_queued},
    {"sent/*", true, remove_file},
    {"aside/*", true, remove_set_aside},
    {"private/proposals/*", false, remove_file},
    {"private/relays/*", false, remove_file},
    {"private/matches/*/match.json", false, leave_match},
    {"private/matches/*/owed-*", true, remove_file},
    {LOG_FILE "*", false, scrub_log},
    {"*", false, leave_to_host},
};

static bool sweep_file(sweep *w, const char *name, GError **error)
{
    const struct treatment *row = treatments;
    while (!g_pattern_match_simple(row->pattern, name))
        row++;
    g_autofree char *path = home_path(w->office->home, name);
    g_autoptr(GBytes) contents = file_read(path, NULL);
    struct find file = {name, path, contents};
    if (!contents)
        return file_is_gone(path) || leave(w, &file, "it cannot be read, so it may have it");
    bool holds_it = row->is_mail ? mention_is_in_mail(w->spellings, contents)
                                 : mention_is_in(w->spellings, contents);
    return !holds_it || row->treat(w, &file, error);
}

static bool sweep_files(sweep *w, GError **error)
{
    g_autoptr(GPtrArray) names = tree_list_files(w->office->home->path, error);
    for (guint i = 0; names && i < names->len; i++)
        if (!g_str_has_prefix(names->pdata[i], "public/") && !sweep_file(w, names->pdata[i], error))
            return false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, w->unsynced);
    for (void *folder; g_hash_table_iter_next(&each, &folder, NULL);)
        if (!file_sync(folder, error))
            return false;
    return names;
}

/*
 * The directory does not list applicants, so every match is opened. That also puts in the outbox
 * any mail that a crash has left staged.
 */
static bool sweep_matches(sweep *w, GError **error)
{
    g_autoptr(GPtrArray) names = match_names(w->office->home, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GError) fault = NULL;
        g_autoptr(step) s = step_open(w->office, names->pdata[i], &fault);
        if (!s && fault->code == EX_TEMPFAIL)
            return fail(error, fault->code, "%s", fault->message);
        if (!s)
            continue;
        g_autoptr(GBytes) text = g_bytes_new(s->match->saved, strlen(s->match->saved));
        if (mention_is_in(w->spellings, text) &&
            !forget_in_match(s, w->address, w->spellings, w->result->changes, error))
            return false;
    }
    return names;
}

static bool dismiss_organiser(sweep *w, GError **error)
{
    const office *o = w->office;
    const struct setting *setting = setting_find("club.organisers", NULL);
    g_auto(GStrv) items = g_strsplit(office_setting(o, setting->key) ?: "", ", ", -1);
    if (!g_strv_contains((const char *const *)items, w->address))
        return true;
    g_autoptr(GString) others = g_string_new(NULL);
    for (char **item = items; *item; item++)
        if (!g_str_equal(*item, w->address))
            g_string_append_printf(others, "%s%s", others->len ? ", " : "", *item);
    g_ptr_array_add(w->result->changes, g_strdup("club.organisers: it is no longer listed"));
    g_autofree char *file = home_path(o->home, SETTINGS_FILE);
    g_autoptr(file_lock) lock = settings_lock(o->home->path, error);
    return lock && settings_change(file, setting, others->str, error);
}

bool forget_address(office *o, const char *address, struct forgetting *result, GError **error)
{
    if (g_str_equal(address, o->address))
        return fail(error, EX_DATAERR, "that is the home's own address, which all its mail has");
    g_autofree char *unpacked = home_path(o->home, RESTORING_DRAFT);
    g_autoptr(mention) spellings = mention_new(address);
    g_autoptr(GHashTable) unsynced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sweep w = {o, address, spellings, result, unsynced};
    office_mend_folders(o);

    return tree_remove(unpacked, error) && sweep_matches(&w, error) && outbox_drop(o, error) &&
           outbox_separate(o, error) && directory_forget(o->home, address, error) &&
           dismiss_organiser(&w, error) && sweep_files(&w, error);
}
