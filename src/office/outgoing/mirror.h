/* Pushes histories to their mirrors, and tries again on each run until that works. */
#pragma once

#include "office/home/office.h"
#include "store/match.h"

/* Queues a push with the next commit of the match, if it has a mirror. */
bool mirror_owe_push(match *m, GError **error);

void mirror_push_all(office *o);

/* The names of the matches whose mirrors are behind. */
GPtrArray *mirror_list_behind(const office *o, GError **error);
