#include "office/intake/application.h"

#include "office/commands/commands.h"
#include "office/commands/joining.h"
#include "office/intake/request_obey.h"
#include "office/intake/script.h"
#include "office/outgoing/context.h"

char *application_match_in(const home *h, const char *text)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (!command || !(command_is(command, "join") || command_is(command, "watch")))
        return NULL;
    g_auto(GStrv) words = command_words(rest);
    return joining_find_match(h, words[0]);
}

bool application_read(step *s, const letter *l, GError **error)
{
    g_auto(request) r = request_new(s->office, s);
    g_auto(script) lines = script_new(l->text);
    r.from = l->mail->from;
    for (const char *each; r.understood + r.refused == 0 && (each = script_take(&lines));) {
        g_autofree char *name = application_match_in(s->office->home, each);
        if (g_strcmp0(name, s->match->name) == 0 && !request_obey(&r, each, error))
            return false;
    }
    letter_log(s, l, r.refused ? "asks to join or watch; refused" : "asks to join or watch");
    if (r.refused) {
        member stranger = context_stand_in(ROLE_WATCHING);
        g_strlcpy(stranger.address, r.from, sizeof stranger.address);
        g_autoptr(json_object) context = receipt_context(r.receipt, NULL, NULL);
        step_post_answer(s, &stranger, "answer.md", context, letter_id(l));
    }
    return true;
}
