/*
 * What a seat's lines would come to if nobody else did anything. It works on a copy of that seat's
 * view, so it can betray nothing.
 * A reason returned is by because(), and so lasts until the view's next.
 */
#pragma once

#include "engine/play/open_questions.h"

/* Why a line would not be carried out as things stand, after the seat's earlier orders; or NULL. */
const char *forecast_warning(const open_questions *w, const line *l);

/*
 * That warning; or else why the line would come to nothing beside the rest of the sheet; or NULL.
 */
const char *forecast_doubt(const open_questions *w, const line *l);

/* Whether a line that is not on file would get no such warning, if it were added. */
bool forecast_admits(const open_questions *w, const line *l);

/* Why the line would be illegal, if it stood in place of the sheet's other answers; or NULL. */
const char *forecast_fault(const open_questions *w, const struct open_question *item,
                           const line *l);

struct foreseen_default {
    char *prompt, *order;
    char *changes; /* to the seat's holdings; empty if there are none */
};

/* What the whole sheet would do, with the defaults for what it leaves open. */
typedef struct sheet_forecast {
    GPtrArray *changes; /* to the seat's holdings, a string for each */
    GArray *defaults;
} sheet_forecast;

sheet_forecast *forecast_sheet(const open_questions *w);
void sheet_forecast_free(sheet_forecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheet_forecast, sheet_forecast_free)

static inline const struct foreseen_default *forecast_default(const sheet_forecast *forecast,
                                                              guint index)
{
    return &g_array_index(forecast->defaults, struct foreseen_default, index);
}

/* Legal lines that would make the seat ready and do as the defaults do. The caller frees them. */
GPtrArray *forecast_prefill(const open_questions *w);
