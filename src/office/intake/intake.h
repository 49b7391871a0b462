/*
 * Empties the inbox, in two passes.
 *
 * The first pass reads each mail and routes it: it chooses the matches that the mail concerns,
 * without opening any. A mail goes
 *
 *   - to the match that its ticket names;
 *   - to each match that it asks to join or to watch;
 *   - failing those, to each match that knows its sender's address, which answers with a fresh
 *     ticket. A bounce goes by the address that bounced.
 *
 * A mail that was delivered before, or that a robot wrote, goes nowhere. A stranger's question,
 * such as `help`, is answered in this pass.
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
