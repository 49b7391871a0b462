/* The parts of a report that belong to one phase. report.c has those that every report shows. */
#pragma once

#include "exodus.h"

void exodus_describe_council(const view *v, page *p);
void exodus_describe_actions(const view *v, page *p);
void exodus_describe_conquest(const view *v, page *p);

/* "CP 3/5, 2 VP" */
struct phrase exodus_planet_text(const struct state *g, int hex);
const char *exodus_warhead_text(const struct missile *missile);
