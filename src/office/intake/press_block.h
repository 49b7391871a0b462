/*
 * Press as the Diplomacy judges take it: a header with no colon, the text, and a closing word.
 *
 *     press to england        broadcast
 *     TEXT                    TEXT
 *     endpress                endbroadcast
 *
 * The text often proposes orders. So it is kept whole even if its header is wrong, to be refused
 * with it.
 */
#pragma once

#include "office/commands/request.h"
#include "office/intake/script.h"

/*
 * If the line that was just taken opens such a block, gives it as our own form would have it:
 * "press to england:". Otherwise NULL. The caller frees it.
 */
char *press_block_header(const request *r, const script *lines, const char *text);

/* The rest of a text after the seats, sides and groups that it starts by naming. */
const char *press_block_skip_names(const request *r, const char *text);
