/* Sorts the lines of a mail into orders, commands and prose, and deals with each. */
#pragma once

#include "office/commands/request.h"

/* Takes each line as an order, a command or prose. It fails only through no fault of the text. */
bool request_read(request *r, const char *text, GError **error);
