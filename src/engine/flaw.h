/* How a game's `prepare` refuses components that the schema has let through. */
#pragma once

#include "engine/names.h"
#include "engine/phrase.h"

/* What is wrong with a set of components. The engine adds the file's path and the line. */
struct flaw {
    const char *file; /* the box's field */
    int item;         /* the index in that file's list, or NONE */
    struct phrase why;
};

/* Fills in a flaw and returns false. */
bool flawed(struct flaw *flaw, const char *file, int item, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Components that orders call by name. */
struct named_components {
    const char *file;
    const struct names *names;

    /*
     * Set this if an order could have a number or a keyword where it has one of these names. A name
     * is then refused if it starts with a number or with one of these words. KEYWORDS(NULL) rules
     * out only numbers.
     */
    const char *const *keywords;

    bool derived; /* `prepare` made the list, so its items are not the file's */
};

/* Refuses a name that an order could mistake for something else. The list ends with {0}. */
bool check_component_names(const struct box *box, const struct named_components *lists,
                           struct flaw *flaw);
