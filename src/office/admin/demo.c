#include "office/admin/demo.h"

#include "base/error.h"
#include "engine/play/bot.h"
#include "engine/play/open_questions.h"
#include "engine/testing/seeded_match.h"
#include "mail/maildir.h"
#include "mail/read/incoming.h"
#include "office/founding/founding.h"
#include "office/founding/players.h"
#include "office/outgoing/outbox.h"
#include "office/run/run.h"

enum {
    MOST_TURNS = 5000,
};

static bool found(office *o, const struct demo *plan, GError **error)
{
    struct seats seats;
    seats_invent(&seats, plan->seats);
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    for (int seat = 0; seat < seats.count; seat++) {
        g_autofree char *text =
            g_strdup_printf("%s <%s@example.org>", seats.names[seat], seats.names[seat]);
        g_ptr_array_add(players, player_parse(text, NULL));
    }
    g_auto(GStrv) options = seeded_match_settings(plan->game, plan->settings);
    struct founding founding = {.name = DEMO_MATCH,
                                .game = plan->game->name,
                                .loaded = plan->game,
                                .players = players,
                                .settings = (const char *const *)options,
                                .secret = seeded_match_secret(plan->seed, 0)};
    g_autoptr(step) s = founding_make(o, &founding, NULL, error);
    return s;
}

/* Files each new mail of sent/ as read, and keeps the latest to each address. */
static bool collect_mail(const office *o, GHashTable *latest, GError **error)
{
    g_autoptr(GPtrArray) names = home_list(o->home, "sent/new", error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!strstr(name, "." DEMO_MATCH "."))
            continue;
        g_autofree char *path = home_path(o->home, "sent", "new", name);
        g_autofree char *seen = g_strdup_printf("%s/sent/cur/%s:2,S", o->home->path, name);
        char *to = NULL;
        g_autoptr(GBytes) mail = queued_mail_read(&(queued_mail){.path = path}, &to, error);
        if (!mail)
            return false;
        g_hash_table_insert(latest, to, incoming_read(mail, &(struct mail_host){.address = to}));
        if (!file_move(path, seen, error))
            return false;
    }
    return names;
}

static GBytes *write_reply(const office *o, const match *m, const member *who,
                           const incoming *report)
{
    g_autoptr(GPtrArray) lines = bot_write(m->play, who->seat, BOT_SENSIBLE);
    GString *mail = g_string_new(NULL);
    g_string_printf(mail,
                    "From: %s <%s>\nTo: %s\nSubject: Re: %s\nMessage-ID: <turn-%d.%.8s.%s>\n"
                    "In-Reply-To: <%s>\nContent-Type: text/plain; charset=utf-8\n\n",
                    who->name, who->address, o->address, report->subject, m->ledger.turn,
                    m->ledger.id, who->address, report->message_id);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(mail, "%s\n", (char *)lines->pdata[i]);
    g_string_append(mail, "done\n\n> " MAIL_FIRST_LINE "\n");
    return g_string_free_to_bytes(mail);
}

static bool reply_all(const office *o, const match *m, GHashTable *latest, GError **error)
{
    g_autofree char *inbox = home_path(o->home, "inbox");
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        const member *who = match_seat(m, seat);
        const incoming *report = g_hash_table_lookup(latest, who->address);
        g_autoptr(open_questions) questions = open_questions_new(m->play, seat);
        g_autoptr(GBytes) reply =
            report && open_questions_asked(questions) ? write_reply(o, m, who, report) : NULL;
        if (reply && !maildir_deliver(inbox, reply, o->now, error))
            return false;
    }
    return true;
}

static bool play_turn_by_mail(office *o, GHashTable *latest, int *turn, GError **error)
{
    g_autoptr(match) m = run_once(o, error) && collect_mail(o, latest, error)
                             ? match_peek(o->home, DEMO_MATCH, error)
                             : NULL;
    if (!m)
        return false;
    if (m->ledger.turn == *turn || m->ledger.turn > MOST_TURNS || o->status != EX_OK)
        return fail(error, EX_UNAVAILABLE,
                    "the demo stops at turn %d; it needs options under which the match ends by "
                    "itself, and a turn resolves once all are ready",
                    m->ledger.turn);
    *turn = m->ledger.status == STATUS_OVER ? MATCH_OVER : m->ledger.turn;

    /* Time must pass between turns, or the players would reach the hourly limit on mail. */
    o->now += 2 * MINUTE;
    return *turn == MATCH_OVER || reply_all(o, m, latest, error);
}

bool demo_play(office *o, const struct demo *plan, GError **error)
{
    if (office_fetches(o) || office_setting(o, "smtp.url") || office_setting(o, "smtp.sendmail"))
        return fail(error, EX_CONFIG,
                    "this home has a mail server, and the demo's players are invented; leave out "
                    "--home, and it plays in a new folder");
    if (!game_takes_seats(plan->game, plan->seats, error) || !found(o, plan, error))
        return false;
    g_autoptr(GHashTable) latest =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)incoming_free);
    for (int turn = 0; turn != MATCH_OVER;)
        if (!play_turn_by_mail(o, latest, &turn, error))
            return false;
    return true;
}
