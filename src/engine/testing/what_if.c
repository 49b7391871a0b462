#include "engine/testing/what_if.h"

#include "engine/play/advance.h"

enum {
    MOST_SECRETS = 16, /* for one turn */
};

void what_if_free(what_if *w)
{
    g_free(w->start);
    g_clear_pointer(&w->log, g_array_unref);
    g_clear_pointer(&w->play, play_free);
    g_clear_pointer(&w->cells, g_array_unref);
    g_free(w);
}

static bool play_stretch(what_if *w, GError **error)
{
    play *p = w->play;
    if (w->stretch == STRETCH_SET_UP)
        return play_open(p, error);
    int serial = p->at.serial;
    if (!play_restart_phase(p, error))
        return false;
    g_array_set_size(p->journal, 0);
    return p->at.serial != serial || play_turn(p, error);
}

what_if *what_if_new(struct bout *b, enum stretch stretch, const struct key *secret,
                     const struct cell *changed)
{
    const rules *r = b->play->rules;
    secret = secret ? secret : &b->play->secret;
    g_autoptr(what_if) w = g_new0(what_if, 1);
    w->stretch = stretch;
    w->play =
        stretch == STRETCH_TURN ? play_copy(b->play, secret) : bout_set_up(b, r, secret, NULL);
    if (!w->play || (changed && (g_hash_table_contains(b->rigid, changed->field) ||
                                 !cell_change(changed, w->play->at.start, b->chance))))
        return NULL;
    w->start = state_copy(r, w->play->at.start);
    w->log = g_array_ref(w->play->at.log);

    g_autoptr(GError) error = NULL;
    bool is_played = play_stretch(w, &error);
    g_free(game_take_fault(r->game, true));
    /* Each such run takes a whole turn's work. */
    if (!is_played && changed && strstr(error->message, GAME_RUNS_TOO_LONG))
        g_hash_table_add(b->rigid, (void *)changed->field);
    if (!is_played)
        return NULL;
    w->cells = cells_of(r, w->play->at.shown);
    return g_steal_pointer(&w);
}

/* Moves cells at random from one list to the other, until that has `most`. */
static void draw_cells(GArray *from, GArray *to, guint most, GRand *chance)
{
    while (from->len > 0 && to->len < most) {
        guint index = (guint)g_rand_int_range(chance, 0, (int)from->len);
        g_array_append_vals(to, cell_at(from, index), 1);
        g_array_remove_index_fast(from, index);
    }
}

/* Rules look mostly at single values and at the ends of decks, so those get half the places. */
GArray *what_if_pick_secrets(const struct bout *b, const what_if *w)
{
    g_autoptr(GArray) cells = cells_of(b->play->rules, w->start);
    g_autoptr(GArray) likely = g_array_new(FALSE, FALSE, sizeof(struct cell));
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(struct cell));
    for (guint i = 0; i < cells->len; i++) {
        const struct cell *c = cell_at(cells, i);
        bool is_likely = c->list ? c->owner == NONE && MIN(c->before, c->after) <= 1
                                 : c->type->kind != TYPE_LIST;
        if (c->sight != SEEN_BY_EVERYONE && !cell_has_copy_in_sight(c, cells, w->start, EVERYONE))
            g_array_append_vals(is_likely ? likely : rest, c, 1);
    }
    GArray *picked = g_array_new(FALSE, FALSE, sizeof(struct cell));
    draw_cells(likely, picked, MOST_SECRETS / 2, b->chance);
    draw_cells(rest, picked, MOST_SECRETS, b->chance);
    draw_cells(likely, picked, MOST_SECRETS, b->chance);
    return picked;
}

int what_if_first_difference(const what_if *a, const what_if *b)
{
    guint count = MIN(a->log->len, b->log->len);
    for (guint i = 0; i < count; i++) {
        const struct log_entry *one = &g_array_index(a->log, struct log_entry, i);
        const struct log_entry *other = &g_array_index(b->log, struct log_entry, i);
        if (one->question != other->question || one->seat != other->seat ||
            one->subject != other->subject || g_strcmp0(one->text, other->text) != 0)
            return (int)i;
    }
    return a->log->len == b->log->len ? NONE : (int)count;
}

GPtrArray *what_if_lines(const play *p, int audience)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < p->journal->len; i++) {
        const struct entry *e = journal_entry(p->journal, i);
        if (e->audience == audience && e->kind != ENTRY_OUTCOME)
            g_ptr_array_add(lines, g_strjoin(" ", e->text, e->quote, NULL));
    }
    return lines;
}

bool what_if_looks_same(const play *a, const play *b, int viewer)
{
    g_autoptr(view) one = play_view(a, viewer);
    g_autoptr(view) other = play_view(b, viewer);
    return state_equal(a->rules, one->g, other->g);
}
