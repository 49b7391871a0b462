#include "office/intake/routing.h"

#include "office/commands/command.h"
#include "office/home/archive.h"
#include "office/home/person.h"
#include "office/home/ticket.h"
#include "office/intake/application.h"
#include "office/intake/creating.h"
#include "office/intake/newcomers.h"
#include "office/intake/script.h"
#include "office/intake/strangers.h"
#include "store/directory.h"

enum {
    MOST_APPLICATIONS_IN_A_MAIL = 3,
    WORDS_IN_JOIN = 4, /* join MATCH as SEAT */
};

static void add_route(routing *in, letter *l, const char *match_name, enum route route)
{
    GArray *visits = g_tree_lookup(in->visits, match_name);
    if (!visits) {
        visits = g_array_new(FALSE, FALSE, sizeof(struct visit));
        g_tree_insert(in->visits, g_strdup(match_name), visits);
    }
    if (visits->len > 0 && g_array_index(visits, struct visit, visits->len - 1).letter == l)
        return;
    g_array_append_vals(visits, &(struct visit){l, route}, 1);
    l->routes++;
}

static void route_by_ticket(routing *in, letter *l)
{
    for (guint i = 0; i < l->tickets->len && l->routes == 0; i++) {
        const char *name = g_array_index(l->tickets, struct ticket, i).match;
        if (*name && match_exists(in->office->home, name))
            add_route(in, l, name, ROUTE_BY_TICKET);
    }
}

static bool route_by_address(routing *in, letter *l, const char *address, GError **error)
{
    const home *h = in->office->home;
    g_autoptr(GPtrArray) names = directory_list(h, address ? address : "", error);
    for (guint i = 0; names && i < names->len; i++)
        if (match_exists(h, names->pdata[i]))
            add_route(in, l, names->pdata[i], ROUTE_BY_ADDRESS);
    return names;
}

static void route_applications(routing *in, letter *l)
{
    g_auto(script) lines = script_new(l->text);
    int most = l->routes + MOST_APPLICATIONS_IN_A_MAIL;
    for (const char *each; l->routes < most && (each = script_take(&lines));) {
        g_autofree char *name = application_match_in(in->office->home, each);
        if (name)
            add_route(in, l, name, ROUTE_BY_APPLICATION);
    }
}

static bool mentions_other_match(const routing *in, const letter *l)
{
    g_auto(script) lines = script_new(l->text);
    for (const char *each; (each = script_take(&lines));) {
        g_autofree char *name = application_match_in(in->office->home, each);
        if (name)
            return true;
    }
    return false;
}

/*
 * A mail with no ticket and no question gets one answer at most, however many matches know its
 * sender.
 */
static bool route_by_sender(routing *in, letter *l, bool may_hint, const char **fate,
                            GError **error)
{
    office *o = in->office;
    g_autoptr(GPtrArray) unreadable = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) places = person_places(o, l->mail->from, unreadable, error);
    bool sent = false;
    if (!places)
        return false;
    const char *address = person_address_on_file(places, l->mail->from);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < places->len; i++)
        if (g_str_equal(((const place *)places->pdata[i])->who->address, address))
            g_ptr_array_add(own, ((const place *)places->pdata[i])->match->name);

    /* A match that cannot be read keeps the mail in the inbox until it can. */
    if (own->len == 1 || (own->len == 0 && unreadable->len > 0)) {
        add_route(in, l, own->len == 1 ? own->pdata[0] : unreadable->pdata[0], ROUTE_BY_ADDRESS);
    } else if (own->len > 1) {
        if (!strangers_list_matches(o, l, address, &sent, error))
            return false;
        *fate = sent ? "no ticket; the sender's matches are listed" : "no ticket; not answered";
    } else if (may_hint && newcomer_asks(l)) {
        if (!strangers_give_hint(o, l, &sent, error))
            return false;
        *fate = sent ? "a newcomer's sentence; the help is sent"
                     : "a newcomer's sentence; not answered again";
    }
    return true;
}

static bool has_proper_join(const char *text)
{
    g_auto(script) lines = script_new(text);
    for (const char *each; (each = script_take(&lines));) {
        g_auto(GStrv) words = command_words(each);
        if (starts_with_words(each, "join") && g_strv_length(words) == WORDS_IN_JOIN)
            return true;
    }
    return false;
}

/* A request to join or watch must be confirmed, so there is no harm in taking a sentence for one.
 */
static void read_sentence_as_request(const office *o, letter *l)
{
    char *meant = has_proper_join(l->text) ? NULL : newcomer_join_line(o->home, l->text);
    if (!meant && !strangers_ask(o->home, l->text))
        meant = newcomer_watch_line(o->home, l->text);
    if (meant) {
        g_free(l->text);
        l->text = meant;
    }
}

/*
 * Routes a mail that a person wrote, once its ticket has been tried. A mail with no ticket may have
 * its question in the subject. Questions and applications count against the sender's daily limit.
 * `fate` is what the log says if the mail goes to no match.
 */
static bool route_person(routing *in, letter *l, const char **fate, GError **error)
{
    office *o = in->office;
    bool ticketed = l->routes > 0;
    bool admitted = false;
    bool lists_matches = false;
    if (!ticketed)
        read_sentence_as_request(o, l);
    bool says_more = !ticketed && !strangers_only_ask(o->home, l->text);
    if (!ticketed && !strangers_ask(o->home, l->text) && strangers_ask(o->home, l->mail->subject)) {
        g_free(l->text);
        l->text = g_strdup(l->mail->subject);
    }
    if (ticketed ? !mentions_other_match(in, l) : !strangers_ask(o->home, l->text)) {
        *fate = "from a stranger, and asks nothing; not answered";
        return ticketed || route_by_sender(in, l, true, fate, error);
    }
    if (!strangers_admit(o, l, &admitted, error))
        return false;
    *fate = admitted ? "a question; answered" : "a question past the daily limit; not answered";
    if (admitted && !ticketed && !strangers_answer(o, l, &lists_matches, error))
        return false;
    if (admitted)
        route_applications(in, l);

    /* The other lines may be orders with no ticket. The sender's matches will say so. */
    return !says_more || lists_matches || l->routes > 0 ||
           route_by_sender(in, l, false, fate, error);
}

static bool route_fresh(routing *in, letter *l, const char **fate, GError **error)
{
    office *o = in->office;
    const incoming *mail = l->mail;
    *fate = NULL;
    if (mail->refusal && !archive_copy_aside(o, l->path, mail->refusal, error))
        return false;
    if (mail->author == AUTHOR_PERSON && !creating_read(o, l, fate, error))
        return false;
    if (*fate)
        return true;

    if (mail->author != AUTHOR_ROBOT)
        route_by_ticket(in, l);
    if (mail->author == AUTHOR_PERSON)
        return route_person(in, l, fate, error);
    *fate = "written by a program; not answered";
    return mail->author != AUTHOR_BOUNCE || l->routes > 0 ||
           route_by_address(in, l, mail->bounced_address, error);
}

bool routing_add(routing *in, letter *l, GError **error)
{
    office *o = in->office;
    const incoming *mail = l->mail;
    const char *fate = "delivered before; it counts once";
    g_autofree char *name = letter_name(l);
    if (!archive_has(o, mail->identity) && !route_fresh(in, l, &fate, error))
        return false;
    if (l->routes > 0)
        return true;
    office_log(o, "%s: %s%s%s%s", name, fate, mail->robot_sign ? " (" : "",
               mail->robot_sign ? mail->robot_sign : "", mail->robot_sign ? ")" : "");
    return archive_take(o, l->path, mail->identity, error);
}
