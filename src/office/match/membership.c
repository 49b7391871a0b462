#include "office/match/membership.h"

#include "base/error.h"
#include "office/match/deadline.h"
#include "office/outgoing/outbox.h"
#include "store/directory.h"

bool membership_check_address(const step *s, const member *who, const char *address, GError **error)
{
    const member *holder = match_find_address(s->match, ROLE_SEAT, address);
    if (holder && holder != who)
        return fail(error, EX_DATAERR, "that address has a seat in this match already");
    if (s->match->terms.judged && match_find_address(s->match, ROLE_MODERATOR, address))
        return fail(error, EX_DATAERR, "the moderator of a judged match cannot hold a seat");
    return true;
}

static bool register_address(step *s, const member *who, const char *address, GError **error)
{
    return member_is_applicant(who) ||
           directory_add(s->match->home, address, s->match->name, error);
}

bool membership_set_address(step *s, member *who, const char *address, GError **error)
{
    if (who->role == ROLE_SEAT && !membership_check_address(s, who, address, error))
        return false;
    g_strlcpy(who->address, address, sizeof who->address);
    who->allowed.count = 0;
    who->bounced = who->unconfirmed = false;
    who->epoch++;
    member *moderator = match_find_address(s->match, ROLE_MODERATOR, address);
    if (moderator && who->role == ROLE_SEAT)
        moderator->seat = who->seat;
    return register_address(s, who, address, error);
}

bool membership_allow_address(step *s, member *who, const char *address, GError **error)
{
    if (who->role == ROLE_SEAT && !membership_check_address(s, who, address, error))
        return false;
    if (member_has_address(who, address))
        return true;
    if (list_full(&who->allowed))
        list_remove(&who->allowed, 0);
    g_strlcpy(list_append(&who->allowed)->address, address, MAILBOX_SIZE);
    member *moderator = match_moderator(s->match);
    const member *seat =
        moderator ? match_find_address(s->match, ROLE_SEAT, moderator->address) : NULL;
    if (seat && member_is_same_person(moderator, seat))
        moderator->seat = seat->seat;
    return register_address(s, who, address, error);
}

void membership_cancel_move(match *m, const member *who)
{
    int seat = who->role == ROLE_SEAT ? who->seat : NONE;
    for (guint i = m->members->len; i-- > 0;)
        if (match_member(m, i)->role == ROLE_MOVING && match_member(m, i)->seat == seat)
            g_ptr_array_remove_index(m->members, i);
}

bool membership_drop_mail(step *s, member *who, GError **error)
{
    step_drop_posts(s, who);
    int old = who->id;
    match_renumber(s->match, who);
    return outbox_owe_drop(s->match, old, error);
}

bool membership_hand_over(step *s, member *seat, const char *address, GError **error)
{
    match *m = s->match;
    if (address && !membership_check_address(s, seat, address, error))
        return false;
    /* Dropping an unsent report lets the deadline run again, so first restore the time lost. */
    if (m->play && outbox_holds_reports(s->office, m->name))
        deadline_restart_if_late(s);
    if (!membership_drop_mail(s, seat, error))
        return false;
    membership_cancel_move(m, seat);
    if (match_moderator(m) && match_moderator(m)->seat == seat->seat)
        match_moderator(m)->seat = NONE;
    if (m->play)
        sheet_wipe(&m->play->sheets[seat->seat]);

    member fresh = {.id = seat->id,
                    .epoch = seat->epoch + 1,
                    .role = ROLE_SEAT,
                    .seat = seat->seat,
                    .since = s->office->now};
    memcpy(fresh.name, seat->name, sizeof fresh.name);
    if (g_strcmp0(seat->address, address) == 0)
        memcpy(fresh.own_name, seat->own_name, sizeof fresh.own_name);
    *seat = fresh;
    if (address && !membership_set_address(s, seat, address, error))
        return false;
    if (address)
        step_welcome(s, seat);
    return true;
}

bool membership_advertise(const match *m, GError **error)
{
    bool free_seat = match_free_seats(m) > 0;
    for (int seat = 0; seat < match_seat_count(m); seat++)
        free_seat |= match_seat(m, seat)->vacant;
    return free_seat ? directory_add(m->home, DIRECTORY_FREE_SEATS, m->name, error)
                     : directory_drop(m->home, DIRECTORY_FREE_SEATS, m->name, error);
}
