/*
 * Guards addresses that have not confirmed. Whatever command causes a mail to one, the mail passes
 * here, and a few a day is all that get through.
 */
#pragma once

#include "office/outgoing/outbox.h"

struct clearance {
    bool granted;
    enum mail_rank rank;
};

/*
 * Spends one of the address's mails, unless only `kept` are left. `cause` is as for budget_draw().
 */
bool outsiders_clear(const office *o, const char *address, const char *cause, int kept,
                     struct clearance *clearance, GError **error);

/*
 * For a command: fails with EX_DATAERR if a mail to the address would not get through. It counts an
 * unknown address against the person who has named it.
 */
bool outsiders_charge(const office *o, const char *person, const char *address, GError **error);
