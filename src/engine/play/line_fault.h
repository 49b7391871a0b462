/*
 * Why a line would not answer a question, judged from one view.
 * A reason returned is by because(), and so lasts until the view's next.
 */
#pragma once

#include "engine/orders/line.h"
#include "engine/question.h"

/* Reads the choice into `order`, whose strings live in `texts`. NULL if it is legal. */
const char *choice_fault(const view *v, const struct question *q, const struct choice *choice,
                         GStringChunk *texts, union any_order *order);

/* Why no choice of a line is legal, or NULL. An `if` is for later. */
const char *line_fault(const view *v, const struct question *q, const line *l);

/* These do a legal choice, or a line's first such, to a scratch view. False if there is none. */
bool choice_foresee(const view *v, const struct question *q, const struct choice *choice);
bool line_foresee(const view *v, const struct question *q, const line *l);
