/*
 * Decides what a letter is to one match: a member's reply, a confirmation, an application, a
 * bounce, or mail whose ticket or sender is wrong.
 */
#pragma once

#include "office/intake/letter.h"

/* Why a letter goes to a match. */
enum route {
    ROUTE_BY_TICKET,
    ROUTE_BY_APPLICATION, /* it asks to join or to watch */
    ROUTE_BY_ADDRESS,     /* the match knows its sender, or the address that it says has bounced */
};

/* Drops the archived mails from the match's list of mails taken; the archive now knows them. */
bool letter_forget_archived(step *s, GError **error);

/* Has the letter's effect, unless the match has seen it before. */
bool letter_take(step *s, const letter *l, enum route route, GError **error);
