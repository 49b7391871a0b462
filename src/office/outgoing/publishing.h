/* Keeps the replay site in the folder site.dir up to date with the home's listed matches. */
#pragma once

#include "history/site/site.h"
#include "office/step/step.h"

/* Has the next run bring the match's pages up to date, once this step is committed. */
bool publishing_owe(step *s, GError **error);

/* A run's stage. A failure is reported, and tried again by the next run. */
void publishing_run(office *o);

/* The home's site, were it in this folder. It borrows from the office. */
struct site publishing_site(const office *o, const char *folder);

/* The names of all the home's histories, those of retired matches included. */
GPtrArray *publishing_names(const office *o, GError **error);

/*
 * Writes a match's pages if it is listed, and removes them if not. `style` is as for
 * site_write_match().
 */
bool publishing_update(const office *o, const struct site *site, const char *name,
                       const char *style, GError **error);

/* For a match that is about to be retired: remembers that it is not to be listed. */
bool publishing_note_retired(const match *m, GError **error);

/* The address of the match's latest turn on the site; or NULL. The caller frees it. */
char *publishing_link(const office *o, const match *m);
