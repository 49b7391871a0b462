/* What mail programs write in each language. Case does not matter to any of these. */
#pragma once

#include <stdbool.h>

enum phrase_kind {
    /* The labels of a quoted header, without their spaces. */
    PHRASE_FROM,
    PHRASE_DATE,
    PHRASE_TO,
    PHRASE_COPY,
    PHRASE_SUBJECT,

    PHRASE_ON,       /* how an attribution starts, before its date */
    PHRASE_WROTE,    /* its verb */
    PHRASE_SAID,     /* a verb of one that players use too */
    PHRASE_ORIGINAL, /* a title above a quote */

    PHRASE_SENT_FROM, /* how the line starts with which a phone signs */
    PHRASE_DEVICE,    /* what it names */
    PHRASE_NOTICE,    /* how a firm's disclaimer starts */
    PHRASE_LEGALESE,  /* what it goes on to say */
    PHRASE_WARNING,   /* what a firm's server puts above mail from outside */
    PHRASE_CLOSING,   /* what a person writes above their name */

    PHRASE_TAG,          /* a label that a server puts before a subject */
    PHRASE_LIST_ROLE,    /* what a mailing list adds to its name for its own mail */
    PHRASE_LIST_SERVER,  /* a program that runs such lists */
    PHRASE_LIST_REFUSAL, /* what it says of a mail that it has not passed on */
    PHRASE_DAEMON,       /* the name or address of a mail server */
    PHRASE_UNDELIVERED,  /* the subject of a bounce */
    PHRASE_DELAYED,      /* the subject of a notice that a server is still trying */
    PHRASE_UNREAD,       /* an address at which nobody reads */
    PHRASE_AUTOMATIC,    /* a subject that only a program writes */
    PHRASE_ABSENT,       /* a subject of a program's that a person might write too */
};

bool phrase_is(const char *text, enum phrase_kind kind);

/* These two match whole words, in scripts that divide words. */
bool phrase_starts(const char *text, enum phrase_kind kind);
bool phrase_within(const char *text, enum phrase_kind kind);
