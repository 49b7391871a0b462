/* Turns templates into mail. A template's first line is its title, and the subject. */
#pragma once

#include "mail/send/outgoing.h"
#include "office/step/step.h"

/* What a mail says, apart from whom it says it to. */
typedef struct content {
    char *markdown;
    char *topic; /* the subject, without a ticket */
    char *text, *html;
} content;

/* Takes the Markdown. */
content *compose_content(const office *o, char *markdown, GError **error);
void content_free(content *c);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(content, content_free)

/* Adds the picture and the attachments of `files`. Shortens a text that is too large to mail. */
GBytes *compose_body(const office *o, content *c, struct outgoing files, GError **error);

/* Fills in the subject, the date and any missing sender. `ticket` may be NULL. */
GBytes *compose_header(const office *o, const content *c, const char *ticket, struct outgoing mail);

/* All of those, as a whole mail. */
GBytes *compose_mail(const office *o, const char *markdown, const char *ticket,
                     struct outgoing mail, GError **error);

/* A ticket in each Message-ID lets a reply be known by In-Reply-To, whatever its subject. */
char *compose_message_id(const office *o, const char *ticket, bool starts_thread);

/* A mail that has no ticket and no thread. The subject ends with `token`, unless that is NULL. */
GBytes *compose_alone(const office *o, const char *template, json_object *context,
                      const char *token, struct outgoing mail, GError **error);

/* The HTML part alone, which refers to the picture by MAIL_PICTURE_URL. */
char *compose_html(const struct templates *source, const char *markdown, GError **error);
