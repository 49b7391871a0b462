/* Writes one mail to one recipient, in the form that filters accept. */
#pragma once

#include <glib.h>

/* How the HTML part refers to the picture. */
#define MAIL_PICTURE_URL "cid:board@turnpost"

/* A file that the reader has asked for. */
struct attachment {
    char *name;
    const char *type; /* such as "text/plain" */
    GBytes *contents;
};

/* An empty list that owns its attachments, and the way to add a copy of one. */
GPtrArray *attachments_new(void);
void attachments_add(GPtrArray *list, const char *name, const char *type, GBytes *contents);

/* Nothing here is owned. Ids are without their brackets. */
struct outgoing {
    const char *from;
    const char *from_name;
    const char *reply_to; /* always written, since a provider may rewrite From */
    const char *to;
    const char *to_name; /* or NULL */
    const char *subject;
    gint64 date;
    const char *message_id;
    const char *thread;      /* the id of the thread's first mail, or NULL */
    const char *in_reply_to; /* the id of the person's mail that this answers, or NULL */
    const char *unsubscribe; /* a mailto: URL for List-Unsubscribe, or NULL */
    const char *text;
    const char *html;
    GBytes *picture;              /* a PNG, or NULL */
    const char *calendar;         /* an iCalendar attachment, or NULL */
    const GPtrArray *attachments; /* or NULL */
};

/* The text, the HTML and the files as one MIME part, which several messages can share. */
GBytes *outgoing_body(const struct outgoing *mail);

/* The rest of the header, which goes before such a part. */
GBytes *outgoing_header(const struct outgoing *mail);

/* The whole message, in 7 bits with LF line ends. */
GBytes *outgoing_join(GBytes *header, GBytes *body);

/* A message that was composed earlier, with this From in place of the one that it has. */
GBytes *outgoing_with_sender(GBytes *message, const char *from, const char *from_name);
