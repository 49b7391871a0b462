#include "office/run/witness.h"

#include "office/outgoing/compose.h"

/* A member whose own address is not in doubt; the moderator, if possible. */
static const member *find_bystander(const match *m, const doubts *all)
{
    const member *found = NULL;
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (member_is_insider(who) && !who->bounced && !doubts_concern(all, who->address) &&
            (!found || who->role == ROLE_MODERATOR))
            found = who;
    }
    return found;
}

/* It names seats, and no address or reason, since a player may be the one to get it. */
static GBytes *to_bystander(const office *o, const match *m, const doubts *all, const char *to)
{
    struct phrase seats = {0};
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (doubts_concern(all, match_seat(m, seat)->address))
            phrase_item(&seats, "%s", match_seat(m, seat)->name);
    g_autoptr(json_object) context = json_object_new_object();
    json_set_string(context, "match", m->name);
    json_set_string(context, "unreached", phrase_or(&seats, "someone in this match"));
    return compose_alone(o, "unreached.md", context, NULL, (struct outgoing){.to = to}, NULL);
}

static GBytes *to_host(const office *o, const doubt *first)
{
    g_autoptr(json_object) context = json_object_new_object();
    json_set_string(context, "recipient", first->to);
    json_set_string(context, "reason", first->reason->message);
    return compose_alone(o, "witness.md", context, NULL, (struct outgoing){.to = o->address}, NULL);
}

/*
 * Prefers another member of the match. A mail to the host proves less, since a server that refuses
 * all outside mail may still take its own. So the host is written to only when one recipient is in
 * doubt, and either the refusal is temporary (greylisting is not worth troubling a player with) or
 * there is nobody else.
 */
GBytes *witness_compose(const office *o, const doubts *all, char **to)
{
    const doubt *first = all->open->pdata[0];
    bool is_one = doubts_have_one_recipient(all);
    g_autoptr(match) m =
        is_one && !first->permanent ? NULL : match_peek(o->home, first->mail->match, NULL);
    const member *bystander = m ? find_bystander(m, all) : NULL;
    if (!bystander && !is_one)
        return NULL;
    *to = g_strdup(bystander ? bystander->address : o->address);
    return bystander ? to_bystander(o, m, all, *to) : to_host(o, first);
}
