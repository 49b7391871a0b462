#include "office/intake/routing.h"

#include "office/home/archive.h"
#include "office/home/ticket.h"
#include "office/intake/application.h"
#include "office/intake/script.h"
#include "office/intake/strangers.h"
#include "store/directory.h"

enum {
    MOST_APPLICATIONS_IN_A_MAIL = 3,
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
 * Routes a mail that a person wrote, once its ticket has been tried. A mail with no ticket may have
 * its question in the subject. Questions and applications count against the sender's daily limit.
 * `fate` is what the log says if the mail goes to no match.
 */
static bool route_person(routing *in, letter *l, const char **fate, GError **error)
{
    office *o = in->office;
    bool ticketed = l->routes > 0;
    bool admitted = false;
    bool says_more = !ticketed && !strangers_only_ask(o->home, l->text);
    if (!ticketed && !strangers_ask(o->home, l->text) && strangers_ask(o->home, l->mail->subject)) {
        g_free(l->text);
        l->text = g_strdup(l->mail->subject);
    }
    if (ticketed ? !mentions_other_match(in, l) : !strangers_ask(o->home, l->text)) {
        *fate = "from a stranger, and asks nothing; not answered";
        return ticketed || route_by_address(in, l, l->mail->from, error);
    }
    if (!strangers_admit(o, l, &admitted, error))
        return false;
    *fate = admitted ? "a question; answered" : "a question past the daily limit; not answered";
    if (admitted && !ticketed && !strangers_answer(o, l, error))
        return false;
    if (admitted)
        route_applications(in, l);

    /* The other lines may be orders with no ticket. The sender's matches will say so. */
    return !says_more || l->routes > 0 || route_by_address(in, l, l->mail->from, error);
}

bool routing_add(routing *in, letter *l, GError **error)
{
    office *o = in->office;
    const incoming *mail = l->mail;
    const char *fate = "delivered before; it counts once";
    g_autofree char *name = letter_name(l);
    bool fresh = !archive_has(o, mail->identity);
    if (fresh && mail->refusal && !archive_copy_aside(o, l->path, mail->refusal, error))
        return false;

    if (fresh && mail->author != AUTHOR_ROBOT)
        route_by_ticket(in, l);
    if (fresh && mail->author == AUTHOR_PERSON && !route_person(in, l, &fate, error))
        return false;
    if (fresh && mail->author != AUTHOR_PERSON)
        fate = "written by a program; not answered";
    if (fresh && mail->author == AUTHOR_BOUNCE && l->routes == 0 &&
        !route_by_address(in, l, mail->bounced_address, error))
        return false;

    if (l->routes > 0)
        return true;
    office_log(o, "%s: %s%s%s%s", name, fate, mail->robot_sign ? " (" : "",
               mail->robot_sign ? mail->robot_sign : "", mail->robot_sign ? ")" : "");
    return archive_take(o, l->path, mail->identity, error);
}
