/*
 * A match that someone has asked for by mail, and has yet to confirm. It waits in a file,
 * private/proposals/MATCH.CODE, which the ticket in the request to confirm leads back to.
 */
#pragma once

#include "office/home/ticket.h"
#include "office/outgoing/answer.h"
#include "office/step/step.h"

/*
 * It is the JSON of that file: "match", "game", the organiser's "address" and "seat" (missing if
 * they will not play), "invited" as "NAME <ADDR> ZONE", "bots", "open", "settings" as "KEY=VALUE",
 * any "components", and when it was "made".
 */
typedef json_object proposal;

/* One at balanced pace, with nobody in it but the organiser. */
proposal *proposal_new(const office *o, const char *match_name, const char *game,
                       const char *address);

void proposal_add_bot(proposal *p, const char *name);

/* A "KEY=VALUE", in place of any with the same key. */
void proposal_set(proposal *p, const char *setting);

/* Invites someone, in place of any guest of that name. `zone` may be NULL. */
void proposal_invite(proposal *p, const char *name, const char *address, const char *zone);

/* Returns whether there was a guest or a bot of that name. */
bool proposal_remove(proposal *p, const char *name);

/*
 * Keeps it, and mails the organiser what it would make. `answer` has the cause and what is replied
 * to. If no such match could be made it fails with EX_DATAERR, and does neither.
 */
bool proposal_offer(office *o, proposal *p, struct answer answer, GError **error);

/* The proposal that a ticket is for, or NULL. */
proposal *proposal_find(const office *o, const struct ticket *ticket);
bool proposal_drop(const office *o, const struct ticket *ticket, GError **error);

/*
 * Makes the match, and invites its guests. `cause` is the identity of the confirming mail: if that
 * has made it already, nothing more is done. A refusal is EX_DATAERR.
 */
bool proposal_carry_out(office *o, proposal *p, const char *cause, GError **error);
