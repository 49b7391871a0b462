#include "office/outgoing/answer.h"

#include "mail/address.h"
#include "office/home/budget.h"
#include "office/home/person.h"
#include "office/outgoing/compose.h"
#include "office/outgoing/outbox.h"

bool answer_send(const office *o, const struct answer *answer, GError **error)
{
    g_autofree char *purpose = g_strjoin(" ", answer->cause, answer->template, answer->to, NULL);
    bool is_known = person_is_known(o, answer->to);
    bool granted = is_known;
    if (!is_known && !budget_draw(o, BUDGET_UNCONFIRMED, answer->to, purpose, &granted, error))
        return false;
    if (!granted) {
        office_log(o, "an answer to %s is past its daily limit; not sent", answer->to);
        return true;
    }

    /* The id comes from the cause, so an answer that is repeated after a crash has the same one. */
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, purpose, -1);
    g_autofree char *id = g_strdup_printf("%s.%.32s@%s", answer->ticket ?: "answer", hash,
                                          address_domain(o->address));
    struct outgoing mail = {.to = answer->to, .message_id = id, .in_reply_to = answer->in_reply_to};
    json_set_string(answer->context, "host", o->address);
    g_autofree char *markdown =
        templates_render(&o->templates, answer->template, answer->context, error);
    g_autoptr(GBytes) bytes =
        markdown ? compose_mail(o, markdown, answer->ticket, mail, error) : NULL;
    return bytes && outbox_put(o, mail.to, is_known ? RANK_MEMBER : RANK_OUTSIDER, bytes, error);
}
