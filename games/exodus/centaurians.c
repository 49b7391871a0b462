/* The Centaurian's card: the seat to the left draws two and picks one (E48). */
#include "conquest.h"

enum taste {
    TASTE_STRONGEST,
    TASTE_WEAKEST,
    TASTE_POOREST,
};

static const struct names tastes = WORDS("choice", [TASTE_STRONGEST] = "strongest",
                                         [TASTE_WEAKEST] = "weakest", [TASTE_POOREST] = "poorest");

int exodus_centaurian_dice(const struct state *g, int seat, int card)
{
    int dice = g->box->centaurians.items[card].dice + exodus_ability(g, seat, CENTAURIAN_DICE);
    return MAX(dice, 1);
}

static int appeal(const struct centaurian_card *card, enum taste taste)
{
    if (taste == TASTE_POOREST)
        return -card->vp;
    return (taste == TASTE_STRONGEST ? 1 : -1) * card->dice * card->hull;
}

/* The cards that the order names come first, and then its taste. With none it is the strongest. */
static int preferred(const struct state *g, const struct order *o, int first, int second)
{
    const struct centaurian_card *cards = g->box->centaurians.items;
    int lead = wish_rank(&o->wishes, first) - wish_rank(&o->wishes, second);
    enum taste taste = o->what == NONE ? TASTE_STRONGEST : o->what;
    if (lead == 0)
        lead = appeal(&cards[second], taste) - appeal(&cards[first], taste);
    return lead > 0 ? second : first;
}

/* The card that is not chosen stays a secret of the seat to the left. */
int exodus_draw_foe(struct state *g, struct table *t, int class, int left)
{
    const struct centaurian_card *cards = g->box->centaurians.items;
    struct centaurian_deck *deck = &g->centaurians[class];
    struct seat *picker = &g->seats[left];
    const char *name = exodus_centaurian_classes.words[class];
    struct order o = {0};
    if (!g->options.errata)
        ask(t, &exodus_centaurian, left, &o);
    int first = deck_draw(t, deck, "%s cards", name);
    int second = deck_draw(t, deck, "%s cards", name);
    if (second == NONE)
        return first;
    tell_only(t, left, "For the Centaurian, %s draws %s and %s.", seat_name(g, left),
              cards[first].name, cards[second].name);

    pile_add(&picker->drawn, first);
    pile_add(&picker->drawn, second);
    if (g->options.errata)
        ask(t, &exodus_foe, left, &o);
    if (picker->drawn.count == FOES_DRAWN) { /* the moderator may have changed the cards */
        first = picker->drawn.items[0];
        second = picker->drawn.items[1];
    }
    memset(&picker->drawn, 0, sizeof picker->drawn);

    int chosen = preferred(g, &o, first, second);
    pile_add(&deck->discard, chosen == first ? second : first);
    return chosen;
}

/* [CARD…] [TASTE] */
static bool read_choice(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->what = NONE;
    for (int card = NONE; peek_name(r, &exodus_centaurian_names) && !peek_name(r, &tastes);)
        if (!read_name(r, &exodus_centaurian_names, &card) || !add_wish(r, &o->wishes, card))
            return false;
    return (o->wishes.count > 0 && !read_more(r)) || read_name(r, &tastes, &o->what);
}

static const struct verb centaurian_verb = {
    .name = "centaurian",
    .usage = "centaurian [CARD…] [strongest|weakest|poorest]",
    .help = "From now on. The default is strongest; poorest has fewest VP.",
    .example = "centaurian weakest",
    .read = read_choice,
    .standing = true,
};

/* A preference, which can be given before any card is drawn. */

static enum need need_taste(const view *v)
{
    FOR_EACH_HEX (hex, v->g)
        if (v->g->hexes[hex].centaurian != NONE && own(v)->drawn.count == 0)
            return NEED_OPTIONAL;
    return NEED_NOTHING;
}

static int attacker(const view *v)
{
    return left_of(v->g, v->seat, -1);
}

static const char *explain_choice(const view *v)
{
    return because(v, "Say which Centaurian card you pick against %s",
                   seat_name(v->g, attacker(v)));
}

/* The line stands, so one mention in a round is enough. */
static void offer_tastes(const view *v, struct pen *pen)
{
    if (v->g->step <= 1)
        write_order(pen, "centaurian %s",
                    tastes.words[pen_pick(pen, TASTE_WEAKEST, TASTE_POOREST)]);
}

const struct question exodus_centaurian = {
    .name = "centaurian",
    .prompt = "Say which Centaurian card you pick",
    .verbs = VERBS(&centaurian_verb),
    .never_waits = true,
    .need = need_taste,
    .explain = explain_choice,
    .offer = offer_tastes,
};

/* The choice itself, once the cards are drawn. A preference that settles it saves the stop. */

static enum need need_foe(const view *v)
{
    return own(v)->drawn.count == FOES_DRAWN ? NEED_OPTIONAL : NEED_NOTHING;
}

static const char *check_foe(const view *v, const struct order *o)
{
    for (int i = 0; i < own(v)->drawn.count; i++)
        if (pile_has(&o->wishes, own(v)->drawn.items[i]))
            return NULL;
    return o->what == NONE ? "it names neither of the cards that you drew" : NULL;
}

static void offer_foes(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->drawn.count; i++) {
        int drawn = own(v)->drawn.items[i];
        const struct centaurian_card *card = &v->g->box->centaurians.items[drawn];
        int dice = exodus_centaurian_dice(v->g, attacker(v), drawn);
        write_order(pen, "centaurian %s", card->name);
        pen_explain(pen, "%d %s, %d HP; if beaten it gives %d VP, or %s", dice,
                    dice == 1 ? "die" : "dice", card->hull, card->vp,
                    exodus_effect_text(card->effect, card->amount).text);
    }
}

static void name_the_stronger(const view *v, struct pen *pen)
{
    const int *drawn = own(v)->drawn.items;
    int card = preferred(v->g, &(struct order){.what = TASTE_STRONGEST}, drawn[0], drawn[1]);
    write_order(pen, "centaurian %s", name_of(v->g, &exodus_centaurian_names, card));
}

const struct question exodus_foe = {
    .name = "foe",
    .prompt = "Pick the Centaurian's card",
    .verbs = VERBS(&centaurian_verb),
    .need = need_foe,
    .explain = explain_choice,
    .check = check_foe,
    .offer = offer_foes,
    .prefill = name_the_stronger,
};
