#include "office/outgoing/context.h"

#include "history/history_files.h"
#include "mail/send/outgoing.h"
#include "office/home/budget.h"
#include "office/outgoing/publishing.h"
#include "office/step/attendance.h"
#include "report/digest.h"
#include "report/orders.h"
#include "report/report_context.h"
#include "report/shorten.h"

member context_stand_in(enum role role)
{
    return (member){.id = NONE, .role = role, .seat = NONE, .welcomed = true};
}

const char *context_zone(const match *m, const member *who)
{
    return who && *who->zone ? who->zone : m->terms.zone;
}

char *context_mailto(const office *o, const char *subject, const char *ticket)
{
    g_autofree char *address = g_uri_escape_string(o->address, "@", FALSE);
    g_autofree char *escaped = g_uri_escape_string(subject, NULL, FALSE);
    return g_strdup_printf("mailto:%s?subject=%s%%20%%5B%s%%5D", address, escaped, ticket);
}

static void add_clock(json_object *context, const match *m, const member *who)
{
    const struct ledger *ledger = &m->ledger;
    bool timed = ledger->status == STATUS_RUNNING && ledger->deadline != NEVER;
    const char *zone = context_zone(m, who);
    json_take_string(context, "deadline",
                     timed ? clock_format_local(ledger->deadline, zone) : NULL);
    if (timed && m->terms.grace > 0)
        json_take_string(context, "grace_ends",
                         clock_format_local(ledger->deadline + m->terms.grace, zone));
    bool paused = ledger->status == STATUS_PAUSED;
    json_set_bool(context, "dormant", paused && ledger->pause == PAUSE_DORMANT);
    json_set_bool(context, "paused_by_agreement", paused && ledger->pause == PAUSE_AGREED);
    if (ledger->judging && ledger->closed > 0)
        json_take_string(context, "closed", clock_format_local(ledger->closed, zone));
    json_set_bool(context, "early", m->terms.early);
    json_take_string(context, "settle",
                     m->terms.settle ? clock_format_span(m->terms.settle) : NULL);
    json_set_bool(context, "must_wait", m->terms.missed == MISSED_WAIT);
    json_set_bool(context, "bot_fills_in", m->terms.missed == MISSED_BOT);
}

char *context_thread(const match *m, const member *who)
{
    if (!m->play)
        return NULL;
    struct phrase turn = {0};
    if (m->ledger.status != STATUS_OVER)
        phrase_add(&turn, ", turn %d", m->ledger.turn);
    return g_strdup_printf("Re: %s%s: %s%s", m->name, turn.text, play_title(m->play).text,
                           who->role == ROLE_MODERATOR ? " (for the moderator)" : "");
}

static bool is_also_moderator(const match *m, const member *who)
{
    return match_moderator(m) && g_str_equal(match_moderator(m)->address, who->address);
}

void context_add_match(json_object *context, const office *o, const match *m, const member *who)
{
    const struct ledger *ledger = &m->ledger;
    json_set_string(context, "host", o->address);
    json_set_string(context, "match", m->name);
    json_set_string(context, "game", m->game->name);
    json_set_int(context, "turn", ledger->turn);
    json_set_int(context, "last_turn", ledger->turn - 1);
    json_take_string(context, "thread", context_thread(m, who));
    json_set_string(context, "commit", ledger->head);
    json_take_string(context, "history", terms_history_link(&m->terms));
    json_take_string(context, "site", publishing_link(o, m));
    json_set_int(context, "open_seats", ledger->open_seats);
    json_set_int(context, "free_seats", match_free_seats(m));
    json_set_bool(context, "has_free_seats", match_free_seats(m) > 0);
    json_set_string(context, "trouble", step_viewer(m, who) == MODERATOR ? ledger->trouble : "");
    json_set_bool(context, "scripted", m->game->source);
    json_set_bool(context, "has_notation", m->game->notation);
    if (m->game->notation)
        context_set_code(context, "plan_example", m->game->notation->plan_example);
    if (who->role == ROLE_MODERATOR && g_str_has_prefix(ledger->trouble, GAME_SCRIPT ":"))
        json_take_string(context, "trouble_place",
                         g_strndup(ledger->trouble, strcspn(ledger->trouble, " ") - 1));
    json_set_bool(context, "judging", ledger->judging);
    for (int status = 0; status < status_names.word_count; status++)
        json_set_bool(context, status_names.words[status], (int)ledger->status == status);
    add_clock(context, m, who);
    json_set_bool(context, "deadline_passed", ledger->overdue);

    json_set_string(context, "name", who->name);
    json_set_bool(context, "is_seat", who->role == ROLE_SEAT);
    json_set_bool(context, "is_moderator", who->role == ROLE_MODERATOR);
    json_set_bool(context, "moderates", is_also_moderator(m, who));
    json_set_bool(context, "is_watcher", who->role == ROLE_WATCHER);
    json_set_bool(context, "autopilot", who->autopilot != AUTOPILOT_OFF);
    json_set_bool(context, "autopilot_for_misses", who->autopilot == AUTOPILOT_MISSED);
}

static const char *readiness(const struct attendance *roll, int seat)
{
    if (!roll->asked[seat])
        return "not asked";
    if (roll->ready[seat])
        return "ready";
    return roll->answered[seat] ? "wants the full time" : "not ready";
}

static const char *holder(const member *seat)
{
    if (member_is_bot(seat))
        return seat->vacant ? "bot, open to joiners" : "bot";
    return seat->autopilot ? "autopilot" : "player";
}

void context_add_seats(json_object *context, const match *m, const member *who)
{
    bool oversees = !who || step_viewer(m, who) == MODERATOR;
    bool shown = oversees || m->terms.waiting == WAITING_SHOWN;
    bool moderates = !who || who->role == ROLE_MODERATOR;
    bool is_masked = step_hides_players(m, who);
    struct attendance roll = attendance_take(m);
    json_object *seats = json_object_new_array();
    for (int i = 0; i < match_seat_count(m); i++) {
        const member *seat = match_seat(m, i);
        json_object *row = json_append_object(seats);
        json_set_string(row, "seat", seat->name);
        const char *held_by = shown || !seat->autopilot ? holder(seat) : "player";
        json_set_string(row, "holder", is_masked && !seat->vacant ? "hidden" : held_by);
        json_set_string(row, "readiness", shown || seat == who ? readiness(&roll, i) : "hidden");
        json_set_bool(row, "late", moderates && shown && seat->late);
        json_set_bool(row, "bounced", moderates && !is_masked && seat->bounced);
    }
    context_set_list(context, "seats", seats);
}

void context_add_people(json_object *context, const match *m, const member *reader)
{
    static const char *const standings[] = {
        [ROLE_SEAT] = "plays",
        [ROLE_MODERATOR] = "moderates",
        [ROLE_WATCHER] = "watches",
        [ROLE_INVITED] = "is invited, and has not answered",
        [ROLE_SUCCEEDING] = "is asked to moderate, and has not answered",
        [ROLE_AWAITING] = "asks for a seat, and waits for \"approve\" or \"decline\"",
    };
    json_object *people = json_object_new_array();
    g_autoptr(GPtrArray) members = match_members_by_arrival(m);
    for (guint i = 0; i < members->len; i++) {
        const member *who = members->pdata[i];

        /*
         * When a seat changes hands, the name that comes or goes would be seen to be that seat's.
         */
        bool is_hidden = who->role == ROLE_SEAT && step_hides_players(m, reader);
        if (member_is_bot(who) || !standings[who->role] || is_hidden)
            continue;
        json_object *row = json_append_object(people);
        json_set_string(row, "person", who->role == ROLE_MODERATOR ? "" : member_own_name(who));
        json_set_string(row, "address", who->address);
        json_set_string(row, "standing", standings[who->role]);
        json_set_bool(row, "unconfirmed", who->unconfirmed);
    }
    context_set_list(context, "people", people);
}

/* Every receipt repeats the sheet, so a huge one would make a huge answer to a mail of one word. */
static void add_short_sheet(json_object *context, const open_questions *questions)
{
    orders_add_sheet(context, questions);
    const char *sheet = json_member_string(context, "sheet");
    if (sheet)
        json_take_string(context, "sheet",
                         shorten_markdown(sheet, MOST_SHEET_BYTES_SHOWN, CONTEXT_SHORTENED));
}

void context_add_sheet(json_object *context, const match *m, const member *who)
{
    if (!m->play || who->role != ROLE_SEAT || play_over(m->play))
        return;
    g_autoptr(open_questions) questions = open_questions_new(m->play, who->seat);
    add_short_sheet(context, questions);
}

void context_add_forecast(json_object *context, const match *m, const member *who)
{
    if (!m->play || who->role != ROLE_SEAT || play_over(m->play))
        return;
    g_autoptr(open_questions) questions = open_questions_new(m->play, who->seat);
    orders_add_forecast(context, questions);
}

/* A seat with only optional questions, or none, gets the board when it must decide or asks. */
static void abridge_report(json_object *context, const match *m, const member *who,
                           enum post_kind kind)
{
    bool is_new = m->ledger.turn == 1 || !who->welcomed;
    bool is_whole =
        is_new || who->wants_reference || json_member(context, "board_asked", json_type_boolean);
    json_object *required = json_member(context, "required", json_type_object);
    bool is_idle = required && json_length(json_object_object_get(required, "questions")) == 0;
    json_set_bool(context, "brief", is_idle && !is_whole && kind == POST_FIRST_REPORT);
    digest_board(context, is_whole ? WITH_REFERENCE : WITHOUT_REFERENCE);

    /* The last report keeps to the order of events, or the result would come before its cause. */
    bool puts_own_first = who->role == ROLE_SEAT && m->ledger.status != STATUS_OVER;
    if (kind != POST_UPDATE)
        digest_story(json_object_object_get(context, "story"), puts_own_first ? who->name : NULL);
}

void context_add_report(json_object *context, const step *s, const member *who, enum post_kind kind,
                        const char *reply)
{
    const match *m = s->match;
    int viewer = step_viewer(m, who);
    guint news_from = kind == POST_UPDATE ? (guint)who->news_told : 0;
    report_context_add_position(context, m->play, viewer);
    json_set_string(context, "picture", MAIL_PICTURE_URL);
    json_set_bool(context, "in_report", true);
    json_set_bool(context, "after_turn", kind == POST_FIRST_REPORT);
    json_set_bool(context, "update", kind == POST_UPDATE);
    json_set_bool(context, "first_turn", m->ledger.turn == 1);
    if (m->ledger.story_from < m->ledger.turn - 1)
        json_set_int(context, "story_from", m->ledger.story_from);
    json_set_bool(context, "welcome", m->ledger.turn == 1 || !who->welcomed);
    json_set_bool(context, "missed", who->late);
    json_set_bool(context, "exact", m->terms.pace == PACE_EXACT);
    json_set_bool(context, "balanced", m->terms.pace == PACE_BALANCED);
    json_set_bool(context, "anonymous", m->terms.anonymous);
    json_set_bool(context, "has_press", m->terms.press != PRESS_NONE);
    json_take_string(context, "secret_hash", history_files_secret_hash(m->ledger.secret));
    if (kind != POST_UPDATE)
        json_set(context, "story", report_context_story(m->last, 0, viewer));
    if (!m->ledger.judging && report_context_has_story(m->play->journal, news_from, viewer))
        json_set(context, "news", report_context_story(m->play->journal, news_from, viewer));

    if (who->role == ROLE_MODERATOR)
        context_add_seats(context, m, who);
    if (who->role == ROLE_SEAT && !play_over(m->play)) {
        g_autoptr(open_questions) questions = open_questions_new(m->play, who->seat);
        add_short_sheet(context, questions);
        orders_add_offers(context, questions, reply);
    }
    abridge_report(context, m, who, kind);
}

char *context_watchers_key(const match *m, const struct post *post, const member *who)
{
    /* These are all that context_add_match() and context_add_report() read of a watcher. */
    return g_strdup_printf("%d %d %d %d %d %s %s %s %d %d %p %s", who->welcomed,
                           who->wants_reference, who->late, who->news_told,
                           is_also_moderator(m, who), who->zone, who->name, post->template,
                           post->kind, post->is_short, (void *)post->attachments,
                           json_object_to_json_string_ext(post->context, JSON_C_TO_STRING_PLAIN));
}

void context_add_review(json_object *context, const char *match_name, int turn, const play *p,
                        int viewer)
{
    g_autofree char *orders = viewer >= 0 ? orders_list(&p->sheets[viewer]) : NULL;
    json_set_string(context, "match", match_name);
    json_set_int(context, "turn", turn);
    json_set_string(context, "name", viewer >= 0 ? rules_seats(p->rules)->names[viewer] : "");
    json_set(context, "story", report_context_story(p->journal, 0, viewer));
    context_set_block(context, "sheet", orders);
    report_context_add_position(context, p, viewer);
    json_set_string(context, "picture", MAIL_PICTURE_URL);
    json_set_bool(context, "has_picture", false);
}
