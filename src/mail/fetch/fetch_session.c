#include "mail/fetch/fetch_session.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "mail/maildir.h"

enum {
    PROBLEMS_SHOWN = 5,
};

/*
 * A cursor that cannot be read is replaced by an empty one. That only fetches mail again, which
 * does no harm, so it is not an error.
 */
static json_object *load_cursor(const char *path)
{
    g_autofree char *text = file_read_text(path, NULL);
    g_autoptr(json_object) cursor = NULL;
    if (text && json_parse(text, NULL, &cursor, NULL) &&
        json_object_is_type(cursor, json_type_object))
        return g_steal_pointer(&cursor);
    return json_object_new_object();
}

fetch_session *fetch_session_begin(const struct fetch *fetch)
{
    fetch_session *h = g_new0(fetch_session, 1);
    h->fetch = fetch;
    h->cursor = load_cursor(fetch->cursor);
    h->saved_cursor = json_format(h->cursor);
    h->problems = g_ptr_array_new_with_free_func(g_free);
    return h;
}

json_object *fetch_session_place(fetch_session *h, const char *source)
{
    /*
     * The key includes our address. If the host corrects a mistyped address, fetching then starts
     * afresh, and finds the mail that it had passed over.
     */
    g_autofree char *name = g_utf8_make_valid(source, -1);
    g_autofree char *key = g_strdup_printf("%s in %s", h->fetch->address, name);
    if (!json_member(h->cursor, key, json_type_object))
        json_set(h->cursor, key, json_object_new_object());
    return json_member(h->cursor, key, json_type_object);
}

void fetch_session_save(fetch_session *h)
{
    g_autofree char *text = json_format(h->cursor);
    if (g_str_equal(text, h->saved_cursor))
        return;
    g_autoptr(GError) error = NULL;
    if (!file_replace(h->fetch->cursor, text, strlen(text), FILE_PRIVATE, &error)) {
        fetch_session_stop(h, error);
        return;
    }
    g_free(h->saved_cursor);
    h->saved_cursor = g_steal_pointer(&text);
}

void fetch_session_note(fetch_session *h, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(h->problems, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

/* The cause is put first in the list of problems, so that lesser ones cannot crowd it out. */
void fetch_session_stop(fetch_session *h, const GError *cause)
{
    if (!h->stopped)
        g_ptr_array_insert(h->problems, 0, g_strdup(cause->message));
    h->stopped = true;
}

bool fetch_session_take(fetch_session *h, GBytes *mail, enum addressee addressee)
{
    if (addressee == ADDRESSEE_UNSURE && !addressee_owns_bounce(mail, h->fetch->address))
        return true;
    g_autoptr(GError) error = NULL;
    if (!maildir_deliver(h->fetch->inbox, mail, h->fetch->now, &error)) {
        fetch_session_stop(h, error);
        return false;
    }
    h->taken++;
    return true;
}

GBytes *fetch_session_stub(GBytes *header, gint64 size)
{
    GString *stub = g_string_new(NULL);
    g_string_printf(stub, HEADER_OF_OVERSIZE ": %" G_GINT64_FORMAT "\n", size);
    g_string_append_len(stub, g_bytes_get_data(header, NULL), (gssize)g_bytes_get_size(header));
    return g_string_free_to_bytes(stub);
}

static bool report(const GPtrArray *problems, GError **error)
{
    if (problems->len == 0)
        return true;
    g_autoptr(GString) lines = g_string_new(problems->pdata[0]);
    for (guint i = 1; i < problems->len && i < PROBLEMS_SHOWN; i++)
        g_string_append_printf(lines, "\n%s", (char *)problems->pdata[i]);
    if (problems->len > PROBLEMS_SHOWN)
        g_string_append_printf(lines, "\nand %u more", problems->len - PROBLEMS_SHOWN);
    return fail(error, EX_TEMPFAIL, "%s", lines->str);
}

bool fetch_session_finish(fetch_session *h, int *taken, GError **error)
{
    fetch_session_save(h);
    *taken += h->taken;
    bool complete = report(h->problems, error);
    json_object_put(h->cursor);
    g_free(h->saved_cursor);
    g_ptr_array_unref(h->problems);
    g_free(h);
    return complete;
}
