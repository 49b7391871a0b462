#include "lua/arena.h"

#include <glib.h>
#include <string.h>

enum {
    GRAIN = 16,
    SMALL_CLASSES = 32, /* a class for each multiple of the grain, and then for each power of two */
    CLASSES = SMALL_CLASSES + 32,
    ARENA_SIZE = ARENA_MEBIBYTES << 20,
};

/* It is at the start of the block, so that it is saved and restored with the rest. */
struct heap {
    size_t used;
    void *free_lists[CLASSES];
};

struct arena {
    struct heap *heap;
    struct heap *saved;
};

arena *arena_new(void)
{
    arena *a = g_new0(arena, 1);
    a->heap = g_malloc(ARENA_SIZE); /* Pages that are never touched cost nothing. */
    *a->heap = (struct heap){.used = (sizeof(struct heap) / GRAIN + 1) * GRAIN};
    return a;
}

void arena_free(arena *a)
{
    g_free(a->heap);
    g_free(a->saved);
    g_free(a);
}

static size_t class_of(size_t size)
{
    size_t grains = (size + GRAIN - 1) / GRAIN;
    return grains < SMALL_CLASSES ? grains : SMALL_CLASSES + g_bit_storage(grains - 1);
}

static size_t size_of(size_t class)
{
    return GRAIN * (class < SMALL_CLASSES ? class : (size_t)1 << (class - SMALL_CLASSES));
}

static void *take(struct heap *heap, size_t class)
{
    void *block = heap->free_lists[class];
    if (block) {
        heap->free_lists[class] = *(void **)block;
    } else if (size_of(class) <= ARENA_SIZE - heap->used) {
        block = (char *)heap + heap->used;
        heap->used += size_of(class);
    }
    return block;
}

void *arena_resize(arena *a, void *block, size_t old_size, size_t size)
{
    if (size > ARENA_SIZE)
        return NULL;
    if (block && class_of(old_size) == class_of(size))
        return block;
    void *moved = size > 0 ? take(a->heap, class_of(size)) : NULL;
    if (moved && block)
        memcpy(moved, block, MIN(old_size, size));
    if (block && (moved || size == 0)) {
        *(void **)block = a->heap->free_lists[class_of(old_size)];
        a->heap->free_lists[class_of(old_size)] = block;
    }
    return moved;
}

void arena_save(arena *a)
{
    g_free(a->saved);
    a->saved = g_memdup2(a->heap, a->heap->used);
}

void arena_restore(arena *a)
{
    memcpy(a->heap, a->saved, a->saved->used);
}
