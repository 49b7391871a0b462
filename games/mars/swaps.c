/* M4: swaps between two seats. Each question's subject is the other seat. */
#include "orders.h"

static void propose(struct state *g, struct table *t, int seat, int partner, const struct order *o)
{
    struct colony *giver = &g->seats[seat];
    struct colony *taker = &g->seats[partner];
    struct order reply;
    tell(t, "%s offers %s %s for %s.", seat_name(g, seat), seat_name(g, partner),
         mars_goods_text(&o->gives).text, mars_goods_text(&o->gets).text);
    g->proposal = (struct proposal){seat, o->gives, o->gets};
    bool matched =
        ask_about(t, &mars_reply, partner, seat, &reply) && reply.verb != &mars_decline_verb;
    g->proposal = (struct proposal){.from = NONE};

    struct goods missing = mars_shortfall(giver, &reply.gets); /* only after a ruling */
    if (!matched || goods_total(&missing) > 0) {
        tell(t, "%s does not match it, so nothing changes hands.", seat_name(g, partner));
        return;
    }
    mars_spend_goods(giver, &reply.gets);
    mars_spend_goods(taker, &reply.gives);
    mars_gain_goods(giver, &reply.gives);
    mars_gain_goods(taker, &reply.gets);
    giver->swapped[partner] = taker->swapped[seat] = true;
    note_use(t, "swap", "matched");
    tell(t, "%s matches it, and they swap.", seat_name(g, partner));
}

void mars_make_swaps(struct state *g, struct table *t, int seat)
{
    struct order o;
    FOR_EACH_RIVAL (partner, g, seat)
        if (ask_about(t, &mars_propose, seat, partner, &o))
            propose(g, t, seat, partner, &o);
}

/* The partner comes last in the order, but must be marked first, or it would join the slot. */
static int peek_partner(const struct reader *r)
{
    struct reader ahead = *r;
    int partner = NONE;
    for (struct word word; !skip_keyword(&ahead, "with") && peek_word(&ahead, &word);)
        take_word(&ahead, &word);
    accept_alias(&ahead, &seat_names, &partner);
    return partner;
}

static bool read_swap(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    mark_subject(r, peek_partner(r));
    if (!mars_read_goods(r, &o->gives) || !read_keyword(r, "for") ||
        !mars_read_goods(r, &o->gets) || !read_keyword(r, "with") || !read_seat(r, &o->seat))
        return false;
    return o->seat != r->view->seat || read_fail(r, "a swap is with another seat");
}

static const struct verb swap_verb = {
    .name = "swap",
    .usage = "swap N MATERIAL for N MATERIAL with SEAT",
    .help = "An open offer, made before you trade. It happens if that seat orders the same swap "
            "the other way round.",
    .example = "swap 1 carbon for 1 water with bob",
    .read = read_swap,
    .several = true,
    .lasting = true,
};

/* propose */

static enum need need_proposal(const view *v)
{
    bool partner = v->subject < seat_count(v->g) && v->subject != v->seat;
    return partner && !own(v)->swapped[v->subject] ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *check_proposal(const view *v, const struct order *o)
{
    struct state g = mars_outlook(v);
    return mars_lack(v, &g.seats[v->seat], &o->gives);
}

/* What the seat has most of, for what the other's mines give most of. */
static void offer_proposal(const view *v, struct pen *pen)
{
    struct state g = mars_outlook(v);
    struct goods held = mars_count(&g.seats[v->seat].hand);
    struct goods theirs = mars_production(&g, v->subject);
    int given = mars_commonest(&held);
    theirs.of[given] = NONE;
    if (held.of[given] > 0)
        write_order(pen, "swap 1 %s for 1 %s with %s", material_name(given),
                    material_name(mars_commonest(&theirs)), seat_name(&g, v->subject));
}

/* A receipt takes it that the other seat agrees. */
static void foresee_swap(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    mars_look_ahead(g, seat);
    mars_trade(g, NULL, seat, &o->gives, &o->gets);
}

const struct question mars_propose = {
    .name = "swap",
    .prompt = "Offer a swap",
    .verbs = VERBS(&swap_verb),
    .subjects = MOST_SEATS,
    .need = need_proposal,
    .check = check_proposal,
    .offer = offer_proposal,
    .foresee = foresee_swap,
};

/* reply */

static enum need need_reply(const view *v)
{
    bool offered = v->g->proposal.from != NONE && v->g->proposal.from == v->subject;
    return offered && !v->ahead && own(v)->hand.count > 0 ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *explain_reply(const view *v)
{
    const struct proposal *proposal = &v->g->proposal;
    return because(v, "%s offers you %s for %s", seat_name(v->g, v->subject),
                   mars_goods_text(&proposal->gives).text, mars_goods_text(&proposal->gets).text);
}

static const char *check_reply(const view *v, const struct order *o)
{
    const struct proposal *proposal = &v->g->proposal;
    if (o->verb == &mars_decline_verb || proposal->from == NONE)
        return NULL;
    if (memcmp(&o->gives, &proposal->gets, sizeof o->gives) != 0 ||
        memcmp(&o->gets, &proposal->gives, sizeof o->gets) != 0)
        return because(v, "it does not match what %s offers", seat_name(v->g, proposal->from));
    return mars_lack(v, own(v), &o->gives);
}

static void offer_replies(const view *v, struct pen *pen)
{
    const struct proposal *proposal = &v->g->proposal;
    if (!mars_lack(v, own(v), &proposal->gets))
        write_order(pen, "swap %s for %s with %s", mars_goods_text(&proposal->gets).text,
                    mars_goods_text(&proposal->gives).text, seat_name(v->g, v->subject));
    write_order(pen, "decline");
}

const struct question mars_reply = {
    .name = "reply",
    .prompt = "Answer an offer to swap",
    .verbs = VERBS(&swap_verb, &mars_decline_verb),
    .subjects = MOST_SEATS,
    .need = need_reply,
    .explain = explain_reply,
    .check = check_reply,
    .offer = offer_replies,
};
