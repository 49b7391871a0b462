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

enum {
    BLOCK = 2 * REDACTION_SLACK,
    SHOWN = 0xFF, /* in the mask */
};

/* A run of blocks in which somebody may see something. */
struct stretch {
    size_t offset, size;
};

struct redaction {
    const struct box *box;
    size_t size;
    guint8 *public_mask; /* within `room` */
    GArray *owned;       /* struct owned_span */
    GArray *stretches;   /* struct stretch */
    guint8 room[];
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
        memset(r->public_mask + place.offset, SHOWN, place.size);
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

static bool holds_owned(const redaction *r, struct stretch block)
{
    for (guint i = 0; i < r->owned->len; i++) {
        const struct owned_span *span = &g_array_index(r->owned, struct owned_span, i);
        if (span->offset < block.offset + block.size && block.offset < span->offset + span->size)
            return true;
    }
    return false;
}

/* A view is made for every question that is asked, so it pays to know what need not be touched. */
static void find_stretches(redaction *r)
{
    struct stretch *last = NULL;
    for (size_t offset = 0; offset < r->size; offset += BLOCK) {
        struct stretch block = {offset, MIN(BLOCK, r->size - offset)};
        if (!memchr(r->public_mask + offset, SHOWN, block.size) && !holds_owned(r, block)) {
            last = NULL;
        } else if (last) {
            last->size += block.size;
        } else {
            g_array_append_val(r->stretches, block);
            last = &g_array_index(r->stretches, struct stretch, r->stretches->len - 1);
        }
    }
}

redaction *redaction_new(const struct type *state, const struct box *box)
{
    redaction *r = g_malloc0(sizeof *r + state->size + REDACTION_SLACK);
    *r = (redaction){box, state->size, redaction_align(r->room),
                     g_array_new(FALSE, FALSE, sizeof(struct owned_span)),
                     g_array_new(FALSE, FALSE, sizeof(struct stretch))};
    reveal(r, (struct place){0, sizeof(const struct box *), SEEN_BY_EVERYONE, {NONE, 0}});
    compile(r, state, (struct place){0, state->size, SEEN_BY_EVERYONE, {NONE, 0}});
    find_stretches(r);
    return r;
}

void redaction_free(redaction *r)
{
    g_array_unref(r->owned);
    g_array_unref(r->stretches);
    g_free(r);
}

/* The compiler does one of these with the widest vectors at hand. */
typedef guint64 cache_line __attribute__((vector_size(REDACTION_SLACK), aligned(1), may_alias));

/* This is a simulation's innermost loop. */
#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx512f", "avx2", "default")))
#endif
static void
copy_masked(guint8 *restrict to, const guint8 *restrict from, const guint8 *restrict mask,
            size_t size)
{
    size_t at = 0;
#pragma GCC unroll 2
    for (; at + sizeof(cache_line) <= size; at += sizeof(cache_line))
        *(cache_line *)(to + at) =
            *(const cache_line *)(from + at) & *(const cache_line *)(mask + at);
    for (; at < size; at++)
        to[at] = from[at] & mask[at];
}

static bool may_see(const struct owned_span *span, const guint8 *whole, int viewer)
{
    int owner =
        span->owner.named_at ? *(const int *)(whole + span->owner.named_at) : span->owner.seat;
    return schema_may_see(viewer, SEEN_BY_OWNER, owner);
}

void redaction_apply(const redaction *r, const struct state *whole, struct state *copy)
{
    for (guint i = 0; i < r->stretches->len; i++) {
        struct stretch s = g_array_index(r->stretches, struct stretch, i);
        copy_masked((guint8 *)copy + s.offset, (const guint8 *)whole + s.offset,
                    r->public_mask + s.offset, s.size);
    }
}

void redaction_change_viewer(const redaction *r, const struct state *whole, int was, int viewer,
                             struct state *copy)
{
    const guint8 *from = (const guint8 *)whole;
    guint8 *to = (guint8 *)copy;
    for (guint i = 0; was != viewer && i < r->owned->len; i++) {
        const struct owned_span *span = &g_array_index(r->owned, struct owned_span, i);
        size_t at = span->offset;
        if (may_see(span, from, viewer))
            memcpy(to + at, from + at, span->size);
        else if (may_see(span, from, was))
            copy_masked(to + at, from + at, r->public_mask + at, span->size);
    }
}
