/*
 * Notices where a mail turns to another of its sender's matches. One mail is for one match, and the
 * lines below such a heading must not be carried out in this one.
 */
#pragma once

#include "office/commands/request.h"

/*
 * The names of the other matches that may know the sender. None is opened. The caller frees them.
 */
GPtrArray *other_matches_list(const request *r);

/* The one of those that a line names, or NULL. A name that turns out to be wrong is removed. */
const char *other_matches_named(request *r, GPtrArray *names, const char *text);
