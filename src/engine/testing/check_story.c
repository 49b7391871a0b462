/*
 * The story tells no secret that the state holds. One hidden value is changed, and the turn is
 * played again. If the orders and all that a reader sees stay the same, so must the reader's story.
 */
#include "engine/play/advance.h"
#include "engine/play/filing.h"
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

/* A line that only this story has, with the value and its owner: "ada is the spy". Or NULL. */
static const char *find_unmasking(const GPtrArray *lines, GPtrArray *others, const struct cell *c,
                                  const struct state *g)
{
    if (c->type->kind != TYPE_NAME || c->list || c->owner == NONE)
        return NULL;
    struct phrase value = cell_text(c, g);
    for (guint i = 0; i < lines->len; i++) {
        const char *text = lines->pdata[i];
        bool is_told_anyway = false;
        for (guint k = 0; k < others->len; k++)
            is_told_anyway |= disclosure_mentions(others->pdata[k], value.text) &&
                              disclosure_mentions(others->pdata[k], seat_name(g, c->owner));
        if (!is_told_anyway && disclosure_mentions(text, value.text) &&
            disclosure_mentions(text, seat_name(g, c->owner)))
            return text;
    }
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
        if (depends && !naming)
            naming = find_unmasking(lines, others, end, g);
        struct disclosure d = {c.real, end, audience, naming ? naming : differing,
                               .is_certain = naming != NULL};
        if ((naming || depends) && !disclosure_judge(b, d, error))
            return false;
    }
    return true;
}

static const struct log_entry *answer_at(const what_if *w, guint index)
{
    return &g_array_index(w->log, struct log_entry, index);
}

/* Plays the turn with another card in a cell, and with its owner's answer naming that one. */
static what_if *play_other_card(const struct bout *b, const what_if *real, const struct cell *card,
                                guint answer)
{
    g_autoptr(play) p = bout_twin(b);
    if (g_hash_table_contains(b->rigid, card->field) || !cell_change(card, p->at.start, b->chance))
        return NULL;
    g_autofree char *reworded =
        disclosure_reword(answer_at(real, answer)->text, cell_text(card, real->start).text,
                          cell_text(card, p->at.start).text);
    bool is_open = play_restart_phase(p, NULL) && p->at.serial == b->play->at.serial;
    g_autoptr(filing) mail = is_open ? filing_new(p, card->owner) : NULL;
    for (guint i = 0; mail && i < real->log->len; i++)
        if (answer_at(real, i)->seat == card->owner && answer_at(real, i)->text)
            filing_add(mail, i == answer ? reworded : answer_at(real, i)->text);
    g_free(game_take_fault(p->rules->game, true));
    struct bout changed = *b;
    changed.play = p;
    return is_open ? what_if_new(&changed, STRETCH_TURN, NULL, NULL) : NULL;
}

/* The first of its seat's hidden cells whose value an answer names; or NULL. */
static const struct cell *find_card(const GArray *cells, const struct state *g,
                                    const struct log_entry *answer)
{
    for (guint i = 0; answer->kind == LOG_ANSWER && answer->text && i < cells->len; i++) {
        const struct cell *c = cell_at(cells, i);
        if (c->owner == answer->seat && c->sight == SEEN_BY_OWNER && c->type->kind != TYPE_LIST &&
            disclosure_mentions(answer->text, cell_text(c, g).text))
            return c;
    }
    return NULL;
}

/* Whether a cell of the last state is another hidden place, and has the card's value. */
static bool may_have_taken(const what_if *w, const struct cell *card, const struct cell *end)
{
    return end->sight != SEEN_BY_EVERYONE && !is_put_away(card, end) &&
           (end->field != card->field || end->owner != card->owner) &&
           g_str_equal(cell_text(end, w->play->at.shown).text, cell_text(card, w->start).text);
}

static bool follow_card(struct bout *b, const what_if *real, const struct cell *card, guint answer,
                        GError **error)
{
    g_autoptr(GPtrArray) lines = what_if_lines(real->play, EVERYONE);
    struct phrase value = cell_text(card, real->start);
    bool is_named = false;
    bool may_have_moved = false;
    for (guint i = 0; i < lines->len; i++)
        is_named |= disclosure_mentions(lines->pdata[i], value.text) > 0;
    for (guint i = 0; is_named && !may_have_moved && i < real->cells->len; i++)
        may_have_moved = may_have_taken(real, card, cell_at(real->cells, i));

    /* That may be luck, which another card rules out. */
    g_autoptr(what_if) other = may_have_moved ? play_other_card(b, real, card, answer) : NULL;
    if (!other || what_if_first_difference(real, other) != (int)answer ||
        !what_if_looks_same(real->play, other->play, EVERYONE))
        return true;
    g_autoptr(GPtrArray) others = what_if_lines(other->play, EVERYONE);
    const char *naming = find_naming(lines, others, value.text, cell_text(card, other->start).text);
    for (guint i = 0; naming && i < real->cells->len; i++) {
        const struct cell *end = cell_at(real->cells, i);
        if (may_have_taken(real, card, end) && cells_find(other->cells, end->offset) &&
            may_have_taken(other, card, end))
            return disclosure_judge(b,
                                    (struct disclosure){real, end, EVERYONE, naming,
                                                        .is_certain = true, .is_passed = true},
                                    error);
    }
    return true;
}

/* A card that an order names cannot be changed alone, since the order would then be illegal. */
static bool check_passed_cards(struct bout *b, const what_if *real, GError **error)
{
    g_autoptr(GArray) cells = cells_of(b->play->rules, real->start);
    for (guint i = 0; !b->suspicion && i < real->log->len; i++) {
        const struct cell *card = find_card(cells, real->start, answer_at(real, i));
        if (card && !follow_card(b, real, card, i, error))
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
    return stretch != STRETCH_TURN || check_passed_cards(b, real, error);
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
