/* Reads the reply to a request to confirm. */
#pragma once

enum consent {
    CONSENT_GIVEN,
    CONSENT_REFUSED,
    CONSENT_UNCLEAR, /* a question, an objection, a polite no, or a note that the reader is away */
};

enum consent consent_of(const char *text);

/* The line that decides it, or NULL if none is clear. The caller frees it. */
char *consent_line(const char *text);
