/* The parts of the board's description that show what a seat holds, and what it is sharing. */
#pragma once

#include "dynasties.h"

void dynasties_describe_action_cards(const view *v, int seat, page *p);
void dynasties_describe_scoring_cards(const view *v, int seat, page *p);
void dynasties_describe_book(page *p);
void dynasties_describe_moves(const view *v, page *p);
void dynasties_describe_stakes(const view *v, page *p);
