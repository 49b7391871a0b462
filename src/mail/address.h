/* Mail addresses as people type them. */
#pragma once

#include <glib.h>

enum {
    ADDRESS_SIZE = 255, /* RFC 5321's longest, and a NUL */
};

/*
 * The one address in "ada@example.org", "<ada@example.org>" or "mailto:ada@example.org", in lower
 * case, with an international domain in its ASCII form. It is safe in a header, in an SMTP command
 * and as a program's argument. Anything else fails with EX_DATAERR.
 */
char *address_parse(const char *text, GError **error);

/* What follows the @ of a parsed address. */
const char *address_domain(const char *address);

/* The mailbox that a plus-address leads to: you@example.org for you+games@example.org. */
char *address_without_plus(const char *address);
