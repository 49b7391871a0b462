/*
 * The queue. A file is named QUEUED.UNIQUE.MATCH.MEMBER.KIND, with .TRIES.RETRY added once it has
 * been put off, and its first line names its recipient.
 */
#include "office/outgoing/outbox.h"

#include "base/error.h"
#include "mail/maildir.h"

#define ENVELOPE "Envelope-To: "
#define DROPS "private/dropped"
#define NO_MATCH "_"

enum {
    FIRST_WAIT = 5 * MINUTE,
    LONGEST_WAIT = 4 * HOUR,
    MOST_DOUBLINGS = 10,
};

enum name_part {
    PART_QUEUED,
    PART_UNIQUE,
    PART_MATCH,
    PART_MEMBER,
    PART_KIND,
    PART_TRIES,
    PART_RETRY,
    PART_COUNT,
};

static const char *const kinds[RANKS] = {
    [RANK_REPORT] = "report", [RANK_MEMBER] = "mail", [RANK_OUTSIDER] = "outside"};

static char *new_name(const office *o, const char *match_name, int member_id, enum mail_rank rank)
{
    return g_strdup_printf("%" G_GINT64_FORMAT ".%" G_GINT64_FORMAT "R%08x.%s.%d.%s", o->now,
                           g_get_real_time(), g_random_int(), match_name, member_id, kinds[rank]);
}

static GBytes *in_envelope(const char *to, GBytes *mail)
{
    GString *whole = g_string_new(NULL);
    g_string_printf(whole, ENVELOPE "%s\n", to);
    g_string_append_len(whole, g_bytes_get_data(mail, NULL), (gssize)g_bytes_get_size(mail));
    return g_string_free_to_bytes(whole);
}

bool outbox_owe(const office *o, match *m, const member *to, enum mail_rank rank, GBytes *mail,
                GError **error)
{
    g_autofree char *name = new_name(o, m->name, to->id, rank);
    g_autofree char *path = path_join("outbox", "new", name);
    g_autoptr(GBytes) whole = in_envelope(to->address, mail);
    return match_owe(m, path, whole, error);
}

bool outbox_put(const office *o, const char *to, enum mail_rank rank, GBytes *mail, GError **error)
{
    g_autofree char *name = new_name(o, NO_MATCH, 0, rank);
    g_autofree char *path = home_path(o->home, "outbox", "new", name);
    g_autoptr(GBytes) whole = in_envelope(to, mail);
    return file_replace(path, g_bytes_get_data(whole, NULL), g_bytes_get_size(whole), FILE_PRIVATE,
                        error);
}

static void queued_mail_free(void *data)
{
    g_free(((queued_mail *)data)->path);
    g_free(data);
}

static queued_mail *queued_mail_new(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_auto(GStrv) parts = g_strsplit(name, ".", -1);
    guint count = g_strv_length(parts);
    queued_mail *p = g_new0(queued_mail, 1);
    p->path = g_strdup(path);
    p->queued = maildir_arrival(path);
    p->rank = RANK_MEMBER;
    for (enum mail_rank rank = 0; count > PART_KIND && rank < RANKS; rank++)
        if (g_str_equal(parts[PART_KIND], kinds[rank]))
            p->rank = rank;
    if (count > PART_KIND && !g_str_equal(parts[PART_MATCH], NO_MATCH)) {
        g_strlcpy(p->match, parts[PART_MATCH], sizeof p->match);
        text_to_int(parts[PART_MEMBER], &p->member_id);
        p->holds_deadline = count == PART_TRIES && p->rank == RANK_REPORT;
    }
    if (count == PART_COUNT) {
        text_to_int(parts[PART_TRIES], &p->tries);
        p->retry_at = g_ascii_strtoll(parts[PART_RETRY], NULL, 10);
    }
    return p;
}

GPtrArray *outbox_list(const office *o, GError **error)
{
    g_autoptr(GPtrArray) paths = office_list_mail(o, "outbox", error);
    GPtrArray *queue = paths ? g_ptr_array_new_with_free_func(queued_mail_free) : NULL;
    for (guint i = 0; paths && i < paths->len; i++)
        g_ptr_array_add(queue, queued_mail_new(paths->pdata[i]));
    return queue;
}

GBytes *queued_mail_read(const queued_mail *p, char **to, GError **error)
{
    g_autoptr(GBytes) whole = file_read(p->path, error);
    if (!whole)
        return NULL;
    size_t size = 0;
    const char *data = g_bytes_get_data(whole, &size);
    const char *end = size > strlen(ENVELOPE) ? memchr(data, '\n', size) : NULL;
    if (!end || memcmp(data, ENVELOPE, strlen(ENVELOPE)) != 0) {
        error_set(error, EX_DATAERR, "its first line does not name a recipient");
        return NULL;
    }
    size_t line_length = (size_t)(end - data);
    *to = g_strndup(data + strlen(ENVELOPE), line_length - strlen(ENVELOPE));
    return g_bytes_new_from_bytes(whole, line_length + 1, size - line_length - 1);
}

bool queued_mail_defer(const office *o, const queued_mail *p, GError **error)
{
    g_autofree char *name = g_path_get_basename(p->path);
    for (int dots = 0; p->tries > 0 && dots < PART_COUNT - PART_TRIES; dots++)
        *strrchr(name, '.') = '\0';
    gint64 wait = MIN((gint64)FIRST_WAIT << CLAMP(p->tries, 0, MOST_DOUBLINGS), LONGEST_WAIT);
    g_autofree char *later = g_strdup_printf("%s/outbox/cur/%s.%d.%" G_GINT64_FORMAT, o->home->path,
                                             name, p->tries + 1, o->now + wait);
    return file_move(p->path, later, error);
}

bool outbox_holds_reports(office *o, const char *match_name)
{
    if (!o->unsent) {
        g_autoptr(GPtrArray) queue = outbox_list(o, NULL);
        if (!queue)
            return true;
        o->unsent = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < queue->len; i++)
            if (((const queued_mail *)queue->pdata[i])->holds_deadline)
                g_hash_table_add(o->unsent,
                                 g_strdup(((const queued_mail *)queue->pdata[i])->match));
    }
    return g_hash_table_contains(o->unsent, match_name);
}

static char *drop_name(const char *match_name, int member_id)
{
    return g_strdup_printf("%s.%d", match_name, member_id);
}

bool outbox_owe_drop(match *m, int member_id, GError **error)
{
    g_autofree char *name = drop_name(m->name, member_id);
    g_autofree char *path = path_join(DROPS, name);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    return match_owe(m, path, nothing, error);
}

bool outbox_drop(const office *o, GError **error)
{
    g_autoptr(GPtrArray) drops = home_list(o->home, DROPS, error);
    if (!drops || drops->len == 0)
        return drops;
    g_autoptr(GPtrArray) queue = outbox_list(o, error);
    for (guint i = 0; queue && i < queue->len; i++) {
        const queued_mail *p = queue->pdata[i];
        g_autofree char *name = drop_name(p->match, p->member_id);
        if (g_ptr_array_find_with_equal_func(drops, name, g_str_equal, NULL) &&
            !file_remove(p->path, error))
            return false;
    }
    g_autofree char *fresh = home_path(o->home, "outbox", "new");
    g_autofree char *deferred = home_path(o->home, "outbox", "cur");
    if (!queue || !file_sync(fresh, error) || !file_sync(deferred, error))
        return false;
    for (guint i = 0; i < drops->len; i++) {
        g_autofree char *path = home_path(o->home, DROPS, drops->pdata[i]);
        if (!file_remove(path, error))
            return false;
    }
    return true;
}
