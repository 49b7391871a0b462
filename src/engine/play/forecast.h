/*
 * What a seat's lines would come to if nobody else did anything. It works on a copy of that seat's
 * view, so it can betray nothing.
 * A reason returned is by because(), and so lasts until the view's next.
 */
#pragma once

#include "engine/play/open_questions.h"

/* Why no choice of a line is legal in this view, or NULL. An `if` is for later. */
const char *forecast_fault(const view *v, const struct question *q, const line *l);

/* The same at the line's own time, once the lines that come before it have been foreseen. */
const char *forecast_warning(const open_questions *w, const line *l);
