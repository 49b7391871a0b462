#include "office/admin/status.h"

#include "office/home/archive.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/outbox.h"
#include "office/step/attendance.h"

char *status_describe_judge(const match *m)
{
    const struct ledger *ledger = &m->ledger;
    if (!ledger->judging || ledger->status != STATUS_RUNNING)
        return NULL;
    g_autofree char *since = clock_format_utc(MAX(ledger->closed, ledger->opened));
    if (match_moderator(m))
        return g_strdup_printf("the moderator, %s, to judge it, since %s",
                               match_moderator(m)->address, since);
    return g_strdup_printf("the host to judge it with \"moderate %s resolve now\", since %s",
                           m->name, since);
}

json_object *status_of_match(const match *m)
{
    const struct ledger *ledger = &m->ledger;
    json_object *status = json_object_new_object();
    json_set_string(status, "match", m->name);
    json_set_string(status, "game", m->game->name);
    json_set_string(status, "state", status_names.words[ledger->status]);
    json_set_int(status, "turn", ledger->turn);
    json_set_int(status, "open_seats", ledger->open_seats);
    json_set_bool(status, "judging", ledger->judging);
    json_take_string(status, "held_by", status_describe_judge(m));
    json_set(status, "phase", NULL);
    json_set(status, "deadline", NULL);
    json_set_string(status, "phase", m->play ? play_phase(m->play)->name : NULL);
    json_set_string(status, "trouble", *ledger->trouble ? ledger->trouble : NULL);
    if (ledger->status == STATUS_RUNNING && ledger->deadline != NEVER)
        json_take_string(status, "deadline", clock_format_utc(ledger->deadline));

    g_autoptr(view) public = m->play ? play_view(m->play, EVERYONE) : NULL;
    struct attendance roll = attendance_take(m);
    json_object *seats = json_set_array(status, "seats");
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        const member *who = match_seat(m, seat);
        json_object *item = json_append_object(seats);
        json_set_string(item, "name", who->name);
        json_set_bool(item, "asked", roll.asked[seat]);
        json_set_bool(item, "ready", roll.ready[seat] || !roll.asked[seat]);
        json_set_int(item, "score", public ? play_score(public, seat) : 0);
        json_set_bool(item, "bot", member_is_bot(who));
        json_set_bool(item, "autopilot", who->autopilot != AUTOPILOT_OFF);
    }
    return status;
}

G_GNUC_PRINTF(2, 3) static void add_line(json_object *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_append_string(lines, text);
}

static bool list_outbox(const office *o, const char *match_name, json_object *lines, GError **error)
{
    g_autoptr(GPtrArray) queue = outbox_list(o, error);
    int waiting = 0;
    int put_off = 0;
    gint64 oldest = NEVER;
    for (guint i = 0; queue && i < queue->len; i++) {
        const queued_mail *p = queue->pdata[i];
        if (match_name && !g_str_equal(p->match, match_name))
            continue;
        waiting++;
        put_off += p->tries > 0;
        oldest = MIN(oldest, p->queued);
    }
    g_autofree char *since = waiting ? clock_format_utc(MIN(oldest, o->now)) : NULL;
    if (waiting)
        add_line(lines, "%d mail%s in the outbox, the oldest since %s.", waiting,
                 waiting == 1 ? " waits" : "s wait", since);
    if (put_off)
        add_line(lines, "A server has put off %d of them; turnpost.log has its reasons.", put_off);
    return queue;
}

bool status_list_stuck(const office *o, const char *match_name, json_object *lines, GError **error)
{
    g_autoptr(GPtrArray) behind =
        list_outbox(o, match_name, lines, error) ? mirror_list_behind(o, error) : NULL;
    for (guint i = 0; behind && i < behind->len; i++)
        if (!match_name || g_str_equal(behind->pdata[i], match_name))
            add_line(lines, "The mirror of %s is behind.", (char *)behind->pdata[i]);
    if (!behind || match_name)
        return behind;

    g_autoptr(GPtrArray) inbox = office_list_mail(o, "inbox", error);
    g_autoptr(GPtrArray) aside = inbox ? archive_list_aside(o, error) : NULL;
    if (inbox && inbox->len > 0)
        add_line(lines, "%u mail%s in the inbox for the next run.", inbox->len,
                 inbox->len == 1 ? " waits" : "s wait");
    for (guint i = 0; aside && i < aside->len; i++)
        add_line(lines, "Set aside: %s", (char *)aside->pdata[i]);
    return aside;
}

json_object *status_of_home(const office *o, GError **error)
{
    g_autoptr(GPtrArray) names = match_names(o->home, error);
    g_autoptr(json_object) status = json_object_new_object();
    json_object *matches = json_set_array(status, "matches");
    json_object *stuck = json_set_array(status, "stuck");
    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GError) fault = NULL;
        g_autoptr(match) m = match_peek(o->home, names->pdata[i], &fault);
        if (m)
            json_object_array_add(matches, status_of_match(m));
        else
            json_append_string(stuck, fault->message);
    }
    return names && status_list_stuck(o, NULL, stuck, error) ? g_steal_pointer(&status) : NULL;
}
