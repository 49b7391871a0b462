/* What reading and writing agree on about headers. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* By this header one turnpost knows another's mail, so that two never answer each other. */
#define HEADER_OF_TURNPOST "X-Turnpost"

/* Any bytes as one line of UTF-8, with no control characters and no spaces around it. */
char *header_one_line(const char *text);

/* Whether a Message-ID can stand between brackets on a line of its own. */
bool header_id_is_safe(const char *id);
