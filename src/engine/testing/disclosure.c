#include "engine/testing/disclosure.h"

#include "base/error.h"
#include "engine/play/advance.h"

enum {
    TURNS_OF_ABSENCE = 60, /* a seat that is not asked in so many is taken to be out */
};

static bool is_mention(const char *text, const char *at, const char *words)
{
    size_t length = strlen(words);
    return length > 0 && g_ascii_strncasecmp(at, words, length) == 0 &&
           !g_ascii_isalnum(at[length]) && (at == text || !g_ascii_isalnum(at[-1]));
}

int disclosure_mentions(const char *text, const char *words)
{
    int count = 0;
    for (const char *at = text; *at; at++)
        count += is_mention(text, at, words);
    return count;
}

char *disclosure_reword(const char *text, const char *words, const char *others)
{
    for (const char *at = text; *at; at++)
        if (is_mention(text, at, words))
            return g_strdup_printf("%.*s%s%s", (int)(at - text), text, others, at + strlen(words));
    return g_strdup(text);
}

/* Whether an answer of this seat, or of any if it is EVERYONE, has these words. */
static bool log_mentions(const GArray *log, int seat, const char *words)
{
    for (guint i = 0; log && i < log->len; i++) {
        const struct log_entry *entry = &g_array_index(log, struct log_entry, i);
        if ((seat == EVERYONE || entry->seat == seat) && entry->text &&
            disclosure_mentions(entry->text, words))
            return true;
    }
    return false;
}

/* What one phase is ordered, the next often tells. */
static bool was_ordered(const struct bout *b, const what_if *w, int seat, const char *words)
{
    return w->stretch == STRETCH_TURN &&
           (log_mentions(w->log, seat, words) || log_mentions(b->last_log, seat, words));
}

static bool is_asked_again(const play *from, int seat)
{
    g_autoptr(play) p = play_copy(from, &from->secret);
    for (int turn = 0; turn < TURNS_OF_ABSENCE && !play_over(p); turn++) {
        g_autoptr(GArray) log = g_array_ref(p->at.log);
        if (!bout_write_orders(p, ALL_SENSIBLE, NULL) || !play_turn(p, NULL))
            return false;
        for (guint i = 0; i < log->len; i++)
            if (g_array_index(log, struct log_entry, i).seat == seat)
                return true;
    }
    return false;
}

static bool is_out(const play *p, int seat)
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    const struct game *game = p->rules->game;
    return (game->is_out && game->is_out(public->g, seat)) || !is_asked_again(p, seat);
}

static bool has_changed_a_flag(const what_if *w, int seat)
{
    for (guint i = 0; i < w->cells->len; i++) {
        const struct cell *c = cell_at(w->cells, i);
        if (c->owner == seat && c->sight == SEEN_BY_EVERYONE && c->type->kind == TYPE_FLAG &&
            !cell_is_same(c, w->start, w->play->at.shown))
            return true;
    }
    return false;
}

static bool is_meant(const struct bout *b, struct disclosure d)
{
    const play *p = d.turn->play;
    int owner = d.secret->owner;
    if (play_over(p) || cell_has_copy_in_sight(d.secret, d.turn->cells, p->at.shown, d.audience))
        return true;
    if (owner == NONE)
        return false;
    return (d.audience != EVERYONE &&
            was_ordered(b, d.turn, d.audience, seat_name(p->at.shown, owner))) ||
           is_out(p, owner);
}

/* Why the rules may mean to tell it; or NULL. */
static const char *find_excuse(const struct bout *b, struct disclosure d)
{
    const struct state *g = d.turn->play->at.shown;
    int owner = d.secret->owner;
    if (d.is_passed)
        return "the rules may mean it to be shown as it is passed";
    if (!d.is_certain || d.secret->type->kind == TYPE_LIST)
        return "the line may be a clue that the rules mean to give";
    if (d.audience != EVERYONE)
        return owner == NONE || !d.secret->list ? "the rules may mean this seat to learn it" : NULL;
    if (owner == NONE)
        return NULL;
    if (was_ordered(b, d.turn, EVERYONE, seat_name(g, owner)))
        return "an order had just named its owner, and may be meant to expose it";
    if (has_changed_a_flag(d.turn, owner))
        return "a public flag of its owner's has just changed, which may be meant to expose it";
    if (log_mentions(b->last_log, owner, cell_text(d.secret, g).text))
        return "its owner had just ordered it, and sealed orders are often opened";
    return NULL;
}

static const char *advise(struct disclosure d)
{
    if (d.secret->type->kind == TYPE_LIST)
        return "If everyone may know how long the list is, declare it `counted(...)`.";
    if (d.audience != EVERYONE)
        return "See that `tell_only` names the right seat. If this seat is meant to learn it, put "
               "it in an `owned(...)` field of that seat as well.";
    return "All see what `tell`, `heading` and `headline` say, so send a secret by `tell_only`. If "
           "it is meant to be shown, take it out of the hidden field, or put it in a `public(...)` "
           "field as well.";
}

bool disclosure_judge(struct bout *b, struct disclosure d, GError **error)
{
    const char *excuse = find_excuse(b, d);
    if ((excuse && b->suspicion) || is_meant(b, d))
        return true;
    const struct state *g = d.turn->play->at.shown;
    g_autofree char *finding = g_strdup_printf(
        "%s is told \"%s\", which %s %s while that is still hidden.\n%s",
        d.audience == EVERYONE ? "Everyone" : seat_name(g, d.audience), d.line,
        d.is_certain ? "gives away" : "depends on", cell_title(d.secret, g).text, advise(d));
    if (!excuse)
        return fail(error, EX_DATAERR, "%s", finding);
    b->suspicion = g_strdup_printf("%s\nThis is no failure, since %s.", finding, excuse);
    return true;
}
