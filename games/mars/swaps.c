/* M4: swaps between two seats. Each question's subject is the other seat. */
#include "orders.h"

struct phrase mars_swap_text(const struct state *g, const struct goods *gives,
                             const struct goods *gets, int partner)
{
    struct phrase text = {0};
    phrase_add(&text, "swap %s for %s with %s", mars_goods_text(gives).text,
               mars_goods_text(gets).text, seat_name(g, partner));
    return text;
}

void mars_write_swap(struct pen *pen, const struct state *g, const struct goods *gives,
                     const struct goods *gets, int partner)
{
    write_order(pen, "%s", mars_swap_text(g, gives, gets, partner).text);
}

/* It rests on public facts and is the same from both sides, so two seats that use it match. */
bool mars_natural_swap(const struct state *g, int seat, int partner, struct proposal *swap)
{
    struct goods ours = mars_production(g, seat);
    struct goods theirs = mars_production(g, partner);
    struct goods our_lead;
    struct goods their_lead;
    FOR_EACH_MATERIAL (material) {
        our_lead.of[material] = ours.of[material] - theirs.of[material];
        their_lead.of[material] = -our_lead.of[material];
    }
    *swap = (struct proposal){.from = seat};
    swap->gives.of[mars_commonest(&our_lead)] = 1;
    swap->gets.of[mars_commonest(&their_lead)] = 1;
    return mars_commonest(&our_lead) != mars_commonest(&their_lead);
}

static void propose(struct state *g, struct table *t, int seat, int partner, const struct order *o)
{
    struct colony *giver = &g->seats[seat];
    struct colony *taker = &g->seats[partner];
    struct order reply;
    tell_detail(t, "%s offers %s %s for %s.", seat_name(g, seat), seat_name(g, partner),
                mars_goods_text(&o->gives).text, mars_goods_text(&o->gets).text);
    g->proposal = (struct proposal){seat, o->gives, o->gets};
    bool matched =
        ask_about(t, &mars_reply, partner, seat, &reply) && reply.verb != &mars_decline_verb;
    g->proposal = (struct proposal){.from = NONE};

    struct phrase order = mars_swap_text(g, &o->gives, &o->gets, partner);
    struct goods missing = mars_shortfall(giver, &reply.gets); /* only after a ruling */
    if (!matched || goods_total(&missing) > 0) {
        tell_detail(t, "%s does not match it, so nothing changes hands.", seat_name(g, partner));
        tell_only(t, partner, "%s offered you %s for %s.", seat_name(g, seat),
                  mars_goods_text(&o->gives).text, mars_goods_text(&o->gets).text);
        tell_fate(t, seat, order.text, "not carried out: %s did not match it in your turn",
                  seat_name(g, partner));
        return;
    }
    mars_spend_goods(giver, &reply.gets);
    mars_spend_goods(taker, &reply.gives);
    mars_gain_goods(giver, &reply.gives);
    mars_gain_goods(taker, &reply.gets);
    giver->swapped[partner] = taker->swapped[seat] = true;
    note_use(t, "swap", "matched");
    tell_detail(t, "%s matches it, and they swap.", seat_name(g, partner));
    tell_about(t, partner, "%s swaps %s for %s's %s.", seat_name(g, seat),
               mars_goods_text(&o->gives).text, seat_name(g, partner),
               mars_goods_text(&o->gets).text);
    tell_fate(t, seat, order.text, "carried out");
}

void mars_make_swaps(struct state *g, struct table *t, int seat)
{
    struct order o;
    bool offered = false;
    FOR_EACH_RIVAL (partner, g, seat) {
        if (ask_about(t, &mars_propose, seat, partner, &o)) {
            propose(g, t, seat, partner, &o);
            offered = true;
        }
    }

    /* At exact pace a seat that has not said what it builds may first hear the answers. */
    if (offered)
        call_on(t, QUESTIONS(&mars_builds), seat);
}

/*
 * Looks ahead for the partner, who is named last. The subject must be marked before the materials
 * are read, or they would become part of the order's slot.
 */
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
    .help = "They must order the reverse. Bots may match these.",
    .example = "swap 1 carbon for 1 water with bob",
    .read = read_swap,
    .several = true,
    .lasting = true,
    .acts_once = true,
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

static void offer_proposal(const view *v, struct pen *pen)
{
    struct state g = mars_outlook(v);
    struct proposal swap;
    if (mars_natural_swap(&g, v->seat, v->subject, &swap) &&
        !mars_lack(v, &g.seats[v->seat], &swap.gives))
        mars_write_swap(pen, &g, &swap.gives, &swap.gets, v->subject);
}

/* A receipt takes it that the other seat agrees. */
static void foresee_swap(struct state *g, int seat, int partner, const struct order *o)
{
    mars_look_ahead(g, seat);
    g->seats[seat].swapped[partner] = true;
    mars_trade(g, NULL, seat, &o->gives, &o->gets);
}

const struct question mars_propose = {
    .name = "swap",
    .prompt = "Offer a swap",
    .verbs = VERBS(&swap_verb),
    .subjects = MOST_SEATS,
    .fate_is_open = true,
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
        mars_write_swap(pen, v->g, &proposal->gets, &proposal->gives, v->subject);
    write_order(pen, "decline");
}

static void foresee_reply(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    if (o->verb != &mars_decline_verb)
        mars_trade(g, NULL, seat, &o->gives, &o->gets);
}

static void decline_swap(G_GNUC_UNUSED const view *v, struct pen *pen)
{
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
    .foresee = foresee_reply,
    .prefill = decline_swap,
};
