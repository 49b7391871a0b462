/*
 * Empties the inbox, in two passes.
 *
 * The first pass reads each mail and routes it; see routing.h.
 *
 * The second pass opens each match once and gives it its mails. Only then is a ticket checked. A
 * mail is archived when the last of its matches has committed, so after a crash it is still in the
 * inbox, and the matches that have taken it know it by its identity.
 */
#pragma once

#include "office/home/office.h"

/*
 * A match's mails are taken in their order of arrival, in one step with whatever then falls due.
 * Returns the set of matches that failed, whose mail is still in the inbox.
 */
GHashTable *intake_run(office *o);
