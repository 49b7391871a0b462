/* The parts of a report that belong to one phase. report.c has those that every report shows. */
#pragma once

#include "exodus.h"

void exodus_describe_council(const view *v, page *p);
void exodus_describe_actions(const view *v, page *p);
void exodus_describe_conquest(const view *v, page *p);
void exodus_describe_sites(const view *v, page *p);

/* report_prices.c: what a seat can buy, in full for the actions and in brief for the council. */
void exodus_describe_wares(const view *v, page *p);
void exodus_describe_prices(const view *v, page *p);
struct phrase exodus_technology_text(const view *v, int index);

void exodus_describe_centaurians(const view *v, page *p);
const char *exodus_centaurian_label(enum centaurian_class class); /* as the picture has it */
struct phrase exodus_speed_text(int speed);

/* "CP 3/5, 2 VP" */
struct phrase exodus_planet_text(const struct state *g, int hex);
const char *exodus_warhead_text(const struct missile *missile);
