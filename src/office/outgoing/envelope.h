/*
 * The form of a queued mail's file. Its first line is "Envelope-To: ADDRESS", and the mail follows.
 *
 * Writing the same picture once for each of a crowd of watchers would take most of a turn's time.
 * So mails with one body may share a file, which is linked into the outbox under each one's name:
 *
 *     Envelope-For: 12        a member's id
 *     Envelope-To: ADDRESS    and the rest of that member's header
 *     Envelope-For: 13
 *     Envelope-To: ADDRESS
 *     Envelope-For: all
 *     the body
 *
 * Each name holds all of its mail, so any may be moved or removed with no thought for the others.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

GBytes *envelope_wrap(const char *to, GBytes *mail);

/* A shared file is each member's header, and then the body. */
void envelope_add_header(GString *shared, int member_id, const char *to, GBytes *header);
void envelope_add_body(GString *shared, GBytes *body);

bool envelope_is_shared(GBytes *file);

/* A member's mail and its recipient, from a file of either form. The caller frees both. */
GBytes *envelope_open(GBytes *file, int member_id, char **to, GError **error);
