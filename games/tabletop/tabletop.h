/* tabletop: a referee for any game. It knows no rules; it keeps the secrets. */
#pragma once

#include "engine/game.h"

enum {
    MOST_DECKS = 8,
    MOST_IN_DECK = 256,
    MOST_CARD_NAMES = 512,
    MOST_IN_HAND = 64,
    MOST_TOKEN_KINDS = 64,
    MOST_PLACED = 256,
    MOST_COUNTERS = 12,
    MOST_ON_COUNTER = 999999,
    LONGEST_QUESTION = 200,
    TEXT_SIZE = 401,
    VERB_COUNT = 15,
    MOST_COLUMNS = 8, /* a phone shows no more legibly */
    MOST_ROWS = 16,
    MOST_PLACES = MOST_COLUMNS * MOST_ROWS,
    MOST_LINKS = 8,
};

/* One copy of a card, as decks.json lists it. */
struct copy {
    char name[NAME_SIZE];
    char text[TEXT_SIZE];
};

struct deck {
    char name[NAME_SIZE];
    LIST(struct copy, MOST_IN_DECK) cards;
};

struct card {
    char name[NAME_SIZE];
    int deck;
    int copies;
    const char *text; /* in its deck; empty if it has none */
};

struct token {
    char name[NAME_SIZE];
    int each; /* how many a seat has, or 0 for no limit */
    char text[TEXT_SIZE];
};

struct counter {
    char name[NAME_SIZE];
    int start;
};

enum tint {
    TINT_WHITE,
    TINT_GREY,
    TINT_RED,
    TINT_ORANGE,
    TINT_YELLOW,
    TINT_GREEN,
    TINT_BLUE,
    TINT_PURPLE,
    TINT_BROWN,
};

enum axis {
    ACROSS,
    DOWN,
    AXES,
};

struct place {
    char name[NAME_SIZE];
    int at[AXES]; /* its column and row, from 1 at the top left */
    enum tint colour;
    LIST(struct label, MOST_LINKS) links;
};

struct board {
    int grid[AXES];                         /* columns and rows, or zeros */
    LIST(struct place, MOST_PLACES) places; /* those of the file, and then the grid's */
    int named;                              /* how many are the file's */
};

struct box {
    struct seats seats;
    LIST(struct deck, MOST_DECKS) decks;
    LIST(struct token, MOST_TOKEN_KINDS) tokens; /* if there are none, any word is one */
    LIST(struct counter, MOST_COUNTERS) counters;
    struct board board; /* if it has no places, any word is one */

    LIST(struct card, MOST_CARD_NAMES) cards;
    int purse, score; /* counters, or NONE */
};

enum ballots {
    BALLOTS_OPEN,
    BALLOTS_SECRET,
};

enum revealing {
    REVEAL_OWN,
    REVEAL_ANY,
};

struct options {
    int turns;
    enum ballots ballots;
    enum revealing reveal;
    bool verbs[VERB_COUNT];
};

struct seat {
    bool out;
    int counters[MOST_COUNTERS];
    LIST(int, MOST_IN_HAND) hand;
};

struct piles {
    LIST(int, MOST_IN_DECK) draw, discard;
};

struct placed {
    char place[NAME_SIZE];
    int owner;
    char token[NAME_SIZE];
    char face_up[NAME_SIZE]; /* the token again, once it is revealed */
};

struct candidate {
    char name[SEAT_NAME_SIZE];
};

struct ballot {
    char question[4 * LONGEST_QUESTION + 1];
    LIST(struct candidate, MAX_SEATS) choices; /* none while no ballot is open */
};

struct state {
    const struct box *box;
    struct options options;
    int turns_played;
    struct seat seats[MAX_SEATS];
    struct piles decks[MOST_DECKS];
    LIST(struct placed, MOST_PLACED) placed;
    struct ballot ballot;
};

struct order {
    const struct verb *verb;
    const char *text;
    char word[SEAT_NAME_SIZE]; /* a vote's choice, or a token */
    char place[NAME_SIZE];
    int amount, sides, bonus;
    int card, deck, counter, seat;
};

extern const struct names tabletop_card_names, tabletop_deck_names, tabletop_token_names,
    tabletop_counter_names, tabletop_place_names;

/* Each question is one verb that a seat still in the match may give or not. */
enum need tabletop_need(const view *v);
#define TABLETOP_QUESTION(verb, prompt_, ...)                                                      \
    {                                                                                              \
        .name = #verb, .prompt = prompt_, .verbs = VERBS(&verb##_verb), .never_waits = true,       \
        .need = tabletop_need, __VA_ARGS__                                                         \
    }

/* box.c, state.c */
extern const struct type tabletop_box_type, tabletop_state_type;
bool tabletop_prepare(struct box *box, struct flaw *flaw);
const char *tabletop_audit(const struct state *g);
const char *tabletop_verb_fault(const view *v, const struct verb *verb);

/* places.c, picture.c, rulebook.c */
extern const struct type tabletop_board_type;
bool tabletop_prepare_board(struct box *box, struct flaw *flaw);
bool tabletop_has_board(const struct box *box);
bool tabletop_are_linked(const struct box *box, int a, int b);
void tabletop_draw_board(const struct state *g, canvas *c);
void tabletop_describe_components(const struct box *box, page *p);

/* words.c */
extern const struct question tabletop_seal, tabletop_secret, tabletop_pass;
void tabletop_show_words(struct state *g, struct table *t);

/* votes.c */
extern const struct question tabletop_vote;
extern const struct verb tabletop_ballot_verb, tabletop_out_verb;
void tabletop_count_votes(struct state *g, struct table *t);

/* auction.c */
extern const struct question tabletop_bid;
void tabletop_hold_auction(struct state *g, struct table *t);

/* dice.c */
extern const struct question tabletop_roll;
void tabletop_roll_dice(struct state *g, struct table *t);

/* cards.c */
extern const struct question tabletop_play, tabletop_discard, tabletop_give, tabletop_draw;
extern const struct verb tabletop_deal_verb, tabletop_shuffle_verb;
void tabletop_move_cards(struct state *g, struct table *t);

/* tokens.c */
extern const struct question tabletop_remove, tabletop_place, tabletop_reveal;
void tabletop_move_tokens(struct state *g, struct table *t);

/* counters.c */
extern const struct question tabletop_add, tabletop_pay;
const char *tabletop_check_payment(const view *v, int counter, int amount);
void tabletop_change_counters(struct state *g, struct table *t);

/* board.c and bot.c */
void tabletop_describe(const view *v, page *p);
void tabletop_list_holdings(const view *v, struct holdings *h);
void tabletop_list_synonyms(const view *v, struct synonyms *s);
void tabletop_bot(const view *v, struct pen *pen);
void tabletop_stand_in(const view *v, struct pen *pen);
