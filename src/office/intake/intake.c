#include "office/intake/intake.h"

#include "office/home/archive.h"
#include "office/home/ticket.h"
#include "office/intake/application.h"
#include "office/intake/letter_take.h"
#include "office/intake/script.h"
#include "office/intake/strangers.h"
#include "office/match/step_commit.h"
#include "office/match/tick.h"
#include "store/directory.h"

enum {
    MOST_APPLICATIONS_IN_A_MAIL = 3,
};

struct visit {
    letter *letter;
    enum route route;
};

typedef struct intake {
    office *office;
    GPtrArray *letters;
    GTree *visits; /* a match's name to its array of struct visit */
    GHashTable *failed;
} intake;

static void add_route(intake *in, letter *l, const char *match_name, enum route route)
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

static void route_by_ticket(intake *in, letter *l)
{
    for (guint i = 0; i < l->tickets->len && l->routes == 0; i++) {
        const char *name = g_array_index(l->tickets, struct ticket, i).match;
        if (*name && match_exists(in->office->home, name))
            add_route(in, l, name, ROUTE_BY_TICKET);
    }
}

static bool route_by_address(intake *in, letter *l, const char *address, GError **error)
{
    const home *h = in->office->home;
    g_autoptr(GPtrArray) names = directory_list(h, address ? address : "", error);
    for (guint i = 0; names && i < names->len; i++)
        if (match_exists(h, names->pdata[i]))
            add_route(in, l, names->pdata[i], ROUTE_BY_ADDRESS);
    return names;
}

static void route_applications(intake *in, letter *l)
{
    g_auto(script) lines = script_new(l->text);
    int most = l->routes + MOST_APPLICATIONS_IN_A_MAIL;
    for (const char *each; l->routes < most && (each = script_take(&lines));) {
        g_autofree char *name = application_match_in(in->office->home, each);
        if (name)
            add_route(in, l, name, ROUTE_BY_APPLICATION);
    }
}

static bool mentions_other_match(const intake *in, const letter *l)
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
static bool route_person(intake *in, letter *l, const char **fate, GError **error)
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

/* Adds the routes of a letter. If it has none, it is logged and archived at once. */
static bool route_letter(intake *in, letter *l, GError **error)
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

static bool read_inbox(intake *in, GError **error)
{
    office *o = in->office;
    g_autoptr(GPtrArray) paths = office_list_mail(o, "inbox", error);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GError) fault = NULL;
        crash_guard_enter_mail(o, paths->pdata[i]);
        letter *l = letter_read(o, paths->pdata[i], &fault);
        if (l)
            g_ptr_array_add(in->letters, l);
        if (l && route_letter(in, l, &fault)) {
            if (l->routes == 0)
                g_ptr_array_remove_index(in->letters, in->letters->len - 1);
            continue;
        }
        /* A mail that is unread or has a ticket may hold orders, so no deadline may pass yet. */
        o->fetched &= l && l->tickets->len == 0;
        if (l)
            l->routes++; /* a route that is never finished keeps it in the inbox */
        office_trouble(o, "mail", NULL, &fault);
    }
    return paths;
}

/*
 * Normally all of a match's letters share one commit. If runs have crashed in this match, it is
 * committed once before any letter and again after each. A crash while committing then happens with
 * the crash guard's note on the letter that caused it, or on the match if no letter did.
 */
static bool take_letters(step *s, const GArray *visits, GError **error)
{
    bool singly = s->caution != CAUTION_NONE;
    if (singly && !step_commit(s, error))
        return false;
    for (guint i = 0; i < visits->len; i++) {
        const struct visit *visit = &g_array_index(visits, struct visit, i);
        crash_guard_enter_mail(s->office, visit->letter->path);
        if (!letter_take(s, visit->letter, visit->route, error) ||
            (singly && !step_commit(s, error)))
            return false;
    }
    crash_guard_enter_match(s->office, s->match->name);
    return true;
}

static bool visit_match(office *o, const char *name, const GArray *visits, GError **error)
{
    g_autoptr(step) s = step_open(o, name, error);
    if (!s || !letter_forget_archived(s, error) || !take_letters(s, visits, error) ||
        !tick_match(s, error))
        return false;
    for (guint i = 0; i < visits->len; i++) {
        letter *l = g_array_index(visits, struct visit, i).letter;
        if (--l->routes == 0 && !archive_take(o, l->path, l->mail->identity, error))
            return false;
    }
    return true;
}

static gboolean visit_or_report(void *name, void *visits, void *data)
{
    intake *in = data;
    g_autoptr(GError) error = NULL;
    if (!visit_match(in->office, name, visits, &error)) {
        office_trouble(in->office, "match", name, &error);
        g_hash_table_add(in->failed, g_strdup(name));
    }
    return FALSE;
}

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

GHashTable *intake_run(office *o)
{
    g_autoptr(GPtrArray) letters = g_ptr_array_new_with_free_func((GDestroyNotify)letter_free);
    g_autoptr(GTree) visits =
        g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_array_unref);
    intake in = {o, letters, visits, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GError) error = NULL;
    if (!read_inbox(&in, &error)) {
        o->fetched = false;
        office_trouble(o, "mail", NULL, &error);
    }
    g_tree_foreach(visits, visit_or_report, &in);
    return in.failed;
}
