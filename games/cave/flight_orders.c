/* The orders that move a flier: `fly` and `hover`. */
#include "orders.h"

const struct names cave_way_names =
    WORDS("side", [LEFT] = "left", [RIGHT] = "right", [EASIER] = "easier");

/*
 * A step of a route may give its position, as the report does. The number must fit the other steps.
 */
static bool read_step_position(struct reader *r, struct order *o, bool *given)
{
    int position = NONE;
    *given = accept_number(r, "the position", ENTRANCE, MOST_POSITIONS + 1, &position);
    if (!*given)
        return true;
    int first = position - o->wishes.count;
    if (first < ENTRANCE || (o->place.position != NONE && o->place.position != first))
        return read_fail(r, "a route goes one position at a time");
    o->place.position = first;
    return true;
}

/* "Forward on the left" is one step, as "on the left" is. */
static bool skip_on_the(struct reader *r)
{
    struct word word;
    return peek_word(r, &word) && starts_with_words(word.start, "on the") &&
           skip_keyword(r, "on") && skip_keyword(r, "the");
}

static bool read_step(struct reader *r, struct order *o)
{
    static const char *const fillers[] = {"and", "then", "to", "the", "position"};
    static const char *const any_side[] = {"on", "ahead", "forward", "out", "easy", "exit", NULL};
    struct word word;
    bool numbered = false;
    int side = EASIER;
    for (size_t i = 0; i < G_N_ELEMENTS(fillers); i++)
        skip_keyword(r, fillers[i]);
    if (!read_step_position(r, o, &numbered))
        return false;

    bool named = peek_word(r, &word) && !(numbered && g_ascii_isdigit(word.folded[0]));
    if (named && g_strv_contains(any_side, word.folded)) {
        take_word(r, &word);
        named = word_is(&word, "on") ? skip_keyword(r, "the") : skip_on_the(r);
    }
    if (!named)
        spell(r, "%s", cave_way_names.words[EASIER]);
    else if (!read_name(r, &cave_way_names, &side))
        return false;
    if (o->wishes.count > MOST_CARRIED)
        return read_fail(r, "no flier has the boosters for so long a move");
    pile_add(&o->wishes, side);
    return true;
}

static bool read_fly(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->place.position = NONE;
    do {
        if (!read_step(r, o))
            return false;
    } while (read_more(r));
    return true;
}

/* C33: when all fly together, even the start player flies after the others have laid. */
static bool may_be_laid_before_flight(const view *v, int position)
{
    const struct state *g = v->g;
    bool all_lay_first = g->options.fly_together && seat_count(g) > 1;
    return cave_may_yet_be_laid(v, position) ||
           (all_lay_first && v->ahead && !cave_is_closed(g) && position >= cave_front(g));
}

static const char *step_fault(const view *v, int position, int side)
{
    const struct state *g = v->g;
    int open_side = cave_easier_side(g, v->seat, position);
    if (position > exit_position(g))
        return because(v, "the exit is only %d ahead", exit_position(g) - own(v)->position);
    if (side == EASIER ? open_side != NONE : cave_is_flyable(g, (struct place){position, side}))
        return NULL;
    if (may_be_laid_before_flight(v, MIN(position, exit_position(g) - 1)))
        return NULL;
    if (open_side == NONE)
        return because(v, "the cave has been laid only up to position %d", cave_front(g));
    return because(v, "position %d has a card only on the %s", position, side_name(open_side));
}

static const char *start_fault(const view *v)
{
    return because(v, "you are at %d, so your route starts at %d; give a side for each position",
                   own(v)->position, own(v)->position + 1);
}

static const char *check_fly(const view *v, const struct order *o)
{
    struct state scratch;
    int boosters = cave_once_paid(v->g, v->seat, &scratch)->fliers[v->seat].boosters;
    int needed = o->wishes.count - 1;
    if (is_out(v->g, v->seat))
        return "you have left the cave";
    if (own(v)->limp == LIMP_DUE)
        return "you are limping, and lose this move";
    if (o->place.position != NONE && o->place.position != own(v)->position + 1)
        return start_fault(v);
    if (needed > boosters)
        return because(v, "%d positions take %d booster%s, and you have %d", o->wishes.count,
                       needed, text_plural(needed), boosters);
    const char *why = NULL;
    for (int step = 0; step < o->wishes.count && !why; step++)
        why = step_fault(v, own(v)->position + 1 + step, o->wishes.items[step]);
    return why;
}

/* Only its own move shifts a flier, so this round's route starts from where it is. */
static const char *impossible_fly(const view *v, const struct order *o, bool later)
{
    const struct state *g = v->g;
    int next = own(v)->position + 1;
    int first = o->place.position == NONE ? next : o->place.position;
    if (is_out(g, v->seat))
        return "you have left the cave";
    if (later ? first < next : first != next)
        return start_fault(v);
    if (later && o->place.position == NONE)
        return NULL;
    for (int step = 0; step < o->wishes.count; step++) {
        struct place place = {first + step, o->wishes.items[step]};
        if (place.position > exit_position(g))
            return because(v, "the exit is only %d ahead", exit_position(g) - own(v)->position);
        if (place.side != EASIER && cave_stays_bare(g, place) && !(later && cave_may_yet_be_dug(g)))
            return because(v, "position %d has a card only on the %s", place.position,
                           side_name(!place.side));
    }
    return NULL;
}

const struct verb cave_fly_verb = {
    .name = "fly",
    .usage = "fly SIDE…",
    .help =
        "Left, right or easier. Each further side spends a booster. A failed test ends the move.",
    .example = "fly left right",
    .read = read_fly,
    .check = check_fly,
    .impossible = impossible_fly,
    .slot = "move",
};

const struct verb cave_hover_verb = {
    .name = "hover",
    .usage = "hover",
    .help = "Stay put, and face no card.",
    .example = "hover",
    .slot = "move",
};
