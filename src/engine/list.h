/*
 * Lists that live inside a state: a count and a fixed array, so they own no memory. A pile is a
 * list of ints, top first: a deck, a hand or a queue of seats.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    NONE = -1, /* no card, no seat, no place in a list */
};

#define LIST(type, capacity)                                                                       \
    struct {                                                                                       \
        int count;                                                                                 \
        type items[capacity];                                                                      \
    }

#define list_full(list) ((list)->count == (int)G_N_ELEMENTS((list)->items))

/* These make room for a zeroed item and give its address. A full list aborts the program. */
#define list_insert(list, index)                                                                   \
    ((typeof(&(list)->items[0]))list_open_gap((list)->items, &(list)->count, index,                \
                                              sizeof(list)->items[0], sizeof(list)->items))
#define list_append(list) list_insert(list, (list)->count)

#define list_remove(list, index)                                                                   \
    list_close_gap((list)->items, &(list)->count, index, sizeof(list)->items[0])

#define pile_add(pile, card) pile_put((pile)->items, &(pile)->count, card, sizeof(pile)->items)
#define pile_find(pile, card) pile_index((pile)->items, (pile)->count, card)
#define pile_has(pile, card) (pile_find(pile, card) != NONE)
#define pile_copies(pile, card) pile_matches((pile)->items, (pile)->count, card)

/* Takes the top card, or gives NONE. */
#define pile_draw(pile) pile_remove((pile)->items, &(pile)->count, 0)

/* Takes one copy of a card, or gives NONE. */
#define pile_take(pile, card) pile_remove((pile)->items, &(pile)->count, pile_find(pile, card))

/* Puts all of one pile under another. */
#define pile_move_all(from, to)                                                                    \
    while ((from)->count > 0)                                                                      \
    pile_add(to, pile_draw(from))

/* Adds 1 to `census[card]` for each card of a pile. It needs an int for every card there is. */
#define census_add(census, pile) census_add_cards(census, (pile)->items, (pile)->count)

/* Whether each of the first `cards` was counted from `least` to `most` times, as an audit asks. */
bool census_within(const int *census, int cards, int least, int most);

enum {
    MOST_WISHES = 16,
};

/* What an order asks for, best first. It is a pile, and names nothing twice. */
struct wishes {
    int count;
    int items[MOST_WISHES];
};

/* An item's place among the wishes, from 0. An item that they leave out gets MOST_WISHES. */
int wish_rank(const struct wishes *wishes, int item);

/* The engine's own, from here on. */

/* The functions behind the macros above. */
void *list_open_gap(void *items, int *count, int index, size_t item_size, size_t size);
void list_close_gap(void *items, int *count, int index, size_t item_size);
void pile_put(int *cards, int *count, int card, size_t size);
int pile_index(const int *cards, int count, int card);
int pile_remove(int *cards, int *count, int index);
int pile_matches(const int *cards, int count, int card);
void census_add_cards(int *census, const int *cards, int count);
