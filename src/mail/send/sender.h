/* Hands mail on, by SMTP or to a sendmail program. Queues and retries are the caller's. */
#pragma once

#include "mail/account.h"

enum send_outcome {
    SEND_DONE,
    SEND_HALTED, /* the fault is ours or our server's: stop, and keep every mail */

    /* The server says that the fault is the recipient's. */
    SEND_LATER,   /* try this mail again */
    SEND_REFUSED, /* this mail will never reach this recipient */

    /*
     * The same two, when the cause may instead be a limit on our own account. The caller can tell
     * only by whether mail to other recipients gets through.
     */
    SEND_MAYBE_LATER, /* after a dropped connection it may have arrived */
    SEND_MAYBE_REFUSED,
};

/* A back end, which puts this struct first in its own. Callers use the functions below. */
typedef struct sender sender;
struct sender {
    enum send_outcome (*send)(sender *self, const char *from, const char *to, GBytes *mail,
                              GError **error);
    bool (*check)(sender *self, const char *from, GError **error);
    void (*free)(sender *self);
};

/* Connects when first used, and keeps the connection. The account's strings must stay alive. */
sender *sender_new_smtp(const struct account *account);

/* The command may have arguments of its own. The timeout is in seconds, or 0 for the usual. */
sender *sender_new_sendmail(const char *command, int timeout);

/* Sends a mail that has LF line ends. Any outcome but SEND_DONE sets the error to the reason. */
enum send_outcome sender_send(sender *self, const char *from, const char *to, GBytes *mail,
                              GError **error);

/* Logs in, or looks for the program, and sends nothing. */
bool sender_check(sender *self, const char *from, GError **error);

void sender_free(sender *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sender, sender_free)
