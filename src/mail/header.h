/* The values of header fields, in both directions. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* By this header one turnpost knows another's mail, so that two never answer each other. */
#define HEADER_OF_TURNPOST "X-Turnpost"

/* Any bytes as one line of UTF-8, with no control characters and no spaces around it. */
char *header_one_line(const char *text);

/* The same, once its encoded words (RFC 2047) are decoded. */
char *header_text(const char *value);

/* Each mailbox in a value, groups included, as address_parse() gives it, or as "" if it fails. */
GPtrArray *header_addresses(const char *value);

/* The name beside the first address in a value, on one line; or "". */
char *header_name(const char *value);

/* Whether a Message-ID can stand between brackets on a line of its own. */
bool header_id_is_safe(const char *id);

/* The safe ids in a value, without their brackets. */
GPtrArray *header_ids(const char *value);
