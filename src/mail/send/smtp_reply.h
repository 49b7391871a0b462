/* Whom an SMTP server's refusal is about, as far as its own words can tell. */
#pragma once

#include "mail/send/sender.h"

enum smtp_step {
    SMTP_OPENING, /* the greeting, EHLO, STARTTLS and the login */
    SMTP_SENDER,
    SMTP_RECIPIENT,
    SMTP_MESSAGE,
};

/* The step that a command belongs to. */
enum smtp_step smtp_step_of(const char *command);

/* Whether a reply's code is 4xx or 5xx. */
bool smtp_reply_is_refusal(const char *reply);

/* What it means that a step failed with this reply, or with no refusal as the server hung up. */
enum send_outcome smtp_reply_judge(enum smtp_step step, const char *reply, const char *recipient);
