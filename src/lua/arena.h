/*
 * All the memory of one Lua state, in one block. That makes the limit on memory exact, and lets the
 * state be put back, to the byte, as it was when its script had loaded.
 */
#pragma once

#include <stddef.h>

enum {
    ARENA_MEBIBYTES = 32,
};

typedef struct arena arena;
arena *arena_new(void);
void arena_free(arena *a);

/* As a lua_Alloc does. NULL if there is no room, and then the old block is kept. */
void *arena_resize(arena *a, void *block, size_t old_size, size_t size);

void arena_save(arena *a);
void arena_restore(arena *a);
