/*
 * A command such as `away` or `zone` that ends in "everywhere" holds in all of its sender's
 * matches.
 *
 * A step changes only one match. So it leaves a relay for each of the others, a file that appears
 * with its commit, and the run then has each of those matches obey it; see run/relays.h.
 */
#pragma once

#include "office/commands/command.h"

/* A relay is named TIME.SERIAL.MATCH, and holds {"address": …, "line": …}. */
#define RELAYS_FOLDER "private/relays"

/* Obeys the command here. Without that word, the receipt names the sender's other matches. */
bool everywhere_obey(request *r, const struct mail_command *command, char **words, GError **error);
