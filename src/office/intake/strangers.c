#include "office/intake/strangers.h"

#include "mail/address.h"
#include "office/commands/commands.h"
#include "office/home/person.h"
#include "office/intake/application.h"
#include "office/intake/request_obey.h"
#include "office/intake/script.h"
#include "office/outgoing/pages.h"

enum {
    MOST_COMMANDS = 5,
};

static bool is_public_command(const home *h, const char *text)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (!command || !(command->audience & FOR_STRANGERS))
        return false;
    g_autofree char *match_name = application_match_in(h, text);
    if (!match_name && command_sounds_like_prose(text))
        return false;
    g_auto(GStrv) words = command_words(rest);
    guint count = g_strv_length(words);
    return command_is(command, "join") ? count <= 1 || text_equal_folded(words[1], "as")
                                       : count <= 1;
}

static bool has_line(const home *h, const char *text, bool is_question)
{
    g_auto(script) lines = script_new(text);
    for (const char *each; (each = script_take(&lines));)
        if (is_public_command(h, each) == is_question)
            return true;
    return false;
}

bool strangers_ask(const home *h, const char *text)
{
    return has_line(h, text, true);
}

bool strangers_only_ask(const home *h, const char *text)
{
    return !has_line(h, text, false);
}

/*
 * Forged senders must not make us a source of spam, so strangers also share one budget. A known
 * person does not draw on it, so strangers cannot silence the club's own people.
 */
bool strangers_admit(const office *o, const letter *l, bool *admitted, GError **error)
{
    g_autofree char *address = address_parse(l->mail->from, NULL);
    const char *cause = l->mail->identity;
    *admitted = false;
    if (!address || !l->mail->vouched || !office_check_address(o, address, NULL))
        return true;
    if (person_is_known(o, address))
        return budget_draw(o, BUDGET_OWN_QUESTIONS, address, cause, admitted, error);
    if (budget_left(o, BUDGET_ALL_QUESTIONS, BUDGET_OF_HOME) <= 0)
        return true;
    return budget_draw(o, BUDGET_QUESTIONS, address, cause, admitted, error) &&
           (!*admitted ||
            budget_draw(o, BUDGET_ALL_QUESTIONS, BUDGET_OF_HOME, cause, admitted, error));
}

bool strangers_answer(office *o, const letter *l, bool *lists_matches, GError **error)
{
    g_auto(request) r = request_new(o, NULL);
    g_auto(script) lines = script_new(l->text);
    r.from = l->mail->from;
    for (const char *each;
         r.understood + r.refused < MOST_COMMANDS && (each = script_take(&lines));) {
        g_autofree char *match_name = application_match_in(o->home, each);
        if (!match_name && is_public_command(o->home, each) && !request_obey(&r, each, error))
            return false;
    }
    if (r.understood + r.refused == 0)
        return true;

    /*
     * Only `matches` looks the sender up. Its page holds tickets, so it goes to the address on
     * file.
     */
    g_autoptr(json_object) context = receipt_context(r.receipt, NULL, NULL);
    struct answer answer = letter_answer(l, "answer.md", context);
    *lists_matches = r.places;
    json_set_bool(context, "lists_matches", r.places);
    if (r.places)
        answer.to = person_address_on_file(r.places, r.from);
    return answer_send(o, &answer, error);
}

bool strangers_list_matches(office *o, const letter *l, const char *address, bool *sent,
                            GError **error)
{
    *sent = l->mail->vouched;
    if (*sent && !budget_draw(o, BUDGET_TICKETLESS, address, l->mail->identity, sent, error))
        return false;
    if (!*sent)
        return true;
    g_autoptr(json_object) context = pages_matches(o, address, NULL, error);
    struct answer answer = letter_answer(l, "which-match.md", context);
    answer.to = address;
    if (context)
        json_set_bool(context, "had_ticket", l->tickets->len > 0);
    return context && answer_send(o, &answer, error);
}

bool strangers_give_hint(office *o, letter *l, bool *sent, GError **error)
{
    bool unused = false;
    *sent = false;
    if (budget_left(o, BUDGET_HINTS, l->mail->from) <= 0)
        return true;
    if (!strangers_admit(o, l, sent, error))
        return false;
    if (!*sent)
        return true;
    g_free(l->text);
    l->text = g_strdup("help\nlist");
    return strangers_answer(o, l, &unused, error) &&
           budget_draw(o, BUDGET_HINTS, l->mail->from, NULL, &unused, error);
}
