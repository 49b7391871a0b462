#include "office/intake/letter_take.h"

#include "office/home/archive.h"
#include "office/home/budget.h"
#include "office/home/ticket.h"
#include "office/intake/application.h"
#include "office/intake/confirming.h"
#include "office/intake/repeats.h"
#include "office/intake/reply.h"
#include "office/outgoing/context.h"

/*
 * A reply may carry several tickets. The first valid one says who is writing, and the newest of
 * that member's says which turn they are answering.
 */
static member *find_holder(const match *m, const letter *l, int *turn)
{
    member *holder = NULL;
    for (guint i = 0; i < l->tickets->len && *turn < m->ledger.turn; i++) {
        const struct ticket *ticket = &g_array_index(l->tickets, struct ticket, i);
        member *who = ticket->turn > *turn ? ticket_holder(m, ticket) : NULL;
        if (who && (!holder || who == holder)) {
            holder = who;
            *turn = ticket->turn;
        }
    }
    return holder;
}

static void note_bounce(step *s, const letter *l, member *holder)
{
    const char *address = l->mail->bounced_address;
    member *who = holder || !address ? holder : match_find_person(s->match, address);
    if (who)
        who->bounced = true;
    letter_log(s, l,
               who ? "a bounce, noted for the moderator" : "a bounce of no mail of this match");
}

static enum answering count_unproven(step *s, const letter *l, member *who)
{
    enum answering answering =
        repeats_count(&who->unproven_streak, s->match, repeats_skim(s->match, l->text), false);
    if (answering == ANSWERING_STOPPED)
        letter_log(s, l, REPEATS_FATE);
    return answering;
}

/* The retired match that one of the letter's tickets names, or NULL. */
static const char *retired_match_of(const office *o, const letter *l)
{
    for (guint i = 0; i < l->tickets->len; i++) {
        const char *name = g_array_index(l->tickets, struct ticket, i).match;
        g_autofree char *repository = home_repository(o->home, name);
        if (*name && file_exists(repository) && !match_exists(o->home, name))
            return name;
    }
    return NULL;
}

static bool send_fresh_ticket(step *s, const letter *l, GError **error)
{
    member *who = match_find_person(s->match, l->mail->from);
    bool wanted =
        who && l->mail->vouched && (s->match->ledger.status != STATUS_OVER || l->tickets->len > 0);
    if (wanted &&
        !budget_draw(s->office, BUDGET_TICKETLESS, who->address, l->mail->identity, &wanted, error))
        return false;
    if (!wanted) {
        letter_log(s, l, "no good ticket; not answered");
        return true;
    }
    enum answering answering = count_unproven(s, l, who);
    if (answering == ANSWERING_STOPPED)
        return true;
    g_autoptr(json_object) context = json_object_new_object();
    json_set_bool(context, "last_answer", answering == ANSWERING_LAST);
    json_set_bool(context, "had_ticket", l->tickets->len > 0);
    json_set_string(context, "retired", retired_match_of(s->office, l));
    step_post_answer(s, who, "ticket.md", context, letter_id(l));
    letter_log(s, l, "no good ticket; a fresh one is sent");
    return true;
}

static void warn_of_other_sender(step *s, const letter *l, member *holder)
{
    bool own_address = member_has_address(holder, l->mail->from);
    letter_log(s, l,
               own_address ? "not vouched for; refused" : "not the ticket's address; refused");
    bool is_from_list = !own_address && l->mail->may_be_list && !repeats_skim(s->match, l->text);

    /* Whoever applied can apply again, but someone is waiting for a guest's answer. */
    bool is_own_application = member_is_applicant(holder) && holder->role != ROLE_INVITED &&
                              holder->role != ROLE_SUCCEEDING;
    if (is_from_list || is_own_application ||
        budget_count(holder, BUDGET_WARNINGS, l->arrived) > budget_most(BUDGET_WARNINGS))
        return;
    enum answering answering = count_unproven(s, l, holder);
    if (answering == ANSWERING_STOPPED)
        return;
    if (own_address && l->mail->names_other_server)
        office_warn(s->office,
                    "%s: a mail from %s is refused, since mail.authserv_id is not the name "
                    "on its results; \"turnpost doctor\" checks that setting",
                    s->match->name, l->mail->from);
    json_object *context = step_post(s, holder, "other-sender.md")->context;
    json_set_bool(context, "last_answer", answering == ANSWERING_LAST);
    bool insider = match_find_address(s->match, ROLE_SEAT, l->mail->from) ||
                   match_find_address(s->match, ROLE_MODERATOR, l->mail->from);
    json_set_bool(context, "applicant", member_is_applicant(holder));
    json_set_bool(context, "unvouched", own_address);
    json_set_bool(context, "from_insider", insider && !own_address);
    json_set_string(context, "sender", insider ? "" : l->mail->from);
    if (!insider && *l->mail->from && !member_is_applicant(holder)) {
        g_autofree char *command = g_strconcat("allow ", l->mail->from, NULL);
        context_set_code(context, "allow", command);
    }
}

bool letter_forget_archived(step *s, GError **error)
{
    json_object *taken = s->match->taken;
    size_t before = json_length(taken);
    for (size_t i = before; i-- > 0;) {
        const char *identity = json_string(json_object_array_get_idx(taken, i));
        if (!identity || archive_has(s->office, identity))
            json_object_array_del_idx(taken, i, 1);
    }
    return json_length(taken) == before || archive_sync(s->office, error);
}

bool letter_take(step *s, const letter *l, enum route route, GError **error)
{
    match *m = s->match;
    if (match_has_taken(m, l->mail->identity))
        return true;
    json_append_string(m->taken, l->mail->identity);

    int turn = NONE;
    member *holder = route == ROUTE_BY_TICKET ? find_holder(m, l, &turn) : NULL;
    if (l->mail->author == AUTHOR_BOUNCE)
        note_bounce(s, l, holder);
    else if (route == ROUTE_BY_APPLICATION)
        return application_read(s, l, error);
    else if (!holder)
        return send_fresh_ticket(s, l, error);
    else if (!member_has_address(holder, l->mail->from) || !l->mail->vouched)
        warn_of_other_sender(s, l, holder);
    else if (member_is_applicant(holder))
        return confirming_read(s, l, holder, error);
    else
        return reply_read(s, l, holder, turn, NULL, error);
    return true;
}
