/* HTML into the lines that it shows. */
#pragma once

#include "mail/read/lines.h"

/* Adds the lines of a page in UTF-8. Fails only if it is nested past the limit. */
bool html_read(const char *html, GArray *lines, GError **error);
