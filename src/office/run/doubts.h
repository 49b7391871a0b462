/*
 * Refusals that do not say whose fault they are.
 *
 * Providers report a used-up quota or a rate limit with the same codes as a bad address, so a
 * refusal is held against its recipient only on evidence: it came before the server had taken
 * anything in this run, and the server then took another mail. Mail that went earlier proves
 * nothing, as it may have used up the quota. Nor does a refusal between two that went, which is
 * how a rate limit looks. Such a mail waits, and is the first to be tried by the next run.
 */
#pragma once

#include "office/outgoing/outbox.h"

typedef struct doubt {
    const queued_mail *mail;
    char *to;
    GError *reason;
    bool permanent;
} doubt;

/* Those of one run. */
typedef struct doubts {
    GPtrArray *open; /* since the server last took a mail */
    bool any_taken;
} doubts;

doubts doubts_new(void);
void doubts_clear(doubts *all);

void doubts_add(doubts *all, const queued_mail *p, const char *to, const GError *reason,
                bool permanent);

/*
 * The server has taken a mail. Returns the doubts that are now known to be the recipients' fault.
 */
GPtrArray *doubts_settle(doubts *all);

/*
 * Whether to offer a mail to a server that keeps refusing. The newest is always offered, so that no
 * number of bad addresses at the front of the queue can hold up the rest.
 */
bool doubts_allow(const doubts *all, const char *to, bool is_newest);

bool doubts_concern(const doubts *all, const char *to);

/* The recipients in doubt, each once, as a list to print. The caller frees it. */
char *doubts_recipients(const doubts *all);

bool doubts_have_one_recipient(const doubts *all);
bool doubts_hold_deadline(const doubts *all);
