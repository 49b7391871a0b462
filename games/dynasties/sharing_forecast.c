/*
 * What a written split, choice or pick would bring. It answers either a question that the turn has
 * stopped at, or a trade that a foreseen move has already settled by the seats' values.
 */
#include "sharing.h"

/* Undoes a foreseen trade. False if there is none, or if a later move has spent its goods. */
static bool put_back(struct state *g, int seat, int ship)
{
    const struct tried_trade *trade = &g->foresight.trades[ship];
    if (dynasties_count_goods(&trade->cargo) == 0 || g->ships[ship].trader != NONE)
        return false;
    FOR_EACH_COLOUR (good)
        if (g->seats[seat].goods.of[good] < trade->got.of[good])
            return false;
    g->ships[ship].goods = trade->cargo;
    FOR_EACH_COLOUR (good)
        g->seats[seat].goods.of[good] -= trade->got.of[good];
    return true;
}

static void settle_again(struct state *g, int seat, int ship, const struct lot *goods)
{
    struct goods *got = &g->foresight.trades[ship].got;
    *got = (struct goods){0};
    for (int i = 0; i < goods->count; i++)
        got->of[goods->items[i].kind]++;
    dynasties_unload(g, seat, ship, goods);
}

static void divide(struct state *g, int place, struct lot lot, part first)
{
    g->share =
        (struct share){place, {dynasties_part_of(&lot, first), dynasties_part_of(&lot, ~first)}};
}

void dynasties_foresee_split(struct state *g, int seat, int place, const struct order *o)
{
    part first = 0;
    if (awaits_split(g, place)) {
        dynasties_find_named(g, &g->share.groups[0], &o->named, &first);
        divide(g, place, g->share.groups[0], first);
        return;
    }
    if (!is_ship(g, place) || g->foresight.trades[place].partner == seat)
        return;
    struct state trial = *g;
    if (!put_back(&trial, seat, place))
        return;
    struct lot cargo = dynasties_cargo(&trial, place);
    if (!dynasties_find_part(&cargo, &o->named, true, &first) || first == whole_of(&cargo))
        return;
    divide(&trial, place, cargo, first);
    int chosen = dynasties_better_group(&trial, g->foresight.trades[place].partner);
    settle_again(&trial, seat, place, &trial.share.groups[!chosen]);
    close_share(&trial);
    *g = trial;
}

/* Gives a seat its group, on a scratch state. */
void dynasties_collect(struct state *g, int seat, int place, const struct lot *group)
{
    if (is_ship(g, place)) {
        dynasties_unload(g, seat, place, group);
        g->ships[place].trader = NONE;
        return;
    }
    struct target here = city_target(g, city_of_place(g, place));
    for (int i = 0; i < group->count; i++)
        dynasties_give(g, NULL, seat, group->items[i], &here);
}

/* Until a rival has split, there is nothing to foresee. */
void dynasties_foresee_choice(struct state *g, int seat, int place, const struct order *o)
{
    int group = awaits_choice(g, place) ? dynasties_group_meant(g, seat, o) : NONE;
    if (group == NONE)
        return;
    struct lot chosen = g->share.groups[group];
    close_share(g);
    dynasties_collect(g, seat, place, &chosen);
}

/* After a foreseen move, a member who is still on the ship waits there and takes nothing yet. */
void dynasties_foresee_take(struct state *g, int seat, int ship, const struct order *o)
{
    struct state trial = *g;
    bool takes = g->foresight.moves > 0
                     ? g->foresight.trades[ship].partner == seat && put_back(&trial, seat, ship)
                     : g->ships[ship].trader == seat;
    struct lot cargo = dynasties_cargo(&trial, ship);
    part items = 0;
    if (!takes || !dynasties_find_part(&cargo, &o->named, true, &items))
        return;
    struct lot taken = dynasties_part_of(&cargo, items);
    settle_again(&trial, seat, ship, &taken);
    trial.ships[ship].trader = NONE;
    *g = trial;
}
