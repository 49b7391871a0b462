#include "office/match/anonymity.h"

/* Each seat's place among the names. A seat that has one of them already keeps it. */
static void deal_names(const match *m, const struct seats *names, int places[MAX_SEATS])
{
    struct key secret = match_secret(m);
    g_autoptr(dice) d = dice_new(&secret);
    int lots[MAX_SEATS] = {0};
    for (int i = 0; i < names->count; i++)
        lots[i] = i;
    dice_begin_phase(d, 0);
    dice_shuffle(d, "anonymous seats", lots, names->count, false);
    for (int seat = 0, next = 0; seat < match_seat_count(m); seat++) {
        places[seat] = names_find(&seat_names, names, match_seat(m, seat)->name);
        while (places[seat] == NONE) {
            int lot = lots[next++];
            if (!match_find_seat(m, names->names[lot]))
                places[seat] = lot;
        }
    }
}

static bool list_names(const match *m, struct seats *names, GError **error)
{
    g_autoptr(rules) r = match_rules(m, error);
    g_autofree struct state *options = r ? match_options(m, r, NULL, error) : NULL;
    if (!options)
        return false;
    const char *own[MAX_SEATS];
    int count = m->game->list_seat_names ? m->game->list_seat_names(options, own) : 0;
    names->count = MAX(count, match_seat_count(m));
    for (int i = 0; i < names->count; i++) {
        if (i < count)
            g_strlcpy(names->names[i], own[i], SEAT_NAME_SIZE);
        else
            g_snprintf(names->names[i], SEAT_NAME_SIZE, "player-%d", i - count + 1);
    }
    return true;
}

/* The seats go in the order of their new names, since the old order would give them away. */
bool anonymity_mask_seats(match *m, GError **error)
{
    struct seats names;
    if (!list_names(m, &names, error))
        return false;
    int count = match_seat_count(m);
    int places[MAX_SEATS] = {0};
    int new_seats[MAX_SEATS] = {0};
    member *seated[MAX_SEATS] = {0};
    deal_names(m, &names, places);
    for (int seat = 0; seat < count; seat++) {
        for (int other = 0; other < count; other++)
            new_seats[seat] += places[other] < places[seat];
        member *who = seated[new_seats[seat]] = match_seat(m, seat);
        g_strlcpy(who->own_name, who->name, sizeof who->own_name);
        g_strlcpy(who->name, names.names[places[seat]], sizeof who->name);
    }
    for (guint i = 0, next = 0; i < m->members->len; i++) {
        member *who = match_member(m, i);
        if (who->seat != NONE)
            who->seat = new_seats[who->seat];
        if (who->role == ROLE_SEAT)
            m->members->pdata[i] = seated[next++];
    }
    return true;
}

void anonymity_note_players(const match *m, json_object *record)
{
    json_object *players = json_set_array(record, "players");
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        const member *who = match_seat(m, seat);
        const char *unnamed = member_is_bot(who) ? "the bot" : "a later player";
        json_append_string(players, *who->own_name ? who->own_name : unnamed);
    }
}

bool anonymity_hide_readiness(match *m, GError **error)
{
    return terms_set(&m->terms, terms_find("waiting"), "hidden", error);
}
