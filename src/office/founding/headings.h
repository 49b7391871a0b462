/* What the header row of a list of players calls its columns. */
#pragma once

#include <stdbool.h>

/* In the order in which they claim a heading: "player's email" is an address. */
enum field {
    FIELD_ADDRESS,
    FIELD_ZONE,
    FIELD_SEAT,
    FIELDS,
};

enum {
    NO_COLUMN = -1,
};

struct headings {
    int column[FIELDS];
    int rival[FIELDS]; /* another column with as good a claim */
};

/* Whether the cells name a seat's column and an address's, and hold no address themselves. */
bool headings_read(char *const *cells, struct headings *headings);
