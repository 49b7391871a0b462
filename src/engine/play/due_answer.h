/*
 * An answer to the question that has stopped the turn. Nothing can change before it is used, so if
 * it fails now it is refused, and the seat is not left ready for a default that it did not want.
 */
#pragma once

#include "engine/play/play.h"

/* Why a line that is not yet on file is sure to fail; or NULL. The caller frees it. */
char *due_answer_fault(const play *p, int seat, const line *l);
