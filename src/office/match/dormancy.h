/*
 * A match that people have stopped writing to would mail them for ever. So after some turns of
 * silence they get a last notice, and at the next deadline it pauses. Any player's mail wakes it.
 */
#pragma once

#include "office/step/step.h"

/* A player or the moderator has done something. */
void dormancy_note_life(step *s);

/* The same for a player's mail. Returns whether that has woken the match. */
bool dormancy_note_player(step *s);

bool dormancy_notice_is_due(const match *m, gint64 now);
void dormancy_give_notice(step *s);

/* The deadline has passed. Returns whether the match has paused, in place of playing the turn. */
bool dormancy_at_deadline(step *s);
