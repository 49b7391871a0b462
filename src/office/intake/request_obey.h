/* Carries out one command of a request, and records a line that is not carried out. */
#pragma once

#include "office/commands/request.h"

/* Takes one command, or one of the game's rulings. A refusal is EX_DATAERR, and changes nothing. */
bool request_carry_out(request *r, const char *text, GError **error);

/* The same, with any refusal put in the receipt. */
bool request_obey(request *r, const char *text, GError **error);

/* Whether a line starts with one of the game's own rulings. */
bool request_is_game_ruling(const request *r, const char *text);

/* Refuses a line, or the whole mail if `text` is NULL. */
void request_refuse(request *r, const char *text, const char *why);

/* Lists a line as prose. */
void request_skip(request *r, const char *text);

/* Tells of a line that reads as an order, but was taken for a quote or a signature. */
void request_leave_out(request *r, const char *text);
