/* The sensible bot. It plays its turn out on a scratch copy of its view. */
#include "bot.h"

enum {
    LATE_POINTS = 3, /* a seat this near the target gets no swap */
};

/* Any two different mines will do. */
static void draft(struct plan *p)
{
    struct order o = {0};
    struct phrase list = {0};
    while (o.wishes.count < MATERIALS) {
        int material = pen_pick(p->pen, 0, MATERIALS - 1);
        while (pile_has(&o.wishes, material))
            material = (material + 1) % MATERIALS;
        pile_add(&o.wishes, material);
        phrase_add(&list, " %s", material_name(material));
    }
    if (mars_drafted_by(&p->g, p->seat, &o) != NONE)
        write_order(p->pen, "draft%s", list.text);
    mars_draft.foresee(&p->g, p->seat, NONE, &o);
}

/* What its first building needs beyond the first production, and then what it does not mine. */
static void take_first_materials(struct plan *p)
{
    struct goods taken = {0};
    struct goods made = mars_production(&p->g, p->seat);
    int building = mars_most_wanted(p->g, p->seat);
    struct pile all = mars_all_materials();
    mars_gain_goods(planned(p), &made);
    while (goods_total(&taken) < p->g.box->basics.first_materials) {
        struct goods lacking =
            building == NONE ? (struct goods){0} : mars_bill(&p->g, p->seat, building).lacking;
        int scarcest = mars_best_first(&p->g, p->seat, CHOOSE_MATERIAL, &all).items[0];
        int material =
            goods_total(&lacking) > 0 ? mars_commonest(&lacking) : scarcest - FIRST_MATERIAL;
        taken.of[material]++;
        mars_gain(planned(p), material, 1);
    }
    write_order(p->pen, "take %s", mars_goods_text(&taken).text);
}

/* Of some materials, as things, the one that does most for the coming Construction. */
static int best_material(const struct plan *p, const struct pile *things)
{
    int best = NONE;
    int best_prospects = G_MININT;
    for (int i = 0; i < things->count; i++) {
        struct state g = p->g;
        mars_look_ahead(&g, p->seat);
        mars_gain(&g.seats[p->seat], things->items[i] - FIRST_MATERIAL, 1);
        int prospects = mars_prospects(g, p->seat);
        if (prospects > best_prospects) {
            best = things->items[i];
            best_prospects = prospects;
        }
    }
    return best;
}

/* The options come best first, and only among materials does the bot know better. */
static void pick(struct plan *p, enum purpose purpose, struct pile options, int count)
{
    const struct question *q = mars_question_for(&p->g, purpose);
    bool of_materials = purpose == CHOOSE_SUPPLY || purpose == CHOOSE_MATERIAL;
    for (; count > 0 && options.count > 0 && pen_asked(p->pen, q); count--) {
        struct order o = {0};
        int thing =
            pile_take(&options, of_materials ? best_material(p, &options) : options.items[0]);
        pile_add(&o.wishes, thing);
        write_order(p->pen, "pick %s", thing_name(&p->g, thing));
        q->foresee(&p->g, p->seat, NONE, &o);
    }
}

static void pick_among_dealt(struct plan *p)
{
    for (enum purpose purpose = CHOOSE_EVENT; purpose <= CHOOSE_SUPPLY; purpose++)
        pick(p, purpose, mars_dealt_options(&p->g, p->seat, purpose),
             purpose == CHOOSE_SUPPLY ? mars_supplies_kept(&p->g, p->seat) : 1);
}

static void choose_deck(struct plan *p, const view *v)
{
    struct order o = {.what = DECKS};
    struct goods fee = mars_research_fee(&p->g, p->seat, &o);
    bool open = mars_may_draw_from_second(v);
    write_order(p->pen, "research %d", open ? DECKS : 1);
    if (open)
        mars_spend_goods(planned(p), &fee);
}

/* A card that lasts for the turn is kept until it makes for a better Construction. */
static bool is_worth_playing(const struct plan *p, const struct order *o)
{
    enum card_effect effect = card_at(&p->g, o->what)->effect;
    if (effect == CARD_SABOTAGE)
        return mars_destructible(&p->g, o->seat).count > 0;
    if (effect == CARD_ESPIONAGE) /* it has no use for the news, but the card can be lost instead */
        return false;
    if (effect != CARD_DISCOUNT && effect != CARD_BARTER)
        return true;
    struct state after = p->g;
    mars_foresee_card(&after, p->seat, o);
    return mars_prospects(after, p->seat) >= mars_prospects(p->g, p->seat) + MATERIAL_WORTH;
}

static void play_card(struct plan *p, struct order o)
{
    const struct card *card = card_at(&p->g, o.what);
    struct phrase details = {0};
    if (is_aimed(card))
        phrase_add(&details, "%s", seat_name(&p->g, o.seat));
    mars_foresee_card(&p->g, p->seat, &o);
    struct pile reserve = mars_all_materials();
    for (int i = 0; card->effect == CARD_REQUISITION && i < card->amount; i++) {
        int thing = best_material(p, &reserve);
        mars_gain(planned(p), thing - FIRST_MATERIAL, 1);
        phrase_item(&details, "%s", thing_name(&p->g, thing));
    }
    write_order(p->pen, "play %s %s", card->name, details.text);
}

static void play_cards(struct plan *p)
{
    struct pile held = planned(p)->cards;
    for (int i = 0; i < held.count; i++) {
        struct order o = {.what = held.items[i], .seat = mars_leading_rival(&p->g, p->seat)};
        if (is_worth_playing(p, &o))
            play_card(p, o);
    }
}

/*
 * The bot gives at most one material, so that nobody can strip its hand, and none to a seat that is
 * about to win.
 */
static void swap_if_fair(struct plan *p, int partner, const struct goods *gives,
                         const struct goods *gets)
{
    struct goods missing = mars_shortfall(planned(p), gives);
    if (goods_total(&missing) > 0 || goods_total(gives) > 1 ||
        mars_points(&p->g, partner) + LATE_POINTS >= mars_target(&p->g))
        return;
    mars_write_swap(p->pen, &p->g, gives, gets, partner);
    mars_spend_goods(planned(p), gives);
}

/*
 * Offers swaps from what is left after building. They are worked out from the position that the
 * report showed, since rivals work theirs out from that too, and the two must match.
 */
static void offer_swaps(struct plan *p, const struct state *as_shown)
{
    struct proposal swap;
    FOR_EACH_RIVAL (rival, &p->g, p->seat)
        if (mars_natural_swap(as_shown, p->seat, rival, &swap))
            swap_if_fair(p, rival, &swap.gives, &swap.gets);
}

/* Having just seen its R&D card, it writes the rest of its turn afresh. */
static void plan_turn(struct plan *p, const view *v)
{
    struct pen *pen = p->pen;
    bool afresh = own(v)->choosing == CHOOSE_CARD;
    bool writing_ahead = v->g->turn.seat != v->seat;
    mars_look_ahead(&p->g, p->seat);
    if (afresh || pen_asked(pen, &mars_play))
        play_cards(p);
    if (writing_ahead && pen_asked(pen, &mars_deck))
        write_order(pen, "play all"); /* for the card that it has not seen */
    if (afresh || pen_asked(pen, &mars_attack))
        mars_plan_attacks(p);
    if (!afresh && !pen_asked(pen, &mars_builds))
        return;

    /* At its Trade nothing more will come, and an offer would cost the others a mailing. */
    mars_plan_building(p, writing_ahead || afresh);
    if (writing_ahead)
        offer_swaps(p, v->g);
    mars_plan_staffing(p);
}

void mars_bot(const view *v, struct pen *pen)
{
    struct plan p = {.g = *v->g, .seat = v->seat, .pen = pen};
    const struct proposal *offer = &v->g->proposal;
    if (pen_asked(pen, &mars_draft))
        draft(&p);
    if (pen_asked(pen, &mars_take))
        take_first_materials(&p);
    if (v->g->founding)
        return;
    if (pen_asked(pen, &mars_stake))
        mars_plan_stake(v, pen);
    if (pen_asked(pen, &mars_reply))
        swap_if_fair(&p, offer->from, &offer->gets, &offer->gives);
    if (pen_asked(pen, &mars_deck))
        choose_deck(&p, v);
    if (own(v)->choosing != NONE)
        pick(&p, own(v)->choosing, own(v)->options, 1);
    else if (v->g->turn.seat == NONE)
        pick_among_dealt(&p);
    plan_turn(&p, v);
}
