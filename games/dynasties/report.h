/* The parts of the board's description that show what a seat holds. */
#pragma once

#include "dynasties.h"

void dynasties_describe_hand(const view *v, int seat, page *p);
void dynasties_describe_moves(const view *v, page *p);
