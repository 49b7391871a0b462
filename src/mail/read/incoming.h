/* Reads one mail: who sent it, whether a person did, and the text that is new in it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Every mail of ours starts with this line, which marks a quote of it in any language. */
#define MAIL_FIRST_LINE "Sent by turnpost. Type your reply above this line."

enum mail_author {
    AUTHOR_PERSON,
    AUTHOR_BOUNCE,
    AUTHOR_ROBOT, /* a vacation reply, read receipt or emoji reaction, or any turnpost's mail */
};

/* The reading host. */
struct mail_host {
    const char *address;
    const char *authserv_id; /* NULL if no server vouches for senders */
    const char *name;        /* that its mail comes from, or NULL */
    const char *from;        /* the address that its mail comes from, if that is another; or NULL */
};

/* Strings are valid UTF-8, owned by the struct, and never NULL unless marked. */
typedef struct incoming {
    char *identity;          /* 64 hex digits, the same however often the mail is delivered */
    char *from;              /* the one address in From, in lower case; else empty */
    char *from_name;         /* the name beside it; else empty */
    char *subject;           /* decoded, on one line */
    char *message_id;        /* without its brackets and safe to put in a header; else empty */
    char *references;        /* the ids in In-Reply-To, then References newest first, with spaces */
    gint64 date;             /* by the sender's clock; 0 if it is missing or unreadable */
    int other_recipients;    /* addresses in To and Cc besides the host's and the sender's */
    bool vouched;            /* by the host's authserv_id, or the host has none */
    bool names_other_server; /* it has Authentication-Results, but none under that name */
    enum mail_author author;
    bool may_be_list; /* From has the form of a mailing list's own address, as a person's can */
    char *robot_sign; /* what showed that no person wrote it, for the log; or NULL */
    char *bounced_address; /* the recipient that a bounce names, in lower case; or NULL */
    char *bounced_ids;     /* the Subject and Message-ID of the mail that it encloses; or NULL */
    char *refusal;         /* a sentence on why the text cannot be read; or NULL */
    char *text;            /* the new text, with LF line ends */
    char *doubtful; /* the lines that were left out although the sender may have typed them */
    char *quote;    /* the other quoted lines, without their marks */
    bool had_quote; /* quoted text was left out */
    GPtrArray *full_lines; /* lines of `text` that the sender's program may have wrapped */
} incoming;

/*
 * Never fails: whatever cannot be read gives a refusal, with the headers that could be.
 * Only a person's mail has text or a refusal.
 */
incoming *incoming_read(GBytes *raw, const struct mail_host *host);
void incoming_free(incoming *mail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(incoming, incoming_free)
