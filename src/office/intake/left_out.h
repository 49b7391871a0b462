/* Finds the lines that read as orders among those that were taken for a quote or a signature. */
#pragma once

#include "mail/read/incoming.h"
#include "office/commands/request.h"

/* Lists them in the receipt of a request that has been read. */
void left_out_find(request *r, const incoming *mail);
