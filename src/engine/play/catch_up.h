/* Carries a phase that was paused under earlier rules over to the present ones. */
#pragma once

#include "engine/play/play.h"

/* Whether these rules, given the answers so far, would not stand just where the phase is paused. */
bool catch_up_is_needed(const play *p);

/*
 * Plays the open phase again from its start, with the same dice, answers and rulings, and tells it
 * afresh. It pauses at the first question that has no legal answer yet, and puts the answers that
 * it has not come to back on their seats' sheets. It fails as play_open() does.
 */
bool catch_up(play *p, GError **error);
