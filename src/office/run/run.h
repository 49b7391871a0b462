/* The cron job. */
#pragma once

#include "office/home/office.h"

/*
 * Fetches, files, resolves, commits and sends. What goes wrong with one mail, match or server is
 * reported, left in `o->troubles` and passed over. If another run holds the home, it does nothing.
 */
bool run_once(office *o, GError **error);

/* Its first stage: fills the inbox from each source. True if it has all their mail. */
bool run_fetch(office *o);

/* imap.folders and imap.spam, as a list for the caller to free. */
char **run_imap_folders(const office *o);
