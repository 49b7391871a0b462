#include "mail/send/sender.h"

#include "mail/address.h"

/* A back end sees only parsed addresses, which cannot pass for an option or a second command. */
static char *parse_from(const char *from, GError **error)
{
    char *parsed = address_parse(from, error);
    if (!parsed)
        g_prefix_error(error, "the sender: ");
    return parsed;
}

enum send_outcome sender_send(sender *self, const char *from, const char *to, GBytes *mail,
                              GError **error)
{
    g_autofree char *safe_from = parse_from(from, error);
    if (!safe_from)
        return SEND_HALTED;
    g_autofree char *safe_to = address_parse(to, error);
    return safe_to ? self->send(self, safe_from, safe_to, mail, error) : SEND_REFUSED;
}

bool sender_check(sender *self, const char *from, GError **error)
{
    g_autofree char *safe_from = parse_from(from, error);
    return safe_from && self->check(self, safe_from, error);
}

void sender_free(sender *self)
{
    self->free(self);
}
