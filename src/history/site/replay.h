/*
 * A history as the variables of the site's templates, which docs/templates.md lists. It is made
 * from the history alone, and takes nothing in that on trust.
 */
#pragma once

#include "history/history_reader.h"
#include "history/site/board_picture.h"
#include "history/site/progress.h"

struct replay_plan {
    bool in_one_file; /* so a turn's address is a fragment */
    int from;         /* earlier turns get only what the match's own page needs */
    struct progress progress;
};

/* The caller frees these. */
json_object *replay_read(const history_reader *reader, struct replay_plan plan);
board_picture *replay_board(const history_reader *reader, int turn);

/* The script that gives the page's own script every turn's events. It is safe inside a page. */
char *replay_data_script(json_object *replay);
