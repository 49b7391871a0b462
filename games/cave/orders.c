#include "orders.h"

static void skip_fillers(struct reader *r)
{
    static const char *const fillers[] = {"at", "on", "to", "before", "the", "position"};
    for (size_t i = 0; i < G_N_ELEMENTS(fillers); i++)
        skip_keyword(r, fillers[i]);
}

static bool accept_side(struct reader *r, int *side)
{
    skip_fillers(r);
    if (!accept_alias(r, &cave_side_names, side))
        return false;
    skip_keyword(r, "side");
    return true;
}

bool cave_pass_number(struct reader *r, int *number)
{
    struct word word;
    if (!peek_word(r, &word) || !text_to_int(word.folded, number))
        return false;
    take_word(r, &word);
    return true;
}

bool cave_read_place(struct reader *r, struct place *place)
{
    *place = (struct place){NONE, NONE};
    bool side_first = accept_side(r, &place->side);
    skip_fillers(r);
    accept_number(r, "the position", ENTRANCE, MOST_POSITIONS, &place->position);
    if (side_first || accept_side(r, &place->side)) {
        spell(r, "%s", side_name(place->side));
        return true;
    }
    return !read_more(r) || read_name(r, &cave_side_names, &place->side);
}

const char *cave_price_fault(const view *v, const struct flier *f, int price)
{
    if (price > f->credits)
        return because(v, "it costs %d, and you have %d credit%s left", price, f->credits,
                       text_plural(f->credits));
    return NULL;
}

bool cave_may_yet_be_laid(const view *v, int position)
{
    bool others_lay_first = v->seat != v->g->start && v->seat != v->g->turn;
    int front = cave_front(v->g);
    return v->ahead && !cave_is_closed(v->g) && position >= front &&
           (others_lay_first || (!own(v)->paid && position <= front + 1));
}
