/*
 * The story tells no secret that the state holds. One hidden value is changed, and the turn is
 * played again. If the orders and all that a reader sees stay the same, so must the reader's story.
 */
#include "engine/testing/checks.h"
#include "engine/testing/disclosure.h"
#include "engine/testing/leak.h"

struct two_turns {
    const what_if *real, *other;
    const struct cell *changed; /* of the starting state */
};

/* A card that has gone to a hidden discard pile, or under its deck, has been played. */
static bool is_put_away(const struct cell *from, const struct cell *to)
{
    return to->sight == SEEN_BY_NOBODY && to->list &&
           (to->list != from->list || (to->before != from->before && to->after != from->after));
}

/* The first line that has the one value where the other story has the other; or NULL. */
static const char *find_naming(const GPtrArray *lines, const GPtrArray *others, const char *value,
                               const char *other_value)
{
    for (guint i = 0; i < MIN(lines->len, others->len); i++) {
        const char *text = lines->pdata[i];
        const char *other = others->pdata[i];
        if (disclosure_mentions(text, value) > disclosure_mentions(other, value) &&
            disclosure_mentions(other, other_value) > disclosure_mentions(text, other_value))
            return text;
    }
    return NULL;
}

/* The first line that the other story lacks; or NULL. */
static const char *find_difference(const GPtrArray *lines, GPtrArray *others)
{
    for (guint i = 0; i < lines->len; i++)
        if (!g_ptr_array_find_with_equal_func(others, lines->pdata[i], g_str_equal, NULL))
            return lines->pdata[i];
    return NULL;
}

/* Whether a cell of the last state holds the value that was changed. */
static bool carries_change(struct two_turns c, const struct cell *end)
{
    if (!end->list && end->offset == c.changed->offset)
        return true;
    return g_str_equal(cell_text(end, c.real->play->at.shown).text,
                       cell_text(c.changed, c.real->start).text) &&
           g_str_equal(cell_text(end, c.other->play->at.shown).text,
                       cell_text(c.changed, c.other->start).text);
}

static bool compare_stories(struct bout *b, struct two_turns c, int audience, GError **error)
{
    g_autoptr(GPtrArray) lines = what_if_lines(c.real->play, audience);
    g_autoptr(GPtrArray) others = what_if_lines(c.other->play, audience);
    const char *differing = find_difference(lines, others) ?: find_difference(others, lines);
    if (!differing || !what_if_looks_same(c.real->play, c.other->play, audience))
        return true;

    const struct state *g = c.real->play->at.shown;
    const struct state *other = c.other->play->at.shown;
    for (guint i = 0; i < c.real->cells->len; i++) {
        const struct cell *end = cell_at(c.real->cells, i);
        if (!cells_find(c.other->cells, end->offset) || cell_is_same(end, g, other) ||
            is_put_away(c.changed, end))
            continue;
        const char *naming =
            find_naming(lines, others, cell_text(end, g).text, cell_text(end, other).text);

        /* A private line often rests on a secret by design, as when wolves learn their pack. */
        bool depends = audience == EVERYONE && carries_change(c, end);
        struct disclosure d = {c.real, end, audience, naming ? naming : differing, naming != NULL};
        if ((naming || depends) && !disclosure_judge(b, d, error))
            return false;
    }
    return true;
}

static bool check_stretch(struct bout *b, enum stretch stretch, GError **error)
{
    g_autoptr(what_if) real = what_if_new(b, stretch, NULL, NULL);
    if (!real || play_over(real->play))
        return true;
    g_autoptr(GArray) secrets = what_if_pick_secrets(b, real);
    for (guint i = 0; i < secrets->len; i++) {
        g_autoptr(what_if) other = what_if_new(b, stretch, NULL, cell_at(secrets, i));
        if (!other || what_if_first_difference(real, other) != NONE ||
            other->play->at.phase != real->play->at.phase)
            continue;
        struct two_turns c = {real, other, cell_at(secrets, i)};
        if (!compare_stories(b, c, EVERYONE, error))
            return false;
        FOR_EACH_SEAT (seat, real->start)
            if (!cell_is_seen_by(c.changed, seat) && !compare_stories(b, c, seat, error))
                return false;
    }
    return true;
}

static bool check_compiled(struct bout *b, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *leak = leak_in_story(b->play, bout_any_viewer(b), &fault);
    if (fault)
        return flunk(error, "%s", fault->message);
    return !leak ||
           flunk(error,
                 "\"%s\" names a card in a rival's hand.\nSend a secret by `tell_only`. If "
                 "it is meant to be shown, put it in a public field as well.",
                 leak);
}

bool check_story(struct bout *b, GError **error)
{
    if (!b->play->rules->game->source)
        return b->company != MIXED_COMPANY || check_compiled(b, error);
    return b->play->pace != PACE_POSTAL ||
           ((b->turn > 1 || check_stretch(b, STRETCH_SET_UP, error)) &&
            check_stretch(b, STRETCH_TURN, error));
}
