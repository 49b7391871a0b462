/* Tells mail that a program sent from mail that a person did. */
#pragma once

#include "mail/read/incoming.h"
#include "mail/read/mime.h"

/* Sets `author`, `robot_sign` and `may_be_list`. Needs `from` and `subject`. */
void robots_identify(const mime_part *root, incoming *mail);

/* Outlook's reactions and some lists' refusals show only by their `text`, which this needs. */
void robots_identify_by_text(incoming *mail);
