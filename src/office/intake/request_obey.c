#include "office/intake/request_obey.h"

#include "base/ensure.h"
#include "base/error.h"
#include "office/commands/commands.h"
#include "office/intake/repeats.h"

void request_refuse(request *r, const char *text, const char *why)
{
    /* A stranger's address may be forged, so nothing that they wrote goes back to it. */
    bool is_stranger = r->from && !r->sender;
    r->asked = repeats_add_attempt(r->asked, text ? text : why);
    r->refused++;
    receipt_add_error(r->receipt, is_stranger ? NULL : text, why);
}

void request_skip(request *r, const char *text)
{
    bool is_shown = receipt_shows_next_skipped(r->receipt);
    receipt_add_skipped(r->receipt, text, is_shown ? command_usage_for(r, text) : NULL);
    if (is_shown && r->filing && filing_may_be_order(r->filing, text))
        receipt_note_doubtful(r->receipt);
    r->skipped_game_talk |=
        is_shown && r->filing && !r->in_signature && filing_mentions_game(r->filing, text);
}

void request_leave_out(request *r, const char *text)
{
    r->asked = repeats_add_attempt(r->asked, text);
    receipt_add_left_out(r->receipt, text);
}

static bool obey_ruling(request *r, const char *text, GError **error)
{
    const match *m = r->step->match;
    if (!command_allowed(r, &command_game_ruling, error) ||
        !request_spend(r, BUDGET_COMMANDS, 1, error))
        return false;
    g_autofree char *clean = request_scrub(r, skip_bullet(text));
    ensure(m->play, "a ruling was allowed in a match that has not started");
    guint told = m->play->journal->len;
    if (!step_rule(r->step, ruling_of_game(clean), error))
        return false;
    for (; told < m->play->journal->len; told++)
        if (journal_entry(m->play->journal, told)->audience == EVERYONE)
            request_say(r, "%s", journal_entry(m->play->journal, told)->text);
    return true;
}

bool request_is_game_ruling(const request *r, const char *text)
{
    return r->step && play_ruling_verb(r->step->match->game, skip_bullet(text));
}

bool request_carry_out(request *r, const char *text, GError **error)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (request_is_game_ruling(r, text))
        return obey_ruling(r, text, error);
    return command ? command_obey(r, command, rest, error)
                   : command_explain_unknown(r, text, error);
}

/*
 * Whether a line that failed as a command was just a sentence, to be skipped and not refused. A
 * mistyped command is refused, and so is a moderator's command that takes free text.
 */
static bool was_prose(const request *r, const char *text)
{
    if (r->in_signature && !strchr(text, '\n'))
        return true;
    const struct mail_command *command = command_find(text, NULL);
    bool was_meant = command
                         ? r->moderates && command->form == FORM_TEXT
                         : !request_is_game_ruling(r, text) || (r->moderates && !strchr(text, ' '));
    return r->sender && !was_meant && !strchr(text, '\n') && command_sounds_like_prose(text);
}

bool request_obey(request *r, const char *text, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (request_carry_out(r, text, &fault)) {
        r->understood++;
        r->asked = repeats_add_line(r->asked, text);
        return true;
    }
    if (fault->code == EX_DATAERR && was_prose(r, text))
        request_skip(r, text);
    else if (fault->code == EX_DATAERR || fault->code == EX_SOFTWARE)
        request_refuse(r, text, fault->message);
    else
        return fail(error, fault->code, "%s", fault->message);
    return true;
}
