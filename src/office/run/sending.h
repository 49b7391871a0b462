/* Empties the outbox: where mail goes, how fast, and what is done about each refusal. */
#pragma once

#include "mail/send/sender.h"
#include "office/home/office.h"

/* Sends all that can be sent, and reports the rest as trouble. */
void sending_run(office *o);

/* The way to send that the settings name, or NULL with no error if they name none. */
sender *sending_new_sender(const office *o, const struct account *smtp, GError **error);
