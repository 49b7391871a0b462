/*
 * Keeps a delayed mail from undoing a correction that was written after it but arrived first.
 *
 * For one turn, a sheet notes for each slot the date of the last mail that changed it. That date is
 * the slot's claim. A line from a mail with an earlier date is then left out.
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
    bool is_late;    /* a mail that was written later has already been filed */
    bool insists;    /* this line was left out once and is sent again, so it counts */
} claims;

void claims_open(claims *c, struct sheet *sheet, const struct grammar *grammar, struct dating mail);
void claims_clear(claims *c);

/* Takes up the next line of the mail. */
void claims_begin_line(claims *c, const char *text);

/*
 * Whether a mail that was written later has already set this, so that this mail may not. Pace means
 * `wait` and `done`.
 */
bool claims_hold_slot(const claims *c, enum lifetime lifetime, const char *slot);
bool claims_hold_line(const claims *c, const line *l); /* by its slot, or by a `cancel` */
bool claims_hold_pace(const claims *c);

void claims_take_slot(claims *c, const line *l);
void claims_take_pace(claims *c);
void claims_take_cancel(claims *c, const char *named);

/*
 * Notes that a line was left out, so that it counts if the player sends it again. Otherwise a
 * player whose clock is slow could never get the line in.
 */
void claims_leave_out(claims *c, const char *text);
