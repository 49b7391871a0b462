/* What the council asks: a vote, a bonus action, a bid and a turn order card. */
#include "council.h"

enum {
    SHARE_OF_CP_OFFERED = 10, /* an example keeps most of its CP for the actions */
    BIDS_OFFERED = 5,
    BONUSES_RANKED = 2,
};

static int modest_sum(const view *v, struct pen *pen)
{
    int cp = own(v)->goods.of[CP];
    return pen_pick(pen, MIN(cp, 1), cp / SHARE_OF_CP_OFFERED);
}

static void foresee_payment(struct state *g, int seat, G_GNUC_UNUSED int subject,
                            const struct order *o)
{
    exodus_gain(g, seat, CP, -o->amount);
}

/* vote */

static bool read_vote(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->what = NONE;
    if (accept_keyword(r, "none"))
        return true;
    skip_keyword(r, "for");
    if (!read_name(r, &exodus_political_names, &o->what))
        return false;
    skip_keyword(r, "with");
    if (!read_number(r, "the number of CP", 0, MOST_CP, &o->amount))
        return false;
    skip_keyword(r, "cp");
    return true;
}

static const char *impossible_vote(const view *v, const struct order *o, bool later)
{
    if (later || o->what == NONE || exodus_on_docket(v->g, o->what))
        return NULL;
    return because(v, "%s is not up for vote", name_of(v->g, &exodus_political_names, o->what));
}

static const char *check_vote(const view *v, const struct order *o)
{
    const char *why = impossible_vote(v, o, false);
    if (!why && o->amount > own(v)->goods.of[CP])
        return because(v, "you have %s", exodus_too_few(own(v)->goods.of[CP], "CP").text);
    return why;
}

static const struct verb vote_verb = {
    .name = "vote",
    .usage = "vote CARD CP, or vote none",
    .help = "The card with the most CP passes. Your CP are spent, win or lose.",
    .example = "vote open-science 2",
    .read = read_vote,
    .check = check_vote,
    .impossible = impossible_vote,
};

static void abstain(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "vote none");
}

static void offer_votes(const view *v, struct pen *pen)
{
    for (int i = 0; i < v->g->politics.docket.count; i++)
        write_order(pen, "vote %s %d",
                    name_of(v->g, &exodus_political_names, v->g->politics.docket.items[i].card),
                    modest_sum(v, pen));
    abstain(v, pen);
    pen_explain(pen, "a card passes all the same");
}

const struct question exodus_vote = {
    .name = "vote",
    .prompt = "Vote for a political card",
    .verbs = VERBS(&vote_verb),
    .fallback = abstain,
    .offer = offer_votes,
    .foresee = foresee_payment,
    .offers_shown = MOST_ON_DOCKET + 1,
};

/* offer */

static bool read_offer(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_wishes(r, &exodus_bonus_names, &o->wishes);
}

static const char *impossible_offer(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    if (o->wishes.count == exodus_bonuses_to_offer(v->g))
        return NULL;
    return because(v, "you must offer exactly %d bonus actions", exodus_bonuses_to_offer(v->g));
}

static const char *check_offer(const view *v, const struct order *o)
{
    if (!holds_title(v, VICE_CHANCELLOR))
        return "only the Vice-Chancellor makes the offer";
    return impossible_offer(v, o, false);
}

static const struct verb offer_verb = {
    .name = "offer",
    .usage = "offer BONUS BONUS",
    .help = "As Vice-Chancellor: two bonus actions, or three with two seats.",
    .example = "offer move banking",
    .read = read_offer,
    .check = check_offer,
    .impossible = impossible_offer,
    .never_implied = true,
};

static enum need need_offer(const view *v)
{
    return holds_title(v, VICE_CHANCELLOR) ? when_it_comes(v) : NEED_NOTHING;
}

/*
 * The default offers different bonus actions each round, so that a seat that sends no orders does
 * not keep any out of the match.
 */
static void offer_bonuses(const view *v, struct pen *pen)
{
    if (!holds_title(v, VICE_CHANCELLOR))
        return;
    int count = v->g->box->bonuses.count;
    int first = v->g->round - 1 + pen_pick(pen, 0, count - 1);
    struct phrase names = {0};
    for (int i = 0; i < exodus_bonuses_to_offer(v->g); i++)
        phrase_add(&names, " %s", name_of(v->g, &exodus_bonus_names, (first + i) % count));
    write_order(pen, "offer%s", names.text);
}

const struct question exodus_offer = {
    .name = "offer",
    .prompt = "Offer bonus actions to the Chancellor",
    .verbs = VERBS(&offer_verb),
    .explains_skip = true,
    .need = need_offer,
    .fallback = offer_bonuses,
    .offer = offer_bonuses,
};

/* enact */

static bool read_enact(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    do {
        int bonus = NONE;
        if ((!accept_keyword(r, "none") && !read_name(r, &exodus_bonus_names, &bonus)) ||
            !add_wish(r, &o->wishes, bonus))
            return false;
    } while (read_more(r));
    return true;
}

static bool may_be_offered(const view *v, int bonus)
{
    return bonus == NONE || v->ahead || pile_has(&v->g->offered, bonus);
}

static const char *check_enact(const view *v, const struct order *o)
{
    if (!holds_title(v, CHANCELLOR))
        return "only the Chancellor puts a bonus action in play";
    for (int i = 0; i < o->wishes.count; i++)
        if (may_be_offered(v, o->wishes.items[i]))
            return NULL;
    return "it names nothing that the Vice-Chancellor offered";
}

static const struct verb enact_verb = {
    .name = "enact",
    .usage = "enact BONUS… [none]",
    .help = "As Chancellor: best first. The first that is offered counts.",
    .example = "enact move banking none",
    .read = read_enact,
    .check = check_enact,
    .never_implied = true,
};

static enum need need_enact(const view *v)
{
    return holds_title(v, CHANCELLOR) ? when_it_comes(v) : NEED_NOTHING;
}

static void enact_nothing(const view *v, struct pen *pen)
{
    if (holds_title(v, CHANCELLOR))
        write_order(pen, "enact none");
}

/* The offer is not known yet, so the example ranks a few, as a player would. */
static void offer_a_ranking(const view *v, struct pen *pen)
{
    int count = v->g->box->bonuses.count;
    int first = pen_pick(pen, 0, count - 1);
    int ranked = pen_pick(pen, MIN(BONUSES_RANKED, count), count);
    struct phrase names = {0};
    for (int i = 0; i < ranked; i++)
        phrase_add(&names, " %s", name_of(v->g, &exodus_bonus_names, (first + i) % count));
    write_order(pen, "enact%s", names.text);
    pen_explain(pen, "if neither is offered, none is played");
    enact_nothing(v, pen);
}

static void offer_enactments(const view *v, struct pen *pen)
{
    if (v->ahead) {
        offer_a_ranking(v, pen);
        return;
    }
    for (int i = 0; i < v->g->offered.count; i++) {
        const struct bonus *bonus = &v->g->box->bonuses.items[v->g->offered.items[i]];
        write_order(pen, "enact %s", bonus->name);
        if (bonus->action == NONE)
            pen_explain(pen, "the conquest gets a third step");
        else
            pen_explain(pen, "every seat may %s once more, with no card",
                        exodus_action_names.words[bonus->action]);
    }
    enact_nothing(v, pen);
    pen_explain(pen, "no bonus action this round");
}

const struct question exodus_enact = {
    .name = "enact",
    .prompt = "Put an offered bonus action in play",
    .verbs = VERBS(&enact_verb),
    .explains_skip = true,
    .need = need_enact,
    .fallback = enact_nothing,
    .offer = offer_enactments,
    .offers_shown = MOST_BONUSES + 1,
    .worth_a_mail = always_worth_a_mail,
    .asked_with = QUESTIONS(&exodus_bid),
};

/* bid */

static bool read_bid(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_number(r, "the number of CP", 0, MOST_CP, &o->amount))
        return false;
    skip_keyword(r, "cp");
    return true;
}

/* Too high a bid is cut, not refused (E16), but a receipt should say so. */
static const char *caution_bid(const view *v, const struct order *o)
{
    int cp = own(v)->goods.of[CP];
    if (o->amount > cp)
        return because(v, "you would have %s left, so the bid would be cut to %d",
                       exodus_too_few(cp, "CP").text, cp);
    return NULL;
}

static const struct verb bid_verb = {
    .name = "bid",
    .usage = "bid CP",
    .help = "The highest bid picks its turn order card first. Every bid is spent.",
    .example = "bid 3",
    .read = read_bid,
    .caution = caution_bid,
};

static void bid_nothing(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "bid 0");
}

/* When the bid is the whole mail there is room for a range of sums. */
static void offer_bids(const view *v, struct pen *pen)
{
    int cp = own(v)->goods.of[CP];
    if (v->g->stage == STAGE_VOTE && cp > 0)
        write_order(pen, "bid %d", modest_sum(v, pen));
    bid_nothing(v, pen);
    for (int i = 0, sum = 1; v->g->stage != STAGE_VOTE && i < BIDS_OFFERED && sum <= cp; i++) {
        write_order(pen, "bid %d", sum);
        pen_explain(pen, "leaves you %d CP", cp - sum);
        sum += MAX(sum * 2 / 3, 1);
    }
}

/* A seat with no CP, and no card to cash for some, has nothing to decide. */
static bool can_bid(const view *v)
{
    return v->ahead || own(v)->goods.of[CP] > 0 || own(v)->trophies.count > 0;
}

const struct question exodus_bid = {
    .name = "bid",
    .prompt = "Bid in the election",
    .verbs = VERBS(&bid_verb),
    .fallback = bid_nothing,
    .offer = offer_bids,
    .offers_shown = BIDS_OFFERED + 1,
    .worth_a_mail = can_bid,
    .foresee = foresee_payment,
};

/* seat */

static bool read_pick(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    do {
        int card = 0;
        if (!read_number(r, "a turn order card", 1, MOST_SEATS, &card) ||
            !add_wish(r, &o->wishes, card))
            return false;
    } while (read_more(r));
    return true;
}

static const char *impossible_pick(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    for (int i = 0; i < o->wishes.count; i++)
        if (o->wishes.items[i] <= seat_count(v->g))
            return NULL;
    return because(v, "the turn order cards run from 1 to %d", seat_count(v->g));
}

static const char *check_pick(const view *v, const struct order *o)
{
    for (int i = 0; i < o->wishes.count; i++)
        if (exodus_place_is_free(v->g, o->wishes.items[i]))
            return NULL;
    const char *why = impossible_pick(v, o, false);
    return why ? why : "none of the cards that it names is free";
}

static const struct verb pick_verb = {
    .name = "seat",
    .usage = "seat NUMBER…",
    .help = "Turn order cards, best first. Otherwise you take the lowest free.",
    .example = "seat 1 3 2",
    .read = read_pick,
    .check = check_pick,
    .impossible = impossible_pick,
};

static enum need need_pick(const view *v)
{
    int left = 0;
    for (int card = 1; card <= seat_count(v->g); card++)
        left += exodus_place_is_free(v->g, card);
    return left > 1 ? when_it_comes(v) : NEED_NOTHING;
}

static void offer_picks(const view *v, struct pen *pen)
{
    int count = seat_count(v->g);
    int first = pen_pick(pen, 0, count - 1);
    struct phrase cards = {0};
    for (int i = 0; i < count; i++)
        if (exodus_place_is_free(v->g, (first + i) % count + 1))
            phrase_add(&cards, " %d", (first + i) % count + 1);
    if (cards.length > 0)
        write_order(pen, "seat%s", cards.text);
}

const struct question exodus_pick = {
    .name = "seat",
    .prompt = "Pick a turn order card",
    .verbs = VERBS(&pick_verb),
    .need = need_pick,
    .fallback = offer_picks,
    .offer = offer_picks,
};
