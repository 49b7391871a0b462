/* Puts a finished match away. Its history stays, and has all but the people's addresses. */
#pragma once

#include "office/home/office.h"

/* Call it between runs. */
bool retire_match(office *o, const char *name, GError **error);
