#include "playing.h"

#include "engine/play/advance.h"
#include "engine/play/forecast.h"
#include "engine/testing/seeded_match.h"
#include "lua/catalogue.h"

void playing_free(playing *p)
{
    rules *r = (rules *)p->rules;
    play_free(p);
    rules_free(r);
}

rules *rules_with(const struct game *game, int seats, const char *file, const char *text,
                  GError **error)
{
    struct seats names;
    seats_invent(&names, seats);
    g_autoptr(components) parts = components_standard(game);
    if (file)
        json_set_string(parts->texts, file, text);
    return rules_new(game, &names, parts, error);
}

playing *start(rules *r, const char *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) settings = g_strsplit(options, " ", -1);
    struct key secret = seeded_match_secret(1, 0);
    play *p = seeded_match_new(r, (const char *const *)settings, &secret, &error);
    assert_succeeded(p && play_open(p, &error), error);
    return p;
}

static rules *tabletop_rules(const char *file, const char *text)
{
    g_autoptr(GError) error = NULL;
    rules *r = rules_with(game_find("tabletop", NULL), CYD + 1, file, text, &error);
    assert_succeeded(r, error);
    return r;
}

playing *start_tabletop(const char *options)
{
    return start(tabletop_rules(NULL, NULL), options);
}

playing *start_tabletop_with(const char *file, const char *text)
{
    return start(tabletop_rules(file, text), "");
}

void mail(play *p, int seat, const char *lines)
{
    g_autoptr(filing) f = filing_new(p, seat);
    g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
    for (char **text = each; *text; text++) {
        if (!filing_add(f, *text))
            fail_msg("\"%s\" is skipped as prose", *text);
        if (f->refused)
            fail_msg("\"%s\" is refused: %s", *text,
                     sheet_refusal(f->sheet, f->sheet->refusals->len - 1)->why);
    }
}

filing *mail_any(play *p, int seat, const char *lines)
{
    filing *f = filing_new(p, seat);
    g_auto(GStrv) each = g_strsplit_set(lines, "\n", -1);
    for (char **text = each; *text; text++)
        filing_add(f, *text);
    return f;
}

void rule(play *p, const char *ruling)
{
    g_autoptr(GError) error = NULL;
    assert_succeeded(play_rule(p, ruling, MODERATOR, NULL, &error), error);
}

void resolve(play *p)
{
    g_autoptr(GError) error = NULL;
    g_array_set_size(p->journal, 0);
    assert_succeeded(play_turn(p, &error), error);
}

bool is_asked(const play *p, int seat)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    return open_questions_asked(w);
}

bool is_ready(const play *p, int seat)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    return open_questions_ready(w);
}

static void add_line(GString *lines, const char *text)
{
    g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", text);
}

char *sheet_of(const play *p, int seat)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < p->sheets[seat].lines->len; i++) {
        g_autofree char *text = line_text(sheet_line(&p->sheets[seat], i), UNVEILED);
        add_line(lines, text);
    }
    return g_string_free(lines, FALSE);
}

char *warnings_for(const play *p, int seat)
{
    GString *lines = g_string_new(NULL);
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const char *why = forecast_warning(w, sheet_line(w->sheet, i));
        if (why)
            add_line(lines, why);
    }
    return g_string_free(lines, FALSE);
}

char *told_to(const play *p, int viewer)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < p->journal->len; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        if (!entry_seen_by(entry, viewer))
            continue;
        g_autofree char *text = entry->kind == ENTRY_OUTCOME && entry->quote
                                    ? g_strjoin(": ", entry->quote, entry->text, NULL)
                                    : g_strjoin(" ", entry->text, entry->quote, NULL);
        add_line(lines, text);
    }
    return g_string_free(lines, FALSE);
}

char *value_at(const play *p, const char *pointer)
{
    g_autoptr(json_object) state = state_save(p->rules, p->at.shown, HOST);
    json_object *value = NULL;
    assert_int_equal(json_pointer_get(state, pointer, &value), 0);
    return json_format_line(value);
}
