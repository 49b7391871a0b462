/* Finds the order that answers a question, and tells the seat what became of each line it tried. */
#pragma once

#include "engine/play/phase_run.h"

struct asking {
    const struct question *question;
    int seat, subject;
    union any_order order;
    char *text; /* the order as the log keeps it, or NULL */
};

/* From the sheet, then plans, then standing orders. False if none has a legal order. */
bool answer_from_sheet(struct table *t, struct asking *a);

/* Gives the default, if there is one. Returns why the rules' default is illegal, or NULL. */
const char *answer_by_default(struct table *t, struct asking *a, enum need need);

/* For a question that is not put: tells each untried line of this turn why it was illegal. */
void answer_explain_skip(struct table *t, const struct asking *a);

/* Reads an order in its one true spelling, without judging it. Returns why it cannot, or NULL. */
const char *answer_read(struct table *t, struct asking *a, const view *v, const char *text);
