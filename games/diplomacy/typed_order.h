/* An order as it was typed, taken apart with the map alone. order_reading.c then settles it. */
#pragma once

#include "legality.h"

enum {
    MOST_CANDIDATES = 12,
};

struct typed_place {
    const char *start, *end;               /* NULL if the order has no such place */
    LIST(int, MOST_CANDIDATES) candidates; /* the provinces that it could be */
    int exact;                             /* the one whose whole name it is, or NONE */
    bool is_slip;                          /* it is no name, and any candidates are near ones */
    bool is_spelt_out;                     /* more than three letters */
    int coast;
};

struct typed_order {
    int action;           /* NONE if it has no word or sign for one */
    bool is_bare_move;    /* two places with nothing between, which may be a retreat as well */
    bool leads_with_verb; /* "build A Par" */
    int kind;             /* of the unit, or NONE */
    struct typed_place unit, target, to;
    bool via_convoy;
    bool lacks_place; /* it breaks off where a province should come */
    bool is_question;
    int season; /* that a heading such as "Fall 1901:" names, or NONE */

    const char *rest;     /* what could not be read, less remarks in brackets and courtesies */
    int words_left;       /* in that */
    bool rest_is_slip;    /* it starts with a slip for a word such as "supports" */
    bool rest_is_instead; /* it starts with "instead", which marks an order */
    const char *end;      /* of the text, or its `else` */
};

void typed_order_read(const struct map *map, const char *text, struct typed_order *o);
