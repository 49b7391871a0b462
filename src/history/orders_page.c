#include "history/orders_page.h"

#include "history/revelations.h"
#include "history/turn_index.h"
#include "report/templates.h"

static void describe_turn(json_object *row, const play *p, const play *before)
{
    json_object *seats = json_set_array(row, "seats");
    FOR_EACH_SEAT (seat, p->at.shown)
        json_object_array_add(seats, revelations_of_seat(p, before, seat));
    context_set_list(row, "board", revelations_held(p, before));
}

/* A turn that cannot be read is said to be so. It must not keep the match from ending. */
static play *read_turn(const match *m, const history *h, int turn)
{
    struct key secret = match_secret(m);
    g_autoptr(json_object) record =
        h && turn <= history_last_turn(h) ? match_record_in(m, h, turn, NULL) : NULL;
    return record ? record_play(record, m->rules, &secret, NULL) : NULL;
}

char *orders_page_render(const match *m, const play *last, GError **error)
{
    g_autofree char *repository = match_repository(m);
    g_autoptr(history) h = history_open(repository, NULL);
    g_autoptr(json_object) context = json_object_new_object();
    g_autoptr(play) before = NULL;
    json_object *rows = json_set_array(context, "turns");
    for (int turn = 0; turn <= m->ledger.turn; turn++) {
        json_object *row = json_append_object(rows);
        play *read = turn < m->ledger.turn ? read_turn(m, h, turn) : NULL;
        const play *p = turn < m->ledger.turn ? read : last;
        json_set_int(row, "number", turn);
        json_take_string(row, "path", history_page_path(turn));
        json_set_string(row, "headline", p ? journal_headline(p->journal) : NULL);
        json_set_bool(row, "unreadable", !p);
        if (p)
            describe_turn(row, p, before);
        g_clear_pointer(&before, play_free);
        before = read;
    }
    if (json_length(m->index) == json_length(rows))
        turn_index_describe(m->index, rows);
    json_set_string(context, "match", m->name);

    /* A match from before this page has no template for it, and gets the standard one. */
    bool is_frozen = json_member_string(m->templates, ORDERS_TEMPLATE);
    struct templates source = {.frozen = is_frozen ? m->templates : NULL};
    return templates_render(&source, ORDERS_TEMPLATE, context, error);
}
