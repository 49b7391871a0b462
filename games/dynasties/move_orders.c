/* What a lap asks. */
#include "lap.h"
#include "words.h"

enum {
    MOVES_SHOWN = 2, /* as links, for each verb. The report lists the rest more briefly. */
};

static bool read_card(struct reader *r, int *card)
{
    skip_keyword(r, "the");
    skip_keyword(r, "card");
    if (!read_name(r, &dynasties_action_names, card))
        return false;
    skip_keyword(r, "card");
    return true;
}

static bool read_character_and_target(struct reader *r, const struct state *g, struct move *m)
{
    skip_keyword(r, "use");
    skip_keyword(r, "the");
    return read_name(r, &dynasties_character_names, &m->character) &&
           dynasties_read_target(r, power_of(g, m->character), &m->target);
}

static bool read_keep(struct reader *r, struct move *m)
{
    skip_keyword(r, "and");
    return !accept_keyword(r, "keep") || read_card(r, &m->keep);
}

static bool accept_with(struct reader *r)
{
    if (!skip_keyword(r, "using"))
        return accept_keyword(r, "with");
    spell(r, "with");
    return true;
}

/* A card may have a number for its name, so the colour must follow. */
static bool count_of_pink_is_next(const struct reader *r)
{
    struct word word;
    return dynasties_number_is_next(r) && peek_word(r, &word) && word_read(word.next, &word) &&
           word_is(&word, "pink");
}

/* D19 */
static bool read_count_of_pink(struct reader *r, struct move *m)
{
    int count = 0;
    if (!read_number(r, "the number of pink goods", 0, MOST_OF_A_COLOUR, &count) ||
        !read_keyword(r, "pink"))
        return false;
    m->pairs = count / PINKS_FOR_A_GOOD;
    m->pink = count == 0 ? PINK_NEVER : PINK_FIRST;
    return count % PINKS_FOR_A_GOOD == 0 ||
           read_fail(r, "pink goods stand in by pairs, so name an even number of them");
}

/* Any of "with CARD", "with pink", "with 2 pink" and "without pink". The last on pink counts. */
static bool read_terms(struct reader *r, struct move *m)
{
    for (;;) {
        if (skip_keyword(r, "without") || skip_keyword(r, "no")) {
            spell(r, "without");
            m->pink = PINK_NEVER;
            m->pairs = 0;
            if (!read_keyword(r, "pink"))
                return false;
        } else if (!accept_with(r)) {
            return true;
        } else if (accept_keyword(r, "pink")) {
            m->pink = PINK_FIRST;
            m->pairs = 0;
        } else if (count_of_pink_is_next(r)) {
            if (!read_count_of_pink(r, m))
                return false;
        } else if (m->card != NONE) {
            return read_fail(r, "a move takes one card, and this names it already");
        } else if (!read_card(r, &m->card)) {
            return false;
        }
    }
}

static bool read_trade(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->move = plain_move(MOVE_TRADE);
    return dynasties_read_ship(r, &o->move.ships[0]) && read_terms(r, &o->move);
}

static bool read_placement(struct reader *r, struct move *m, enum move_kind kind, enum sex sex)
{
    *m = plain_move(kind);
    m->target.sex = sex;
    return dynasties_read_city(r, &m->target.city) && read_terms(r, m);
}

static bool read_prince(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_placement(r, &o->move, MOVE_PRINCE, PRINCE);
}

static bool read_princess(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_placement(r, &o->move, MOVE_PRINCESS, PRINCESS);
}

static bool read_character(struct reader *r, const struct state *g, struct order *o)
{
    o->move = plain_move(MOVE_CHARACTER);
    return read_character_and_target(r, g, &o->move) && read_terms(r, &o->move);
}

static bool read_special_details(struct reader *r, const struct state *g, struct move *m)
{
    switch (special_of(g, m)) {
    case SPECIAL_CITY:
        return dynasties_read_sex(r, &m->target.sex);
    case SPECIAL_CHARACTER:
        skip_keyword(r, "character");
        return read_character_and_target(r, g, m);
    case SPECIAL_TRADE_TWICE:
        skip_keyword(r, "trade");
        if (!dynasties_read_ship(r, &m->ships[0]))
            return false;
        skip_keyword(r, "and");
        m->ships[1] = NONE;
        if (!peek_name(r, &dynasties_ship_names) && accept_keyword(r, "later"))
            return true;
        return read_more(r)
                   ? dynasties_read_ship(r, &m->ships[1])
                   : read_fail(r, "name two ships, or the same one twice, or one and \"later\"");
    case SPECIAL_PASS:
        skip_keyword(r, "pass");
        return read_keep(r, m);
    default:
        return read_fail(r, "the %s has no special", action_card(g, m->card)->name);
    }
}

/* "special prince york" is "special york prince". */
static bool read_special(struct reader *r, const struct state *g, struct order *o)
{
    struct move *m = &o->move;
    int sex = NONE;
    *m = plain_move(MOVE_SPECIAL);
    if (peek_name(r, &dynasties_sex_names) && accept_alias(r, &dynasties_sex_names, &sex))
        skip_keyword(r, "in");
    if (!read_card(r, &m->card))
        return false;
    if (special_of(g, m) == SPECIAL_CITY)
        m->target.city = action_card(g, m->card)->city;
    if (sex == NONE)
        return read_special_details(r, g, m) && read_terms(r, m);
    if (special_of(g, m) != SPECIAL_CITY)
        return read_fail(r, "the card %s names no city", action_card(g, m->card)->name);
    m->target.sex = sex;
    spell(r, "%s", sex_name(sex));
    return read_terms(r, m);
}

static bool read_discard(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->move = plain_move(MOVE_DISCARD);
    if (skip_keyword(r, "a") || skip_keyword(r, "any"))
        skip_keyword(r, "card");
    skip_keyword(r, "with");
    return !read_more(r) || read_card(r, &o->move.card);
}

static bool read_pass(struct reader *r, const struct state *g, struct order *o)
{
    o->move = plain_move(MOVE_PASS);
    skip_keyword(r, "space");
    if (!skip_keyword(r, "0") &&
        !accept_number(r, "the space", 1, g->box->board.pass_track.count, &o->move.space)) {
        skip_keyword(r, "free");
        skip_keyword(r, "queue");
    }
    return read_keep(r, &o->move);
}

static const char *check_move(const view *v, const struct order *o)
{
    if (v->g->foresight.moves > 0 && !v->g->alone && own(v)->extra_actions == 0)
        return "you have one move in this lap, so this line counts only if those before it fail "
               "or earn an extra action";
    return dynasties_move_fault(v, &o->move);
}

static const char *impossible_move(const view *v, const struct order *o, bool later)
{
    return dynasties_move_bar(v, &o->move, later);
}

/* Only an ordinary action is guessed from a bare name. The others waste a card or end a round. */
#define MOVE_VERB(name_, kind_, usage_, help_, example_)                                           \
    static const struct verb name_##_verb = {.name = #name_,                                       \
                                             .usage = usage_,                                      \
                                             .help = help_,                                        \
                                             .example = example_,                                  \
                                             .read = read_##name_,                                 \
                                             .check = check_move,                                  \
                                             .impossible = impossible_move,                        \
                                             .never_implied = (kind_) >= ORDINARY_ACTIONS,         \
                                             .slot = "move",                                       \
                                             .several = true}

MOVE_VERB(trade, MOVE_TRADE, "trade SHIP [with CARD]",
          "Free. The second aboard splits the goods, and the first chooses.", "trade cog");
MOVE_VERB(prince, MOVE_PRINCE, "prince CITY [with CARD]", "Pay black for the city's reward.",
          "prince york else prince lyon else trade hulk");
MOVE_VERB(princess, MOVE_PRINCESS, "princess CITY [with CARD]", "Pay white for the city's reward.",
          "princess oxford with joker");
MOVE_VERB(character, MOVE_CHARACTER, "character NAME … [with CARD]", "Pay blue for its power.",
          "character herald france");
MOVE_VERB(special, MOVE_SPECIAL, "special CARD …",
          "Pay yellow. Add prince or princess, a character, or two ships.",
          "special paris princess");
MOVE_VERB(discard, MOVE_DISCARD, "discard [CARD]", "Draw a random good.", "discard hunt");
MOVE_VERB(pass, MOVE_PASS, "pass [SPACE] [keep CARD]",
          "End your round with one card. Those furthest ahead pick a bonus first.",
          "pass 3 keep joker");

/* With no card, and no space within its means, all can see that a seat must join the queue. */
static bool can_only_queue(const view *v)
{
    const struct board *board = &v->g->box->board;
    for (int space = 1; space <= board->pass_track.count; space++)
        if (dynasties_seat_on_track(v->g, space) == NONE && may_take_track_space(v->g, v->seat) &&
            board->pass_track.items[space - 1] <= own(v)->goods.of[GIFT_PINK])
            return false;
    return own(v)->hand.count == 0 && own(v)->extra_actions == 0;
}

static enum need need_move(const view *v)
{
    if (has_passed(v->g, v->seat))
        return NEED_NOTHING;
    if (!can_only_queue(v))
        return NEED_ANSWER;
    return v->ahead ? NEED_OPTIONAL : NEED_NOTHING; /* a dowry may yet bring it a card */
}

static const char *explain_move(const view *v)
{
    if (own(v)->extra_actions > 0)
        return "Take your extra action, which needs no card";
    if (v->g->alone && v->ahead)
        return "Write all your remaining moves, one a line, ending with pass; or the cards left "
               "over are discarded for goods";
    return dynasties_move.prompt;
}

static void fall_back(const view *v, struct pen *pen)
{
    struct move m = plain_move(own(v)->hand.count > 0 ? MOVE_DISCARD : MOVE_PASS);
    if (own(v)->extra_actions > 0) {
        m.kind = MOVE_TRADE;
        m.ships[0] = dynasties_ship_to_fall_back_on(v->g, v->seat);
    }
    m.card = dynasties_card_for(v->g, v->seat, &m);
    if (!dynasties_move_fault(v, &m))
        write_order(pen, "%s", dynasties_spell_move(v->g, &m).text);
}

static void offer_moves(const view *v, struct pen *pen)
{
    if (v->ahead && can_only_queue(v)) /* its report need not explain moves that it cannot make */
        return;
    struct moves moves;
    dynasties_list_moves(v, &moves);
    if (pen->mode == PEN_KEEPS_ONE && moves.count > 0) { /* ranking the rest would be wasted */
        moves.items[0] = moves.items[pen_pick(pen, 0, moves.count - 1)];
        moves.count = 1;
    } else {
        dynasties_rank_moves(v, &moves);
    }
    for (int i = 0; i < moves.count; i++)
        write_order(pen, "%s", dynasties_spell_move(v->g, &moves.items[i]).text);
}

/* A seat cannot always tell beforehand that a move will earn an extra action. */
static bool is_extra_action(const view *v)
{
    return !v->ahead && own(v)->extra_actions > 0;
}

static void foresee_move(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    dynasties_make_move(g, NULL, seat, &o->move);
    g->foresight.moves++;
}

const struct question dynasties_move = {
    .name = "move",
    .prompt = "Make a move",
    .verbs = VERBS(&prince_verb, &princess_verb, &trade_verb, &character_verb, &special_verb,
                   &discard_verb, &pass_verb),
    .recurs = true,
    .explains_skip = true,
    .need = need_move,
    .explain = explain_move,
    .fallback = fall_back,
    .offer = offer_moves,
    .foresee = foresee_move,
    .offers_shown = MOVES_SHOWN,
    .offers_are_complete = true,
    .worth_a_mail = is_extra_action,
    .needs_picture = true,
};
