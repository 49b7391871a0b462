/* Reads the reply to a request to confirm. */
#pragma once

enum consent {
    CONSENT_GIVEN,
    CONSENT_REFUSED,
    CONSENT_UNCLEAR, /* it may be a polite no, or a note that the reader is away */
};

/* Any reply is a yes, unless it says no or sounds as if it might. */
enum consent consent_of(const char *text);
