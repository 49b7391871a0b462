#include "office/intake/early.h"

#include "office/home/ticket.h"

bool early_for(const match *m, const letter *l)
{
    for (guint i = 0; m->ledger.status != STATUS_OVER && i < l->tickets->len; i++)
        if (ticket_is_of_later_turn(m, &g_array_index(l->tickets, struct ticket, i)))
            return true;
    return false;
}

bool early_mail_is_at(const office *o, const char *path)
{
    g_autoptr(letter) l = letter_read(o, path, NULL);
    for (guint i = 0; l && i < l->tickets->len; i++) {
        g_autoptr(match) m =
            match_peek(o->home, g_array_index(l->tickets, struct ticket, i).match, NULL);
        if (m && early_for(m, l))
            return true;
    }
    return false;
}
