/* How things stand, for the host. */
#pragma once

#include "office/home/office.h"
#include "store/match.h"

/* What `status MATCH --json` prints. */
json_object *status_of_match(const match *m);

/* {matches, stuck}. */
json_object *status_of_home(const office *o, GError **error);

/* Adds a sentence for each thing that is held up: in one match, or with NULL in the whole home. */
bool status_list_stuck(const office *o, const char *match_name, json_object *lines, GError **error);

/*
 * Who holds up a turn that is being judged, to follow "waits for"; else NULL. The caller frees it.
 */
char *status_describe_judge(const match *m);
