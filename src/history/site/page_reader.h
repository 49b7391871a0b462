/*
 * Reads a turn's page in the history back into its parts. While a match runs, its pages are all
 * that the site has to go by. It knows the headings "In full", "Standings" and "The board", and
 * takes all else for the story, so a page from a host's own template loses nothing.
 */
#pragma once

#include "base/json.h"
#include "engine/state/rules.h"

typedef struct read_page {
    json_object *story; /* as in story.h */
    int scores[MAX_SEATS];
    char *board; /* its description as HTML, with no script or picture; NULL if the page has none */
} read_page;

read_page page_reader_read(const char *markdown, const struct seats *seats, bool with_board);
void read_page_clear(read_page *p);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(read_page, read_page_clear)
