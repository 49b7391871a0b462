/*
 * A canvas as a file: PNG for mail, SVG for the history. The bytes depend on the host's fonts.
 * Each gives NULL for a canvas that was never begun.
 * The caller frees the bytes.
 */
#pragma once

#include <glib.h>

#include "base/lazy.h"
#include "engine/canvas.h"

/* For a caller that has other work to do before its first picture. It may give NULL. */
side_job *picture_load_ahead(void);

GBytes *picture_png(const canvas *c);
GBytes *picture_svg(const canvas *c);

/* picture_png() on another thread, since it takes as long as the text of all a turn's reports. */
typedef struct picture_job picture_job;

/* Takes the canvas. */
picture_job *picture_job_start(canvas *c);

/* The bytes are the job's. */
GBytes *picture_job_wait(picture_job *job);
void picture_job_free(picture_job *job);
