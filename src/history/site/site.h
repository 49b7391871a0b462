/*
 * The replay site: a folder of static pages, with a folder for each match. A file is written only
 * if it has changed, and then whole or not at all. Each match's folder has a summary.json, from
 * which the club's page is made.
 */
#pragma once

#include "history/history_reader.h"
#include "history/site/progress.h"
#include "report/templates.h"

struct site {
    const char *folder;
    const struct templates *templates;
    const char *club; /* its name */
    const char *url;  /* or NULL */
    struct progress progress;
};

/* A hash of all but the histories that its pages depend on. The caller frees it. */
char *site_style(const struct site *site, GError **error);

/*
 * Writes a match's pages. If `style` is given, those of earlier turns are trusted to be there, if
 * the summary shows that they were made in that style and still hold.
 */
bool site_write_match(const struct site *site, const history_reader *reader, const char *style,
                      GError **error);

/* Removes a match's folder, if it is one that we wrote. */
bool site_remove_match(const struct site *site, const char *name, GError **error);

/* Writes the club's page, and the style sheet and script that all pages share. */
bool site_write_front(const struct site *site, GError **error);

/* A whole replay as one page that needs no other file. The caller frees it. */
char *site_in_one_file(const struct templates *source, const history_reader *reader,
                       GError **error);
