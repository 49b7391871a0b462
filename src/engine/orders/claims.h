/*
 * Mail can be held up, and come after a correction that was written later. So a sheet keeps, for
 * one turn, when the mail was written that last had a say in each slot: its claim.
 */
#pragma once

#include "engine/orders/cancelling.h"

/* When a mail was written, if that is known, and when it came. Unknown is 0. */
struct dating {
    gint64 written, arrived;
};

/* One mail's use of a sheet's claims. */
typedef struct claims {
    json_object *times; /* the sheet's */
    struct dating mail;
    GArray *cancels; /* of struct cancellation, from mails that were written later */
    bool is_late;    /* there are such mails */
    bool insists;    /* the line in hand was left out before, and is sent again */
} claims;

void claims_open(claims *c, struct sheet *sheet, const struct grammar *grammar, struct dating mail);
void claims_clear(claims *c);

/* Takes up the next line of the mail. */
void claims_begin_line(claims *c, const char *text);

/* Whether a mail that was written later has had its say. Pace is `wait` and `done`. */
bool claims_hold_slot(const claims *c, enum lifetime lifetime, const char *slot);
bool claims_hold_line(const claims *c, const line *l); /* by its slot, or by a `cancel` */
bool claims_hold_pace(const claims *c);

void claims_take_slot(claims *c, const line *l);
void claims_take_pace(claims *c);
void claims_take_cancel(claims *c, const char *named);

/* Notes that a line is left out. A slow clock would have that happen for ever, but for this. */
void claims_leave_out(claims *c, const char *text);
