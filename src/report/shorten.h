/* Cuts a page of Markdown down to size, at the cost of its longest parts. */
#pragma once

#include <glib.h>

/*
 * A copy of about `most` bytes at most. Each section, and each block within one, gets an equal
 * share of the room that the shorter ones leave, so one player's flood of text crowds out nobody
 * else's. `note` is a paragraph that follows each section that was cut. Fenced text stays fenced.
 */
char *shorten_markdown(const char *markdown, size_t most, const char *note);
