/*
 * Fetching by IMAP. All folders are listed before any mail is taken, so that mail reaches the inbox
 * in the order in which it arrived, even if a player's first try went to Spam and the second did
 * not.
 */
#include "base/clock.h"
#include "base/error.h"
#include "mail/fetch/fetch_session.h"
#include "mail/fetch/imap_cursor.h"
#include "mail/fetch/imap_folders.h"
#include "mail/fetch/imap_mailbox.h"
#include "mail/header.h"

enum {
    /* One bad mail, tried twice, can cause two; a third means that the server is at fault. */
    MOST_HANGS = 3,
    MAILS_BETWEEN_SAVES = 100,

    /* For an item that the server lists but will not hand over, and that is not written to us. */
    WAITED_FOR = DAY,
    ASKED_FOR = WEEK,
};

struct folder {
    const char *name;
    gint64 since; /* what arrived before it is left alone */
    json_object *place;
    struct imap_cursor cursor;
};

struct wanted {
    struct folder *folder;
    struct imap_listing mail;
    bool is_ours; /* as its header has shown */
};

struct visit {
    fetch_session *fetch_session;
    imap_session *session;
    const struct folder *open; /* or NULL */
    GArray *wanted;
};

static const char *const *folders_or_inbox(const char *const *folders)
{
    static const char *const inbox[] = {"INBOX", NULL};
    return folders && *folders ? folders : inbox;
}

static bool examine(imap_session *session, const char *folder, struct imap_status *status,
                    GError **error)
{
    if (imap_examine(session, folder, status, error))
        return true;
    g_autofree char *name = g_utf8_make_valid(folder, -1);
    if (imap_session_is_broken(session))
        return fail_within(error, "cannot open the folder \"%s\": ", name);
    return fail_within(
        error, "cannot open \"%s\"; if this lasts, check imap.folders and imap.spam: ", name);
}

/* Logs in again if the connection is lost. Returns whether the fetch can go on. */
static bool stay_connected(struct visit *visit)
{
    if (visit->fetch_session->stopped || !imap_session_is_broken(visit->session))
        return !visit->fetch_session->stopped;
    visit->open = NULL;
    g_autoptr(GError) error = NULL;
    if (imap_session_hangs(visit->session) >= MOST_HANGS)
        error_set(&error, EX_TEMPFAIL, "the IMAP server keeps hanging; the rest must wait");
    else if (imap_session_reopen(visit->session, &error))
        return true;
    fetch_session_stop(visit->fetch_session, error);
    return false;
}

static bool list_folder(struct visit *visit, struct folder *folder, GError **error)
{
    struct imap_status status = {0};
    visit->open = examine(visit->session, folder->name, &status, error) ? folder : NULL;
    if (!visit->open)
        return false;
    imap_cursor_validate(&folder->cursor, status.validity);
    /* Proton Bridge refuses to search an empty folder. */
    g_autoptr(GArray) listing =
        status.is_empty
            ? g_array_new(FALSE, FALSE, sizeof(struct imap_listing))
            : imap_list(visit->session, imap_cursor_first(&folder->cursor), folder->since, error);
    if (!listing)
        return fail_within(error, "cannot list the folder \"%s\": ", folder->name);

    imap_cursor_advance(&folder->cursor, listing);
    for (guint i = 0; i < listing->len; i++) {
        struct wanted wanted = {.folder = folder,
                                .mail = g_array_index(listing, struct imap_listing, i)};
        if (imap_cursor_owes(&folder->cursor, wanted.mail.uid))
            g_array_append_val(visit->wanted, wanted);
    }
    return true;
}

static bool enter(struct visit *visit, const struct folder *folder, GError **error)
{
    if (visit->open == folder)
        return true;
    visit->open = NULL;
    struct imap_status status = {0};
    if (!examine(visit->session, folder->name, &status, error))
        return false;
    if (status.validity != folder->cursor.validity)
        return fail(error, EX_TEMPFAIL, "the server has just renumbered the folder");
    visit->open = folder;
    return true;
}

static bool take_if_ours(struct visit *visit, struct wanted *wanted, GError **error)
{
    if (!enter(visit, wanted->folder, error))
        return false;
    gint64 uid = wanted->mail.uid;
    gint64 size = 0;
    g_autoptr(GBytes) header =
        imap_peek_header(visit->session, uid, FETCH_HEADER_LIMIT, &size, error);
    if (!header)
        return false;

    enum addressee addressee = addressee_of(header, visit->fetch_session->fetch->address);
    wanted->is_ours = addressee == ADDRESSEE_US;
    if (addressee == ADDRESSEE_OTHER)
        return true;
    /* Some servers only estimate sizes. One byte more than the limit is enough to show that. */
    g_autoptr(GBytes) mail = size > LIMIT_MAIL_SIZE
                                 ? fetch_session_stub(header, size)
                                 : imap_peek_mail(visit->session, uid, MAIL_SIZE_KEPT, error);
    return mail && fetch_session_take(visit->fetch_session, mail, addressee);
}

/*
 * Whether to stop waiting for an item that the server lists but will not hand over. Exchange and
 * Yahoo do that with some items, such as a cancelled meeting. Deadlines wait while a fetch is
 * incomplete, so an item of the mailbox's owner must not count for ever.
 *
 * It is passed over if the server's search shows that it is not addressed to us, but only after a
 * day. The search cannot see a blind copy, so the item may be ours after all.
 */
static bool pass_over(struct visit *visit, const struct wanted *wanted)
{
    const struct fetch *fetch = visit->fetch_session->fetch;
    struct imap_cursor *cursor = &wanted->folder->cursor;
    gint64 waited = imap_cursor_withheld_for(cursor, wanted->mail.uid, fetch->now);
    if (waited < WAITED_FOR || wanted->is_ours || !stay_connected(visit) ||
        !enter(visit, wanted->folder, NULL) ||
        !imap_is_for_others(visit->session, wanted->mail.uid, fetch->address))
        return false;
    if (waited >= ASKED_FOR)
        imap_cursor_settle(cursor, wanted->mail.uid);
    return true;
}

static void deal_with(struct visit *visit, struct wanted *wanted)
{
    g_autoptr(GError) error = NULL;
    bool done = take_if_ours(visit, wanted, &error);
    /*
     * Try again at once. If a brief fault left this mail for the next run, later orders from the
     * same player would be filed before it.
     */
    if (!done && stay_connected(visit)) {
        g_clear_error(&error);
        done = take_if_ours(visit, wanted, &error);
    }
    if (done) {
        imap_cursor_settle(&wanted->folder->cursor, wanted->mail.uid);
    } else if (error && !pass_over(visit, wanted)) {
        bool is_dated = wanted->mail.arrival != NEVER;
        g_autofree char *arrival = is_dated ? clock_format_utc(wanted->mail.arrival) : NULL;
        fetch_session_note(
            visit->fetch_session,
            "cannot fetch the mail with UID %" G_GINT64_FORMAT " in \"%s\", of %s, so deadlines "
            "wait: %s. If it is not written to turnpost, they go on after a day. If it is, and "
            "this lasts, have its sender write again, and move it away",
            wanted->mail.uid, wanted->folder->name, is_dated ? arrival : "no known date",
            error->message);
    }
}

/* GLib's sort is stable, so within one second the folders' order and the UIDs decide. */
static int compare_arrivals(const void *first, const void *second)
{
    gint64 a = ((const struct wanted *)first)->mail.arrival;
    gint64 b = ((const struct wanted *)second)->mail.arrival;
    return (a > b) - (a < b);
}

static void save(fetch_session *h, const GPtrArray *folders)
{
    for (guint i = 0; i < folders->len; i++) {
        const struct folder *folder = folders->pdata[i];
        imap_cursor_store(&folder->cursor, folder->place);
    }
    fetch_session_save(h);
}

static void fetch_folders(fetch_session *h, imap_session *session, const GPtrArray *folders)
{
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(struct wanted));
    struct visit visit = {.fetch_session = h, .session = session, .wanted = wanted};
    for (guint i = 0; i < folders->len && stay_connected(&visit); i++) {
        g_autoptr(GError) error = NULL;
        if (!list_folder(&visit, folders->pdata[i], &error))
            fetch_session_note(h, "%s", error->message);
    }

    g_array_sort(wanted, compare_arrivals);
    for (guint i = 0; i < wanted->len && stay_connected(&visit); i++) {
        deal_with(&visit, &g_array_index(wanted, struct wanted, i));
        if ((i + 1) % MAILS_BETWEEN_SAVES == 0)
            save(h, folders);
    }
    save(h, folders);
}

static void free_folder(void *folder)
{
    imap_cursor_clear(&((struct folder *)folder)->cursor);
    g_free(folder);
}

/*
 * The time from which a spam folder is read: a day before we first opened it. Whoever sent older
 * mail has given up on it, and an old "resign" must not take effect now.
 */
static gint64 start_of_spam(const struct fetch *fetch, const struct folder *folder)
{
    if (folder->cursor.validity == 0) {
        gint64 now = MIN(fetch->now, g_get_real_time() / G_USEC_PER_SEC);
        json_set_int(folder->place, "since", now - DAY);
    }
    json_object *noted = json_member(folder->place, "since", json_type_int);
    return MAX(fetch->since, json_object_get_int64(noted));
}

static GPtrArray *load_folders(fetch_session *h, const struct account *account, char **names,
                               const char *unnamed_spam)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(free_folder);
    for (; *names; names++) {
        g_autofree char *source =
            g_strdup_printf("%s of %s at %s", *names, account->user, account->url);
        struct folder *folder = g_new(struct folder, 1);
        folder->name = *names;
        folder->place = fetch_session_place(h, source);
        imap_cursor_load(&folder->cursor, folder->place);
        folder->since = g_strcmp0(*names, unnamed_spam) == 0 ? start_of_spam(h->fetch, folder)
                                                             : h->fetch->since;
        g_ptr_array_add(folders, folder);
    }
    return folders;
}

bool fetch_from_imap(const struct fetch *fetch, const struct account *account,
                     const char *const *folders, int *taken, GError **error)
{
    g_autoptr(imap_session) session = imap_session_open(account, error);
    if (!session)
        return false;
    fetch_session *h = fetch_session_begin(fetch);
    folders = folders_or_inbox(folders);
    g_autoptr(GError) fault = NULL;
    g_autoptr(imap_folders) real =
        imap_folders_may_mean_spam(folders) ? imap_folders_list(session, &fault) : NULL;
    if (fault)
        fetch_session_note(h, "%s", fault->message);
    g_auto(GStrv) names = imap_folders_resolve(real, folders);
    bool has_unnamed_spam = real && real->spam && !g_strv_contains(folders, real->spam);
    g_autoptr(GPtrArray) loaded =
        load_folders(h, account, names, has_unnamed_spam ? real->spam : NULL);
    fetch_folders(h, session, loaded);
    return fetch_session_finish(h, taken, error);
}

static char *join_names(char **names, guint count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(list, "%s\"%s\"", i > 0 ? ", " : "", names[i]);
    return header_one_line(list->str);
}

bool fetch_check_imap(const struct account *account, const char *const *folders,
                      struct imap_check *found, GError **error)
{
    g_autoptr(imap_session) session = imap_session_open(account, error);
    g_autoptr(imap_folders) real = session ? imap_folders_list(session, error) : NULL;
    if (!real)
        return false;
    g_auto(GStrv) names = imap_folders_resolve(real, folders_or_inbox(folders));
    for (char **name = names; *name; name++) {
        g_autoptr(GError) fault = NULL;
        if (examine(session, *name, &(struct imap_status){0}, &fault))
            continue;
        g_autofree char *all = join_names((char **)real->names->pdata, real->names->len);
        return fail(error, fault->code, "%s\nThe mailbox has: %s", fault->message, all);
    }
    found->read = join_names(names, g_strv_length(names));
    found->has_spam = real->spam;
    if (real->spam && !g_strv_contains((const char *const *)names, real->spam))
        found->unread_spam = header_one_line(real->spam);
    return true;
}

void imap_check_clear(struct imap_check *found)
{
    g_free(found->read);
    g_free(found->unread_spam);
}
