/*
 * Fetching from a Maildir. The cursor names the mails that were dealt with and are still there, so
 * it is never longer than the Maildir itself.
 */
#include <string.h>
#include <sys/stat.h>

#include "mail/fetch/fetch_session.h"
#include "mail/maildir.h"

enum {
    MOST_PASSES = 3,
};

struct pass {
    fetch_session *fetch_session;
    json_object *before; /* the names dealt with, as an object's keys */
    json_object *after;
    bool outrun; /* a mail was renamed between being listed and being read */
};

/*
 * The part of a mail's file name that never changes. Flags are added after a colon, and mbsync and
 * Dovecot add fields after a comma.
 */
static char *lasting_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ":,")] = '\0';
    return g_uri_escape_string(name, NULL, FALSE);
}

static GBytes *header_of(GBytes *mail)
{
    const char *text = g_bytes_get_data(mail, NULL);
    size_t limit = MIN(g_bytes_get_size(mail), (size_t)FETCH_HEADER_LIMIT);
    size_t length = 0;
    for (bool blank = true; length < limit;) {
        char c = text[length++];
        if (c == '\n' && blank)
            break;
        blank = c == '\n' || (blank && c == '\r');
    }
    return g_bytes_new(text, length);
}

static bool take_if_ours(fetch_session *h, GBytes *mail)
{
    g_autoptr(GBytes) header = header_of(mail);
    enum addressee addressee = addressee_of(header, h->fetch->address);
    if (addressee == ADDRESSEE_OTHER)
        return true;
    size_t size = g_bytes_get_size(mail);
    g_autoptr(GBytes) kept =
        size > LIMIT_MAIL_SIZE ? fetch_session_stub(header, (gint64)size) : g_bytes_ref(mail);
    return fetch_session_take(h, kept, addressee);
}

/* Whether the mail is to be remembered as dealt with. An old one needs no remembering. */
static bool deal_with(struct pass *pass, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_mtime < pass->fetch_session->fetch->since)
        return false;

    /* Mapped, so that of other people's mail and of huge mail only the header is read. */
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    if (file) {
        g_autoptr(GBytes) mail = g_mapped_file_get_bytes(file);
        return take_if_ours(pass->fetch_session, mail);
    }
    if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        pass->outrun = true;
    else
        fetch_session_note(pass->fetch_session, "%s; make that mail readable, or remove it",
                           error->message);
    return false;
}

/* Returns whether another pass is needed. */
static bool go_through(fetch_session *h, const char *maildir, json_object *place)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) paths = maildir_list(maildir, &error);
    if (!paths) {
        fetch_session_note(h, "%s; is %s a Maildir?", error->message, maildir);
        return false;
    }

    struct pass pass = {h, json_member(place, "seen", json_type_object), json_object_new_object(),
                        false};
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = lasting_name(paths->pdata[i]);
        if (json_member(pass.before, name, json_type_boolean) ||
            (!h->stopped && deal_with(&pass, paths->pdata[i])))
            json_set_bool(pass.after, name, true);
    }
    json_set(place, "seen", pass.after);
    return pass.outrun;
}

bool fetch_from_maildir(const struct fetch *fetch, const char *maildir, int *taken, GError **error)
{
    fetch_session *h = fetch_session_begin(fetch);
    json_object *place = fetch_session_place(h, maildir);
    bool unsettled = true;
    for (int i = 0; i < MOST_PASSES && unsettled && h->problems->len == 0; i++)
        unsettled = go_through(h, maildir, place);
    if (unsettled)
        fetch_session_note(h, "the mail in %s kept moving while it was read", maildir);
    return fetch_session_finish(h, taken, error);
}
