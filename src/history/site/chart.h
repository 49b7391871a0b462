/* The lines and columns of the chart of scores, in the units of its SVG. */
#pragma once

#include "base/json.h"

/*
 * `turns` each have `scores`, a number for each of the `seats`. It gives each seat its `points`,
 * and each turn its `x` and any `round_mark`. It returns the chart's own numbers, or NULL if nobody
 * ever scores.
 */
json_object *chart_lay_out(json_object *turns, json_object *seats);
