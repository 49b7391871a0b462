/* What a mail program or a firm's server adds under the text. */
#pragma once

#include "mail/read/lines.h"

/* Marks those lines, once the quotes are marked. */
void signature_mark(GArray *lines, bool nothing_typed);
