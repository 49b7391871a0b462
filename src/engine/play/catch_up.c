#include "engine/play/catch_up.h"

#include "engine/play/advance.h"
#include "engine/play/filing.h"

static bool has_slot(const struct sheet *sheet, guint from, const line *l)
{
    for (guint i = from; i < sheet->lines->len; i++)
        if (sheet_line(sheet, i)->lifetime == l->lifetime &&
            g_str_equal(sheet_line(sheet, i)->slot, l->slot))
            return true;
    return false;
}

/* They are filed on a blank sheet first, so that none replaces a line that was written since. */
static void give_back(play *p, const earlier_log *log, int seat)
{
    struct sheet own = p->sheets[seat];
    sheet_init(&p->sheets[seat]);
    g_autoptr(filing) f = filing_new(p, seat);
    f->takes_failing = true;
    for (guint i = 0; i < log->entries->len; i++) {
        const struct log_entry *entry = earlier_log_entry(log, i);
        if (!log->used[i] && entry->question && entry->seat == seat && entry->text)
            filing_add(f, entry->text);
    }

    GPtrArray *lines = p->sheets[seat].lines;
    for (guint i = 0, added = 0; i < lines->len;) {
        if (has_slot(&own, added, lines->pdata[i]))
            i++;
        else
            g_ptr_array_insert(own.lines, (int)added++, g_ptr_array_steal_index(lines, i));
    }
    sheet_clear(&p->sheets[seat]);
    p->sheets[seat] = own;
}

static void stop_awaiting(play *p)
{
    for (guint i = 0; i < p->at.calls->len; i++)
        g_array_index(p->at.calls, struct call, i).awaited = false;
}

bool catch_up(play *p, GError **error)
{
    int serial = p->at.serial;
    g_auto(earlier_log) log = earlier_log_take(&p->at);
    if (p->pace == PACE_EXACT) /* which calls again where the phase pauses */
        stop_awaiting(p);
    if (!play_reopen_phase(p, &log, error))
        return false;
    if (p->pace != PACE_EXACT && p->at.log->len != log.entries->len)
        stop_awaiting(p);
    if (p->at.serial == serial && !play_over(p))
        FOR_EACH_SEAT (seat, p->at.shown)
            give_back(p, &log, seat);
    return true;
}

/* A call that is no longer awaited only spares a seat a second mail, so it may differ. */
static json_object *where_it_stands(const play *p)
{
    json_object *position = position_save(&p->at, p->rules);
    json_object *calls = json_member(position, "calls", json_type_array);
    for (guint i = p->at.calls->len; i-- > 0;)
        if (!g_array_index(p->at.calls, struct call, i).awaited)
            json_object_array_del_idx(calls, i, 1);
    return position;
}

bool catch_up_is_needed(const play *p)
{
    if (play_over(p))
        return false;
    g_autoptr(play) trial = play_copy(p, &p->secret);
    if (!catch_up(trial, NULL))
        return true;
    g_autoptr(json_object) before = where_it_stands(p);
    g_autoptr(json_object) after = where_it_stands(trial);
    return !json_object_equal(before, after);
}
