/* Decodes a mail's bytes into text. The charset that a mail declares is often wrong. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* As text_tidy() leaves it. The label may be NULL, unknown or wrong; no byte is dropped unseen. */
char *charset_decode(GBytes *bytes, const char *label);

/* The charset that an HTML page names for itself, or NULL. */
char *charset_of_page(GBytes *page);

/* Whether a file of no known type starts as text does. */
bool charset_looks_like_text(GBytes *bytes);
