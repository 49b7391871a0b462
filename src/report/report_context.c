#include "report/report_context.h"

#include "engine/play/open_questions.h"
#include "report/templates.h"

enum {
    LONGEST_ORDER_RECALLED = 120,
};

static char *list_seats(const struct seats *seats, const bool listed[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < seats->count; seat++)
        count += listed[seat];
    GString *list = g_string_new(NULL);
    for (int seat = 0, index = 0; seat < seats->count; seat++)
        if (listed[seat])
            text_append_item(list, seats->names[seat], index++, count, "and");
    return g_string_free(list, FALSE);
}

static int more_points(const void *a, const void *b, void *scores)
{
    int first = ((const int *)scores)[*(const int *)a];
    int second = ((const int *)scores)[*(const int *)b];
    return (first < second) - (first > second);
}

/* A table of nothing but zeros says nothing, and is left out. */
static void add_standings(json_object *context, const play *p)
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    int scores[MAX_SEATS];
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    bool wins[MAX_SEATS] = {0};
    bool scored = false;
    int winners = 0;
    FOR_EACH_SEAT (seat, public->g) {
        g_array_append_val(order, seat);
        scores[seat] = play_score(public, seat);
        wins[seat] = play_over(p) && play_wins(public, seat);
        winners += wins[seat];
        scored |= scores[seat] != 0;
    }
    g_array_sort_with_data(order, more_points, scores); /* Ties keep the seats' order. */

    json_object *standings = json_object_new_array();
    for (int i = 0; scored && i < seat_count(public->g); i++) {
        int seat = g_array_index(order, int, i);
        json_object *row = json_append_object(standings);
        json_set_string(row, "seat", seat_name(public->g, seat));
        json_set_int(row, "score", scores[seat]);
        json_set_bool(row, "wins", wins[seat]);
        json_set_bool(row, "first", i == 0);
    }
    context_set_list(context, "standings", standings);
    json_take_string(context, "winners", list_seats(rules_seats(p->rules), wins));
    json_set_bool(context, "several_winners", winners > 1);
}

void report_context_add_position(json_object *context, const play *p, int viewer)
{
    g_autoptr(view) v = play_view(p, viewer);
    context_set_list(context, "board", page_describe(v));
    json_set_string(context, "phase", play_phase(p)->name);
    json_set_string(context, "phase_title", play_title(p).text);
    json_set_bool(context, "has_picture", rules_have_picture(p->rules));
    json_set_bool(context, "has_own_rulebook", p->rules->own_rulebook);
    json_set_bool(context, "over", play_over(p));
    add_standings(context, p);

    bool asked[MAX_SEATS] = {0};
    open_questions_find_asked(p, asked);
    json_take_string(context, "asked", list_seats(rules_seats(p->rules), asked));
}

static json_object *line_of(const struct entry *entry, int viewer)
{
    json_object *item = json_object_new_object();
    json_set_string(item, "text", entry->text);
    json_set_bool(item, "secret", entry->audience != EVERYONE);
    json_set_bool(item, "detail", entry->is_detail && entry->about != viewer);
    context_set_block(item, "quote", entry->quote);
    return item;
}

/* A section is kept twice: whole, and as a report has it, with summaries in place of detail. */
static void add_event(json_object *section, const struct entry *entry, int viewer)
{
    bool is_own = entry->about != NONE && entry->about == viewer;
    if (entry->is_detail)
        json_set_bool(section, "has_detail", true);
    g_autoptr(json_object) item = line_of(entry, viewer);
    if (!entry->is_summary)
        json_object_array_add(json_object_object_get(section, "lines"), json_object_get(item));
    if (entry->is_summary ? !is_own : is_own || !entry->is_detail)
        json_object_array_add(json_object_object_get(section, "abridged"), json_object_get(item));
}

static void add_outcome(json_object *outcomes, const struct entry *entry)
{
    json_object *item = json_append_object(outcomes);
    g_autofree char *order =
        entry->quote ? g_strdelimit(text_shorten(entry->quote, LONGEST_ORDER_RECALLED), "\n", ' ')
                     : NULL;
    json_set_string(item, "text", entry->text);
    json_set_bool(item, "plain", order && g_str_equal(entry->message.form, OUTCOME_PLAIN));
    json_set_bool(item, "by_default", order && g_str_equal(entry->message.form, OUTCOME_DEFAULT));
    context_set_code(item, "order", order);
    if (order && g_str_equal(entry->message.form, OUTCOME_FIRST_CHOICE)) {
        g_auto(GStrv) choices = g_strsplit(order, " else ", 2);
        context_set_code(item, "first_choice", choices[0]);
    }
}

json_object *report_context_story(const journal *j, guint first, int viewer)
{
    json_object *notices = json_object_new_array();
    json_object *sections = json_object_new_array();
    json_object *outcomes = json_object_new_array();
    json_object *section = NULL;
    const char *heading = "";
    for (guint i = first; i < j->len; i++) {
        const struct entry *entry = journal_entry(j, i);
        if (!entry_seen_by(entry, viewer))
            continue;
        if (entry->kind == ENTRY_HEADING) {
            heading = entry->text;
            section = NULL;
        }
        if (entry->kind == ENTRY_EVENT && !section) {
            section = json_append_object(sections);
            json_set_string(section, "title", heading);
            json_set_array(section, "lines");
            json_set_array(section, "abridged");
        }
        if (entry->kind == ENTRY_EVENT)
            add_event(section, entry, viewer);
        if (entry->kind == ENTRY_NOTICE)
            json_object_array_add(notices, line_of(entry, viewer));
        if (entry->kind == ENTRY_OUTCOME && !entry->is_detail)
            add_outcome(outcomes, entry);
    }

    json_object *story = json_object_new_object();
    json_set_string(story, "headline", journal_headline(j));
    json_set_bool(story, "has_events", json_length(notices) + json_length(sections) > 0);
    context_set_list(story, "notices", notices);
    context_set_list(story, "sections", sections);
    context_set_list(story, "outcomes", outcomes);
    return story;
}

bool report_context_has_story(const journal *j, guint first, int viewer)
{
    for (guint i = first; i < j->len; i++) {
        const struct entry *entry = journal_entry(j, i);
        if ((entry->kind == ENTRY_EVENT || entry->kind == ENTRY_NOTICE) &&
            entry_seen_by(entry, viewer))
            return true;
    }
    return false;
}

canvas *report_context_draw(const play *p)
{
    if (!rules_have_picture(p->rules))
        return NULL;
    g_autoptr(view) public = play_view(p, EVERYONE);
    canvas *c = canvas_new();
    p->rules->game->draw(public->g, c);
    return c;
}
