/*
 * People who are on their way into a match. Each is a member with an applicant's role, and so has a
 * ticket to reply with. They become a seat, a watcher or the moderator only by that reply.
 */
#pragma once

#include "office/step/step.h"

/* Makes an applicant, and mails it a request to confirm. The member is the match's. */
member *applicants_add(step *s, enum role role, const char *name, const char *address, int seat);

/* Mails that request, or asks again after a reply that was not clear. */
void applicants_ask(step *s, const member *applicant, bool again);

/* Frees an applicant, and takes back what this step would have mailed it. */
void applicants_remove(step *s, member *applicant);

int applicants_count(const match *m, enum role role);

/* Fails unless the name is good, and neither a seat's nor promised to another address. */
bool applicants_check_name(const match *m, const char *name, const char *address, GError **error);

/* Which seats are free, and how to ask for one, as the end of a sentence. */
struct phrase applicants_free_seats(const match *m);

/* Whether someone in this role could have the seat of this name, or a new one so called. */
bool applicants_check_seat(const step *s, enum role role, const char *name, const char *address,
                           GError **error);

/* Gives that seat. It is for the caller to remove the applicant. */
member *applicants_seat(step *s, const member *applicant, GError **error);

bool applicants_check_moderator(const match *m, const char *address, GError **error);

/* Makes an address the moderator, in place of any other, and tells all. */
member *applicants_make_moderator(step *s, const char *address, bool by_mail, GError **error);
