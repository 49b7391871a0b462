#include "office/run/run.h"

#include "base/error.h"
#include "mail/fetch/fetch.h"
#include "mail/fetch/imap_folders.h"
#include "office/home/archive.h"
#include "office/home/copy_guard.h"
#include "office/home/crash_guard.h"
#include "office/home/each_match.h"
#include "office/intake/intake.h"
#include "office/keeping/restore.h"
#include "office/match/recovery.h"
#include "office/match/tick.h"
#include "office/outgoing/hooks.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/publishing.h"
#include "office/run/relays.h"
#include "office/run/sending.h"
#include "store/due.h"

char **run_imap_folders(const office *o)
{
    g_auto(GStrv) parts = g_strsplit(office_setting(o, "imap.folders"), ",", -1);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    bool any = false;
    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part))
            g_strv_builder_add(folders, *part);
        any |= **part != '\0';
    }
    if (!any)
        g_strv_builder_add(folders, "INBOX");
    if (g_str_equal(office_setting(o, "imap.spam"), "yes"))
        g_strv_builder_add(folders, FOLDER_OF_SPAM);
    return g_strv_builder_end(folders);
}

bool run_fetch(office *o)
{
    g_autofree char *inbox = home_path(o->home, "inbox");
    g_autofree char *cursor = home_path(o->home, "private", "fetched.json");
    struct fetch fetch = {o->address, o->home->made, o->now, inbox, cursor};
    struct account imap = office_account(o, PROTOCOL_IMAP);
    const char *maildir = office_setting(o, "mail.maildir");
    g_auto(GStrv) folders = run_imap_folders(o);
    g_autoptr(GError) error = NULL;
    size_t troubles = json_length(o->troubles);
    int taken = 0;

    if (imap.url && !(account_check(&imap, &error) &&
                      fetch_from_imap(&fetch, &imap, (const char *const *)folders, &taken, &error)))
        office_trouble(o, "fetching", NULL, &error);
    if (maildir && !fetch_from_maildir(&fetch, maildir, &taken, &error))
        office_trouble(o, "fetching", NULL, &error);
    if (taken > 0)
        office_log(o, "fetched %d mail%s", taken, text_plural(taken));
    return json_length(o->troubles) == troubles;
}

static void fetch_mail(office *o)
{
    o->fetched = run_fetch(o);
}

static bool attend_to_entry(office *o, const char *entry, GError **error)
{
    const char *name = due_entry_match(entry);
    if (!match_exists(o->home, name))
        return match_forget_unmade(o->home, entry, error);
    g_autoptr(step) s = step_open(o, name, error);
    return s && recovery_check(s, error) && tick_match(s, error) &&
           due_forget(o->home, entry, s->match->ledger.due, error);
}

/* A crash can leave a match with more than one entry. */
static bool attend_to(office *o, const char *name, void *entries, GError **error)
{
    const GPtrArray *own = g_hash_table_lookup(entries, name);
    for (guint i = 0; i < own->len; i++)
        if (!attend_to_entry(o, own->pdata[i], error))
            return false;
    return true;
}

static void attend_to_due(office *o, GHashTable *failed)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) due = due_list(o->home, o->now, &error);
    if (!due) {
        office_trouble(o, "home", NULL, &error);
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < due->len; i++) {
        char *name = (char *)due_entry_match(due->pdata[i]);
        if (!g_hash_table_contains(entries, name)) {
            g_hash_table_insert(entries, name, g_ptr_array_new());
            g_ptr_array_add(names, name);
        }
        g_ptr_array_add(g_hash_table_lookup(entries, name), due->pdata[i]);
    }
    if (names->len > 0)
        office_expect_to_send(o);
    each_match_at_once(o, &(struct match_list){names, attend_to, entries}, failed);
}

static void attend_to_matches(office *o)
{
    enum whereabouts found = copy_guard_look(o);
    o->is_copy = found == HOME_COPIED;
    g_autoptr(GHashTable) failed = intake_run(o);
    relays_run(o, failed);
    attend_to_due(o, failed);
    copy_guard_note(o, found);
}

static void mark_old_mail(office *o)
{
    g_autoptr(GError) error = NULL;
    if (!archive_mark_old_mail(o, &error))
        office_trouble(o, "home", NULL, &error);
}

static void tidy(office *o)
{
    g_autoptr(GError) error = NULL;
    if (!archive_tidy(o, &error))
        office_trouble(o, "home", NULL, &error);
}

static void do_stages(office *o)
{
    static const struct {
        const char *name;
        void (*work)(office *o);
    } stages[] = {
        {"marking old mail", mark_old_mail},
        {"fetching", fetch_mail},
        {"filing and resolving", attend_to_matches},
        {"sending", sending_run},
        {"mirroring", mirror_push_all},
        {"writing the site", publishing_run},
        {"tidying the archive", tidy},
        {"running hooks", hooks_run},
    };
    if (restore_is_unfinished(o->home->path))
        return; /* It was cut short just now. The next run starts by finishing it. */
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autoptr(GError) error = NULL;
        if (crash_guard_enter_stage(o, stages[i].name) == CAUTION_NONE) {
            stages[i].work(o);
            continue;
        }
        error_set(&error, EX_SOFTWARE, "%s crashes turnpost, so it is left out; please report that",
                  stages[i].name);
        office_trouble(o, "crash", NULL, &error);
    }
}

bool run_once(office *o, GError **error)
{
    office_mend_folders(o);
    return crash_guard_keep(o, do_stages, error);
}
