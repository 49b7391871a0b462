/* Tells a newcomer's "Can I join?" from spam that happens to hold the word. */
#pragma once

#include "office/intake/letter.h"

/*
 * For a sentence such as "May I join friday as Ned, please?", which names a match here: the command
 * that it means. Otherwise NULL. The caller frees it.
 */
char *newcomer_join_line(const home *h, const char *text);

/* The same for "Can I watch friday?" */
char *newcomer_watch_line(const home *h, const char *text);

/* Whether a stranger's mail asks, in a sentence, to join or for help. */
bool newcomer_asks(const letter *l);
