/* A history as files that a mail can carry: a git bundle, and the replay as one page. */
#pragma once

#include "office/step/step.h"

/*
 * Adds those that fit in `room` bytes, the bundle first, and names them in the context as
 * `replay_file` and `bundle_file`. It takes the history. A replay that cannot be made is logged and
 * left out.
 */
bool keepsakes_attach(step *s, history *h, size_t room, GPtrArray *attachments,
                      json_object *context, GError **error);

/*
 * Attaches them to the players' and the moderator's last reports, if the host allows it. The draft
 * is the last commit, which is not in the repository yet. A failure costs only the attachments.
 */
void keepsakes_add_to_reports(step *s, const struct commit_draft *draft);
