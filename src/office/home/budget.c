/*
 * An address's spending is a file, private/budgets/BUDGET/PERIOD/HASH, with a line "TIME CAUSE" for
 * each time. A period is as long as the budget's span, so only two are ever read, and older ones
 * are removed as a new one starts. Nothing is synced: a power cut can only make a budget more
 * generous.
 */
#include "office/home/budget.h"

#include "base/error.h"
#include "base/lock.h"
#include "base/tree.h"
#include "mail/address.h"

#define BUDGETS_FOLDER "private/budgets"

enum {
    MODERATORS_SHARES = 5,
    CAUSE_DIGITS = 16,
};

struct rule {
    const char *name; /* of its folder; NULL for a member's */
    size_t quota;     /* where a member has it */
    int in_a_mail, most;
    gint64 span;
    const char *deed; /* follows "may", with the number */
};

#define OF_MEMBER(field) NULL, offsetof(member, field)
#define OF_ADDRESS(name) name, 0, 0

static const struct rule table[BUDGETS] = {
    [BUDGET_MAILS] = {OF_MEMBER(proven), 0, 60, HOUR},
    [BUDGET_WARNINGS] = {OF_MEMBER(unproven), 0, 10, HOUR},
    [BUDGET_FRESH_HOURS] = {OF_MEMBER(spent.fresh_hours), 0, 2, DAY},
    [BUDGET_COMMANDS] = {OF_MEMBER(spent.commands), 50, 300, HOUR, "give at most # commands"},
    [BUDGET_PAGES] = {OF_MEMBER(spent.pages), 5, 60, HOUR, "ask for at most # pages"},
    [BUDGET_ATTACHMENTS] = {OF_MEMBER(spent.attachments), 2, 5, DAY,
                            "ask for at most # attachments"},
    [BUDGET_ADDRESSES] = {OF_MEMBER(spent.addresses), 10, 20, DAY, "give at most # addresses"},
    [BUDGET_RELAYS] = {OF_MEMBER(spent.relays), 5, 20, DAY, "say \"everywhere\" at most # times"},
    [BUDGET_PRESS] = {OF_MEMBER(spent.press), 20, 100, DAY, "hold at most # pieces of press"},
    [BUDGET_PRESS_MAILS] = {OF_MEMBER(spent.press_mails), 100, 200, DAY,
                            "send private press to at most # readers"},
    [BUDGET_PRESS_BYTES] = {OF_MEMBER(spent.press_bytes), 32000, 64000, DAY,
                            "hold at most # bytes of press"},

    [BUDGET_TICKETLESS] = {OF_ADDRESS("ticketless"), 10, HOUR},
    [BUDGET_OWN_QUESTIONS] = {OF_ADDRESS("own-questions"), 20, DAY},
    [BUDGET_QUESTIONS] = {OF_ADDRESS("questions"), 5, DAY},
    [BUDGET_HINTS] = {OF_ADDRESS("hints"), 1, (gint64)90 * DAY},
    [BUDGET_UNCONFIRMED] = {OF_ADDRESS("unconfirmed"), 5, DAY},
    [BUDGET_REQUESTS] = {OF_ADDRESS("requests"), 20, DAY},
    [BUDGET_OUTSIDERS] = {OF_ADDRESS("outsiders"), 10, DAY,
                          "have at most # new addresses written to"},
    [BUDGET_GUESTS] = {OF_ADDRESS("guests"), 100, DAY, "have at most # new addresses written to"},
    [BUDGET_MATCHES] = {OF_ADDRESS("matches"), 10, DAY, "make at most # matches"},

    [BUDGET_ALL_QUESTIONS] = {OF_ADDRESS("all-questions"), 500, DAY},
};

int budget_most(enum budget budget)
{
    return table[budget].most;
}

static bool refuse(const struct rule *rule, int most, bool is_mails, GError **error)
{
    g_autoptr(GString) deed = g_string_new(rule->deed);
    g_autofree char *number = most < 1000 ? g_strdup_printf("%d", most)
                                          : g_strdup_printf("%d,%03d", most / 1000, most % 1000);
    g_string_replace(deed, "#", number, 1);
    if (is_mails)
        return fail(error, EX_DATAERR, "one mail may %s", deed->str);
    return fail(error, EX_DATAERR, "your mails of one %s may %s; send this again later",
                rule->span == HOUR ? "hour" : "day", deed->str);
}

static struct quota *present_quota(member *who, const struct rule *rule, gint64 now)
{
    struct quota *quota = G_STRUCT_MEMBER_P(who, (glong)rule->quota);
    if (now < quota->since || now >= quota->since + rule->span)
        *quota = (struct quota){.since = now};
    return quota;
}

int budget_count(member *who, enum budget budget, gint64 now)
{
    return ++present_quota(who, &table[budget], now)->count;
}

bool budget_spend(struct mail_spending *mail, member *who, bool moderates, enum budget budget,
                  int amount, gint64 now, GError **error)
{
    const struct rule *rule = &table[budget];
    bool is_reading = budget == BUDGET_PAGES || budget == BUDGET_ATTACHMENTS;
    int shares = moderates && !is_reading ? MODERATORS_SHARES : 1;
    struct quota *quota = who ? present_quota(who, rule, now) : &(struct quota){0};
    if (mail->amounts[budget] + amount > rule->in_a_mail * shares)
        return refuse(rule, rule->in_a_mail * shares, true, error);
    if (quota->count + amount > rule->most * shares)
        return refuse(rule, rule->most * shares, false, error);
    mail->amounts[budget] += amount;
    quota->count += amount;
    return true;
}

static char *period_folder(const office *o, const struct rule *rule, int periods_ago)
{
    return g_strdup_printf("%s/" BUDGETS_FOLDER "/%s/%" G_GINT64_FORMAT, o->home->path, rule->name,
                           o->now / rule->span - periods_ago);
}

static char *hash_of(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

/* ada+1@ and ada+2@ fill one mailbox, so they share a budget. */
static char *file_in(const char *folder, const char *address)
{
    g_autofree char *mailbox = strchr(address, '@') ? address_without_plus(address) : NULL;
    g_autofree char *name = hash_of(mailbox ? mailbox : address);
    return path_join(folder, name);
}

/* How many were spent in the last span. `is_repeat` is set if one of them has this mark. */
static int count_spent(const office *o, const struct rule *rule, const char *address,
                       const char *mark, bool *is_repeat)
{
    int count = 0;
    for (int ago = 0; ago <= 1; ago++) {
        g_autofree char *folder = period_folder(o, rule, ago);
        g_autofree char *path = file_in(folder, address);
        g_autofree char *text = file_read_text(path, NULL);
        g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
        for (char **entry = lines; *entry; entry++) {
            if (ABS(o->now - g_ascii_strtoll(*entry, NULL, 10)) >= rule->span)
                continue;
            count++;
            *is_repeat |= mark && g_str_has_suffix(*entry, mark);
        }
    }
    return count;
}

int budget_left(const office *o, enum budget budget, const char *address)
{
    bool unused = false;
    return table[budget].most - count_spent(o, &table[budget], address, NULL, &unused);
}

/* What is left behind is only clutter, so a failure here is ignored. */
static void remove_old_periods(const office *o, const struct rule *rule)
{
    g_autofree char *folder = home_path(o->home, BUDGETS_FOLDER, rule->name);
    g_autoptr(GPtrArray) periods = folder_list(folder, NULL);
    for (guint i = 0; periods && i < periods->len; i++) {
        if (g_ascii_strtoll(periods->pdata[i], NULL, 10) >= o->now / rule->span - 1)
            continue;
        g_autofree char *period = path_join(folder, periods->pdata[i]);
        tree_remove(period, NULL);
    }
}

static bool note_spending(const office *o, const struct rule *rule, const char *address,
                          const char *mark, GError **error)
{
    g_autofree char *folder = period_folder(o, rule, 0);
    g_autofree char *path = file_in(folder, address);
    if (!file_exists(folder))
        remove_old_periods(o, rule);

    /* The line break comes first, so that a line which a full disk cut short spoils no other. */
    g_autofree char *entry = g_strdup_printf("\n%" G_GINT64_FORMAT " %s", o->now, mark ? mark : "");
    return folder_make(folder, FOLDER_PRIVATE, error) && file_append(path, entry, error);
}

bool budget_draw(const office *o, enum budget budget, const char *address, const char *cause,
                 bool *granted, GError **error)
{
    const struct rule *rule = &table[budget];
    g_autofree char *mark = cause ? hash_of(cause) : NULL;
    if (mark)
        mark[CAUSE_DIGITS] = '\0';

    /* Otherwise two processes could each be granted the last one. */
    g_autofree char *lock_path = home_path(o->home, BUDGETS_FOLDER ".lock");
    g_autoptr(file_lock) lock = file_lock_take(lock_path, LOCK_WAIT, error);
    if (!lock)
        return false;
    bool is_repeat = false;
    *granted = count_spent(o, rule, address, mark, &is_repeat) < rule->most || is_repeat;
    return !*granted || is_repeat || note_spending(o, rule, address, mark, error);
}

bool budget_require(const office *o, enum budget budget, const char *address, const char *cause,
                    GError **error)
{
    bool granted = false;
    return budget_draw(o, budget, address, cause, &granted, error) &&
           (granted || refuse(&table[budget], table[budget].most, false, error));
}
