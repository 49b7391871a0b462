#include "office/outgoing/envelope.h"

#include <string.h>

#include "base/error.h"

#define TO "Envelope-To: "
#define FOR "Envelope-For: "
#define FOR_ALL FOR "all\n"

static void append_bytes(GString *out, GBytes *bytes)
{
    g_string_append_len(out, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

GBytes *envelope_wrap(const char *to, GBytes *mail)
{
    GString *whole = g_string_new(NULL);
    g_string_printf(whole, TO "%s\n", to);
    append_bytes(whole, mail);
    return g_string_free_to_bytes(whole);
}

void envelope_add_header(GString *shared, int member_id, const char *to, GBytes *header)
{
    g_string_append_printf(shared, FOR "%d\n" TO "%s\n", member_id, to);
    append_bytes(shared, header);
}

void envelope_add_body(GString *shared, GBytes *body)
{
    append_bytes(g_string_append(shared, FOR_ALL), body);
}

static bool starts_with(GBytes *file, const char *start)
{
    return g_bytes_get_size(file) > strlen(start) &&
           memcmp(g_bytes_get_data(file, NULL), start, strlen(start)) == 0;
}

bool envelope_is_shared(GBytes *file)
{
    return starts_with(file, FOR);
}

/* The first line before `end` that starts so, or NULL. No line of a header is like ours. */
static const char *find_line(const char *at, const char *end, const char *start)
{
    const char *found = memmem(at, (size_t)(end - at), start, strlen(start));
    while (found && found > at && found[-1] != '\n')
        found = memmem(found + 1, (size_t)(end - found - 1), start, strlen(start));
    return found;
}

/* The file that the member would have had to itself. It is empty if the member has no part. */
static GBytes *own_file(GBytes *shared, int member_id)
{
    const char *start = g_bytes_get_data(shared, NULL);
    const char *end = start + g_bytes_get_size(shared);
    g_autofree char *label = g_strdup_printf(FOR "%d\n", member_id);
    const char *rest = find_line(start, end, FOR_ALL);
    const char *header = rest ? find_line(start, rest, label) : NULL;
    GString *own = g_string_new(NULL);
    if (header) {
        header += strlen(label);
        g_string_append_len(own, header, find_line(header, end, FOR) - header);
        rest += strlen(FOR_ALL);
        g_string_append_len(own, rest, end - rest);
    }
    return g_string_free_to_bytes(own);
}

GBytes *envelope_open(GBytes *file, int member_id, char **to, GError **error)
{
    g_autoptr(GBytes) own =
        envelope_is_shared(file) ? own_file(file, member_id) : g_bytes_ref(file);
    size_t size = 0;
    const char *data = g_bytes_get_data(own, &size);
    const char *end = starts_with(own, TO) ? memchr(data, '\n', size) : NULL;
    if (!end) {
        error_set(error, EX_DATAERR, "its first line does not name a recipient");
        return NULL;
    }
    size_t line_length = (size_t)(end - data);
    *to = g_strndup(data + strlen(TO), line_length - strlen(TO));
    return g_bytes_new_from_bytes(own, line_length + 1, size - line_length - 1);
}
