/* How an order names a class of ship, and an upgrade to take off it. */
#include "exodus.h"

static bool accept_plural_class(struct reader *r, const struct state *g, int *class)
{
    struct word word;
    if (!peek_word(r, &word) || !g_str_has_suffix(word.folded, "s"))
        return false;
    g_autofree char *singular = g_strndup(word.folded, strlen(word.folded) - 1);
    int found = names_find(&exodus_class_names, g->box, singular);
    if (found == NONE)
        return false;
    take_word(r, &word);
    *class = found;
    return true;
}

/* Reports speak of "their fighters" and of "F1", so either may stand for the class. */
bool exodus_accept_class(struct reader *r, const struct state *g, int *class)
{
    int ship = NONE;
    if (accept_name(r, &exodus_class_names, class))
        return true;
    if (peek_name(r, &exodus_ship_names) && accept_alias(r, &exodus_ship_names, &ship))
        *class = class_of(ship);
    else if (!accept_plural_class(r, g, class))
        return false;
    spell(r, "%s", name_of(g, &exodus_class_names, *class));
    return true;
}

bool exodus_read_class(struct reader *r, const struct state *g, int *class)
{
    return exodus_accept_class(r, g, class) || read_name(r, &exodus_class_names, class);
}

/* [scrap UPGRADE] */
bool exodus_read_scrap(struct reader *r, int *upgrade)
{
    *upgrade = NONE;
    return !peek_keyword(r, KEYWORDS("scrap")) ||
           (read_keyword(r, "scrap") && read_name(r, &exodus_upgrade_names, upgrade));
}
