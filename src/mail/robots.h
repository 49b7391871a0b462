/* Tells mail that a program sent from mail that a person did. */
#pragma once

#include "mail/incoming.h"
#include "mail/mime.h"

/* Sets `author` and `robot_sign`. Needs `from` and `subject`. */
void robots_identify(const mime_part *root, incoming *mail);

/* Outlook's reactions have no sign but their one line. Needs the `text` of a seeming person. */
void robots_identify_by_text(incoming *mail);
