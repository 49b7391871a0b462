/* What a member may ask to be sent. */
#include "base/error.h"
#include "mail/send/outgoing.h"
#include "office/commands/command.h"
#include "office/outgoing/context.h"
#include "office/outgoing/keepsakes.h"
#include "office/outgoing/pages.h"

static bool status(request *r, COMMAND_ARGUMENTS)
{
    member reader = request_reader(r);
    const member *own = match_find_id(r->step->match, reader.id);
    g_autoptr(json_object) context = pages_status(r->office, r->step->match, own);
    if (r->moderates)
        context_add_people(context, r->step->match, own);
    return request_attach(r, "pages/status.md", context, error);
}

static bool report(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    member reader = request_reader(r);
    int turn = m->ledger.turn;
    if (words[0] && (words[1] || !text_to_int(words[0], &turn)))
        return command_misused(error);
    if (turn == m->ledger.turn) {
        step_post_report(r->step, &reader, POST_REPORT);
        request_say(r, "The report is sent again.");
        return true;
    }
    g_autoptr(json_object) context = pages_review(m, turn, step_viewer(m, &reader), error);
    return context && request_attach(r, "pages/review.md", context, error);
}

static bool board(request *r, COMMAND_ARGUMENTS)
{
    member reader = request_reader(r);
    member *own = match_find_id(r->step->match, reader.id);
    bool always = words[0] && text_equal_folded(words[0], "always");
    if (words[0] && own)
        own->wants_reference = always;
    if (words[0] && !always) {
        request_say(r, "Reports now leave out the tables that their picture shows.");
        return true;
    }
    json_set_bool(step_post_report(r->step, &reader, POST_REPORT)->context, "board_asked", true);
    request_say(r, always ? "Every report now has the whole board." : "The whole board is sent.");
    return true;
}

static bool unabridged(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    member reader = request_reader(r);
    int turn = m->ledger.turn;
    if (words[0] && (words[1] || !text_to_int(words[0], &turn)))
        return command_misused(error);
    if (!request_spend(r, BUDGET_ATTACHMENTS, 1, error))
        return false;
    bool is_open = turn == m->ledger.turn;
    g_autoptr(json_object) context = is_open
                                         ? pages_unabridged(m, &reader)
                                         : pages_review(m, turn, step_viewer(m, &reader), error);
    const char *template = is_open ? "pages/unabridged.md" : "pages/review.md";
    if (!context || !r->from)
        return context && request_attach(r, template, context, error);

    char *text = templates_render(&r->office->templates, template, context, error);
    if (!text)
        return false;
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    g_autofree char *name = g_strdup_printf("%s-turn-%d.txt", m->name, turn);
    attachments_add(r->receipt->attachments, name, "text/plain", contents);
    request_say(r, "The whole text is attached, as %s.", name);
    return true;
}

static bool send_history(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    g_autofree char *repository = match_repository(m);
    if (!r->from) {
        request_say(r, "The history is the git repository %s.", repository);
        return true;
    }
    if (r->has_history)
        return true;
    if (!request_spend(r, BUDGET_ATTACHMENTS, 1, error))
        return false;
    r->has_history = true;
    g_autoptr(json_object) context = json_object_new_object();
    g_autoptr(GPtrArray) files = attachments_new();
    member reader = request_reader(r);
    context_add_match(context, r->office, m, &reader);
    history *h = history_open(repository, error);
    if (!h || !keepsakes_attach(r->step, h, MOST_KEEPSAKE_BYTES, files, context, error)) {
        step_log(r->step, "its history cannot be mailed: %s", (*error)->message);
        g_clear_error(error);
        return fail(error, EX_DATAERR, "the history cannot be read just now; please tell the host");
    }
    g_ptr_array_extend_and_steal(r->receipt->attachments, g_steal_pointer(&files));
    return request_attach(r, "pages/history.md", context, error);
}

const struct mail_command reading_commands[] = {
    {"status", "Says who is waited for, and until when.", FOR_MEMBERS, FORM_BARE, .is_page = true,
     .obey = status},
    {"report [TURN]", "Sends the report again, or tells of a past turn.", FOR_MEMBERS,
     .stage = ONCE_STARTED, .is_page = true, .obey = report},
    {"board [always|off]",
     "Sends the report with the whole board in words: the map, the decks and the rules. With "
     "\"always\", every report has them.",
     FOR_MEMBERS, FORM_CHOICE, .stage = ONCE_STARTED, .is_page = true, .obey = board},
    {"history", "Attaches the match's history as a git bundle, and its replay as a web page.",
     FOR_MEMBERS, FORM_BARE, ONCE_STARTED, .yields = true, .obey = send_history},
    {"unabridged [TURN]",
     "Attaches the whole of what this turn's mails, or that one's, have shortened.", FOR_MEMBERS,
     .stage = ONCE_STARTED, .yields = true, .obey = unabridged},
    {0},
};
