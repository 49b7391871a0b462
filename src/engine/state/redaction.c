#include "engine/state/redaction.h"

#include <string.h>

#include "base/ensure.h"

/*
 * The seat that owns a value: `seat`, or if that is NONE, the one stored at `named_at` in the
 * state.
 */
struct owner {
    int seat;
    size_t named_at;
};

struct owned_span {
    size_t offset, size;
    struct owner owner;
};

struct redaction {
    const struct box *box;
    size_t size;
    guint8 *public_mask;
    GArray *owned; /* struct owned_span */
};

/* Where a value lies in the state, and who may see it, given the records around it. */
struct place {
    size_t offset, size;
    enum sight sight;
    struct owner owner;
};

static void compile(redaction *r, const struct type *type, struct place place);

static bool has_owner(struct place place)
{
    return place.owner.seat != NONE || place.owner.named_at != 0;
}

static void reveal(redaction *r, struct place place)
{
    if (place.sight == SEEN_BY_EVERYONE)
        memset(r->public_mask + place.offset, 0xFF, place.size);
    if (place.sight != SEEN_BY_OWNER)
        return;

    ensure(has_owner(place),
           "the field at byte %zu of the state is for its owner to see, but the schema gives it no "
           "owner",
           place.offset);
    struct owned_span *last =
        r->owned->len ? &g_array_index(r->owned, struct owned_span, r->owned->len - 1) : NULL;
    if (last && last->offset + last->size == place.offset && last->owner.seat == place.owner.seat &&
        last->owner.named_at == place.owner.named_at)
        last->size += place.size;
    else
        g_array_append_vals(r->owned, &(struct owned_span){place.offset, place.size, place.owner},
                            1);
}

static void compile_record(redaction *r, const struct type *type, struct place record)
{
    for (const struct field *field = type->fields; field->name; field++)
        if (field->owner)
            record.owner = (struct owner){NONE, record.offset + field->offset};

    for (const struct field *field = type->fields; field->name; field++) {
        size_t offset = record.offset + field->offset;
        if (field->counted)
            reveal(r, (struct place){offset, sizeof(int), record.sight, record.owner});
        compile(r, field->type,
                (struct place){offset, field->size, MIN(record.sight, field->sight), record.owner});
    }
}

static void compile_items(redaction *r, const struct type *type, struct place whole)
{
    struct layout at = schema_layout(type, whole.size);
    if (type->kind == TYPE_BY_NAME)
        at.capacity = MIN(at.capacity, names_count(type->names, r->box));
    if (type->kind == TYPE_LIST)
        reveal(r, (struct place){whole.offset, sizeof(int), whole.sight, whole.owner});

    /* What one seat owns stays its own, even if it holds an item about each of the others. */
    bool is_one_seats = whole.sight == SEEN_BY_OWNER && has_owner(whole);
    bool is_each_seats = type->names == &seat_names && !is_one_seats;
    for (int i = 0; i < at.capacity; i++) {
        struct owner owner = is_each_seats ? (struct owner){i, 0} : whole.owner;
        compile(
            r, type->item,
            (struct place){whole.offset + at.first + i * at.stride, at.stride, whole.sight, owner});
    }
}

static void compile(redaction *r, const struct type *type, struct place place)
{
    if (place.sight == SEEN_BY_NOBODY)
        return;
    if (type->fields)
        compile_record(r, type, place);
    else if (type->item)
        compile_items(r, type, place);
    else
        reveal(r, place);
}

redaction *redaction_new(const struct type *state, const struct box *box)
{
    redaction *r = g_new(redaction, 1);
    *r = (redaction){box, state->size, g_malloc0(state->size),
                     g_array_new(FALSE, FALSE, sizeof(struct owned_span))};
    reveal(r, (struct place){0, sizeof(const struct box *), SEEN_BY_EVERYONE, {NONE, 0}});
    compile(r, state, (struct place){0, state->size, SEEN_BY_EVERYONE, {NONE, 0}});
    return r;
}

void redaction_free(redaction *r)
{
    g_free(r->public_mask);
    g_array_unref(r->owned);
    g_free(r);
}

/* This runs twice for every question that is asked, so it copies 32 bytes at a time. */
static void copy_masked(guint8 *to, const guint8 *from, const guint8 *mask, size_t size)
{
    typedef guint8 chunk __attribute__((vector_size(32), aligned(1), may_alias));
    size_t at = 0;
    for (; at + sizeof(chunk) <= size; at += sizeof(chunk))
        *(chunk *)(to + at) = *(const chunk *)(from + at) & *(const chunk *)(mask + at);
    for (; at < size; at++)
        to[at] = from[at] & mask[at];
}

void redaction_apply(const redaction *r, const struct state *whole, int viewer, struct state *copy)
{
    const guint8 *from = (const guint8 *)whole;
    copy_masked((guint8 *)copy, from, r->public_mask, r->size);
    for (guint i = 0; viewer != EVERYONE && i < r->owned->len; i++) {
        const struct owned_span *span = &g_array_index(r->owned, struct owned_span, i);
        int owner =
            span->owner.named_at ? *(const int *)(from + span->owner.named_at) : span->owner.seat;
        if (owner != NONE && (owner == viewer || viewer == MODERATOR))
            memcpy((guint8 *)copy + span->offset, from + span->offset, span->size);
    }
}
