/* D24: the bonus actions. */
#include "lap.h"
#include "round_end.h"
#include "words.h"

/* A number before the name is passed over, for "bonus +3 points" and "bonus 2 action cards". */
static bool read_bonus(struct reader *r, const struct state *g, struct order *o)
{
    struct word number;
    if (dynasties_number_is_next(r) && peek_word(r, &number))
        take_word(r, &number);
    return read_name(r, &dynasties_bonus_names, &o->bonus) &&
           dynasties_read_target(r, g->box->bonuses.items[o->bonus].power, &o->target);
}

static const char *bonus_fault(const view *v, int index, const struct target *target)
{
    const struct bonus *bonus = &v->g->box->bonuses.items[index];
    int taker = dynasties_bonus_taker(v->g, index);
    if (taker != NONE)
        return because(v, "%s has taken the bonus action \"%s\"", seat_name(v->g, taker),
                       bonus->name);
    return dynasties_target_fault(v, bonus->power, target);
}

static const char *check_bonus(const view *v, const struct order *o)
{
    return bonus_fault(v, o->bonus, &o->target);
}

static const char *impossible_bonus(const view *v, const struct order *o, bool later)
{
    if (!later && dynasties_bonus_taker(v->g, o->bonus) != NONE)
        return check_bonus(v, o);
    return dynasties_target_bar(v, v->g->box->bonuses.items[o->bonus].power, &o->target, later);
}

bool dynasties_bonus_is_useless(const struct state *g, int bonus)
{
    return is_last_round(g) && g->box->bonuses.items[bonus].power.kind == GIFT_ACTION_CARDS;
}

static const char *warn_of_useless_bonus(const view *v, const struct order *o)
{
    return dynasties_bonus_is_useless(v->g, o->bonus)
               ? "action cards are of no use after the last round"
               : NULL;
}

static const struct verb bonus_verb = {
    .name = "bonus",
    .usage = "bonus NAME … else NAME …",
    .help = "Seats pick in pass track order, so give a second choice.",
    .example = "bonus cards else arms france else points",
    .read = read_bonus,
    .check = check_bonus,
    .impossible = impossible_bonus,
    .caution = warn_of_useless_bonus,
};

static int outlook_after(const view *v, int bonus, const struct target *target)
{
    struct state trial = *v->g;
    dynasties_take_bonus(&trial, NULL, v->seat, bonus, target);
    return dynasties_outlook(&trial, v->seat);
}

/* Each bonus action that the seat may take, aimed as well as it can be; the best first. */
void dynasties_rank_bonuses(const view *v, struct bonus_picks *picks)
{
    int outlooks[MOST_BONUSES];
    picks->count = 0;
    for (int bonus = 0; bonus < v->g->box->bonuses.count; bonus++) {
        struct bonus_pick best = {.bonus = NONE};
        int best_outlook = G_MININT;
        struct targets targets;
        dynasties_list_targets(v->g, v->g->box->bonuses.items[bonus].power, &targets);
        for (int i = 0; i < targets.count; i++) {
            if (bonus_fault(v, bonus, &targets.items[i]))
                continue;
            int outlook = outlook_after(v, bonus, &targets.items[i]);
            if (outlook > best_outlook) {
                best_outlook = outlook;
                best = (struct bonus_pick){bonus, targets.items[i]};
            }
        }
        if (best.bonus == NONE)
            continue;
        int place = picks->count;
        for (; place > 0 && outlooks[place - 1] < best_outlook; place--)
            outlooks[place] = outlooks[place - 1];
        outlooks[place] = best_outlook;
        *list_insert(picks, place) = best;
    }
}

struct phrase dynasties_spell_bonus(const struct state *g, const struct bonus_pick *pick)
{
    const struct bonus *bonus = &g->box->bonuses.items[pick->bonus];
    struct phrase order = {0};
    phrase_add(&order, "bonus %s", bonus->name);
    dynasties_spell_target(&order, g, bonus->power, &pick->target);
    return order;
}

static enum need need_bonus(const view *v)
{
    return has_passed(v->g, v->seat) && own(v)->bonus == NONE ? NEED_ANSWER : NEED_NOTHING;
}

static void take_shared_bonus(const view *v, struct pen *pen)
{
    if (need_bonus(v) == NEED_ANSWER)
        write_order(pen, "bonus %s", v->g->box->bonuses.items[v->g->box->default_bonus].name);
}

static void offer_bonuses(const view *v, struct pen *pen)
{
    struct bonus_picks picks;
    dynasties_rank_bonuses(v, &picks);
    for (int i = 0; i < picks.count; i++)
        if (!dynasties_bonus_is_useless(v->g, picks.items[i].bonus))
            write_order(pen, "%s", dynasties_spell_bonus(v->g, &picks.items[i]).text);
}

/* Every seat takes a bonus action, so the scoring that needs no order is foreseen along with it. */
static void foresee_bonus(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    dynasties_take_bonus(g, NULL, seat, o->bonus, &o->target);
    g->foresight.points_unasked =
        is_last_round(g) ? dynasties_final_worth(g, seat) : dynasties_singles_worth(g, seat);
}

const struct question dynasties_bonus = {
    .name = "bonus",
    .prompt = "Take a bonus action",
    .verbs = VERBS(&bonus_verb),
    .need = need_bonus,
    .fallback = take_shared_bonus,
    .offer = offer_bonuses,
    .foresee = foresee_bonus,
    .offers_shown = MOST_BONUSES,
};
