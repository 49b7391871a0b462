/*
 * A turn's story as the site lays it out: a list of sections. Each has a `title` and its `lines`.
 * If those leave out or sum up some detail, it has the whole in `full_lines` too. A line has
 * `text`, `words` for what a player wrote, `ruling`, and for a secret `told_to` and
 * `told_to_number`.
 */
#pragma once

#include "engine/play/play.h"

bool story_is_ruling(const char *text);

void story_add_section(json_object *story, const char *title);

/* Adds to the last section's `full_lines`, or else to its `lines`. The line is the story's. */
json_object *story_add_line(json_object *story, const char *text, bool in_full);
void story_set_words(json_object *story_line, const char *words);

/* From a sealed record, with every seat's secrets in their places. The caller frees it. */
json_object *story_of_play(const play *p);

/* Its lines that everyone saw, as texts, in full or in brief. The caller frees the list. */
json_object *story_public_lines(json_object *story, bool in_full);
