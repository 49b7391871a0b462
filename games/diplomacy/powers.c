/* P13: who plays which power. */
#include "diplomacy.h"

typedef LIST(int, MOST_POWERS) power_pile;

bool power_is_free(const struct state *g, int power)
{
    return starts_in_play(g->box, power) && seat_of(g, power) == NONE;
}

static power_pile free_powers(const struct state *g)
{
    power_pile free = {0};
    FOR_EACH_POWER (power, map_of(g))
        if (power_is_free(g, power))
            pile_add(&free, power);
    return free;
}

static void tell_powers(const struct state *g, struct table *t)
{
    FOR_EACH_POWER (power, map_of(g)) {
        int seat = seat_of(g, power);
        if (power_is_free(g, power))
            tell(t, "%s has no player, and stands in civil disorder.", power_title(g, power));
        else if (seat != NONE &&
                 !text_equal_folded(seat_name(g, seat), name_of(g, &power_names, power)))
            tell(t, "%s plays %s.", seat_name(g, seat), power_title(g, power));
    }
}

/* Returns how many seats still have no power. */
static int list_waiting(const struct state *g, int seats[MOST_POWERS])
{
    int count = 0;
    FOR_EACH_SEAT (seat, g)
        if (power_of(g, seat) == NONE)
            seats[count++] = seat;
    return count;
}

static void deal_the_rest(struct state *g, struct table *t)
{
    power_pile free = free_powers(g);
    pile_shuffle(t, &free, "powers");
    FOR_EACH_SEAT (seat, g)
        if (power_of(g, seat) == NONE)
            g->seats[seat].power = pile_draw(&free);
    tell_powers(g, t);
}

void allot_powers(struct state *g, struct table *t)
{
    int waiting[MOST_POWERS];
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].power = names_find(&power_names, g->box, seat_name(g, seat));
    if (g->options.powers == BY_LOT || list_waiting(g, waiting) == 0)
        deal_the_rest(g, t);
}

/* With lists of preference the powers are not dealt yet, so only a seat named for one keeps it. */
int list_powers_as_seat_names(const struct state *g, const char *names[MAX_SEATS])
{
    int count = 0;
    FOR_EACH_POWER (power, map_of(g)) {
        const char *name = name_of(g, &power_names, power);
        bool is_dealt = g->options.powers == BY_LOT && starts_in_play(g->box, power);
        if (is_dealt || names_find(&seat_names, g->box, name) != NONE)
            names[count++] = name;
    }
    return count;
}

static bool read_preference(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_wishes(r, &power_names, &o->powers);
}

static const struct verb prefer_verb = {
    .name = "prefer",
    .usage = "prefer POWER POWER…",
    .help = "Lists the powers that you would like, best first.",
    .example = "prefer france turkey england",
    .read = read_preference,
};

static enum need need_preference(const view *v)
{
    return power_of(v->g, v->seat) == NONE ? NEED_ANSWER : NEED_NOTHING;
}

static void offer_preferences(const view *v, struct pen *pen)
{
    power_pile free = free_powers(v->g);
    for (int i = 0; i < free.count; i++) {
        write_order(pen, "prefer %s", phrase_of_pile(v->g, &power_names, &free).text);
        int first = pile_draw(&free);
        pile_add(&free, first);
    }
}

const struct question preferring = {
    .name = "prefer",
    .prompt = "Say which powers you would like",
    .verbs = VERBS(&prefer_verb),
    .need = need_preference,
    .offer = offer_preferences,
};

/*
 * All first choices are met before any second. The order of the seats, and so each tie, is by lot.
 */
int play_preferences(struct state *g, struct table *t)
{
    struct order lists[MOST_POWERS];
    int seats[MOST_POWERS];
    ask_all(t, &preferring, lists);
    int count = list_waiting(g, seats);
    shuffle(t, seats, count, "preferences");
    for (int rank = 0; rank < MOST_POWERS; rank++) {
        for (int i = 0; i < count; i++) {
            const struct wishes *wishes = &lists[seats[i]].powers;
            if (power_of(g, seats[i]) == NONE && rank < wishes->count &&
                power_is_free(g, wishes->items[rank]))
                g->seats[seats[i]].power = wishes->items[rank];
        }
    }
    deal_the_rest(g, t);
    tell_headline(t, "the powers are dealt");
    return PHASE_MOVEMENT;
}
