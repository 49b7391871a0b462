#include "report/orders.h"

#include "engine/orders/grammar.h"
#include "engine/play/forecast.h"
#include "report/templates.h"

enum {
    EXAMPLES_OF_A_VERB = 3,
    MOST_EXAMPLES_OF_A_VERB = 4, /* over all of a question's subjects */
    LONGEST_REPLY_LINK = 1800,   /* some mail programs cut a link at about 2,000 characters */
    MOST_VERBS_NAMED = 5,
    LONGEST_ORDER_RECALLED = 120,
};

static char *on_one_line(const line *l)
{
    g_autofree char *text = line_text(l, UNVEILED);
    g_auto(GStrv) parts = g_strsplit(text, "\n", -1);
    return g_strjoinv(" ↵ ", parts);
}

char *orders_list(const struct sheet *sheet)
{
    if (sheet->lines->len == 0)
        return NULL;
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < sheet->lines->len; i++) {
        g_autofree char *text = on_one_line(sheet_line(sheet, i));
        g_string_append_printf(list, "%s%s", i ? "\n" : "", text);
    }
    return g_string_free(list, FALSE);
}

static json_object *warnings(const open_questions *w)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const char *why = forecast_doubt(w, sheet_line(w->sheet, i));
        if (!why)
            continue;
        g_autofree char *text = on_one_line(sheet_line(w->sheet, i));
        g_autofree char *shortened = text_shorten(text, LONGEST_ORDER_RECALLED);
        json_object *item = json_append_object(list);
        context_set_code(item, "line", shortened);
        json_set_string(item, "why", why);
    }
    return list;
}

static json_object *refusals(const struct sheet *sheet)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < sheet->refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(sheet, i);
        json_object *item = json_append_object(list);
        context_set_code(item, "line", refusal->line);
        json_set_string(item, "why", refusal->why);
        context_set_code(item, "suggestion", refusal->suggestion);
        context_set_code(item, "usage", refusal->usage);
    }
    return list;
}

/* Subjects that have names share a line: "Order your units: A Par, F Bre". */
static void list_missing(json_object *missing, const struct question *q, const view *v,
                         bool follows_same)
{
    if (!q->name_subject) {
        json_append_string(missing, question_prompt(q, v));
        return;
    }
    size_t at = json_length(missing) - follows_same;
    const char *start =
        follows_same ? json_string(json_object_array_get_idx(missing, at)) : q->prompt;
    g_autofree char *text =
        g_strconcat(start, follows_same ? ", " : ": ", q->name_subject(v), NULL);
    json_object_array_put_idx(missing, at, json_object_new_string(text));
}

static void add_missing(json_object *context, const open_questions *w)
{
    json_object *missing = json_object_new_array();
    g_autoptr(GPtrArray) any_of = g_ptr_array_new();
    const struct question *last = NULL;
    for (guint i = 0; !w->sheet->done && i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        if (!open_questions_missing(w, item))
            continue;
        if (item->need == NEED_ANSWER) {
            list_missing(missing, item->question, open_questions_view(w, item),
                         last && item->question == last);
            last = item->question;
        }
        for (const struct verb *const *verb = item->question->verbs; *verb; verb++)
            if (item->need == NEED_ANY && !g_ptr_array_find(any_of, (*verb)->name, NULL))
                g_ptr_array_add(any_of, (void *)(*verb)->name);
    }
    json_set_bool(context, "any_missing",
                  json_length(missing) + any_of->len + w->sheet->refusals->len > 0);
    json_set_bool(context, "any_order", any_of->len > MOST_VERBS_NAMED);
    context_set_list(context, "missing", missing);

    GString *verbs = g_string_new(NULL);
    for (guint i = 0; i < any_of->len; i++)
        text_append_item(verbs, any_of->pdata[i], (int)i, (int)any_of->len, "or");
    json_take_string(context, "any_of", g_string_free(verbs, FALSE));
}

void orders_add_sheet(json_object *context, const open_questions *w)
{
    g_autofree char *list = orders_list(w->sheet);
    context_set_block(context, "sheet", list);
    context_set_list(context, "warnings", warnings(w));
    context_set_list(context, "refusals", refusals(w->sheet));
    if (w->sheet->refusals->len > 0)
        json_set_bool(context, "any_refused", true);
    add_missing(context, w);
    json_set_bool(context, "is_asked", open_questions_asked(w));
    json_set_bool(context, "ready", open_questions_ready(w));
    json_set_bool(context, "answered_ahead",
                  !w->whole_phase && open_questions_asked(w) && open_questions_ready(w) &&
                      json_length(json_member(context, "warnings", json_type_array)) == 0);
    json_set_bool(context, "waits", w->sheet->wait);
    json_set_bool(context, "done", w->sheet->done);
}

/* The questions that will have a mail of their own, each named once. */
static void add_to_come(json_object *context, const open_questions *w)
{
    json_object *prompts = json_object_new_array();
    const struct question *named = NULL;
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        if (!(item->later || item->will_stop) || item->question == named ||
            open_questions_answered(w, item))
            continue;
        named = item->question;
        json_append_string(prompts, named->prompt);
    }
    context_set_list(context, "to_come", prompts);
}

void orders_add_forecast(json_object *context, const open_questions *w)
{
    g_autoptr(sheet_forecast) forecast = forecast_sheet(w);
    json_object *changes = json_object_new_array();
    for (guint i = 0; i < forecast->changes->len; i++)
        json_append_string(changes, forecast->changes->pdata[i]);
    context_set_list(context, "forecast", changes);

    json_object *defaults = json_object_new_array();
    for (guint i = 0; i < forecast->defaults->len; i++) {
        const struct foreseen_default *each = forecast_default(forecast, i);
        json_object *item = json_append_object(defaults);
        json_set_string(item, "prompt", each->prompt);
        context_set_code(item, "order", each->order);
        json_set_string(item, "changes", each->changes);
    }
    context_set_list(context, "defaults", defaults);
    add_to_come(context, w);
}

static bool is_listed(json_object *examples, const char *order)
{
    for (size_t i = 0; i < json_length(examples); i++)
        if (g_str_equal(json_member_string(json_object_array_get_idx(examples, i), "text"), order))
            return true;
    return false;
}

static void add_examples(json_object *examples, const view *v, const GPtrArray *offers,
                         const struct verb *verb, GHashTable *notes, int count, size_t most,
                         const char *reply)
{
    for (guint i = 0; i < offers->len && count > 0; i++) {
        const char *order = offers->pdata[i];
        if (json_length(examples) == most || grammar_verb(v, order) != verb ||
            is_listed(examples, order))
            continue;
        g_autofree char *body = g_uri_escape_string(order, NULL, FALSE);
        json_object *example = json_append_object(examples);
        json_set_string(example, "text", order);
        context_set_code(example, "order", order);
        json_take_string(example, "note", g_strdup(g_hash_table_lookup(notes, order)));
        json_take_string(example, "link", reply ? g_strconcat(reply, body, NULL) : g_strdup(""));
        count--;
    }
}

/* One question's items lie together, from `first` up to `end`. */
static void add_question(json_object *questions, const open_questions *w, guint first, guint end,
                         const char *reply)
{
    const struct question *q = open_question_at(w, first)->question;
    g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int shown = q->offers_shown ? q->offers_shown : EXAMPLES_OF_A_VERB;
    g_autoptr(GHashTable) notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    bool later = true;
    bool needed = false;
    bool leads = false;
    for (guint i = first; i < end; i++) {
        /* A subject with nothing to offer leaves its share of the examples to the others. */
        g_autoptr(GPtrArray) lines = open_questions_offers(w, open_question_at(w, i), notes);
        if (lines->len > 0)
            g_ptr_array_add(offers, g_steal_pointer(&lines));
        needed |= open_question_at(w, i)->need == NEED_ANSWER;
        later &= open_question_at(w, i)->later;
        leads |= open_question_at(w, i)->need != NEED_OPTIONAL || open_question_at(w, i)->in_sight;
    }

    g_autoptr(json_object) verbs = json_object_new_array();
    for (const struct verb *const *verb = q->verbs; *verb; verb++) {
        if (verb_fault(w->view, *verb))
            continue;
        g_autoptr(json_object) examples = json_object_new_array();
        for (guint i = 0; i < offers->len; i++)
            add_examples(examples, w->view, offers->pdata[i], *verb, notes,
                         (shown + (int)offers->len - 1) / (int)offers->len,
                         (size_t)MAX(shown, MOST_EXAMPLES_OF_A_VERB), reply);
        if (json_length(examples) == 0 && q->offer && (!needed || q->offers_are_complete))
            continue;
        json_object *item = json_append_object(verbs);
        context_set_code(item, "usage", (*verb)->usage);
        json_set_string(item, "help", (*verb)->help);
        context_set_list(item, "examples", g_steal_pointer(&examples));
    }
    if (json_length(verbs) == 0)
        return;

    json_object *item = json_append_object(questions);
    json_set_string(item, "prompt",
                    end - first > 1
                        ? q->prompt
                        : question_prompt(q, open_questions_view(w, open_question_at(w, first))));
    json_set_string(item, "question", q->name);
    json_set_bool(item, "needed", needed);
    json_set_bool(item, "leads", leads);
    json_set_bool(item, "later", later);
    json_set_bool(item, "aside", !leads && !later);
    json_set_bool(item, "headed", leads || q->explain || json_length(verbs) > 1);
    json_set(item, "verbs", g_steal_pointer(&verbs));
}

/* What parts/offers.md needs in order to show only the questions that have a flag. */
static void add_selection(json_object *context, const char *key, json_object *questions,
                          const char *flag)
{
    json_object *chosen = json_object_new_array();

    /* A question with no heading comes first, or it would seem to be part of the one before. */
    for (int headed = false; headed <= true; headed++) {
        for (size_t i = 0; i < json_length(questions); i++) {
            json_object *question = json_object_array_get_idx(questions, i);
            if (json_member_bool(question, flag) && json_member_bool(question, "headed") == headed)
                json_object_array_add(chosen, json_object_get(question));
        }
    }
    json_object *selection = json_object_new_object();
    context_set_list(selection, "questions", chosen);
    json_set(context, key, selection);
}

static void add_prefill(json_object *context, const open_questions *w, const char *reply)
{
    g_autoptr(GPtrArray) lines = forecast_prefill(w);
    if (lines->len == 0)
        return;
    g_autoptr(GString) link = g_string_new(reply);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *escaped = g_uri_escape_string(lines->pdata[i], NULL, FALSE);
        if (link->len + strlen(escaped) < LONGEST_REPLY_LINK)
            g_string_append_printf(link, "%s%%0D%%0A", escaped);
    }
    g_ptr_array_add(lines, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);
    context_set_block(context, "prefill", text);
    json_set_string(context, "prefill_link", reply ? link->str : NULL);
}

void orders_add_offers(json_object *context, const open_questions *w, const char *reply)
{
    json_object *questions = json_object_new_array();
    for (guint first = 0, end = 0; first < w->list->len; first = end) {
        while (end < w->list->len &&
               open_question_at(w, end)->question == open_question_at(w, first)->question)
            end++;
        add_question(questions, w, first, end, reply);
    }
    context_set_list(context, "questions", questions);
    add_selection(context, "required", questions, "leads");
    add_selection(context, "optional", questions, "aside");
    add_selection(context, "deferred", questions, "later");
    for (guint i = 0; i < w->list->len; i++)
        if (open_question_at(w, i)->question->needs_picture)
            json_set_bool(context, "needs_picture", true);
    add_prefill(context, w, reply);

    struct holdings *held = holdings_of(w->view);
    json_take_string(context, "funds", holdings_funds(held));
    holdings_free(held);
}
