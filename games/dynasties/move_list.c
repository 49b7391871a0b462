/* The moves that a seat can make now, and how each is written. */
#include "lap.h"
#include "words.h"

static void consider(const view *v, struct moves *moves, const struct move *m)
{
    if (!list_full(moves) && !dynasties_move_fault(v, m))
        *list_append(moves) = *m;
}

static void list_placements(const view *v, struct moves *moves, enum sex sex)
{
    struct move m = plain_move(sex == PRINCE ? MOVE_PRINCE : MOVE_PRINCESS);
    m.target.sex = sex;
    FOR_EACH_CITY (city, v->g) {
        m.target.city = city;
        consider(v, moves, &m);
    }
}

static void list_characters(const view *v, struct moves *moves, struct move m)
{
    for (int space = 0; space < v->g->court.count; space++) {
        struct courtier courtier = v->g->court.items[space];
        struct targets targets;
        if (courtier.used || is_blue_space(v->g, space) != (m.kind == MOVE_CHARACTER))
            continue;
        m.character = courtier.character;
        dynasties_list_targets(v->g, power_of(v->g, m.character), &targets);
        for (int i = 0; i < targets.count; i++) {
            m.target = targets.items[i];
            consider(v, moves, &m);
        }
    }
}

static void list_specials(const view *v, struct moves *moves, int card)
{
    struct move m = plain_move(MOVE_SPECIAL);
    int ships = v->g->box->ships.count;
    m.card = card;
    switch (special_of(v->g, &m)) {
    case SPECIAL_CITY:
        m.target.city = action_card(v->g, card)->city;
        for (m.target.sex = PRINCE; m.target.sex < SEXES; m.target.sex++)
            consider(v, moves, &m);
        break;
    case SPECIAL_CHARACTER:
        list_characters(v, moves, m);
        break;
    case SPECIAL_TRADE_TWICE:
        for (m.ships[0] = 0; m.ships[0] < ships; m.ships[0]++)
            for (m.ships[1] = m.ships[0]; m.ships[1] < ships; m.ships[1]++)
                consider(v, moves, &m);
        m.ships[1] = NONE;
        for (m.ships[0] = 0; m.ships[0] < ships; m.ships[0]++)
            consider(v, moves, &m);
        break;
    case SPECIAL_PASS:
        consider(v, moves, &m);
        break;
    default:
        break;
    }
}

/* The moves that are always there come first, so that a full list never lacks them. */
void dynasties_list_moves(const view *v, struct moves *moves)
{
    const struct seat *s = own(v);
    struct move m = plain_move(MOVE_PASS);
    moves->count = 0;
    for (; m.space <= v->g->box->board.pass_track.count; m.space++)
        consider(v, moves, &m);

    m = plain_move(MOVE_DISCARD);
    m.card = dynasties_least_useful(v->g, v->seat, MOVE_DISCARD);
    consider(v, moves, &m);

    for (m = plain_move(MOVE_TRADE); m.ships[0] < v->g->box->ships.count; m.ships[0]++)
        consider(v, moves, &m);
    list_placements(v, moves, PRINCE);
    list_placements(v, moves, PRINCESS);
    list_characters(v, moves, plain_move(MOVE_CHARACTER));
    for (int i = 0; i < s->hand.count; i++)
        if (pile_find(&s->hand, s->hand.items[i]) == i)
            list_specials(v, moves, s->hand.items[i]);
}

struct phrase dynasties_spell_move(const struct state *g, const struct move *m)
{
    struct phrase order = {0};
    int special = special_of(g, m);
    phrase_add(&order, "%s", dynasties_move_names.words[m->kind]);
    if (m->kind >= ORDINARY_ACTIONS && m->card != NONE)
        phrase_add(&order, " %s", action_card(g, m->card)->name);

    if (m->kind == MOVE_TRADE) {
        phrase_add(&order, " %s", ship_name(g, m->ships[0]));
    } else if (m->kind == MOVE_PRINCE || m->kind == MOVE_PRINCESS) {
        phrase_add(&order, " %s", city_at(g, m->target.city)->name);
    } else if (uses_character(g, m)) {
        phrase_add(&order, " %s", g->box->characters.items[m->character].name);
        dynasties_spell_target(&order, g, power_of(g, m->character), &m->target);
    } else if (special == SPECIAL_CITY) {
        phrase_add(&order, " %s", sex_name(m->target.sex));
    } else if (special == SPECIAL_TRADE_TWICE) {
        phrase_add(&order, " %s %s", ship_name(g, m->ships[0]),
                   m->ships[1] == NONE ? "later" : ship_name(g, m->ships[1]));
    } else if (m->space != QUEUE) {
        phrase_add(&order, " %d", m->space);
    }
    return order;
}
