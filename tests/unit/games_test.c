/* What must hold for every game, checked in the matches that bout.h plays. */
#include "bout.h"
#include "leak.h"

#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/play/catch_up.h"
#include "engine/play/filing.h"
#include "engine/play/forecast.h"
#include "engine/play/open_questions.h"
#include "engine/play/phase_run.h"
#include "engine/state/games.h"
#include "engine/state/options.h"
#include "engine/testing/seeded_match.h"

enum {
    PHONE_WIDTH = 360, /* what a screen of 390 pixels leaves inside the mail's margins */
    LEAST_TEXT_ON_PHONE = 10,
};

/* Through text, as the store keeps it. */
static json_object *reparsed(json_object *saved)
{
    g_autofree char *text = json_format(saved);
    json_object_put(saved);
    json_object *parsed = NULL;
    assert_true(json_parse(text, "saved", &parsed, NULL));
    return parsed;
}

static play *reloaded(const struct bout *b)
{
    const rules *r = b->play->rules;
    g_autoptr(GError) error = NULL;
    play *copy = play_new(r, &b->secret, b->play->pace);
    g_autoptr(json_object) position = reparsed(position_save(&b->play->at, r));
    assert_succeeded(position_load(&copy->at, r, position, &error), error);
    FOR_EACH_SEAT (seat, copy->at.shown) {
        g_autoptr(json_object) sheet = reparsed(sheet_save(&b->play->sheets[seat], UNVEILED));
        assert_succeeded(sheet_load(&copy->sheets[seat], r, sheet, &error), error);
    }
    return copy;
}

static play *twin(const struct bout *b)
{
    return play_copy(b->play, &b->secret);
}

static void append_json(GString *out, json_object *value)
{
    g_autofree char *text = json_format(value);
    g_string_append(out, text);
    json_object_put(value);
}

static char *outcome_of_turn(play *p)
{
    g_autoptr(GError) error = NULL;
    assert_succeeded(play_turn(p, &error), error);
    GString *out = g_string_new(NULL);
    append_json(out, position_save(&p->at, p->rules));
    append_json(out, journal_save(p->journal, KEEP_ALL));
    FOR_EACH_SEAT (seat, p->at.shown)
        append_json(out, sheet_save(&p->sheets[seat], UNVEILED));
    return g_string_free(out, FALSE);
}

static void check_somebody_is_asked(struct bout *b)
{
    bool asked = false;
    FOR_EACH_SEAT (seat, b->play->at.shown) {
        g_autoptr(open_questions) w = open_questions_new(b->play, seat);
        asked |= open_questions_asked(w);
    }
    if (!asked)
        fail_msg("a mailing of the phase %s asks nobody", play_phase(b->play)->name);
}

TEST(every_match_ends_whoever_plays)
{
    play_every_game(ALL_RANDOM, check_somebody_is_asked);
    play_every_game(ALL_SENSIBLE, check_somebody_is_asked);
    play_every_game(ALL_SILENT, check_somebody_is_asked);
}

static void check_same_lines(const struct sheet *loaded, const struct sheet *original)
{
    assert_int_equal(loaded->lines->len, original->lines->len);
    for (guint i = 0; i < original->lines->len; i++) {
        const line *a = sheet_line(loaded, i);
        const line *b = sheet_line(original, i);
        g_autofree char *text = line_text(b, UNVEILED);
        assert_new_string(line_text(a, UNVEILED), text);
        assert_string_equal(a->slot, b->slot);
        assert_true(a->lifetime == b->lifetime && a->subject == b->subject && a->tried == b->tried);
    }
}

static void check_reloading(struct bout *b)
{
    g_autoptr(play) kept = twin(b);
    g_autoptr(play) loaded = reloaded(b);
    FOR_EACH_SEAT (seat, loaded->at.shown)
        check_same_lines(&loaded->sheets[seat], &b->play->sheets[seat]);
    g_autofree char *wanted = outcome_of_turn(kept);
    assert_new_string(outcome_of_turn(loaded), wanted);
}

TEST(saving_and_loading_change_nothing)
{
    play_every_game(MIXED_COMPANY, check_reloading);
}

static void append_events(GString *story, const journal *j)
{
    for (guint i = 0; i < j->len; i++)
        if (journal_entry(j, i)->kind == ENTRY_EVENT && journal_entry(j, i)->audience != MODERATOR)
            g_string_append_printf(story, "%s\n", journal_entry(j, i)->text);
}

/* Plays a phase from its start, pausing wherever the sheets run out, and keeps its whole log. */
static char *play_with_pauses(play *p, GArray *log)
{
    g_autoptr(GError) error = NULL;
    GString *story = g_string_new(NULL);
    int serial = p->at.serial;
    g_autoptr(GArray) entries = g_array_ref(p->at.log);
    assert_succeeded(play_restart_phase(p, &error), error);
    while (p->at.serial == serial) {
        write_orders(p, MIXED_COMPANY);
        assert_succeeded(play_resume(p, &error), error);
    }
    for (guint i = 0; i < entries->len; i++) {
        struct log_entry entry = g_array_index(entries, struct log_entry, i);
        entry.text = g_strdup(entry.text);
        g_array_append_val(log, entry);
    }
    append_events(story, p->journal);
    return g_string_free(story, FALSE);
}

/* An opening follows whatever its log holds, so with a whole log it is an unbroken run. */
static void check_unbroken_run(struct bout *b)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(play) paused = twin(b);
    g_autoptr(play) unbroken = twin(b);
    g_array_set_size(unbroken->at.log, 0);
    g_autofree char *wanted = play_with_pauses(paused, unbroken->at.log);

    int next = NONE;
    g_autoptr(GString) story = g_string_new(NULL);
    assert_succeeded(phase_run(unbroken, GOAL_OPEN, NULL, &next, &error) == STOP_ENDED, error);
    append_events(story, unbroken->journal);
    assert_int_equal(next, paused->at.phase);
    assert_true(state_equal(paused->rules, paused->at.start, unbroken->at.shown));
    assert_string_equal(story->str, wanted);
}

TEST(pausing_and_resuming_equals_an_unbroken_run)
{
    play_every_game(MIXED_COMPANY, check_unbroken_run);
}

/* It goes by the schema alone, so that a fault in redaction cannot spare what it leaks. */
struct scrambler {
    int viewer;
    guint8 noise;
};

static void scramble_value(struct scrambler *s, const struct type *type, guint8 *value, size_t size,
                           int owner)
{
    if (type->item) {
        struct layout at = schema_layout(type, size);
        int count = type->kind == TYPE_LIST ? *(int *)value : at.capacity;
        for (int i = 0; i < count; i++)
            scramble_value(s, type->item, value + at.first + i * at.stride, at.stride,
                           type->names == &seat_names ? i : owner);
    }
    for (const struct field *field = type->fields; field && field->name; field++)
        owner = field->owner ? *(int *)(value + field->offset) : owner;
    for (const struct field *field = type->fields; field && field->name; field++) {
        bool owned = field->sight == SEEN_BY_OWNER && owner != NONE && owner == s->viewer;
        if (owned || field->sight == SEEN_BY_EVERYONE)
            scramble_value(s, field->type, value + field->offset, field->size, owner);
        else
            for (size_t i = field->counted ? sizeof(int) : 0; i < field->size; i++)
                value[field->offset + i] = s->noise += 37;
    }
}

/* Overwrites all that the viewer may not know. */
static void scramble(const rules *r, struct state *g, int viewer, GRand *chance)
{
    struct scrambler s = {viewer, (guint8)g_rand_int(chance)};
    scramble_value(&s, r->game->state, (guint8 *)g, r->game->state->size, NONE);
}

static void append_lines(GString *out, GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "%s\n", (char *)lines->pdata[i]);
    g_ptr_array_unref(lines);
}

static void append_forecast(GString *out, const open_questions *w)
{
    g_autoptr(sheet_forecast) forecast = forecast_sheet(w);
    append_lines(out, g_ptr_array_ref(forecast->changes));
    for (guint i = 0; i < forecast->defaults->len; i++)
        g_string_append_printf(out, "%s %s\n", forecast_default(forecast, i)->order,
                               forecast_default(forecast, i)->changes);
    append_lines(out, forecast_prefill(w));
}

static void append_receipt(GString *out, const play *p, int seat)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    g_string_append_printf(out, "ready %d\n", open_questions_ready(w));
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const char *why = forecast_warning(w, sheet_line(w->sheet, i));
        g_string_append_printf(out, "%s\n", why ? why : "");
    }
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        g_string_append(out, question_prompt(item->question, open_questions_view(w, item)));
        append_lines(out, open_questions_offers(w, item, NULL));
    }
    append_forecast(out, w);
    append_lines(out, bot_write(p, seat, BOT_RANDOM));
    append_lines(out, bot_write(p, seat, BOT_SENSIBLE));
}

static void append_picture(GString *out, const view *public)
{
    g_autoptr(canvas) c = canvas_new();
    public->rules->game->draw(public->g, c);
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *shape = &g_array_index(c->shapes, struct shape, i);
        g_string_append_printf(out, "%d %d %x %s\n", (int)shape->points[0].x,
                               (int)shape->points[0].y, shape->style.fill,
                               shape->text ? shape->text : "");
    }
}

static char *all_known_to(const play *p, int viewer)
{
    GString *out = g_string_new(NULL);
    g_autoptr(view) v = play_view(p, viewer);
    g_autoptr(view) public = play_view(p, EVERYONE);
    append_json(out, page_describe(v));
    append_json(out, state_save(p->rules, p->at.shown, viewer));
    FOR_EACH_SEAT (seat, v->g) {
        g_autoptr(open_questions) w = open_questions_new(p, seat);
        g_string_append_printf(out, "%u asked, score %d\n", w->list->len, play_score(public, seat));
    }
    if (viewer >= 0)
        append_receipt(out, p, viewer);
    else if (p->rules->game->draw)
        append_picture(out, public);
    return g_string_free(out, FALSE);
}

static int any_viewer(const struct bout *b)
{
    int seat = g_rand_int_range(b->chance, NONE, rules_seats(b->play->rules)->count);
    return seat == NONE ? EVERYONE : seat;
}

static void check_secrecy(struct bout *b)
{
    int viewer = any_viewer(b);
    g_autoptr(play) changed = twin(b);
    scramble(changed->rules, changed->at.start, viewer, b->chance);
    scramble(changed->rules, changed->at.shown, viewer, b->chance);
    FOR_EACH_SEAT (seat, changed->at.shown)
        if (seat != viewer)
            sheet_wipe(&changed->sheets[seat]);
    for (guint i = 0; i < changed->at.log->len; i++) {
        struct log_entry *entry = &g_array_index(changed->at.log, struct log_entry, i);
        if (entry->seat != viewer)
            g_clear_pointer(&entry->text, g_free);
    }

    g_autoptr(view) before = play_view(b->play, viewer);
    g_autoptr(view) after = play_view(changed, viewer);
    assert_true(memcmp(before->g, after->g, changed->rules->game->state->size) == 0);
    g_autofree char *wanted = all_known_to(b->play, viewer);
    assert_new_string(all_known_to(changed, viewer), wanted);
}

TEST(nothing_that_a_seat_may_not_know_changes_what_it_gets)
{
    play_every_game(MIXED_COMPANY, check_secrecy);
}

static void check_story(struct bout *b)
{
    g_autofree char *leak = leak_in_story(b->play, any_viewer(b));
    if (leak)
        fail_msg("the story tells what the state keeps secret: %s", leak);
}

TEST(the_story_tells_no_card_that_stays_hidden)
{
    play_every_game(MIXED_COMPANY, check_story);
}

static void check_stop(struct bout *b)
{
    const char *leak = b->play->pace == PACE_BALANCED ? leak_in_stop(b->play) : NULL;
    if (leak)
        fail_msg("a hidden card decides whether the turn stops for \"%s\"", leak);
}

TEST(no_hidden_card_decides_whether_a_turn_stops)
{
    play_every_game(MIXED_COMPANY, check_stop);
}

static void check_speed(struct bout *b)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(play) p = twin(b);
    FOR_EACH_SEAT (seat, p->at.shown)
        p->sheets[seat].speed = true;
    assert_succeeded(play_resume(p, &error), error);
    assert_true(p->pace == PACE_EXACT || p->at.serial > b->play->at.serial);
}

TEST(no_turn_stops_for_seats_that_want_speed)
{
    play_every_game(ALL_SILENT, check_speed);
}

static void check_catching_up(struct bout *b)
{
    assert_false(catch_up_is_needed(b->play));
}

TEST(rules_that_have_not_changed_need_no_catching_up)
{
    play_every_game(MIXED_COMPANY, check_catching_up);
}

static void check_offer(play *p, int seat, const struct open_question *item, const char *text)
{
    sheet_wipe(&p->sheets[seat]);
    g_autoptr(filing) f = filing_new(p, seat);
    if (!filing_add(f, text) || f->refused)
        fail_msg("the example \"%s\" is not taken: %s", text,
                 f->refused ? sheet_refusal(f->sheet, 0)->why : "it is prose");

    g_autoptr(open_questions) w = open_questions_new(p, seat);
    const line *l = sheet_line(w->sheet, 0);
    const char *why = forecast_warning(w, l);
    if (why || !line_answers(l, item->question, item->subject))
        fail_msg("the example \"%s\" is not legal: %s", text,
                 why ? why : "it is for something else");

    /* The log keeps this spelling, so it must read back as itself. */
    g_autofree char *spelled = line_text(l, UNVEILED);
    sheet_wipe(&p->sheets[seat]);
    g_autoptr(filing) again = filing_new(p, seat);
    assert_true(filing_add(again, spelled) && !again->refused);
    assert_new_string(line_text(sheet_line(again->sheet, 0), UNVEILED), spelled);
}

static void check_examples(struct bout *b)
{
    g_autoptr(play) p = twin(b);
    int seat = g_rand_int_range(b->chance, 0, rules_seats(p->rules)->count);
    g_autoptr(open_questions) w = open_questions_new(b->play, seat);
    for (guint i = 0; i < w->list->len; i++) {
        g_autoptr(GPtrArray) offers = open_questions_offers(w, open_question_at(w, i), NULL);
        for (guint k = 0; k < offers->len; k++)
            check_offer(p, seat, open_question_at(w, i), offers->pdata[k]);
    }
}

TEST(every_example_in_a_report_is_legal)
{
    play_every_game(MIXED_COMPANY, check_examples);
}

/* A standing order may answer a question, so the seat's sheet is emptied first. */
static void check_prefill(struct bout *b)
{
    g_autoptr(play) p = twin(b);
    int seat = g_rand_int_range(b->chance, 0, rules_seats(p->rules)->count);
    sheet_wipe(&p->sheets[seat]);
    g_autoptr(open_questions) before = open_questions_new(p, seat);
    g_autoptr(GPtrArray) lines = forecast_prefill(before);
    g_autoptr(filing) f = filing_new(p, seat);
    for (guint i = 0; i < lines->len; i++)
        if (!filing_add(f, lines->pdata[i]) || f->refused || f->understood->len > 0)
            fail_msg("the ready-made line \"%s\" is not taken as it is", (char *)lines->pdata[i]);

    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const char *why = forecast_warning(w, sheet_line(w->sheet, i));
        if (why)
            fail_msg("the ready-made line \"%s\" is not legal: %s",
                     line_text(sheet_line(w->sheet, i), UNVEILED), why);
    }
    if (!open_questions_ready(w))
        fail_msg("the ready-made reply in the phase %s leaves its seat unready", w->phase->name);
}

TEST(the_ready_made_reply_is_legal_and_makes_a_seat_ready)
{
    play_every_game(MIXED_COMPANY, check_prefill);
}

/* The word "please" sends a line through the game's synonyms. */
static void check_own_words(struct bout *b)
{
    g_autoptr(play) p = twin(b);
    int seat = g_rand_int_range(b->chance, 0, rules_seats(p->rules)->count);
    g_autoptr(open_questions) w = open_questions_new(b->play, seat);
    for (guint i = 0; i < w->list->len; i++) {
        g_autoptr(GPtrArray) offers = open_questions_offers(w, open_question_at(w, i), NULL);
        if (offers->len == 0)
            continue;
        const char *offer = offers->pdata[g_rand_int_range(b->chance, 0, (int)offers->len)];
        sheet_wipe(&p->sheets[seat]);
        g_autoptr(filing) plain = filing_new(p, seat);
        assert_true(filing_add(plain, offer));
        g_autofree char *wanted = line_text(sheet_line(plain->sheet, 0), UNVEILED);
        g_auto(reading) read = {0};
        if (!grammar_read(&plain->grammar, offer, STRICT, &read) || read.has_free_text)
            continue;

        sheet_wipe(&p->sheets[seat]);
        g_autoptr(filing) polite = filing_new(p, seat);
        g_autofree char *typed = g_strconcat("Please ", offer, NULL);
        if (!filing_add(polite, typed) || polite->refused)
            fail_msg("\"%s\" is not taken", typed);
        assert_new_string(line_text(sheet_line(polite->sheet, 0), UNVEILED), wanted);
    }
}

TEST(no_synonym_changes_what_an_example_means)
{
    play_every_game(MIXED_COMPANY, check_own_words);
}

static void check_picture(struct bout *b)
{
    g_autoptr(view) public = play_view(b->play, EVERYONE);
    if (!public->rules->game->draw)
        return;
    g_autoptr(canvas) c = canvas_new();
    public->rules->game->draw(public->g, c);
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *shape = &g_array_index(c->shapes, struct shape, i);
        double on_phone = shape->style.size * PHONE_WIDTH / c->width;
        if (shape->kind == SHAPE_TEXT && on_phone < LEAST_TEXT_ON_PHONE)
            fail_msg("\"%s\" is %.1f pixels high on a phone", shape->text, on_phone);
    }
}

TEST(text_in_a_picture_is_legible_on_a_phone)
{
    play_every_game(ALL_SENSIBLE, check_picture);
}

static void check_verb(const play *p, const struct verb *verb)
{
    assert_true(verb->usage && verb->help && verb->example);
    assert_null(strchr(verb->help, '`')); /* it is plain text, so the mark would show */
    g_autoptr(view) v = play_view(p, 0);
    assert_true(verb->in_notation ? grammar_verb(v, verb->example) == verb
                                  : g_str_has_prefix(verb->example, verb->name));
    struct grammar grammar = grammar_new(v);
    g_auto(reading) read = {0};
    union any_order order;
    const char *why = NULL;
    if (verb->rule)
        why = grammar_read_order(v, verb, verb->example, grammar.texts, &order, NULL);
    else if (!grammar_read(&grammar, verb->example, STRICT, &read))
        why = read.why.text;
    if (why)
        fail_msg("the example \"%s\" does not parse: %s", verb->example, why);
    grammar_clear(&grammar);
}

TEST(every_verb_and_option_has_its_help)
{
    for (const struct game *const *game = games; *game; game++) {
        g_autoptr(GError) error = NULL;
        struct key secret = seeded_match_secret(1, 0);
        g_autoptr(rules) r = rules_standard(*game, (*game)->usual_seats, &error);
        g_autoptr(play) p = r ? seeded_match_new(r, NULL, &secret, &error) : NULL;
        assert_succeeded(p && play_open(p, &error), error);
        for (guint i = 0; i < r->verbs->len; i++)
            check_verb(p, r->verbs->pdata[i]);
        for (const struct verb *const *verb = (*game)->rulings; verb && *verb; verb++)
            check_verb(p, *verb);
        for (const struct field *option = options_of(*game); option->name; option++)
            assert_non_null(option->help);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verb_and_option_has_its_help),
        cmocka_unit_test(every_match_ends_whoever_plays),
        cmocka_unit_test(saving_and_loading_change_nothing),
        cmocka_unit_test(pausing_and_resuming_equals_an_unbroken_run),
        cmocka_unit_test(nothing_that_a_seat_may_not_know_changes_what_it_gets),
        cmocka_unit_test(the_story_tells_no_card_that_stays_hidden),
        cmocka_unit_test(no_hidden_card_decides_whether_a_turn_stops),
        cmocka_unit_test(no_turn_stops_for_seats_that_want_speed),
        cmocka_unit_test(rules_that_have_not_changed_need_no_catching_up),
        cmocka_unit_test(every_example_in_a_report_is_legal),
        cmocka_unit_test(the_ready_made_reply_is_legal_and_makes_a_seat_ready),
        cmocka_unit_test(text_in_a_picture_is_legible_on_a_phone),
        cmocka_unit_test(no_synonym_changes_what_an_example_means),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
