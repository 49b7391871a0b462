/* A seat's secrets, and what it can do with them. */
#include "report.h"

#include "lap.h"

static void head_with_owner(const view *v, int seat, page *p, const char *what)
{
    if (seat == v->seat)
        page_heading(p, "Your %s", what);
    else
        page_heading(p, "%s's %s", seat_name(v->g, seat), what);
}

void dynasties_describe_action_cards(const view *v, int seat, page *p)
{
    const struct seat *s = &v->g->seats[seat];
    if (s->hand.count > 0)
        head_with_owner(v, seat, p, "action cards");
    for (int i = 0; i < s->hand.count; i++)
        page_item(p, "%s: %s", action_card(v->g, s->hand.items[i])->name,
                  dynasties_action_card_text(v->g, seat, s->hand.items[i]).text);
}

void dynasties_describe_scoring_cards(const view *v, int seat, page *p)
{
    const struct state *g = v->g;
    const struct seat *s = &g->seats[seat];
    if (s->scoring.count > 0)
        head_with_owner(v, seat, p, "scoring cards");
    for (int i = 0; i < s->scoring.count; i++) {
        int card = s->scoring.items[i];
        page_item(p, "%s, worth %d now: %s", g->box->scoring.items[card].name,
                  dynasties_card_worth(g, seat, card), dynasties_scoring_card_text(g, card).text);
    }
}

/*
 * What follows the verb, short of the choices that a power or two ships leave. A special keeps its
 * verb, since "seville prince" alone could be the ordinary action.
 */
static struct phrase object_of(const struct state *g, const struct move *m)
{
    struct phrase text = {0};
    int special = special_of(g, m);
    if (m->kind == MOVE_SPECIAL)
        phrase_add(&text, "special %s%s", action_card(g, m->card)->name,
                   special == SPECIAL_PASS ? "" : " ");

    if (m->kind == MOVE_TRADE)
        phrase_add(&text, "%s", ship_name(g, m->ships[0]));
    else if (m->kind == MOVE_PRINCE || m->kind == MOVE_PRINCESS)
        phrase_add(&text, "%s", city_at(g, m->target.city)->name);
    else if (uses_character(g, m))
        phrase_add(&text, "%s%s", g->box->characters.items[m->character].name,
                   needs_target(power_of(g, m->character)) ? " …" : "");
    else if (special == SPECIAL_CITY)
        phrase_add(&text, "%s", sex_name(m->target.sex));
    else if (special == SPECIAL_TRADE_TWICE)
        phrase_add(&text, "SHIP SHIP");
    else if (m->kind == MOVE_PASS && m->space == QUEUE)
        phrase_add(&text, "queue");
    else if (m->kind == MOVE_PASS)
        phrase_add(&text, "%d", m->space);
    return text;
}

static bool uses_pink(const view *v, const struct move *m)
{
    struct goods paid;
    dynasties_payment(v->g, v->seat, m, &paid);
    return m->kind != MOVE_PASS && paid.of[GIFT_PINK] > 0;
}

/* A seat that is rich in pink can afford most cities, so one footnote serves for them all. */
static void add_remarks(struct phrase *text, const view *v, const struct move *m)
{
    struct phrase remarks = {0};
    int spouse = is_placement(v->g, m) ? v->g->cities[m->target.city].spaces[!m->target.sex] : NONE;
    if (m->kind == MOVE_PRINCE || m->kind == MOVE_PRINCESS) {
        struct price price = dynasties_price(v->g, m);
        phrase_item(&remarks, "%d %s → %s", price.count, colour_name(price.good),
                    dynasties_reward_text(v->g, m->target.city).text);
    }
    if (spouse != NONE)
        phrase_item(&remarks, "marries %s", seat_name(v->g, spouse));
    if (m->kind == MOVE_PASS && m->space != QUEUE)
        phrase_item(&remarks, "uses %d pink", v->g->box->board.pass_track.items[m->space - 1]);
    if (uses_pink(v, m))
        phrase_add(text, "†");
    if (remarks.length > 0)
        phrase_add(text, " (%s)", remarks.text);
}

/* The nation that a prince or princess goes to, or NONE for any other move. */
static int nation_of(const struct state *g, const struct move *m)
{
    bool has_city = m->kind == MOVE_PRINCE || m->kind == MOVE_PRINCESS;
    return has_city ? city_at(g, m->target.city)->nation : NONE;
}

static void describe_kind(const view *v, const struct moves *moves, enum move_kind kind, int nation,
                          page *p)
{
    g_autoptr(GString) list = g_string_new(NULL);
    struct phrase last = {0};
    for (int i = 0; i < moves->count; i++) {
        if (moves->items[i].kind != kind || nation_of(v->g, &moves->items[i]) != nation)
            continue;
        struct phrase text = object_of(v->g, &moves->items[i]);
        add_remarks(&text, v, &moves->items[i]);
        if (!g_str_equal(text.text, last.text))
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", text.text);
        last = text;
    }
    if (list->len > 0 && kind == MOVE_SPECIAL)
        page_item(p, "%s", list->str);
    else if (list->len > 0 && nation == NONE)
        page_item(p, "%s: %s", dynasties_move_names.words[kind], list->str);
    else if (list->len > 0)
        page_item(p, "%s, %s: %s", dynasties_move_names.words[kind], nation_name(v->g, nation),
                  list->str);
}

static bool reaches(const struct state *g, const struct moves *moves, enum gift_kind reward)
{
    for (int i = 0; i < moves->count; i++)
        if (is_placement(g, &moves->items[i]) &&
            city_at(g, moves->items[i].target.city)->reward.kind == reward)
            return true;
    return false;
}

/* The one who comes second may be the splitter or the chooser: the spaces' sizes decide. */
static void describe_dowries(const struct state *g, const struct moves *moves, page *p)
{
    bool named[MOST_CITIES] = {0};
    struct phrase splits = {0};
    struct phrase choices = {0};
    for (int i = 0; i < moves->count; i++) {
        const struct target *to = &moves->items[i].target;
        if (!is_placement(g, &moves->items[i]) || named[to->city] ||
            g->cities[to->city].spaces[!to->sex] == NONE)
            continue;
        const struct city *city = city_at(g, to->city);
        named[to->city] = true;
        phrase_item(to->sex == small_space(city) ? &splits : &choices, "%s", city->name);
    }
    struct phrase roles = {0};
    if (splits.length > 0)
        phrase_add(&roles, "split them in %s", splits.text);
    if (choices.length > 0)
        phrase_add(&roles, "%schoose in %s", splits.length > 0 ? ", and " : "", choices.text);
    if (roles.length > 0)
        page_paragraph(p, "A marriage rolls dowry dice. You would %s.", roles.text);
}

void dynasties_describe_book(page *p)
{
    page_paragraph(p, "A book is a hidden gift: points, goods, a card or a coat of arms. Some "
                      "scoring cards count books.");
}

void dynasties_describe_moves(const view *v, page *p)
{
    struct moves moves;
    dynasties_list_moves(v, &moves);
    /* A heading would put the list after the orders' forms and examples. */
    page_paragraph(p, "Moves that you can afford now:");
    for (enum move_kind kind = MOVE_TRADE; kind < MOVE_KINDS; kind++) {
        if (kind != MOVE_DISCARD)
            describe_kind(v, &moves, kind, NONE, p);
        FOR_EACH_NATION (nation, v->g)
            describe_kind(v, &moves, kind, nation, p);
    }
    bool any_pink = false;
    for (int i = 0; i < moves.count; i++)
        any_pink |= uses_pink(v, &moves.items[i]);
    if (any_pink)
        page_paragraph(p, "† Uses %d pink for each good that you lack.", PINKS_FOR_A_GOOD);
    describe_dowries(v->g, &moves, p);
    if (reaches(v->g, &moves, GIFT_BOOK))
        dynasties_describe_book(p);
    if (reaches(v->g, &moves, GIFT_EXTRA_ACTION))
        page_paragraph(p, "Write an extra action on the next line.");

    if (v->g->alone)
        page_paragraph(p, "You are the last in the round, so your lines are played one after "
                          "another until you pass.");
    else if (own(v)->hand.count > 0)
        page_paragraph(p, "Add else and a second choice, in case a rival is first.");
}
