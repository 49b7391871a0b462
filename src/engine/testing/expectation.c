#include "engine/testing/expectation.h"

#include "base/error.h"
#include "engine/orders/argument.h"
#include "engine/play/advance.h"
#include "engine/play/forecast.h"

#define unmet(...) fail(error, EX_DATAERR, __VA_ARGS__)

static bool holds_item(json_object *list, json_object *item)
{
    for (size_t i = 0; i < json_length(list); i++)
        if (json_object_equal(json_object_array_get_idx(list, i), item))
            return true;
    return false;
}

static bool compare(json_object *found, const char *text, const char *what, GError **error)
{
    g_autofree char *relation = argument_take(&text);
    g_autoptr(json_object) wanted = NULL;
    if (!json_parse_typed(text, &wanted, error))
        return false;

    int comparison = names_find(&comparison_names, NULL, relation);
    bool is_list = json_object_is_type(found, json_type_array);
    bool holds = false;
    if (comparison == IS_EQUAL || comparison == IS_NOT_EQUAL)
        holds = json_object_equal(found, wanted) == (comparison == IS_EQUAL);
    else if (comparison != NONE && json_object_is_type(found, json_type_int) &&
             json_object_is_type(wanted, json_type_int))
        holds = comparison_holds(comparison, json_object_get_int64(found),
                                 json_object_get_int64(wanted));
    else if (is_list && (g_str_equal(relation, "has") || g_str_equal(relation, "lacks")))
        holds = holds_item(found, wanted) == g_str_equal(relation, "has");
    else if (is_list && g_str_equal(relation, "counts"))
        holds = json_object_is_type(wanted, json_type_int) &&
                json_object_get_int64(wanted) == (gint64)json_length(found);
    else
        return unmet("write = or !=; <, <=, >= or > for a number; has, lacks or counts for a list");

    g_autofree char *shown = json_format_line(found);
    return holds || unmet("%s is %s", what, shown);
}

static bool check_value(const play *p, int viewer, const char *text, GError **error)
{
    g_autofree char *pointer = argument_take(&text);
    g_autoptr(json_object) state = state_save(p->rules, p->at.shown, viewer);
    json_object *found = NULL;
    if (json_pointer_get(state, pointer, &found) != 0)
        return unmet("there is nothing to see at %s", pointer);
    return compare(found, text, pointer, error);
}

static bool check_hidden(const play *p, int viewer, const char *text, GError **error)
{
    g_autofree char *pointer = argument_take(&text);
    g_autoptr(json_object) whole = state_save(p->rules, p->at.shown, HOST);
    g_autoptr(json_object) seen = state_save(p->rules, p->at.shown, viewer);
    json_object *found = NULL;
    if (json_pointer_get(whole, pointer, &found) != 0)
        return unmet("the state has nothing at %s", pointer);
    return json_pointer_get(seen, pointer, &found) != 0 || unmet("%s can be seen", pointer);
}

static void list_told(const play *p, int viewer, GString *out)
{
    for (guint i = 0; i < p->journal->len; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        if (!entry_seen_by(entry, viewer))
            continue;
        if (entry->kind == ENTRY_OUTCOME && entry->quote)
            g_string_append_printf(out, "\n  %s: %s", entry->quote, entry->text);
        else
            g_string_append_printf(out, "\n  %s %s", entry->text, entry->quote ? entry->quote : "");
    }
}

static void list_strings(json_object *value, GString *out)
{
    if (json_string(value))
        g_string_append_printf(out, " %s", json_string(value));
    for (size_t i = 0; i < json_length(value); i++)
        list_strings(json_object_array_get_idx(value, i), out);
    if (!json_object_is_type(value, json_type_object))
        return;
    json_object_object_foreach (value, key, member) {
        if (g_str_equal(key, "beside") || g_str_equal(key, "reference"))
            continue;
        if (!g_str_equal(key, "title"))
            g_string_append(out, "\n ");
        list_strings(member, out);
    }
}

static void list_shown(const play *p, int viewer, GString *out)
{
    g_autoptr(view) v = play_view(p, viewer);
    g_autoptr(json_object) blocks = page_describe(v);
    list_strings(blocks, out);
}

static void list_refused(const play *p, int seat, GString *out)
{
    for (guint i = 0; i < p->sheets[seat].refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(&p->sheets[seat], i);
        g_string_append_printf(out, "\n  %s: %s", refusal->line, refusal->why);
        if (refusal->suggestion)
            g_string_append_printf(out, "; did you mean %s", refusal->suggestion);
    }
}

static void list_warned(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        g_autofree char *text = line_text(sheet_line(w->sheet, i), UNVEILED);
        const char *why = forecast_doubt(w, sheet_line(w->sheet, i));
        if (why)
            g_string_append_printf(out, "\n  %s: %s", text, why);
    }
}

static void list_filed(const play *p, int seat, GString *out)
{
    for (guint i = 0; i < p->sheets[seat].lines->len; i++) {
        g_autofree char *text = line_text(sheet_line(&p->sheets[seat], i), UNVEILED);
        g_string_append_printf(out, "\n  %s", text);
    }
}

static void list_offered(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->list->len; i++) {
        g_autoptr(GHashTable) notes =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        g_autoptr(GPtrArray) offers = open_questions_offers(w, open_question_at(w, i), notes);
        for (guint k = 0; k < offers->len; k++) {
            const char *note = g_hash_table_lookup(notes, offers->pdata[k]);
            g_string_append_printf(out, "\n  %s", (char *)offers->pdata[k]);
            if (note)
                g_string_append_printf(out, ": %s", note);
        }
    }
}

static void list_foreseen(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    g_autoptr(sheet_forecast) forecast = forecast_sheet(w);
    for (guint i = 0; i < forecast->changes->len; i++)
        g_string_append_printf(out, "\n  %s", (char *)forecast->changes->pdata[i]);
    for (guint i = 0; i < forecast->defaults->len; i++) {
        const struct foreseen_default *each = forecast_default(forecast, i);
        g_string_append_printf(out, "\n  by default %s: %s", each->order, each->changes);
    }
}

static void list_prefilled(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    g_autoptr(GPtrArray) lines = forecast_prefill(w);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "\n  %s", (char *)lines->pdata[i]);
}

static void list_asked(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        g_string_append_printf(out, "\n  %s: %s", item->question->name,
                               question_prompt(item->question, open_questions_view(w, item)));
    }
}

static void list_ready(const play *p, int seat, GString *out)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    g_string_append(out, open_questions_ready(w) ? " yes" : "");
}

static void list_headline(const play *p, G_GNUC_UNUSED int viewer, GString *out)
{
    if (journal_headline(p->journal))
        g_string_append_printf(out, " %s", journal_headline(p->journal));
}

static void list_winning(const play *p, int seat, GString *out)
{
    g_autoptr(view) public = play_view(p, EVERYONE);
    g_string_append(out, play_over(p) && play_wins(public, seat) ? " yes" : "");
}

/* "expect SEAT [not] WORD [TEXT]" holds if the list is not empty and has the text in it. */
static const struct listing {
    const char *word;
    void (*list)(const play *p, int viewer, GString *out);
    bool seats_only, needs_mailing;
} listings[] = {
    {"told", list_told, false, false},         {"shown", list_shown, false, false},
    {"refused", list_refused, true, false},    {"warned", list_warned, true, true},
    {"filed", list_filed, true, false},        {"offered", list_offered, true, true},
    {"asked", list_asked, true, true},         {"ready", list_ready, true, true},
    {"winning", list_winning, true, false},    {"foreseen", list_foreseen, true, true},
    {"prefilled", list_prefilled, true, true}, {"headline", list_headline, false, false},
};

static bool check_listing(play *p, int viewer, const struct listing *listing, bool negated,
                          const char *text, GError **error)
{
    if (listing->needs_mailing && !play_open(p, error))
        return false;
    g_autoptr(GString) found = g_string_new(NULL);
    listing->list(p, viewer, found);
    bool present = found->len > 0 && strstr(found->str, text);
    return present != negated ||
           unmet("%s:%s", listing->word, found->len > 0 ? found->str : " no, or nothing");
}

static bool check_viewer(play *p, int viewer, const char *text, bool *refused, GError **error)
{
    g_autofree char *first = argument_take(&text);
    bool negated = g_str_equal(first, "not") || g_str_equal(first, "cannot");
    g_autofree char *word = negated ? argument_take(&text) : g_strdup(first);

    if (!negated && g_str_equal(word, "sees"))
        return check_value(p, viewer, text, error);
    if (negated && g_str_equal(word, "see"))
        return check_hidden(p, viewer, text, error);
    if (!negated && viewer >= 0 && g_str_equal(word, "score")) {
        g_autoptr(view) public = play_view(p, EVERYONE);
        g_autoptr(json_object) score = json_object_new_int(play_score(public, viewer));
        return compare(score, text, "the score", error);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++) {
        if (!g_str_equal(word, listings[i].word) || (viewer < 0 && listings[i].seats_only))
            continue;
        if (listings[i].list == list_refused && !negated)
            refused[viewer] = false;
        return check_listing(p, viewer, &listings[i], negated, text, error);
    }
    return unmet(
        "\"%s\" is not something to expect; write sees, cannot see, score, told, headline, shown, "
        "refused, warned, filed, offered, prefilled, foreseen, asked, ready or winning",
        word);
}

bool expectation_check(play *p, const char *text, bool refused[MAX_SEATS], GError **error)
{
    if (text[*text == '"'] == '/')
        return check_value(p, HOST, text, error);

    g_autofree char *word = argument_take(&text);
    const char *phase = play_phase(p)->name;
    if (g_str_equal(word, "phase"))
        return g_str_equal(text, phase) || unmet("the phase is %s", phase);
    if (g_str_equal(word, "everyone"))
        return check_viewer(p, EVERYONE, text, refused, error);
    if (g_str_equal(word, "moderator"))
        return check_viewer(p, MODERATOR, text, refused, error);
    int seat = names_find(&seat_names, p->rules->box, word);
    if (seat == NONE)
        return unmet("after \"expect\" write a /pointer, phase, everyone, moderator or a seat");
    return check_viewer(p, seat, text, refused, error);
}
