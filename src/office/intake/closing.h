/* Finds the signature that has no separator: "Best wishes," and a name. */
#pragma once

#include "office/commands/request.h"
#include "office/intake/script.h"

/* Whether the line just taken is in a signature. `r->in_signature` is that of the line before. */
bool closing_covers(const request *r, const script *lines, const char *text);
