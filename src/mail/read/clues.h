/* What a line above a quote holds in any language: a date, a time, an address. */
#pragma once

#include "mail/read/incoming.h"

/* A copy with no marks of direction, and with ASCII for the digits and spaces of any script. */
char *clue_plain(const char *text);

/* "09:00", "9.00" or "9 h 00" */
bool clue_has_clock(const char *text);

/* A year of four digits, or three numbers as in "04/03/25". */
bool clue_has_date(const char *text);

bool clue_has_address(const char *text);

/* These two look for the host's address, bare or in brackets of any sort, or its name. */
bool clue_starts_with_host(const char *text, const struct mail_host *host);
bool clue_ends_with_host(const char *text, const struct mail_host *host);

/* Where the host's address is in a text, or NULL. */
const char *clue_find_host(const char *text, const struct mail_host *host);

/* The length of the colon, narrow or wide, with which a text starts; or 0. */
int clue_colon_length(const char *text);
