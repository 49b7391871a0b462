/* Mail that carries no ticket, and asks what anyone may. */
#pragma once

#include "office/intake/letter.h"

/* Whether a text has a command that anyone may give; and whether it has nothing else. */
bool strangers_ask(const home *h, const char *text);
bool strangers_only_ask(const home *h, const char *text);

/* Counts a letter against its sender's five a day, and says whether it may be answered. */
bool strangers_admit(const office *o, const letter *l, bool *admitted, GError **error);

/* Answers its questions. A line that asks to join or watch is left for that match to answer. */
bool strangers_answer(office *o, const letter *l, GError **error);
