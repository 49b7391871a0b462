/* The answer to a mail that no match takes, such as a stranger's question. */
#pragma once

#include "office/home/office.h"

/* Nothing here is owned. */
struct answer {
    const char *to;
    const char *template;
    json_object *context;
    const char *ticket;      /* for the subject; or NULL */
    const char *cause;       /* the identity of the mail that is answered */
    const char *in_reply_to; /* its Message-ID, or NULL */
};

/* Queues it, unless the address has confirmed nothing and has had its mails for the day. */
bool answer_send(const office *o, const struct answer *answer, GError **error);
