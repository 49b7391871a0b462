#include "engine/list.h"

#include <string.h>

#include "base/ensure.h"

void *list_open_gap(void *items, int *count, int index, size_t item_size, size_t size)
{
    ensure((size_t)*count < size / item_size, "a list has room for %zu items, and is full",
           size / item_size);
    ensure(index >= 0 && index <= *count, "cannot insert at index %d of a list of %d items", index,
           *count);
    char *gap = (char *)items + (size_t)index * item_size;
    memmove(gap + item_size, gap, (size_t)(*count - index) * item_size);
    ++*count;
    return memset(gap, 0, item_size);
}

void list_close_gap(void *items, int *count, int index, size_t item_size)
{
    ensure(index >= 0 && index < *count, "cannot remove index %d of a list of %d items", index,
           *count);
    char *gap = (char *)items + (size_t)index * item_size;
    size_t after = (size_t)(--*count - index) * item_size;
    memmove(gap, gap + item_size, after);
    memset(gap + after, 0, item_size);
}

void pile_put(int *cards, int *count, int card, size_t size)
{
    *(int *)list_open_gap(cards, count, *count, sizeof *cards, size) = card;
}

int pile_index(const int *cards, int count, int card)
{
    for (int i = 0; i < count; i++)
        if (cards[i] == card)
            return i;
    return NONE;
}

int pile_remove(int *cards, int *count, int index)
{
    if (index < 0 || index >= *count)
        return NONE;
    int card = cards[index];
    list_close_gap(cards, count, index, sizeof *cards);
    return card;
}

int pile_matches(const int *cards, int count, int card)
{
    int copies = 0;
    for (int i = 0; i < count; i++)
        copies += cards[i] == card;
    return copies;
}

void census_add_cards(int *census, const int *cards, int count)
{
    for (int i = 0; i < count; i++) {
        ensure(cards[i] >= 0, "a census cannot count card %d", cards[i]);
        census[cards[i]]++;
    }
}

bool census_within(const int *census, int cards, int least, int most)
{
    for (int card = 0; card < cards; card++)
        if (census[card] < least || census[card] > most)
            return false;
    return true;
}

int wish_rank(const struct wishes *wishes, int item)
{
    int rank = pile_find(wishes, item);
    return rank == NONE ? MOST_WISHES : rank;
}
