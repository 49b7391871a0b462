#include "office/match/news.h"

#include "report/report_context.h"
#include "store/due.h"

/* While a turn is judged there is no news: what the moderator says then goes into its report. */
static bool has_news(const match *m, const member *who)
{
    return m->play && !m->ledger.judging && member_is_insider(who) && step_reports_to(m, who) &&
           (who->board_changed ||
            report_context_has_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
}

static bool can_wait_for_digest(const match *m, const member *who)
{
    const journal *j = m->play->journal;
    for (guint i = (guint)who->news_told; who->wants_digest && i < j->len; i++) {
        const struct entry *entry = journal_entry(j, i);
        if (entry_seen_by(entry, step_viewer(m, who)) &&
            !g_str_equal(entry->message.form, NEWS_OF_PRESS))
            return false;
    }
    return who->wants_digest && !who->board_changed;
}

gint64 news_due(const match *m)
{
    gint64 due = NEVER;
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (!has_news(m, who))
            continue;
        if (who->digest_due == 0 || !can_wait_for_digest(m, who))
            return DUE_AT_ONCE;
        due = MIN(due, who->digest_due);
    }
    return due;
}

static bool hold_for_digest(const step *s, member *who)
{
    if (!can_wait_for_digest(s->match, who))
        return false;
    if (who->digest_due == 0)
        who->digest_due = s->office->now + DAY;
    return s->office->now < who->digest_due;
}

void news_post(step *s)
{
    const match *m = s->match;
    for (guint i = 0; i < m->members->len; i++) {
        member *who = match_member(m, i);
        if (!has_news(m, who) || step_has_report(s, who))
            continue;
        if (who->board_changed) {
            step_post_report(s, who, POST_UPDATE);
            continue;
        }
        struct post *receipt = step_receipt(s, who);
        if (!receipt && hold_for_digest(s, who))
            continue;

        /* A moderator who also holds a seat gets the news once, as that seat. */
        if (receipt || !step_is_also_seat(m, who))
            json_set(
                (receipt ? receipt : step_post(s, who, "news.md"))->context, "news",
                report_context_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
        who->digest_due = 0;
        who->news_told = (int)m->play->journal->len;
    }
}
