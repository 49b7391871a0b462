/*
 * A canvas as a file: PNG for mail, SVG for the history. The bytes depend on the host's fonts.
 * Each gives NULL for a canvas that was never begun.
 * The caller frees the bytes.
 */
#pragma once

#include <glib.h>

#include "engine/canvas.h"

GBytes *picture_png(const canvas *c);
GBytes *picture_svg(const canvas *c);
