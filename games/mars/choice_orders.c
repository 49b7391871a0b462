/* The verbs that rank the options of a choice. */
#include "orders.h"

/* "mine" stands for every mine, and a material for its contract. */
static int rank_of(const struct wishes *wishes, int thing)
{
    int rank = wish_rank(wishes, thing);
    if (is_mine(thing))
        return MIN(rank, wish_rank(wishes, ANY_MINE));
    if (is_contract(thing))
        return MIN(rank, wish_rank(wishes, thing - FIRST_CONTRACT + FIRST_MATERIAL));
    return rank;
}

int mars_most_wished(const struct wishes *wishes, const struct pile *options)
{
    int best = NONE;
    for (int i = 0; i < options->count; i++)
        if (rank_of(wishes, options->items[i]) < rank_of(wishes, best))
            best = options->items[i];
    return best;
}

static bool read_list(struct reader *r, struct order *o, bool (*read)(struct reader *r, int *thing),
                      bool (*fits)(const struct state *g, int thing), const char *fitting)
{
    do {
        int thing = NONE;
        skip_keyword(r, "and");
        if (!read(r, &thing))
            return false;
        if (fits && !fits(r->view->g, thing))
            return read_fail(r, "%s is not %s", thing_name(r->view->g, thing), fitting);
        if (!add_wish(r, &o->wishes, thing))
            return false;
    } while (read_more(r));
    return true;
}

static bool can_be_won(G_GNUC_UNUSED const struct state *g, int thing)
{
    return thing >= FIRST_MATERIAL || is_contract(thing);
}

static bool can_be_lost(const struct state *g, int thing)
{
    return thing < FIRST_MINE || thing == ANY_MINE || thing >= first_card(g);
}

static bool can_be_contested(G_GNUC_UNUSED const struct state *g, int thing)
{
    return thing != SPACEPORT;
}

static bool read_supremacy(struct reader *r, int *thing)
{
    int kind = NONE;
    if (!mars_read_kind(r, &kind))
        return false;
    skip_keyword(r, "supremacy");
    *thing = thing_of_kind(kind);
    return true;
}

static bool read_pick(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, mars_read_thing, NULL, NULL);
}

static bool read_prefer(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, mars_read_thing, can_be_won,
                     "an event, an R&D card, a material or a contract");
}

static bool read_destroy(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, mars_read_building, NULL, NULL);
}

static bool read_lose(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, mars_read_thing, can_be_lost, "an R&D card or a kind of building");
}

static bool read_contest(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, read_supremacy, can_be_contested, "a supremacy");
}

static const char *check_list(const view *v, const struct order *o)
{
    if (own(v)->options.count == 0)
        return o->verb->standing ? NULL : "there is nothing to pick now; \"prefer\" answers ahead";
    if (mars_most_wished(&o->wishes, &own(v)->options) == NONE)
        return because(v, "the choice is among %s",
                       mars_things_text(v->g, &own(v)->options, 0).text);
    return NULL;
}

#define STANDING_LIST .check = check_list, .standing = true, .several = true, .never_implied = true

const struct verb mars_pick_verb = {
    .name = "pick",
    .usage = "pick NAME",
    .help = "Makes the choice that is put to you, this once. A line each, if more will follow.",
    .example = "pick water",
    .read = read_pick,
    .check = check_list,
    .several = true,
    .never_implied = true,
};

const struct verb mars_prefer_verb = {
    .name = "prefer",
    .usage = "prefer CARD…",
    .help = "Standing: what you keep, best first. \"board\" lists the decks.",
    .example = "prefer bunker water-deposit silicon",
    .read = read_prefer,
    STANDING_LIST,
};

const struct verb mars_destroy_verb = {
    .name = "destroy",
    .usage = "destroy BUILDING…",
    .help = "Standing: what you destroy, best first.",
    .example = "destroy power military mine",
    .read = read_destroy,
    STANDING_LIST,
};

const struct verb mars_lose_verb = {
    .name = "lose",
    .usage = "lose CARD…, or lose BUILDING…",
    .help = "Standing: the card, or the building's colonist, that goes first.",
    .example = "lose espionage habitation",
    .read = read_lose,
    STANDING_LIST,
};

const struct verb mars_contest_verb = {
    .name = "contest",
    .usage = "contest SUPREMACY…",
    .help = "Standing: which is decided again, best first.",
    .example = "contest mine military",
    .read = read_contest,
    STANDING_LIST,
};
