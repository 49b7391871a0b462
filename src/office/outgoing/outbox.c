/*
 * The queue. A file is named QUEUED.UNIQUE.MATCH.MEMBER.KIND, with .TRIES.RETRY added once it has
 * been put off. envelope.h says what is in it.
 */
#include "office/outgoing/outbox.h"

#include "base/error.h"
#include "mail/maildir.h"
#include "mail/send/outgoing.h"
#include "office/outgoing/envelope.h"

#define DROPS "private/dropped"
#define NO_MATCH "_"

enum {
    FIRST_WAIT = 5 * MINUTE,
    LONGEST_WAIT = 4 * HOUR,
    MOST_DOUBLINGS = 10,
    FEWEST_SHARING = 8, /* for fewer the gain is small, and plain mails are easier to read */
    MOST_SHARING = 50,  /* since each is read with all the others' headers */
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

static char *owed_path(const office *o, const match *m, const member *to, enum mail_rank rank)
{
    g_autofree char *name = new_name(o, m->name, to->id, rank);
    return path_join("outbox", "new", name);
}

static bool owe_alone(const office *o, match *m, const struct addressee *reader, GBytes *body,
                      GError **error)
{
    g_autofree char *path = owed_path(o, m, reader->who, reader->rank);
    g_autoptr(GBytes) mail = outgoing_join(reader->header, body);
    g_autoptr(GBytes) whole = envelope_wrap(reader->who->address, mail);
    return match_owe(m, path, whole, error);
}

static bool owe_together(const office *o, match *m, const struct addressee *readers, guint count,
                         GBytes *body, GError **error)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        envelope_add_header(text, readers[i].who->id, readers[i].who->address, readers[i].header);
    envelope_add_body(text, body);
    g_autoptr(GBytes) file = g_string_free_to_bytes(text);
    for (guint i = 0; i < count; i++) {
        g_autofree char *path = owed_path(o, m, readers[i].who, readers[i].rank);
        if (!(i == 0 ? match_owe : match_owe_again)(m, path, file, error))
            return false;
    }
    return true;
}

/* With no way to send, each mail is about to be moved to sent/, where it must stand alone. */
bool outbox_owe(const office *o, match *m, const GArray *readers, GBytes *body, GError **error)
{
    bool can_send = office_setting(o, "smtp.url") || office_setting(o, "smtp.sendmail");
    for (guint i = 0, count; i < readers->len; i += count) {
        const struct addressee *next = &g_array_index(readers, struct addressee, i);
        guint left = readers->len - i;
        count = can_send && left >= FEWEST_SHARING ? MIN(left, MOST_SHARING) : 1;
        if (!(count > 1 ? owe_together(o, m, next, count, body, error)
                        : owe_alone(o, m, next, body, error)))
            return false;
    }
    return true;
}

bool outbox_put(const office *o, const char *to, enum mail_rank rank, GBytes *mail, GError **error)
{
    g_autofree char *name = new_name(o, NO_MATCH, 0, rank);
    g_autofree char *path = home_path(o->home, "outbox", "new", name);
    g_autoptr(GBytes) whole = envelope_wrap(to, mail);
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
    g_autoptr(GBytes) file = file_read(p->path, error);
    return file ? envelope_open(file, p->member_id, to, error) : NULL;
}

bool queued_mail_separate(const queued_mail *p, GError **error)
{
    g_autofree char *to = NULL;
    g_autoptr(GBytes) file = file_read(p->path, NULL);
    g_autoptr(GBytes) mail =
        file && envelope_is_shared(file) ? envelope_open(file, p->member_id, &to, NULL) : NULL;
    g_autoptr(GBytes) own = mail ? envelope_wrap(to, mail) : NULL;
    return !own || file_replace(p->path, g_bytes_get_data(own, NULL), g_bytes_get_size(own),
                                FILE_PRIVATE, error);
}

bool outbox_separate(const office *o, GError **error)
{
    g_autoptr(GPtrArray) queue = outbox_list(o, error);
    for (guint i = 0; queue && i < queue->len; i++)
        if (!queued_mail_separate(queue->pdata[i], error))
            return false;
    return queue;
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
