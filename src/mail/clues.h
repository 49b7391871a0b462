/* What a line above a quote holds in any language: a date, a time, an address. */
#pragma once

#include <stdbool.h>

/* "09:00", "9.00" or "9 h 00" */
bool clue_has_clock(const char *text);

/* A year of four digits, or three numbers as in "04/03/25". */
bool clue_has_date(const char *text);

bool clue_has_address(const char *text);

/* Whether a text ends with this address, bare or in brackets of any sort. */
bool clue_ends_with_address(const char *text, const char *address);

/* The length of the colon, narrow or wide, with which a text starts; or 0. */
int clue_colon_length(const char *text);
