#include "office/match/news.h"

#include "report/report_context.h"

/* While a turn is judged there is no news: what the moderator says then goes into its report. */
static bool has_news(const match *m, const member *who)
{
    return m->play && !m->ledger.judging && member_is_insider(who) &&
           (who->board_changed ||
            report_context_has_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
}

bool news_is_waiting(const match *m)
{
    for (guint i = 0; i < m->members->len; i++)
        if (has_news(m, match_member(m, i)))
            return true;
    return false;
}

/* A moderator who also holds a seat, at the same address, gets the news once, as that seat. */
static bool hears_as_seat(const match *m, const member *who)
{
    return who->role == ROLE_MODERATOR && step_moderator_plays(m) &&
           g_str_equal(match_seat(m, who->seat)->address, who->address);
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
        if (!receipt && hears_as_seat(m, who)) {
            who->news_told = (int)m->play->journal->len;
            continue;
        }
        json_set(
            (receipt ? receipt : step_post(s, who, "news.md"))->context, "news",
            report_context_story(m->play->journal, (guint)who->news_told, step_viewer(m, who)));
        who->news_told = (int)m->play->journal->len;
    }
}
