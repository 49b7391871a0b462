#include "office/intake/strangers.h"

#include "mail/address.h"
#include "office/commands/commands.h"
#include "office/intake/application.h"
#include "office/intake/request_obey.h"
#include "office/intake/script.h"
#include "office/outgoing/compose.h"
#include "office/outgoing/outbox.h"

#define ANSWERED "private/answered"

enum {
    MOST_ANSWERS_A_DAY = 5,
    MOST_ANSWERS_IN_ALL = 500, /* a day: forged senders must not make us a source of spam */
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
    return command_is(command, "join")
               ? count == 1 || (count > 1 && text_equal_folded(words[1], "as"))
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

/* Each answer leaves a file, TIME.SENDER.MAIL, so that a mail tried twice counts once. */
bool strangers_admit(const office *o, const letter *l, bool *admitted, GError **error)
{
    g_autofree char *address = address_parse(l->mail->from, NULL);
    *admitted = false;
    if (!address || !l->mail->vouched || !office_check_address(o, address, NULL))
        return true;
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, address, -1);
    g_autofree char *folder = home_path(o->home, ANSWERED);
    g_autoptr(GPtrArray) names = home_list(o->home, ANSWERED, error);
    int own = 0;
    int all = 0;
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = path_join(folder, name);
        bool recent = ABS(o->now - g_ascii_strtoll(name, NULL, 10)) < DAY;
        if (!recent && !file_remove(path, error))
            return false;
        *admitted |= g_str_has_suffix(name, l->mail->identity);
        own += recent && strstr(name, digest);
        all += recent;
    }
    if (!names || *admitted || own >= MOST_ANSWERS_A_DAY || all >= MOST_ANSWERS_IN_ALL)
        return names;

    g_autofree char *path =
        g_strdup_printf("%s/%" G_GINT64_FORMAT ".%s.%s", folder, o->now, digest, l->mail->identity);
    *admitted = true;
    return folder_make(folder, FOLDER_PRIVATE, error) && file_touch(path, error);
}

bool strangers_answer(office *o, const letter *l, GError **error)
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
     * The Message-ID comes from the letter, so an answer repeated after a crash has the same one.
     */
    g_autofree char *id =
        g_strdup_printf("answer.%.32s@%s", l->mail->identity, address_domain(o->address));
    struct outgoing mail = {.to = l->mail->from,
                            .message_id = id,
                            .in_reply_to = *l->mail->message_id ? l->mail->message_id : NULL};
    g_autoptr(json_object) context = receipt_context(r.receipt, NULL, NULL);
    json_set_string(context, "host", o->address);
    g_autofree char *markdown = templates_render(&o->templates, "answer.md", context, error);
    g_autoptr(GBytes) bytes = markdown ? compose_mail(o, markdown, NULL, mail, error) : NULL;
    return bytes && outbox_put(o, mail.to, bytes, error);
}
