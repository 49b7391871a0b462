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
        skip_wish_link(r, &o->wishes);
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
    return thing < FIRST_CONTRACT || thing == ANY_MINE || thing >= first_card(g);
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

/* A loser may name "mine water", as a builder does. */
static bool read_loss(struct reader *r, int *thing)
{
    return peek_keyword(r, KEYWORDS("mine")) ? mars_read_building(r, thing)
                                             : mars_read_thing(r, thing);
}

/* What all the wishes are about, or NONE if they are mixed. */
static int topic_of_list(const struct state *g, const struct wishes *wishes)
{
    for (int i = 1; i < wishes->count; i++)
        if (topic_of(g, wishes->items[i]) != topic_of(g, wishes->items[0]))
            return NONE;
    return topic_of(g, wishes->items[0]);
}

/* The line then answers only choices about that topic, and replaces only lines about it. */
static void file_under(struct reader *r, int topic)
{
    static const char *const slots[TOPICS] = {
        [ABOUT_EVENTS] = "events",       [ABOUT_CARDS] = "cards",
        [ABOUT_MATERIALS] = "materials", [ABOUT_LOST_CARDS] = "cards",
        [ABOUT_BUILDINGS] = "buildings",
    };
    if (topic == NONE || !mars_has_lists_by_topic(r->view->g))
        return;
    mark_implied_subject(r, topic, slots[topic]);
}

static bool names_dealt(const view *v, const struct order *o)
{
    return v->seat >= 0 && mars_most_wished(&o->wishes, &own(v)->dealt) != NONE;
}

/* A pick among dealt cards waits for them, whatever other choices come first. */
static bool read_pick(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_list(r, o, mars_read_thing, NULL, NULL))
        return false;
    if (names_dealt(r->view, o) && mars_most_wished(&o->wishes, &own(r->view)->options) == NONE)
        file_under(r, topic_of_list(g, &o->wishes));
    return true;
}

static bool read_prefer(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_list(r, o, mars_read_thing, can_be_won,
                   "an event, an R&D card, a material or a contract"))
        return false;
    file_under(r, topic_of_list(g, &o->wishes));
    return true;
}

static bool read_destroy(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, mars_read_building, NULL, NULL);
}

static bool read_lose(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_list(r, o, read_loss, can_be_lost, "an R&D card or a building with colonists"))
        return false;
    int topic = topic_of_list(g, &o->wishes);
    file_under(r, topic == ABOUT_CARDS ? ABOUT_LOST_CARDS : topic);
    return true;
}

static bool read_contest(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_list(r, o, read_supremacy, can_be_contested, "a supremacy");
}

static const char *check_list(const view *v, const struct order *o)
{
    if (own(v)->options.count == 0)
        return o->verb->standing || (v->ahead && names_dealt(v, o))
                   ? NULL
                   : "there is nothing to pick now, and it names no card that you were dealt; "
                     "\"prefer\" answers ahead";
    if (mars_most_wished(&o->wishes, &own(v)->options) == NONE)
        return because(v, "the choice is among %s",
                       mars_things_text(v->g, &own(v)->options, 0).text);
    return NULL;
}

#define STANDING_LIST .check = check_list, .standing = true, .several = true, .never_implied = true

const struct verb mars_pick_verb = {
    .name = "pick",
    .usage = "pick NAME",
    .help = "One choice, this once.",
    .example = "pick water",
    .read = read_pick,
    .check = check_list,
    .several = true,
    .never_implied = true,
};

const struct verb mars_prefer_verb = {
    .name = "prefer",
    .usage = "prefer NAME…",
    .help = "Standing, best first: a list each for events, R&D cards and materials.",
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
