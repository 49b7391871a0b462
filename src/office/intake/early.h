/*
 * After a restore, mail may answer a turn that its match has not come to again. It waits in the
 * inbox until then. Only a ticket that we made can hold a mail there.
 */
#pragma once

#include "office/intake/letter.h"

/* Whether the letter answers a turn of this match that is still to come. */
bool early_for(const match *m, const letter *l);

/* Whether a mail in the inbox does so, in any match. */
bool early_mail_is_at(const office *o, const char *path);
