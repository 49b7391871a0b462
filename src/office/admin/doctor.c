/* Prints the doctor's findings, and examines the matches and mail that are held up. */
#include "office/admin/doctor.h"

#include <stdio.h>

#include "base/error.h"
#include "mail/maildir.h"
#include "office/admin/status.h"
#include "office/home/archive.h"
#include "office/intake/early.h"
#include "office/outgoing/hooks.h"
#include "office/outgoing/mirror.h"
#include "office/outgoing/outbox.h"

enum {
    LONGEST_WAIT = HOUR, /* for mail to be dealt with */
};

void doctor_say(doctor *d, enum verdict verdict, const char *format, ...)
{
    static const char *const labels[] = {
        [VERDICT_OK] = "ok", [VERDICT_NOTE] = "note", [VERDICT_FAULT] = "FAULT"};
    g_autoptr(GString) text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(text, format, arguments);
    va_end(arguments);
    text_replace(text, "\n", "\n       ");
    printf("%-6s %s\n", labels[verdict], text->str);
    fflush(stdout); /* the next finding may wait for a server */
    d->faults += verdict == VERDICT_FAULT;
}

void doctor_blame(doctor *d, GError **error)
{
    doctor_say(d, VERDICT_FAULT, "%s", (*error)->message);
    g_clear_error(error);
}

char *doctor_config_command(const doctor *d, const char *key, const char *value)
{
    g_autofree char *turnpost = office_command(d->office);
    g_autofree char *quoted = text_for_shell(value);
    return g_strdup_printf("%s config %s %s", turnpost, key, quoted);
}

/* The last commit is read, since the next one is made from it. */
static bool examine_match(doctor *d, const char *name, GError **error)
{
    g_autoptr(match) m = match_open(d->office->home, name, error);
    if (!m)
        return false;
    if (*m->ledger.trouble)
        return fail(error, EX_SOFTWARE, "it has paused itself; \"turnpost status %s\" says why",
                    name);
    g_autofree char *judge = status_describe_judge(m);
    if (judge)
        doctor_say(d, VERDICT_NOTE, "%s: turn %d waits for %s", name, m->ledger.turn, judge);
    if (m->ledger.turn == 0)
        return true;
    g_autoptr(json_object) record = match_record(m, m->ledger.turn - 1, error);
    return record;
}

static bool examine_matches(doctor *d, GError **error)
{
    g_autoptr(GPtrArray) names = match_names(d->office->home, error);
    guint sound = 0;
    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GError) fault = NULL;
        if (examine_match(d, names->pdata[i], &fault))
            sound++;
        else
            doctor_say(d, VERDICT_FAULT, "%s: %s", (char *)names->pdata[i], fault->message);
    }
    if (sound > 0)
        doctor_say(d, VERDICT_OK, "%u %s", sound,
                   sound == 1 ? "match opens, with its history"
                              : "matches open, with their histories");
    return names;
}

static bool examine_inbox(doctor *d, GError **error)
{
    g_autoptr(GPtrArray) paths = office_list_mail(d->office, "inbox", error);
    int late = 0;
    int early = 0;
    for (guint i = 0; paths && i < paths->len; i++) {
        if (d->office->now - maildir_arrival(paths->pdata[i]) <= LONGEST_WAIT)
            continue;
        if (early_mail_is_at(d->office, paths->pdata[i]))
            early++;
        else
            late++;
    }
    if (early > 0)
        doctor_say(d, VERDICT_NOTE, "%d mail%s in the inbox for a turn that a restore has undone",
                   early, early == 1 ? " waits" : "s wait");
    if (late > 0)
        doctor_say(d, VERDICT_FAULT,
                   "%d mail%s in the inbox for over an hour; \"turnpost run -v\" reads the inbox, "
                   "or says why not",
                   late, late == 1 ? " has waited" : "s have waited");
    return paths;
}

static bool examine_outbox(doctor *d, GError **error)
{
    g_autoptr(GPtrArray) queue = outbox_list(d->office, error);
    int late = 0;
    int put_off = 0;
    for (guint i = 0; queue && i < queue->len; i++) {
        const queued_mail *p = queue->pdata[i];
        put_off += p->tries > 0;
        late += p->tries == 0 && d->office->now - p->queued > LONGEST_WAIT;
    }
    if (late > 0)
        doctor_say(d, VERDICT_FAULT,
                   "%d mail%s in the outbox for over an hour; \"turnpost run -v\" sends the "
                   "outbox, or says why not",
                   late, late == 1 ? " has waited" : "s have waited");
    if (put_off > 0)
        doctor_say(d, VERDICT_NOTE,
                   "the server has put off %d mail%s, which later runs try again; turnpost.log has "
                   "its reasons",
                   put_off, text_plural(put_off));
    return queue;
}

static bool examine_aside(doctor *d, GError **error)
{
    g_autoptr(GPtrArray) aside = archive_list_aside(d->office, error);
    for (guint i = 0; aside && i < aside->len; i++)
        doctor_say(d, VERDICT_FAULT, "a mail is set aside; remove it once you have seen it:\n%s",
                   (char *)aside->pdata[i]);
    return aside;
}

static bool examine_mirrors(doctor *d, GError **error)
{
    g_autoptr(GPtrArray) behind = mirror_list_behind(d->office, error);
    for (guint i = 0; behind && i < behind->len; i++)
        doctor_say(d, VERDICT_NOTE,
                   "the mirror of %s is behind; \"turnpost run\" pushes to it, or says why not",
                   (char *)behind->pdata[i]);
    return behind;
}

/* A working login does not prove that mail moves, so this also looks at the last run's troubles. */
static bool last_run_moved_all_mail(doctor *d)
{
    g_autoptr(json_object) troubles = hooks_last_troubles(d->office);
    for (size_t i = 0; i < json_length(troubles); i++) {
        const char *kind = json_member_string(json_object_array_get_idx(troubles, i), "kind");
        if (g_strcmp0(kind, "fetching") != 0 && g_strcmp0(kind, "sending") != 0)
            continue;
        doctor_say(
            d, VERDICT_NOTE,
            "the last run had trouble %s mail, so deadlines may be waiting; \"turnpost run\" "
            "tries again, and says why if it fails",
            kind);
        return false;
    }
    return true;
}

void doctor_examine_work(doctor *d)
{
    g_autoptr(GError) error = NULL;
    if (!examine_matches(d, &error))
        doctor_blame(d, &error);

    int faults = d->faults;
    if (!examine_inbox(d, &error) || !examine_outbox(d, &error) || !examine_aside(d, &error) ||
        !examine_mirrors(d, &error))
        doctor_blame(d, &error);
    if (last_run_moved_all_mail(d) && d->faults == faults)
        doctor_say(d, VERDICT_OK, "no mail is stuck");
}
