/*
 * The position and the story, as one viewer may know them, put into a template's context.
 * The context owns what is added to it. The caller frees a story or a canvas.
 */
#pragma once

#include "engine/play/play.h"

/* `board`, `phase`, `phase_title`, `has_picture`, `standings`, `winners`, `asked` and `over`. */
void report_context_add_position(json_object *context, const play *p, int viewer);

/* `notices`, `sections` and `outcomes`, from the entries at `first` and after. */
json_object *report_context_story(const journal *j, guint first, int viewer);

/* Whether the viewer would see anything in that story. */
bool report_context_has_story(const journal *j, guint first, int viewer);

/* The picture of the public view, or NULL if the game has none. */
canvas *report_context_draw(const play *p);
