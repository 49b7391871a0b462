/* Votes, ballots, and putting a seat out. */
#include <stdlib.h>

#include "tabletop.h"

static const struct names choice_names = STATE_NAMES("choice", ballot.choices);

static bool read_vote(struct reader *r, const struct state *g, struct order *o)
{
    int choice = NONE;
    if (g->ballot.choices.count == 0 ? !read_word(r, "the choice", o->word)
                                     : !read_name(r, &choice_names, &choice))
        return false;
    if (choice != NONE)
        g_strlcpy(o->word, name_of(g, &choice_names, choice), sizeof o->word);
    accept_number(r, "the weight", 1, MOST_ON_COUNTER, &o->amount);
    return true;
}

static const char *check_vote(const view *v, const struct order *o)
{
    return o->amount ? tabletop_check_payment(v, v->g->box->purse, o->amount) : NULL;
}

static const struct verb vote_verb = {
    .name = "vote",
    .usage = "vote CHOICE [WEIGHT]",
    .help = "Any one word, unless a ballot is open. A weight is paid from your purse.",
    .example = "vote aye",
    .read = read_vote,
    .check = check_vote,
};

static void offer_vote(const view *v, struct pen *pen)
{
    const struct ballot *ballot = &v->g->ballot;
    for (int i = 0; i < ballot->choices.count; i++)
        write_order(pen, "vote %s", ballot->choices.items[i].name);
    if (ballot->choices.count > 0)
        return;
    write_order(pen, "vote aye");
    if (!check_vote(v, &(struct order){.amount = 2}))
        write_order(pen, "vote nay 2");
}

const struct question tabletop_vote = TABLETOP_QUESTION(vote, "Vote", .offer = offer_vote);

struct tally {
    char choice[SEAT_NAME_SIZE];
    int votes;
};

/* Neither the order of the results nor their spelling may tell who voted how. */
static int most_votes_first(const void *a, const void *b)
{
    const struct tally *x = a;
    const struct tally *y = b;
    return x->votes != y->votes ? y->votes - x->votes : strcmp(x->choice, y->choice);
}

static void add_vote(const struct state *g, struct tally *tallies, int *count,
                     const struct order *o)
{
    int i = 0;
    while (i < *count && !text_equal_folded(tallies[i].choice, o->word))
        i++;
    g_autofree char *plain = g_utf8_strdown(o->word, -1);
    const char *spelling = g->ballot.choices.count ? o->word : plain;
    if (strcmp(spelling, tallies[i].choice) > 0)
        g_strlcpy(tallies[i].choice, spelling, SEAT_NAME_SIZE);
    *count = MAX(*count, i + 1);
    tallies[i].votes += MAX(o->amount, 1);
}

static void announce_result(struct table *t, struct tally *tallies, int count)
{
    qsort(tallies, (size_t)count, sizeof *tallies, most_votes_first);
    for (int i = 0; i < count; i++)
        tell(t, "\"%s\" has %d vote%s.", tallies[i].choice, tallies[i].votes,
             text_plural(tallies[i].votes));
    if (count > 1 && tallies[1].votes == tallies[0].votes) {
        tell(t, "The vote is tied.");
        tell_headline(t, "the vote is tied");
    } else {
        tell(t, "\"%s\" wins the vote.", tallies[0].choice);
        tell_headline(t, "\"%s\" wins the vote", tallies[0].choice);
    }
}

/* T5 */
void tabletop_count_votes(struct state *g, struct table *t)
{
    struct order votes[MAX_SEATS];
    struct tally tallies[MAX_SEATS] = {0};
    int count = 0;
    ask_all(t, &tabletop_vote, votes);

    tell_heading(t, "The vote%s%s", *g->ballot.question ? ": " : "", g->ballot.question);
    FOR_EACH_SEAT (seat, g) {
        const struct order *o = &votes[seat];
        if (!o->verb)
            continue;
        add_vote(g, tallies, &count, o);
        if (o->amount > 0)
            g->seats[seat].counters[g->box->purse] -= o->amount;
        if (g->options.ballots == BALLOTS_OPEN && o->amount > 0)
            tell(t, "%s votes \"%s\" and pays %d.", seat_name(g, seat), o->word, o->amount);
        else if (g->options.ballots == BALLOTS_OPEN)
            tell(t, "%s votes \"%s\".", seat_name(g, seat), o->word);
    }
    if (count > 0)
        announce_result(t, tallies, count);
    else if (g->ballot.choices.count > 0)
        tell(t, "Nobody voted.");
    memset(&g->ballot, 0, sizeof g->ballot);
}

static const char *add_choice(struct ballot *ballot, const char *name)
{
    if (strlen(name) >= SEAT_NAME_SIZE || component_name_fault(name))
        return "a choice is a short name of letters, digits, hyphens and spaces";
    for (int i = 0; i < ballot->choices.count; i++)
        if (text_equal_folded(ballot->choices.items[i].name, name))
            return "a choice is given twice";
    if (list_full(&ballot->choices))
        return "a ballot has at most 64 choices";
    g_strlcpy(list_append(&ballot->choices)->name, name, SEAT_NAME_SIZE);
    return NULL;
}

/* Fills a zeroed ballot from "[QUESTION:] A, B, C", "[QUESTION:] seats" or "none". */
static const char *draft_ballot(const struct state *g, const char *text, struct ballot *ballot)
{
    const char *colon = strrchr(text, ':');
    g_autofree char *question = g_strstrip(g_strndup(text, colon ? (size_t)(colon - text) : 0));
    if (g_utf8_strlen(question, -1) > LONGEST_QUESTION)
        return "the question has more than 200 characters";
    g_strlcpy(ballot->question, question, sizeof ballot->question);

    g_autofree char *list = g_strstrip(g_strdup(colon ? colon + 1 : text));
    if (g_str_has_suffix(list, "."))
        list[strlen(list) - 1] = '\0';
    if (!colon && text_equal_folded(list, "none"))
        return NULL;
    if (text_equal_folded(list, "seats")) {
        FOR_EACH_SEAT (seat, g)
            if (!g->seats[seat].out)
                add_choice(ballot, seat_name(g, seat));
        return NULL;
    }

    g_auto(GStrv) choices = g_strsplit(list, ",", -1);
    const char *why = g_strv_length(choices) < 2 ? "give two choices or more, with commas" : NULL;
    for (char **choice = choices; *choice && !why; choice++)
        why = add_choice(ballot, g_strstrip(*choice));
    return why;
}

static bool read_ballot(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_text(r, "the question", &o->text))
        return false;
    const char *why = draft_ballot(g, o->text, &(struct ballot){0});
    return !why || read_fail(r, "%s", why);
}

/* T15 */
static void open_ballot(struct state *g, struct table *t, const struct order *o)
{
    memset(&g->ballot, 0, sizeof g->ballot);
    draft_ballot(g, o->text, &g->ballot);
    if (g->ballot.choices.count > 0)
        tell(t, "The moderator opens a ballot: %s", o->text);
    else
        tell(t, "The moderator withdraws the ballot.");
}

const struct verb tabletop_ballot_verb = {
    .name = "ballot",
    .usage = "ballot QUESTION: A, B, C",
    .help = "Limits this turn's votes to these choices. \"ballot seats\" lists the seats still in, "
            "and \"ballot none\" withdraws it.",
    .example = "ballot Which way?: north, south",
    .read = read_ballot,
    .rule = open_ballot,
};

static bool read_out(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_seat(r, &o->seat);
}

static const char *check_out(const view *v, const struct order *o)
{
    int still_in = 0;
    FOR_EACH_SEAT (seat, v->g)
        still_in += !v->g->seats[seat].out;
    if (v->g->seats[o->seat].out)
        return because(v, "%s is out already", seat_name(v->g, o->seat));
    return still_in == 1 ? "that is the last seat; end the match instead" : NULL;
}

/* T17 */
static void put_out(struct state *g, struct table *t, const struct order *o)
{
    g->seats[o->seat].out = true;
    int choice = names_find(&choice_names, g, seat_name(g, o->seat));
    if (choice != NONE)
        list_remove(&g->ballot.choices, choice);
    tell(t, "The moderator puts %s out of the game.", seat_name(g, o->seat));
}

const struct verb tabletop_out_verb = {
    .name = "out",
    .usage = "out SEAT",
    .help = "The seat gives no more orders, and still gets the reports.",
    .example = "out bob",
    .read = read_out,
    .check = check_out,
    .rule = put_out,
};
