/* Turns a step's posts into mail. */
#pragma once

#include "office/step/step.h"

/* Renders each post as a mail with a ticket, and stages it for the match's next commit. */
bool posts_compose(step *s, GError **error);
