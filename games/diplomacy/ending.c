/* P12: victory, the last year, and the secret votes for a draw or a concession. */
#include "diplomacy.h"

static bool read_draw(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->refuses = accept_keyword(r, "no");
    if (!o->refuses)
        skip_keyword(r, "yes");
    return true;
}

static bool read_concession(struct reader *r, const struct state *g, struct order *o)
{
    int power = NONE;
    int seat = NONE;
    skip_keyword(r, "to");
    if (!peek_name(r, &power_names) && peek_name(r, &seat_names) &&
        accept_alias(r, &seat_names, &seat) && power_of(g, seat) != NONE) {
        power = power_of(g, seat);
        spell(r, "%s", name_of(g, &power_names, power));
    }
    return (power != NONE || read_name(r, &power_names, &power)) && add_wish(r, &o->powers, power);
}

static const char *check_concession(const view *v, const struct order *o)
{
    int power = o->powers.items[0];
    if (seat_of(v->g, power) == NONE || centre_count(v->g, power) == 0)
        return because(v, "%s has no player, or no centre", power_title(v->g, power));
    return NULL;
}

static const struct verb draw_verb = {
    .name = "draw",
    .usage = "draw [no]",
    .help = "Votes in secret that all survivors share a draw. It counts this turn, if all vote so.",
    .example = "draw",
    .read = read_draw,
    .slot = "vote",
    .never_implied = true,
};

static const struct verb concede_verb = {
    .name = "concede",
    .usage = "concede POWER",
    .help = "Votes in secret to give that power the win, if all its rivals vote so.",
    .example = "concede france",
    .read = read_concession,
    .check = check_concession,
    .slot = "vote",
    .never_implied = true,
};

static bool has_vote(const struct state *g, int seat)
{
    return centre_count(g, power_of(g, seat)) > 0;
}

static enum need need_vote(const view *v)
{
    return has_vote(v->g, v->seat) ? NEED_OPTIONAL : NEED_NOTHING;
}

/* It offers nothing, since a stray tap on a link, or a random bot, should not end a match. */
const struct question voting = {
    .name = "vote",
    .prompt = "End the match",
    .verbs = VERBS(&draw_verb, &concede_verb),
    .need = need_vote,
    .never_waits = true,
    .fate_is_open = true,
};

static bool all_concede_to(const struct state *g, const struct order *votes, int winner)
{
    int voters = 0;
    FOR_EACH_SEAT (seat, g) {
        if (!has_vote(g, seat) || seat == winner)
            continue;
        if (votes[seat].verb != &concede_verb || votes[seat].powers.items[0] != power_of(g, winner))
            return false;
        voters++;
    }
    return voters > 0;
}

bool vote_ends_match(struct state *g, struct table *t)
{
    struct order votes[MOST_POWERS];
    int voters = 0;
    int for_draw = 0;
    FOR_EACH_SEAT (seat, g) {
        ask(t, &voting, seat, &votes[seat]);
        voters += has_vote(g, seat);
        for_draw += votes[seat].verb == &draw_verb && !votes[seat].refuses;
    }
    FOR_EACH_SEAT (seat, g) {
        if (!all_concede_to(g, votes, seat))
            continue;
        g->winners[power_of(g, seat)] = true;
        tell(t, "The survivors concede to %s.", power_and_player(g, power_of(g, seat)).text);
        tell_headline(t, "%s: conceded to %s", date_text(g).text,
                      power_title(g, power_of(g, seat)));
        return true;
    }
    bool is_drawn = voters > 0 && for_draw == voters;
    FOR_EACH_SEAT (seat, g) {
        if (is_drawn && has_vote(g, seat))
            g->winners[power_of(g, seat)] = true;
        else if (votes[seat].verb && !votes[seat].refuses)
            tell_fate(t, seat, votes[seat].verb->name, "not all the survivors voted so");
    }
    if (is_drawn) {
        tell(t, "The survivors agree to a draw.");
        tell_headline(t, "%s: a draw is agreed", date_text(g).text);
    }
    return is_drawn;
}

static int more_centres(const struct state *g, int a, int b)
{
    return centre_count(g, power_of(g, a)) - centre_count(g, power_of(g, b));
}

/* A power in civil disorder cannot win, and need not be conquered. */
bool year_ends_match(struct state *g, struct table *t)
{
    int seats[MAX_SEATS];
    int leaders = rank_all_seats(g, seats, more_centres);
    int leader = power_of(g, seats[0]);
    int centres = centre_count(g, leader);
    if (centres >= centres_to_win(g))
        tell(t, "%s has %d centres, and wins.", power_and_player(g, leader).text, centres);
    else if (!has_vote(g, seats[1]))
        tell(t, "No two players have a centre left, so the match ends.");
    else if (g->year >= (g->options.last_year ? g->options.last_year : LAST_YEAR_OF_ALL))
        tell(t, "%d is the last year, so the most centres win.", g->year);
    else
        return false;
    for (int i = 0; i < leaders; i++)
        g->winners[power_of(g, seats[i])] = true;
    tell_headline(t, "%d ends the match", g->year);
    return true;
}

/* A match that the moderator or `agree end` ends goes by centres. */
bool seat_wins(const struct state *g, int seat)
{
    FOR_EACH_POWER (power, map_of(g))
        if (g->winners[power])
            return power_of(g, seat) != NONE && g->winners[power_of(g, seat)];
    return ranks_first(g, seat, more_centres);
}
