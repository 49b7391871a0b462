#include "engine/orders/sheet.h"

#include "base/error.h"

static void clear_refusal(void *data)
{
    struct refusal *refusal = data;
    g_free(refusal->line);
    g_free(refusal->why);
    g_free(refusal->suggestion);
    g_free(refusal->usage);
    g_free(refusal->slot);
}

void sheet_init(struct sheet *s)
{
    *s = (struct sheet){.lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free),
                        .refusals = g_array_new(FALSE, FALSE, sizeof(struct refusal)),
                        .claims = json_object_new_object()};
    g_array_set_clear_func(s->refusals, clear_refusal);
}

void sheet_clear(struct sheet *s)
{
    g_ptr_array_unref(s->lines);
    g_array_unref(s->refusals);
    json_object_put(s->claims);
}

void sheet_wipe(struct sheet *s)
{
    g_ptr_array_set_size(s->lines, 0);
    s->speed = false;
    sheet_end_turn(s);
}

void sheet_keep_standing(struct sheet *s)
{
    for (guint i = 0; i < s->lines->len; i++)
        sheet_line(s, i)->spent = sheet_line(s, i)->lifetime != LIFETIME_ALWAYS;
    sheet_end_turn(s);
}

void sheet_insert(struct sheet *s, guint index, line *l)
{
    for (guint i = 0; index < s->lines->len && i < s->refusals->len; i++)
        sheet_refusal(s, i)->place += sheet_refusal(s, i)->place >= index;
    g_ptr_array_insert(s->lines, (int)index, l);
}

void sheet_remove(struct sheet *s, guint index)
{
    for (guint i = 0; i < s->refusals->len; i++)
        sheet_refusal(s, i)->place -= sheet_refusal(s, i)->place > index;
    g_ptr_array_remove_index(s->lines, index);
}

bool sheet_overrides(const struct sheet *sheet, const line *l)
{
    for (guint i = 0; l->lifetime != LIFETIME_NOW && i < sheet->lines->len; i++)
        if (sheet_line(sheet, i)->lifetime < l->lifetime &&
            g_str_equal(sheet_line(sheet, i)->slot, l->slot))
            return true;
    return false;
}

void sheet_begin_phase(struct sheet *s, const struct phase *phase, const struct state *public)
{
    for (guint i = s->lines->len; i-- > 0;) {
        line *l = sheet_line(s, i);
        const struct verb *verb = line_verb(l);
        if (l->lifetime == LIFETIME_PLAN && verb->plan_lapses && verb->plan_lapses(public))
            sheet_remove(s, i);
        else if (l->lifetime == LIFETIME_PLAN && phase_takes(phase, verb))
            l->lifetime = LIFETIME_DUE;
    }
}

static bool has_newer_plan(const struct sheet *s, const line *due)
{
    for (guint i = 0; i < s->lines->len; i++)
        if (sheet_line(s, i)->lifetime == LIFETIME_PLAN &&
            g_str_equal(sheet_line(s, i)->slot, due->slot))
            return true;
    return false;
}

void sheet_end_phase(struct sheet *s)
{
    for (guint i = s->lines->len; i-- > 0;) {
        const line *l = sheet_line(s, i);
        if (l->lifetime == LIFETIME_NOW ||
            (l->lifetime == LIFETIME_DUE && (l->tried || has_newer_plan(s, l))))
            g_ptr_array_remove_index(s->lines, i);
    }
    for (guint i = 0; i < s->lines->len; i++) {
        line *l = sheet_line(s, i);
        l->tried = false;
        if (l->lifetime == LIFETIME_DUE)
            l->lifetime = LIFETIME_PLAN;
    }
}

static void copy_claims(json_object *from, json_object *to)
{
    json_object_object_foreach (from, key, time)
        json_set_int(to, key, json_object_get_int64(time));
}

void sheet_copy(const struct sheet *from, struct sheet *to)
{
    for (guint i = 0; i < from->lines->len; i++)
        g_ptr_array_add(to->lines, line_copy(sheet_line(from, i)));
    for (guint i = 0; i < from->refusals->len; i++) {
        const struct refusal *r = sheet_refusal(from, i);
        struct refusal copy = {.line = g_strdup(r->line),
                               .why = g_strdup(r->why),
                               .suggestion = g_strdup(r->suggestion),
                               .usage = g_strdup(r->usage),
                               .slot = g_strdup(r->slot),
                               .place = r->place,
                               .in_list = r->in_list};
        g_array_append_val(to->refusals, copy);
    }
    copy_claims(from->claims, to->claims);
    to->wait = from->wait;
    to->done = from->done;
    to->speed = from->speed;
}

void sheet_end_turn(struct sheet *s)
{
    for (guint i = s->lines->len; i-- > 0;) {
        line *l = sheet_line(s, i);
        l->used_in_list = l->success_told = l->failure_told = false;
        if (l->spent)
            g_ptr_array_remove_index(s->lines, i);
    }
    g_array_set_size(s->refusals, 0);
    s->wait = s->done = false;
    if (json_object_object_length(s->claims) > 0) {
        json_object_put(s->claims);
        s->claims = json_object_new_object();
    }
}

json_object *sheet_save(const struct sheet *s, enum veil veil)
{
    json_object *json = json_object_new_object();
    json_object *lines = json_set_array(json, "lines");
    for (guint i = 0; i < s->lines->len; i++)
        json_object_array_add(lines, line_save(sheet_line(s, i), veil));
    if (s->speed)
        json_set_bool(json, "speed", true);
    if (veil == VEILED)
        return json;

    json_set_bool(json, "wait", s->wait);
    json_set_bool(json, "done", s->done);
    if (json_object_object_length(s->claims) > 0) {
        json_set(json, "claims", json_object_new_object());
        copy_claims(s->claims, json_object_object_get(json, "claims"));
    }
    json_object *refusals = json_set_array(json, "refusals");
    for (guint i = 0; i < s->refusals->len; i++) {
        const struct refusal *refusal = sheet_refusal(s, i);
        json_object *saved = json_append_object(refusals);
        json_set_string(saved, "line", refusal->line);
        json_set_string(saved, "why", refusal->why);
        json_set_string(saved, "suggestion", refusal->suggestion);
        json_set_string(saved, "usage", refusal->usage);
        json_set_string(saved, "slot", refusal->slot);
        json_set_int(saved, "place", refusal->place);
        json_set_bool(saved, "in_list", refusal->in_list);
    }
    return json;
}

static bool load_refusal(struct sheet *s, json_object *json)
{
    struct refusal refusal = {
        .line = g_strdup(json_member_string(json, "line")),
        .why = g_strdup(json_member_string(json, "why")),
        .suggestion = g_strdup(json_member_string(json, "suggestion")),
        .usage = g_strdup(json_member_string(json, "usage")),
        .slot = g_strdup(json_member_string(json, "slot")),
        .place = MIN((guint)json_member_int(json, "place", G_MAXINT), s->lines->len),
        .in_list = json_member_bool(json, "in_list"),
    };
    g_array_append_val(s->refusals, refusal);
    return refusal.line && refusal.why && refusal.slot;
}

bool sheet_load(struct sheet *s, const rules *r, json_object *json, GError **error)
{
    sheet_wipe(s);
    json_object *lines = json_member(json, "lines", json_type_array);
    if (!lines)
        return fail(error, EX_DATAERR, "a sheet is missing");
    for (size_t i = 0; i < json_length(lines); i++) {
        line *l = line_load(r, json_object_array_get_idx(lines, i));
        if (!l)
            return fail(error, EX_DATAERR, "line %zu of a sheet is damaged", i + 1);
        g_ptr_array_add(s->lines, l);
    }

    json_object *refusals = json_member(json, "refusals", json_type_array);
    for (size_t i = 0; i < json_length(refusals); i++)
        if (!load_refusal(s, json_object_array_get_idx(refusals, i)))
            return fail(error, EX_DATAERR, "a sheet's refused line is damaged");
    if (json_member(json, "claims", json_type_object))
        copy_claims(json_object_object_get(json, "claims"), s->claims);
    s->wait = json_member_bool(json, "wait");
    s->speed = json_member_bool(json, "speed");
    s->done = json_member_bool(json, "done");
    return true;
}
