/* The size and place of a picture's labels, so that the PNG and the SVG agree. */
#pragma once

#include <glib.h>

#include "engine/canvas.h"
#include "report/lazy_cairo.h"

#define LETTERING_FAMILY "DejaVu Sans"

typedef struct lettering lettering;

/* No font is loaded until a label needs it. */
lettering *lettering_new(void);
void lettering_free(lettering *l);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(lettering, lettering_free)

/* The style's size, or less if that is what makes the label fit. */
double lettering_size(lettering *l, const struct shape *label);

/* The baseline that centres capitals and digits of this size on the label's point. */
double lettering_baseline(const struct shape *label, double size);

/* Sets the label's font, and returns where its text starts. */
struct point lettering_apply(lettering *l, cairo_t *cr, const struct shape *label);
