/* Any report or view of a match, from the home or from a clone alone. */
#pragma once

#include "office/home/office.h"

enum showing_form {
    SHOW_TEXT,
    SHOW_HTML, /* one file, with the picture inside */
    SHOW_JSON,
};

struct showing {
    const char *viewer; /* a seat or "moderator"; NULL for the public */
    int turn;           /* one that has been played, or NONE for the report that is out now */
    enum showing_form form;
};

/* The caller frees what these return. */
char *showing_from_home(office *o, const char *match_name, struct showing what, GError **error);
char *showing_from_clone(const char *path, struct showing what, GError **error);
