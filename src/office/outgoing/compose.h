/* Turns templates into mail. A template's first line is its title, and the subject. */
#pragma once

#include "mail/send/outgoing.h"
#include "office/step/step.h"

/* Writes the step's posts as mail, which reaches the outbox when the match is committed. */
bool compose_posts(step *s, GError **error);

/*
 * Fills in the subject, date, both parts and any missing sender, and shortens a text that would
 * make the mail too large. `ticket` may be NULL.
 */
GBytes *compose_mail(const office *o, const char *markdown, const char *ticket,
                     struct outgoing mail, GError **error);

/* A mail that has no ticket and no thread. The subject ends with `token`, unless that is NULL. */
GBytes *compose_alone(const office *o, const char *template, json_object *context,
                      const char *token, struct outgoing mail, GError **error);

/* The HTML part alone, which refers to the picture by MAIL_PICTURE_URL. */
char *compose_html(const struct templates *source, const char *markdown, GError **error);
