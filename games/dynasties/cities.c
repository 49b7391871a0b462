/* Princes, princesses and their marriages. */
#include "sharing.h"

/* D9, D10. A marriage lasts, but a single may leave (D27). */
const char *dynasties_placement_bar(const view *v, int city, enum sex sex, bool later)
{
    const struct state *g = v->g;
    const char *name = city_at(g, city)->name;
    int holder = g->cities[city].spaces[sex];
    if (!in_play(g, city))
        return because(v, "%s is in play only with %d seats", name, SEATS_FOR_EXTRA_CITIES);
    if (later && !is_married(g, city))
        return NULL;
    if (lives_in(g, v->seat, city))
        return because(v, "you already have a family member in %s", name);
    if (holder != NONE)
        return because(v, "%s already has a %s in %s", seat_name(g, holder), sex_name(sex), name);
    return NULL;
}

const char *dynasties_placement_fault(const view *v, int city, enum sex sex)
{
    const char *why = dynasties_placement_bar(v, city, sex, false);
    return why ? why : dynasties_member_fault(v);
}

static struct lot roll_dowry(const struct state *g, struct table *t, int city)
{
    struct lot dice = {0};
    for (int die = 0; die < DOWRY_DICE; die++) {
        int face = roll(t, DIE_FACES, "dowry in %s", city_at(g, city)->name);
        *list_append(&dice) = g->box->dice[die].faces[face - 1];

        struct phrase name = {0};
        phrase_add(&name, "%d face %d", die + 1, face);
        note_use(t, "die", name.text);
    }
    return dice;
}

static void collect_dowry(struct state *g, struct table *t, int seat, const struct lot *dice,
                          const struct target *here)
{
    for (int i = 0; i < dice->count; i++)
        dynasties_give_foretold(g, t, seat, dice->items[i], here);
}

/* D11 */
static void marry(struct state *g, struct table *t, const struct target *here)
{
    const struct city *city = city_at(g, here->city);
    int splitter = g->cities[here->city].spaces[small_space(city)];
    int chooser = g->cities[here->city].spaces[large_space(city)];
    struct lot dice = roll_dowry(g, t, here->city);
    tell_headline(t, "%s and %s marry in %s", seat_name(g, splitter), seat_name(g, chooser),
                  city->name);
    if (telling(t))
        tell_detail(t, "%s and %s marry in %s. The dowry dice show %s.", seat_name(g, splitter),
                    seat_name(g, chooser), city->name, dynasties_lot_text(&dice, false).text);

    /* The line that tells of the choice names all the dice again. */
    tell_summary(t, NONE, "%s and %s marry in %s.", seat_name(g, splitter), seat_name(g, chooser),
                 city->name);

    struct portions portions =
        dynasties_share(g, t, place_of_city(g, here->city), &dice, splitter, chooser);
    collect_dowry(g, t, chooser, &portions.chosen, here);
    collect_dowry(g, t, splitter, &portions.left, here);
}

/* D9, D11, once it is paid for. An extra action is a reward too, so it precedes the marriage. */
void dynasties_place(struct state *g, struct table *t, int seat, int city, enum sex sex)
{
    struct target here = city_target(g, city);
    int earlier_extra_actions = g->seats[seat].extra_actions;
    g->cities[city].spaces[sex] = seat;
    note_use(t, "city", city_at(g, city)->name);
    dynasties_give(g, t, seat, city_at(g, city)->reward, &here);
    if (!t)
        return;
    dynasties_take_extra_actions(g, t, seat, earlier_extra_actions);
    if (is_married(g, city))
        marry(g, t, &here);
}
