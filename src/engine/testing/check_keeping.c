/* A match goes the same way however often it is saved, loaded and paused. */
#include "engine/play/advance.h"
#include "engine/play/catch_up.h"
#include "engine/play/phase_run.h"
#include "engine/testing/checks.h"

/* Through text, as the store keeps it. */
static json_object *reparsed(json_object *saved, GError **error)
{
    g_autofree char *text = json_format(saved);
    json_object_put(saved);
    json_object *parsed = NULL;
    return json_parse(text, "saved", &parsed, error) ? parsed : NULL;
}

static play *reloaded(const play *p, GError **error)
{
    g_autoptr(play) copy = play_new(p->rules, &p->secret, p->pace);
    g_autoptr(json_object) position = reparsed(position_save(&p->at, p->rules), error);
    if (!position || !position_load(&copy->at, p->rules, position, error))
        return NULL;
    FOR_EACH_SEAT (seat, copy->at.shown) {
        g_autoptr(json_object) sheet = reparsed(sheet_save(&p->sheets[seat], UNVEILED), error);
        if (!sheet || !sheet_load(&copy->sheets[seat], p->rules, sheet, error))
            return NULL;
    }
    return g_steal_pointer(&copy);
}

static bool is_same_line(const line *a, const line *b)
{
    g_autofree char *text = line_text(a, UNVEILED);
    g_autofree char *other = line_text(b, UNVEILED);
    return g_str_equal(text, other) && g_str_equal(a->slot, b->slot) &&
           a->lifetime == b->lifetime && a->subject == b->subject && a->tried == b->tried;
}

static bool is_same_sheet(const struct sheet *a, const struct sheet *b)
{
    bool is_same = a->lines->len == b->lines->len;
    for (guint i = 0; is_same && i < a->lines->len; i++)
        is_same = is_same_line(sheet_line(a, i), sheet_line(b, i));
    return is_same;
}

bool check_reloading(struct bout *b, GError **error)
{
    g_autoptr(play) kept = bout_twin(b);
    g_autoptr(play) loaded = reloaded(b->play, error);
    if (!loaded)
        return fail_within(error, "The match cannot be loaded once it is saved: ");
    FOR_EACH_SEAT (seat, loaded->at.shown)
        if (!is_same_sheet(&loaded->sheets[seat], &b->play->sheets[seat]))
            return flunk(error,
                         "%s's orders change when they are saved and loaded.\nAn order's own "
                         "spelling must read as that order.",
                         seat_name(loaded->at.shown, seat));

    if (!play_turn(kept, error) || !play_turn(loaded, error))
        return false;
    g_autoptr(GString) wanted = g_string_new(NULL);
    g_autoptr(GString) got = g_string_new(NULL);
    bout_append_play(wanted, kept);
    bout_append_play(got, loaded);
    return g_string_equal(got, wanted) ||
           flunk(error,
                 "The phase \"%s\" goes differently after the match is saved and "
                 "loaded.\n" KEEP_IN_STATE,
                 play_phase(b->play)->name);
}

static void append_events(GString *story, const journal *j)
{
    for (guint i = 0; i < j->len; i++)
        if (journal_entry(j, i)->kind == ENTRY_EVENT && journal_entry(j, i)->audience != MODERATOR)
            g_string_append_printf(story, "%s\n", journal_entry(j, i)->text);
}

/* Plays a phase from its start, pausing wherever the sheets run out, and keeps its whole log. */
static bool play_with_pauses(play *p, GArray *log, GError **error)
{
    int serial = p->at.serial;
    g_autoptr(GArray) entries = g_array_ref(p->at.log);
    if (!play_restart_phase(p, error))
        return false;
    while (p->at.serial == serial)
        if (!bout_write_orders(p, MIXED_COMPANY, error) || !play_resume(p, error))
            return false;
    for (guint i = 0; i < entries->len; i++) {
        struct log_entry entry = g_array_index(entries, struct log_entry, i);
        entry.text = g_strdup(entry.text);
        g_array_append_val(log, entry);
    }
    return true;
}

/* An opening follows whatever its log holds, so with a whole log it is an unbroken run. */
bool check_unbroken_run(struct bout *b, GError **error)
{
    g_autoptr(play) paused = bout_twin(b);
    g_autoptr(play) unbroken = bout_twin(b);
    g_array_set_size(unbroken->at.log, 0);
    if (!play_with_pauses(paused, unbroken->at.log, error))
        return false;
    int next = NONE;
    enum stop stop = phase_run(unbroken, GOAL_OPEN, NULL, &next, error);
    if (stop == STOP_FAILED)
        return false;

    g_autoptr(GString) wanted = g_string_new(NULL);
    g_autoptr(GString) story = g_string_new(NULL);
    append_events(wanted, paused->journal);
    append_events(story, unbroken->journal);
    return (stop == STOP_ENDED && next == paused->at.phase && g_string_equal(story, wanted) &&
            state_equal(paused->rules, paused->at.start, unbroken->at.shown)) ||
           flunk(
               error,
               "The phase \"%s\" goes differently if it stops to wait for orders.\n" KEEP_IN_STATE,
               play_phase(b->play)->name);
}

bool check_catching_up(struct bout *b, GError **error)
{
    return !catch_up_is_needed(b->play) ||
           flunk(error,
                 "The phase \"%s\" comes to another position when it is run again.\n" KEEP_IN_STATE,
                 play_phase(b->play)->name);
}
