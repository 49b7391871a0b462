/* The position, and the rules that act on it. A rule takes a NULL table to act in silence. */
#pragma once

#include "box.h"

enum {
    MOST_ATTACKS = 2, /* M36 */
    MOST_SKIPS = 2,   /* M30 */
    MOST_POINTS = 999,
    MOST_DISCOUNT = 99,
};

enum phase_index {
    PHASE_FOUNDING,
    PHASE_ROUND,
};

/* M2 */
enum step {
    STEP_EVENTS,
    STEP_RESEARCH,
    STEP_SUPPLY,
    STEP_PRODUCTION,
    STEP_CARDS,
    STEP_CONFLICT,
    STEP_TRADE,
    STEP_CONSTRUCTION,
    STEP_END,
};

/* Why a seat is choosing among its `options`. */
enum purpose {
    CHOOSE_EVENT,
    CHOOSE_CARD,
    CHOOSE_SUPPLY,
    CHOOSE_MATERIAL,
    CHOOSE_CONTRACT,
    CHOOSE_RUIN,
    CHOOSE_LOST_COLONIST,
    CHOOSE_LOST_CARD,
    CHOOSE_SUPREMACY,
};

/* What a choice is about. Each has a standing list of its own. */
enum topic {
    ABOUT_EVENTS,
    ABOUT_CARDS,
    ABOUT_MATERIALS, /* and their contracts */
    ABOUT_LOST_CARDS,
    ABOUT_BUILDINGS,
    TOPICS,
};

/* What the bot favours, when it plays a seat. */
enum leaning {
    LEANS_TO_MINING,
    LEANS_TO_WAR,
    LEANS_TO_RESEARCH,
    LEANINGS,
};

struct pile {
    int count;
    int items[MOST_CARDS];
};
G_STATIC_ASSERT(MOST_HAND <= MOST_CARDS && MATERIALS * MOST_SUPPLY_COPIES <= MOST_CARDS);

struct colony {
    int points; /* as last counted: M20 */
    int colonists;
    int built[BUILDINGS];   /* the level; or how many, of a mine or a contract */
    int drafted[MATERIALS]; /* the mines among those that score nothing */
    int active[BUILDINGS];  /* with a colonist and energy; never a habitation or a contract */
    int extra[KINDS];       /* colonists assigned there who run nothing: M19 */

    struct pile hand;   /* materials, in their own order */
    struct pile stored; /* those of the hand that are safe: M15 */
    struct pile cards, in_play;
    struct pile dealt;            /* things: what it will draw in this round's turn */
    struct goods first_materials; /* chosen at the founding, and due in the first Supply: M10 */

    int skips;              /* Supplies still to be missed */
    bool jammed[MATERIALS]; /* contracts that it may not use in its next turn */
    int beaten_by;          /* the first attacker to beat it since its turn, or NONE */
    bool swapped[MOST_SEATS];

    int choosing; /* enum purpose, or NONE */
    struct pile options;
    enum leaning leaning;
};

struct turn {
    int seat; /* or NONE, between turns */
    enum step step;
    int event;                       /* while it is being carried out; or NONE */
    LIST(int, MOST_ATTACKS) attacks; /* their kinds */
    int discount;                    /* off the next building */
    bool recruited;                  /* M18 */
    bool borrowed[MATERIALS], barred[MATERIALS];
};

struct conflict {
    int kind; /* or NONE, if there is none */
    int attacker, defender;
    bool declared; /* by `attack`, and not by an event */
};
#define NO_CONFLICT ((struct conflict){.kind = NONE, .attacker = NONE, .defender = NONE})

struct proposal {
    int from; /* or NONE, if there is none */
    struct goods gives, gets;
};

struct event_deck {
    struct pile draw, discard;
};

struct research_deck {
    struct pile draw;
};

struct options {
    int target; /* indexes mars_target_names */
    bool early_draws, rising_costs;
    bool truce, colonist_floor, new_contracts_only, card_theft, safe_mines;
    bool errata;
};

struct state {
    const struct box *box;
    struct options options;
    int round;
    int first; /* in this round, or in the draft */
    bool founding, over;
    bool overtime;           /* M21 */
    bool removed[MATERIALS]; /* M9 */
    struct colony seats[MOST_SEATS];
    int supremacies[KINDS]; /* the holder, or NONE */
    bool unclaimed[KINDS];  /* in play, but no seat has yet led alone */

    struct pile supply;
    struct event_deck events;
    struct research_deck research[DECKS];

    struct turn turn;
    struct conflict conflict;
    struct proposal proposal;
    LIST(int, MOST_SEATS) rivals; /* among whom a seat is choosing, the default first */
};

/* Colonists for a kind of building, or for the mines of one material. */
struct post {
    int thing, colonists;
};

/* In the place of a post's number: M19. */
enum {
    ALL_COLONISTS = -1,   /* all that the order does not place elsewhere */
    SPARE_COLONISTS = -2, /* all that no other building needs */
};

static inline bool is_counted(const struct post *post)
{
    return post->colonists >= 0;
}

struct order {
    const struct verb *verb;
    int what, seat, building, amount;
    bool trading;
    struct goods gives, gets;
    struct wishes wishes;
    struct pile materials; /* where their order matters */
    LIST(struct post, KINDS + MATERIALS) posts;
};

extern const struct type mars_state_type;
extern const struct names mars_target_names, mars_step_names, mars_leaning_names;

static inline const struct colony *own(const view *v)
{
    return &v->g->seats[v->seat];
}

static inline const struct card *card_at(const struct state *g, int card)
{
    return &g->box->cards.items[card];
}

static inline const struct event *event_at(const struct state *g, int event)
{
    return &g->box->events.items[event];
}

static inline int first_card(const struct state *g)
{
    return FIRST_EVENT + g->box->events.count;
}

static inline enum topic topic_of(const struct state *g, int thing)
{
    if (thing >= FIRST_EVENT)
        return thing >= first_card(g) ? ABOUT_CARDS : ABOUT_EVENTS;
    return thing >= FIRST_MATERIAL || is_contract(thing) ? ABOUT_MATERIALS : ABOUT_BUILDINGS;
}

static inline const char *thing_name(const struct state *g, int thing)
{
    return g->box->things.items[thing].name;
}

static inline const char *material_name(int material)
{
    return mars_material_names.words[material];
}

static inline const char *kind_name(int kind)
{
    return mars_kind_names.words[kind];
}

/*
 * Puts a card back. The pile can be full only if the moderator added to it while the card was out,
 * and the card is then dropped.
 */
static inline void put_under(struct pile *pile, int card)
{
    if (!list_full(pile))
        pile_add(pile, card);
}

/* colony.c */
int mars_built(const struct colony *c, int kind);
int mars_active(const struct colony *c, int kind);
int mars_assigned(const struct colony *c, int kind);
struct pile mars_contracts(const struct colony *c); /* as things, each once */
int mars_energy_used(const struct colony *c);
int mars_energy(const struct state *g, int seat);
int mars_hand_limit(const struct state *g, int seat);
int mars_points(const struct state *g, int seat);
int mars_tiles_left(const struct state *g, int building, int level);
struct goods mars_production(const struct state *g, int seat);
void mars_add_colonists(struct colony *c, int count);

/* The sum of the seat's permanent cards with this effect, for this kind or material if any. */
int mars_in_play(const struct state *g, int seat, enum card_effect effect, int about);

/* hand.c */
struct goods mars_count(const struct pile *materials);
struct goods mars_shortfall(const struct colony *c, const struct goods *wanted);
void mars_gain(struct colony *c, int material, int count);
void mars_gain_goods(struct colony *c, const struct goods *goods);
int mars_spend(struct colony *c, int material, int count); /* how many it had to spend */
int mars_spend_goods(struct colony *c, const struct goods *goods);
int mars_commonest(const struct goods *goods);
struct goods mars_spare(const struct colony *c, int count); /* from what it has most of */

/* Spends the `first` materials, as far as it has them, and then the commonest. */
struct goods mars_spend_any(struct colony *c, int count, struct pile first);

/* staffing.c */
void mars_staff(struct state *g, int seat, const struct order *o); /* NULL for the default */
bool mars_post_exists(const struct colony *c, const struct post *post);

/* The buildings whose colonists or energy a new one would take, with no `staff` order. */
struct phrase mars_idled_by(const struct state *g, int seat, int building);

/* The buildings that stop if a colonist at this post is lost. It is empty for a spare one. */
struct phrase mars_stopped_by_loss(const struct state *g, int seat, int post);

void mars_shut_down(struct state *g, int seat);
void mars_lose_colonist(struct state *g, int seat, int post); /* a kind's thing, or a mine */

/* market.c */
struct bill {
    struct goods cost;         /* after any discount */
    struct goods lacking;      /* before any trade */
    struct goods sold, bought; /* the trades that would help */
    int surcharge;             /* in any materials, on top of the cost */
    int uncovered;             /* of the surcharge, before any trade */
    bool payable;              /* with those trades */
};
enum {
    A_COLONIST = NONE, /* in the place of a building: M18 */
    ON_SALE = BUILDINGS + 1,
};
int mars_on_sale(int place); /* each building and A_COLONIST, in the order that reports use */
int mars_rate(const struct state *g, int seat, int material);
int mars_surcharge(const struct state *g, int seat);
bool mars_is_surcharged(const struct state *g, int seat, int building);
struct goods mars_cost(const struct state *g, int seat, int building);
struct bill mars_bill(const struct state *g, int seat, int building);
const char *mars_build_fault(const struct state *g, int seat, int building);
void mars_trade(struct state *g, struct table *t, int seat, const struct goods *sold,
                const struct goods *bought);
void mars_build(struct state *g, struct table *t, int seat, const struct order *o);

/* founding.c, round.c, turn.c */
void mars_set_up(struct state *g, struct table *t);
int mars_drafts_left(const struct state *g, int seat);
void mars_draft_mine(struct state *g, int seat, int material);
int mars_founding(struct state *g, struct table *t);
int mars_round(struct state *g, struct table *t);
bool mars_wins(const struct state *g, int seat);
int mars_target(const struct state *g);
void mars_take_turn(struct state *g, struct table *t, int seat);
void mars_clear_turn(struct state *g);

/* Brings a scratch state to the seat's Trade, with the income that needs no luck. */
void mars_look_ahead(struct state *g, int seat);
struct state mars_outlook(const view *v);

/*
 * Brings it on to the end of the turn, and assigns the colonists by default if that is still due.
 */
void mars_look_to_end(struct state *g, int seat);

/* M6: discards the `first` materials, and then the commonest, down to the hand limit. */
struct goods mars_discard_excess(struct state *g, int seat, struct pile first);
void mars_put_in_store(struct colony *c, const struct goods *goods);

/* dealing.c. The piles hold things. */
void mars_deal(struct state *g, struct table *t);
struct pile mars_dealt(const struct state *g, int seat, enum topic topic);
struct pile mars_take_dealt(struct state *g, int seat, enum topic topic, int most);
void mars_put_back(struct state *g, struct pile *things); /* each under its deck */
void mars_foresee_dealt(struct state *g, int seat);

/* Whether the seat's coming event can be one that fits. Without early draws, any can come. */
bool mars_may_draw(const struct state *g, int seat, bool (*fits)(const struct event *event));

/* supply.c */
void mars_rebuild_supply(struct state *g, struct table *t);
int mars_supplies_kept(const struct state *g, int seat);
int mars_supplies_drawn(const struct state *g, int seat);
void mars_draw_supplies(struct state *g, struct table *t, struct pile *drawn, int count);
void mars_draw_extra_supply(struct state *g, struct table *t, int seat, int count);
void mars_receive_first_materials(struct state *g, struct table *t, int seat);
void mars_supply(struct state *g, struct table *t, int seat);
struct pile mars_all_materials(void); /* as things */
void mars_take_from_reserve(struct state *g, struct table *t, int seat);

/* events.c, supremacy.c */
int mars_events_drawn(const struct state *g, int seat);
void mars_draw_events(struct state *g, struct table *t, struct pile *drawn, int count);
void mars_events(struct state *g, struct table *t, int seat);
int mars_leader(const struct state *g, int kind); /* or NONE */
bool mars_supremacy_in_play(const struct state *g, int kind);
struct pile mars_supremacies_in_play(const struct state *g); /* as things */
void mars_decide_supremacy(struct state *g, struct table *t, int kind);
void mars_award_unclaimed(struct state *g, struct table *t);
void mars_contest_supremacy(struct state *g, struct table *t, int seat);

/* conflict.c, spoils.c */
enum scale {
    MINOR,
    MAJOR,
};
enum scale mars_scale_of(const struct event *event);
enum scale mars_conflict_scale(const struct state *g); /* of the one that is being fought */
int mars_strength(const struct state *g, int seat, int kind);
int mars_opponent(const struct state *g, int seat); /* in the conflict that is being fought */
int mars_weakest_rival(const struct state *g, int seat, int kind);
bool mars_is_outgunned(const struct state *g, int seat, int kind);
const char *mars_attack_fault(const struct state *g, int seat, int kind);
bool mars_under_truce(const struct state *g, int attacker, int defender);
void mars_event_conflict(struct state *g, struct table *t, int seat, int kind, enum scale scale);
void mars_start_conflicts(struct state *g, struct table *t, int seat);
void mars_take_spoils(struct state *g, struct table *t, int kind, enum scale scale, int winner,
                      int loser);
struct pile mars_destructible(const struct state *g, int seat);
void mars_destroy(struct state *g, struct table *t, int seat, int victim, int building);

/* research.c */
int mars_decks_open(const struct state *g, int seat); /* none, the first, or both */
int mars_cards_drawn(const struct state *g, int seat);
void mars_draw_cards(struct state *g, int deck, struct pile *drawn, int count);
void mars_research(struct state *g, struct table *t, int seat);
void mars_play_cards(struct state *g, struct table *t, int seat);
void mars_foresee_card(struct state *g, int seat, const struct order *o);
void mars_return_card(struct state *g, int card);
struct pile mars_all_cards(const struct state *g, int seat); /* held or in play, as things */

/* swaps.c */
void mars_make_swaps(struct state *g, struct table *t, int seat);

/* choices.c: the thing that a seat picks, or NONE if there is none. */
int mars_choose(struct state *g, struct table *t, int seat, enum purpose purpose,
                const struct pile *things);

/* event_orders.c: the one of g->rivals that a seat picks. */
int mars_choose_rival(struct state *g, struct table *t, int seat);

/* advice.c: how good an option looks to a seat, for defaults and for the bot. */
int mars_worth(const struct state *g, int seat, enum purpose purpose, int thing);
struct pile mars_best_first(const struct state *g, int seat, enum purpose purpose,
                            const struct pile *things);

/* words.c */
struct phrase mars_goods_text(const struct goods *goods);
struct phrase mars_initials(const struct goods *goods);                 /* "CCW" */
struct phrase mars_price_text(const struct goods *cost, int surcharge); /* "CCW+3" */
struct phrase mars_lacking_text(const struct bill *bill);               /* "W and any 1" */
struct phrase mars_idle_text(const struct state *g, int seat);          /* empty if none is idle */
struct phrase mars_building_text(int building, int level);
struct phrase mars_card_text(const struct state *g, int index);
struct phrase mars_event_text(const struct state *g, int index);
struct phrase mars_things_text(const struct state *g, const struct pile *pile, int first_thing);
struct phrase mars_colony_text(const struct colony *c);
const char *mars_supremacy_name(int kind);
const char *mars_supremacy_text(int kind);

/* choice_words.c: what picking the thing would do. */
struct phrase mars_option_text(const struct state *g, int seat, enum purpose purpose, int thing);

/* audit.c, report*.c, picture.c, bot.c, holdings.c, synonyms.c */
const char *mars_audit(const struct state *g);
void mars_describe(const view *v, page *p);
void mars_describe_seat(const view *v, int seat, page *p);
void mars_head_market(const view *v, page *p);
void mars_describe_market(const view *v, page *p);
void mars_describe_conflicts(const view *v, page *p);
void mars_describe_decks(const view *v, page *p);
void mars_describe_supremacies(const view *v, page *p);
void mars_describe_race(const struct state *g, int seat, int kind, page *p);
void mars_draw(const struct state *g, canvas *c);
void mars_bot(const view *v, struct pen *pen);
void mars_list_holdings(const view *v, struct holdings *h);
void mars_list_synonyms(const view *v, struct synonyms *s);
