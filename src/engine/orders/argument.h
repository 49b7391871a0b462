/* The arguments of a scenario's line or a moderator's `adjust`, which are taken as typed. */
#pragma once

/* Cuts off the first, which may be in double quotes, and moves past it. The caller frees it. */
char *argument_take(const char **text);
