/* Changes who holds a seat, and which addresses a member has. */
#pragma once

#include "office/step/step.h"

/* Fails if another seat has this address, or the moderator of a judged match does. */
bool membership_check_address(const step *s, const member *who, const char *address,
                              GError **error);

/* Gives a member a new address in place of all that it had, and voids its tickets. */
bool membership_set_address(step *s, member *who, const char *address, GError **error);

/* Lets a member write from one more address. If its list is full, the oldest is dropped. */
bool membership_allow_address(step *s, member *who, const char *address, GError **error);

/* Forgets a change of address that has not been confirmed. */
void membership_cancel_move(match *m, const member *who);

/* Drops the member's unsent mail, both in this step and in the outbox, and gives it a new id. */
bool membership_drop_mail(step *s, member *who, GError **error);

/*
 * Gives a seat to a new player, or to the bot if `address` is NULL. The old player's orders,
 * tickets and unsent mail are dropped.
 */
bool membership_hand_over(step *s, member *seat, const char *address, GError **error);

/* Lists the match in the directory if it has a free seat, and takes it off if not. */
bool membership_advertise(const match *m, GError **error);
