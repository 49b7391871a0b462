/* What json-c does not tell: where in the text a value stands, and what it has let through. */
#pragma once

/*
 * In text that json-c has accepted, finds a repeated key, a \u0000, a number too big to keep, NaN
 * or single quotes. Returns the reason for the caller to free, and its place; or NULL.
 */
char *json_scan_fault(const char *text, const char **at);

/* Likewise, what is wrong with the digits that stop at `end`. The text need not be valid. */
char *json_scan_number(const char *text, const char *end);

/* The line of the value at a JSON Pointer in valid text, or of its nearest ancestor there. */
int json_scan_pointer(const char *text, const char *pointer);

int json_scan_line(const char *text, const char *at);
