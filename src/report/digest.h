/*
 * Cuts a report down to what its reader needs. It works on the template's variables, and adds new
 * ones beside them, so `story` and `board` stay whole for the templates that want them.
 */
#pragma once

#include "base/json.h"

/*
 * Gives a story `near` and `far`: its sections that touch the named seat, and the others, both
 * without detail. Also `latest`, which is its last few lines, and `details`, `carried_out`,
 * `defaulted` and `other_outcomes`. `name` may be NULL.
 */
void digest_story(json_object *story, const char *name);

enum extent {
    WITHOUT_REFERENCE,
    WITH_REFERENCE,
};

/*
 * Moves each block of `board` beside one of the `questions`, or into `position`, or nowhere. A
 * question's blocks are its `notes`, and the same again parted into `preface` and `appendix`.
 */
void digest_board(json_object *context, enum extent extent);
