/* Plays a turn, or does another deed that takes a commit, and mails the reports. */
#pragma once

#include "office/step/step.h"

enum occasion {
    IN_GOOD_TIME,
    AT_THE_DEADLINE, /* a silent seat has missed it */
};

/* Also commits the step. If the rules fail, it pauses the match and still returns true. */
bool turn_commit(step *s, enum deed deed, enum occasion occasion, GError **error);

/*
 * Goes on from a later turn that the history has already. It takes the play as that turn left it.
 */
void turn_take_up(step *s, play *played, int turn);

/* Pauses a match in play whose rules have failed, tells its moderator, and commits the step. */
bool turn_pause_for_trouble(step *s, const char *trouble, GError **error);

/* The story that the moderator would be told if the turn resolved now. Nothing changes. */
json_object *turn_preview(const step *s, GError **error);
