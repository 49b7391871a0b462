/* Nothing that a seat may not know changes its report, its receipt or its bot's orders. */
#include "engine/play/bot.h"
#include "engine/play/forecast.h"
#include "engine/play/open_questions.h"
#include "engine/testing/checks.h"

/* It goes by the schema alone, so that a fault in redaction cannot spare what it leaks. */
struct scrambler {
    int viewer;
    guint8 noise;
};

static void scramble_value(struct scrambler *s, const struct type *type, guint8 *value, size_t size,
                           int owner, bool is_owned)
{
    if (type->item) {
        struct layout at = schema_layout(type, size);
        int count = type->kind == TYPE_LIST ? *(int *)value : at.capacity;
        for (int i = 0; i < count; i++)
            scramble_value(s, type->item, value + at.first + i * at.stride, at.stride,
                           type->names == &seat_names && !is_owned ? i : owner, is_owned);
    }
    for (const struct field *field = type->fields; field && field->name; field++)
        owner = field->owner ? *(int *)(value + field->offset) : owner;
    for (const struct field *field = type->fields; field && field->name; field++) {
        bool owned = field->sight == SEEN_BY_OWNER && owner != NONE && owner == s->viewer;
        if (owned || field->sight == SEEN_BY_EVERYONE)
            scramble_value(s, field->type, value + field->offset, field->size, owner,
                           is_owned || owned);
        else
            for (size_t i = field->counted ? sizeof(int) : 0; i < field->size; i++)
                value[field->offset + i] = s->noise += 37;
    }
}

/* Overwrites all that the viewer may not know. */
static void scramble(const rules *r, struct state *g, int viewer, GRand *chance)
{
    struct scrambler s = {viewer, (guint8)g_rand_int(chance)};
    scramble_value(&s, r->game->state, (guint8 *)g, r->game->state->size, NONE, false);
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
    bout_append_json(out, page_describe(v));
    bout_append_json(out, state_save(p->rules, p->at.shown, viewer));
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

bool check_views(struct bout *b, GError **error)
{
    int viewer = bout_any_viewer(b);
    g_autoptr(play) changed = bout_twin(b);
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
    g_autofree char *wanted = all_known_to(b->play, viewer);
    g_autofree char *got = all_known_to(changed, viewer);
    return (memcmp(before->g, after->g, changed->rules->game->state->size) == 0 &&
            g_str_equal(got, wanted)) ||
           flunk(
               error,
               "What %s gets in the phase \"%s\" changes with a hidden field or a rival's orders.\n"
               "Have reports, checks and bots go by the view that they are given, and nothing "
               "else.",
               viewer == EVERYONE ? "a watcher" : seat_name(before->g, viewer),
               play_phase(b->play)->name);
}
