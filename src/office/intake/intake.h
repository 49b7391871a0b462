/* Empties the inbox: each mail has its effect on each match that it concerns, then is archived. */
#pragma once

#include "office/home/office.h"

/*
 * A match's mails are taken in their order of arrival, in one step with whatever then falls due.
 * Returns the set of matches that failed, whose mail is still in the inbox.
 */
GHashTable *intake_run(office *o);
