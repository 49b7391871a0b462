/* A seat's own orders, and those open to it, put into a template's context. */
#pragma once

#include "engine/play/open_questions.h"

/* The lines on file, one a line, or NULL if there are none. The caller frees it. */
char *orders_list(const struct sheet *sheet);

/* `sheet`, `warnings`, `refusals`, `any_refused`, `missing`, `is_asked`, `ready` and `waits`. */
void orders_add_sheet(json_object *context, const open_questions *w);

/* `forecast` and `defaults`. */
void orders_add_forecast(json_object *context, const open_questions *w);

/*
 * `funds`, `prefill`, and `questions` with examples that are legal now, also sorted into `required`
 * and `optional`. Orders link to `reply` and their own text, if it is given.
 */
void orders_add_offers(json_object *context, const open_questions *w, const char *reply);
