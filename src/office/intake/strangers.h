/* Mail that carries no ticket, and asks what anyone may. */
#pragma once

#include "office/intake/letter.h"

/* Whether a text has a command that anyone may give; and whether it has nothing else. */
bool strangers_ask(const home *h, const char *text);
bool strangers_only_ask(const home *h, const char *text);

/*
 * Counts a letter against its sender's questions for the day, and says whether it may be answered.
 */
bool strangers_admit(const office *o, const letter *l, bool *admitted, GError **error);

/*
 * Answers its questions. A line that asks to join or watch is left for that match to answer.
 * `lists_matches` is set if one of the questions was `matches`.
 */
bool strangers_answer(office *o, const letter *l, bool *lists_matches, GError **error);

/* Tells a person, at their address on file, that the letter named none of their several matches. */
bool strangers_list_matches(office *o, const letter *l, const char *address, bool *sent,
                            GError **error);

/*
 * Answers as if the letter had asked for `help` and `list`, unless its sender has had this lately.
 */
bool strangers_give_hint(office *o, letter *l, bool *sent, GError **error);
