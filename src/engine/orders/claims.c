#include "engine/orders/claims.h"

#define LATEST "latest"
#define PACE "pace"
#define CANCEL "cancel "

static gint64 time_of(const claims *c, const char *key)
{
    return json_object_get_int64(json_member(c->times, key, json_type_int));
}

/* Only MOST_LINES claims are kept. A slot that gets none goes to whichever mail arrives last. */
static void set_time(claims *c, const char *key, gint64 time)
{
    if (time == 0)
        json_object_object_del(c->times, key);
    else if (time_of(c, key) || json_object_object_length(c->times) < MOST_LINES)
        json_set_int(c->times, key, time);
}

static bool is_held(const claims *c, const char *key)
{
    return c->is_late && !c->insists && time_of(c, key) > c->mail.written;
}

static char *slot_key(enum lifetime lifetime, const char *slot)
{
    g_autofree char *folded = text_fold(slot);
    return g_strdup_printf("slot %d %s", lifetime, folded);
}

static char *left_out_key(const char *text)
{
    g_autofree char *folded = text_fold(skip_bullet(text));
    return g_strdup_printf("left out %08x", g_str_hash(folded));
}

static void clear_cancel(void *cancel)
{
    g_free((char *)((cancellation *)cancel)->words);
    cancellation_clear(cancel);
}

void claims_open(claims *c, struct sheet *sheet, const struct grammar *grammar, struct dating mail)
{
    *c = (claims){json_object_get(sheet->claims), mail,
                  .cancels = g_array_new(FALSE, FALSE, sizeof(cancellation))};
    g_array_set_clear_func(c->cancels, clear_cancel);
    c->is_late = mail.written > 0 && time_of(c, LATEST) > mail.written;
    json_object_object_foreach (c->times, key, time) {
        cancellation cancel;
        if (!c->is_late || !g_str_has_prefix(key, CANCEL) ||
            json_object_get_int64(time) <= mail.written ||
            !cancellation_read(grammar, key + strlen(CANCEL), &cancel))
            continue;
        /* `words` points into the key, which filing this mail may replace. */
        cancel.words = g_strdup(cancel.words);
        g_array_append_val(c->cancels, cancel);
    }
}

void claims_clear(claims *c)
{
    g_array_unref(c->cancels);
    json_object_put(c->times);
}

void claims_begin_line(claims *c, const char *text)
{
    g_autofree char *key = c->is_late ? left_out_key(text) : NULL;
    c->insists = key && time_of(c, key) > 0 && time_of(c, key) < c->mail.arrived;
    if (!c->is_late && c->mail.written > 0)
        set_time(c, LATEST, c->mail.written);
}

bool claims_hold_slot(const claims *c, enum lifetime lifetime, const char *slot)
{
    g_autofree char *key = c->is_late ? slot_key(lifetime, slot) : NULL;
    return is_held(c, key);
}

bool claims_hold_line(const claims *c, const line *l)
{
    for (guint i = 0; !c->insists && i < c->cancels->len; i++)
        if (cancellation_has_line(&g_array_index(c->cancels, cancellation, i), l))
            return true;
    return claims_hold_slot(c, l->lifetime, l->slot);
}

bool claims_hold_pace(const claims *c)
{
    return is_held(c, PACE);
}

void claims_take_slot(claims *c, const line *l)
{
    if (json_object_object_length(c->times) == 0)
        return; /* No mail has had a date, this one included. */
    g_autofree char *key = slot_key(l->lifetime, l->slot);
    set_time(c, key, c->mail.written);
}

void claims_take_pace(claims *c)
{
    set_time(c, PACE, c->mail.written);
}

void claims_take_cancel(claims *c, const char *named)
{
    g_autofree char *key = g_strconcat(CANCEL, skip_blanks(named), NULL);
    if (!is_held(c, key))
        set_time(c, key, c->mail.written);
}

void claims_leave_out(claims *c, const char *text)
{
    g_autofree char *key = left_out_key(text);
    set_time(c, key, c->mail.arrived);
}
