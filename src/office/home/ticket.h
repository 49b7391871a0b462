/*
 * A ticket is the secret in a mail's subject, such as "friday.3.k7f3q9x2m4pw8hbn". It names a match
 * and a turn, and its code proves which member the mail was sent to.
 */
#pragma once

#include "store/match.h"

enum {
    TICKET_CODE_LENGTH = 16, /* of 5 bits each */
};

struct ticket {
    char match[MATCH_NAME_SIZE];
    int turn;
    char code[TICKET_CODE_LENGTH + 1];
};

/* The member's ticket for the turn now open. The caller frees it. */
char *ticket_issue(const match *m, const member *who);

/* A ticket for a match that is yet to be made. The same `cause` gives the same code. */
struct ticket ticket_for_proposal(const home *h, const char *match_name, const char *cause);
char *ticket_text(const struct ticket *ticket);

/* Whose ticket it is, or NULL if it is nobody's. */
member *ticket_holder(const match *m, const struct ticket *ticket);

/* Whether we made it for a turn that the match has not reached, as happens after a restore. */
bool ticket_is_of_later_turn(const match *m, const struct ticket *ticket);

/* Appends the first few things in a text that look like tickets, to an array of struct ticket. */
void ticket_find_all(const char *text, GArray *tickets);

/* The text without any ticket or Message-ID of ours, nor the bare codes of `known` tickets. */
char *ticket_scrub(const char *text, const GArray *known);
