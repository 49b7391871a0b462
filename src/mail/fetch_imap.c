/*
 * Fetching by IMAP. All folders are listed before any mail is taken, so that mail reaches the inbox
 * in the order in which it arrived, even if a player's first try went to Spam and the second did
 * not.
 */
#include "base/error.h"
#include "mail/haul.h"
#include "mail/imap_cursor.h"
#include "mail/imap_mailbox.h"

enum {
    MOST_HANGS = 3, /* Two may be one mail's doing; more are the server's. */
    MAILS_BETWEEN_SAVES = 100,
};

struct folder {
    const char *name;
    json_object *place;
    struct imap_cursor cursor;
};

struct wanted {
    struct folder *folder;
    struct imap_listing mail;
};

struct visit {
    haul *haul;
    imap_session *session;
    const struct folder *open; /* or NULL */
    GArray *wanted;
};

static const char *const *folders_or_inbox(const char *const *folders)
{
    static const char *const inbox[] = {"INBOX", NULL};
    return folders && *folders ? folders : inbox;
}

static bool examine(imap_session *session, const char *folder, gint64 *validity, GError **error)
{
    if (imap_examine(session, folder, validity, error))
        return true;
    g_autofree char *name = g_utf8_make_valid(folder, -1);
    if (imap_session_is_broken(session))
        return fail_within(error, "cannot open the folder \"%s\": ", name);
    return fail_within(error, "cannot open \"%s\", so check imap.folders: ", name);
}

/* Logs in again if the connection is lost. Returns whether the fetch can go on. */
static bool stay_connected(struct visit *visit)
{
    if (visit->haul->stopped || !imap_session_is_broken(visit->session))
        return !visit->haul->stopped;
    visit->open = NULL;
    g_autoptr(GError) error = NULL;
    if (imap_session_hangs(visit->session) >= MOST_HANGS)
        error_set(&error, EX_TEMPFAIL, "the IMAP server keeps hanging; the rest must wait");
    else if (imap_session_reopen(visit->session, &error))
        return true;
    haul_stop(visit->haul, error);
    return false;
}

static bool list_folder(struct visit *visit, struct folder *folder, GError **error)
{
    gint64 validity = 0;
    visit->open = examine(visit->session, folder->name, &validity, error) ? folder : NULL;
    if (!visit->open)
        return false;
    imap_cursor_validate(&folder->cursor, validity);
    g_autoptr(GArray) listing = imap_list(visit->session, imap_cursor_first(&folder->cursor),
                                          visit->haul->fetch->since, error);
    if (!listing)
        return fail_within(error, "cannot list the folder \"%s\": ", folder->name);

    imap_cursor_advance(&folder->cursor, listing);
    for (guint i = 0; i < listing->len; i++) {
        struct wanted wanted = {folder, g_array_index(listing, struct imap_listing, i)};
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
    gint64 validity = 0;
    if (!examine(visit->session, folder->name, &validity, error))
        return false;
    if (validity != folder->cursor.validity)
        return fail(error, EX_TEMPFAIL, "the server has just renumbered the folder");
    visit->open = folder;
    return true;
}

static bool take_if_ours(struct visit *visit, const struct wanted *wanted, GError **error)
{
    if (!enter(visit, wanted->folder, error))
        return false;
    gint64 uid = wanted->mail.uid;
    gint64 size = 0;
    g_autoptr(GBytes) header =
        imap_peek_header(visit->session, uid, HAUL_HEADER_LIMIT, &size, error);
    if (!header)
        return false;

    enum addressee addressee = addressee_of(header, visit->haul->fetch->address);
    if (addressee == ADDRESSEE_OTHER)
        return true;
    /* Some servers only estimate sizes. One byte more than the limit is enough to show that. */
    g_autoptr(GBytes) mail = size > LIMIT_MAIL_SIZE
                                 ? haul_stub(header, size)
                                 : imap_peek_mail(visit->session, uid, MAIL_SIZE_KEPT, error);
    return mail && haul_take(visit->haul, mail, addressee);
}

static void deal_with(struct visit *visit, const struct wanted *wanted)
{
    g_autoptr(GError) error = NULL;
    bool done = take_if_ours(visit, wanted, &error);
    /* A second try at once, or a passing fault would let later orders overtake these. */
    if (!done && stay_connected(visit)) {
        g_clear_error(&error);
        done = take_if_ours(visit, wanted, &error);
    }
    if (done) {
        imap_cursor_settle(&wanted->folder->cursor, wanted->mail.uid);
    } else if (error) {
        haul_note(visit->haul,
                  "cannot fetch the mail with UID %" G_GINT64_FORMAT
                  " in \"%s\", which must be moved away if this lasts: %s",
                  wanted->mail.uid, wanted->folder->name, error->message);
    }
}

/* GLib's sort is stable, so within one second the folders' order and the UIDs decide. */
static int compare_arrivals(const void *first, const void *second)
{
    gint64 a = ((const struct wanted *)first)->mail.arrival;
    gint64 b = ((const struct wanted *)second)->mail.arrival;
    return (a > b) - (a < b);
}

static void save(haul *h, const GPtrArray *folders)
{
    for (guint i = 0; i < folders->len; i++) {
        const struct folder *folder = folders->pdata[i];
        imap_cursor_store(&folder->cursor, folder->place);
    }
    haul_save(h);
}

static void fetch_folders(haul *h, imap_session *session, const GPtrArray *folders)
{
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(struct wanted));
    struct visit visit = {.haul = h, .session = session, .wanted = wanted};
    for (guint i = 0; i < folders->len && stay_connected(&visit); i++) {
        g_autoptr(GError) error = NULL;
        if (!list_folder(&visit, folders->pdata[i], &error))
            haul_note(h, "%s", error->message);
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

static GPtrArray *load_folders(haul *h, const struct account *account, const char *const *names)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(free_folder);
    for (; *names; names++) {
        g_autofree char *source =
            g_strdup_printf("%s of %s at %s", *names, account->user, account->url);
        struct folder *folder = g_new(struct folder, 1);
        folder->name = *names;
        folder->place = haul_place(h, source);
        imap_cursor_load(&folder->cursor, folder->place);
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
    haul *h = haul_begin(fetch);
    g_autoptr(GPtrArray) loaded = load_folders(h, account, folders_or_inbox(folders));
    fetch_folders(h, session, loaded);
    return haul_finish(h, taken, error);
}

bool fetch_check_imap(const struct account *account, const char *const *folders, GError **error)
{
    g_autoptr(imap_session) session = imap_session_open(account, error);
    if (!session)
        return false;
    gint64 validity = 0;
    for (folders = folders_or_inbox(folders); *folders; folders++)
        if (!examine(session, *folders, &validity, error))
            return false;
    return true;
}
