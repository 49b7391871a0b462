/*
 * How much mail and work anyone can cause. Every such limit is a row of one table, in budget.c, and
 * docs/limits.md states each. A budget is spent before the work is done.
 */
#pragma once

#include "office/home/office.h"
#include "store/member.h"

enum budget {
    /* A member's. These are kept in its match, and so are spent once, with the step. */
    BUDGET_MAILS,
    BUDGET_WARNINGS,    /* that its ticket came from another sender */
    BUDGET_FRESH_HOURS, /* which `rekey` starts, when BUDGET_MAILS is spent */
    BUDGET_COMMANDS,
    BUDGET_PAGES,
    BUDGET_ATTACHMENTS,
    BUDGET_ADDRESSES,
    BUDGET_RELAYS,
    BUDGET_PRESS,
    BUDGET_PRESS_MAILS,
    BUDGET_PRESS_BYTES,
    MEMBER_BUDGETS,

    /* An address's, over all of the home's matches. These are kept in private/budgets. */
    BUDGET_TICKETLESS = MEMBER_BUDGETS, /* answers to a known person who gives no good ticket */
    BUDGET_OWN_QUESTIONS,               /* such as `matches`, from a known person */
    BUDGET_QUESTIONS,                   /* answers to a stranger */
    BUDGET_HINTS,                       /* help for a stranger who asks in a sentence */
    BUDGET_UNCONFIRMED, /* mails of any kind to an address that has confirmed nothing */
    BUDGET_REQUESTS,    /* to a known person, to confirm something more */
    BUDGET_OUTSIDERS,   /* unknown addresses that a person has us write to */
    BUDGET_GUESTS,      /* the same, for an organiser */
    BUDGET_MATCHES,     /* that a person makes by mail */

    /* The home's own, under BUDGET_OF_HOME. */
    BUDGET_ALL_QUESTIONS,
    BUDGETS,
};

#define BUDGET_OF_HOME ""

enum {
    MOST_MAIL_BYTES = 1024 * 1024, /* of any mail of ours, but for what was asked to be attached */
    MOST_SHEET_BYTES_SHOWN = 16 * 1024,
    MOST_PAGE_BYTES = 128 * 1024,

    /*
     * Of a history and its replay: in one mail, which then stays under 10 MB, and in all last
     * reports.
     */
    MOST_KEEPSAKE_BYTES = 6 * 1024 * 1024,
    MOST_KEEPSAKE_BYTES_IN_ALL = 48 * 1024 * 1024,

    /* Of BUDGET_UNCONFIRMED for a seat, so that press cannot use up what its reports need. */
    MAILS_KEPT_FOR_REPORTS = 2,
};

/* The most in the budget's span. */
int budget_most(enum budget budget);

/* Counts one more of a member's, and says how many that makes in the span. */
int budget_count(member *who, enum budget budget, gint64 now);

/* What one mail has spent so far. */
struct mail_spending {
    int amounts[MEMBER_BUDGETS];
};

/*
 * Spends of a mail's budget and of its sender's, or fails with EX_DATAERR and says which is used
 * up. `who` may be NULL. A moderator speaks to a whole table, and has more.
 */
bool budget_spend(struct mail_spending *mail, member *who, bool moderates, enum budget budget,
                  int amount, gint64 now, GError **error);

/* What is left of an address's budget. */
int budget_left(const office *o, enum budget budget, const char *address);

/*
 * Spends one of an address's budget, and sets `granted` to whether there was one. Spending again
 * for the same `cause` is free, so that a mail which is read twice counts once. It may be NULL.
 */
bool budget_draw(const office *o, enum budget budget, const char *address, const char *cause,
                 bool *granted, GError **error);

/* The same for a command: with nothing left it fails with EX_DATAERR, and states the limit. */
bool budget_require(const office *o, enum budget budget, const char *address, const char *cause,
                    GError **error);
