#include "office/intake/intake.h"

#include "office/home/archive.h"
#include "office/home/each_match.h"
#include "office/intake/early.h"
#include "office/intake/routing.h"
#include "office/match/recovery.h"
#include "office/match/step_commit.h"
#include "office/match/tick.h"

typedef struct intake {
    office *office;
    GPtrArray *letters;
    routing routing;
} intake;

static bool read_inbox(intake *in, GError **error)
{
    office *o = in->office;
    g_autoptr(GPtrArray) paths = office_list_mail(o, "inbox", error);
    if (paths && paths->len > 0)
        office_expect_to_send(o);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GError) fault = NULL;
        crash_guard_enter_mail(o, paths->pdata[i]);
        letter *l = letter_read(o, paths->pdata[i], &fault);
        if (l)
            g_ptr_array_add(in->letters, l);
        if (l && routing_add(&in->routing, l, &fault)) {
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

/* A route that is never finished keeps its letter in the inbox. */
static void hold_early_letters(const match *m, GArray *visits)
{
    for (guint i = visits->len; i-- > 0;)
        if (early_for(m, g_array_index(visits, struct visit, i).letter))
            g_array_remove_index(visits, i);
}

static bool visit_match(office *o, const char *name, GArray *visits, GError **error)
{
    g_autoptr(step) s = step_open(o, name, error);
    if (!s || !recovery_check(s, error))
        return false;
    hold_early_letters(s->match, visits);
    if (!letter_forget_archived(s, error) || !take_letters(s, visits, error) ||
        !tick_match(s, error))
        return false;
    for (guint i = 0; i < visits->len; i++) {
        letter *l = g_array_index(visits, struct visit, i).letter;
        if (--l->routes == 0 && !archive_take(o, l->path, l->mail->identity, error))
            return false;
    }
    return true;
}

static bool visit_named(office *o, const char *name, void *visits, GError **error)
{
    return visit_match(o, name, g_tree_lookup(visits, name), error);
}

static bool shares_a_letter(const GArray *visits)
{
    for (guint i = 0; i < visits->len; i++)
        if (g_array_index(visits, struct visit, i).letter->routes > 1)
            return true;
    return false;
}

/* A letter's routes are counted off in memory, so matches that share one stay in this process. */
static void visit_all(office *o, GTree *visits, GHashTable *failed)
{
    g_autoptr(GPtrArray) linked = g_ptr_array_new();
    g_autoptr(GPtrArray) apart = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(visits); node; node = g_tree_node_next(node))
        g_ptr_array_add(shares_a_letter(g_tree_node_value(node)) ? linked : apart,
                        g_tree_node_key(node));
    each_match_in_turn(o, &(struct match_list){linked, visit_named, visits}, failed);
    each_match_at_once(o, &(struct match_list){apart, visit_named, visits}, failed);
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
    intake in = {o, letters, {o, visits}};
    g_autoptr(GError) error = NULL;
    if (!read_inbox(&in, &error)) {
        o->fetched = false;
        office_trouble(o, "mail", NULL, &error);
    }
    GHashTable *failed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    visit_all(o, visits, failed);
    return failed;
}
