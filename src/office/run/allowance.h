/* What smtp.per_hour leaves to be sent, and who gets it. */
#pragma once

#include "office/outgoing/outbox.h"

typedef struct allowance {
    const office *office;
    int limit; /* 0 for none */
    int left;
    GHashTable *sent; /* a match's name, or "", to how many mails it has had in the last hour */
} allowance;

bool allowance_open(allowance *a, const office *o, int limit, GError **error);
void allowance_clear(allowance *a);

/* Counts a mail that has gone, on disk and at once, so that a kill does not forget it. */
bool allowance_spend(allowance *a, const char *match_name, GError **error);

/* Whether a mail may go now. Outsiders' mail waits once half of the hour's allowance is gone. */
bool allowance_admits(const allowance *a, const queued_mail *p);

/* If the queue is longer than what is left, puts it in order of rank, with matches taking turns. */
void allowance_share_out(const allowance *a, GPtrArray *queue);
