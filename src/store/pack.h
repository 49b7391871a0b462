/*
 * git's pack files and their indexes, both of version 2, as gitformat-pack(5) describes them.
 *
 * A turn does without libgit2, for two reasons. Starting it reads every CA certificate, which is a
 * tenth of a turn's time. And it can join packs only by unpacking and comparing all their objects,
 * where copying them is enough.
 */
#pragma once

#include <git2/oid.h>
#include <git2/types.h>
#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum {
    OBJECT_ID_SIZE = 20,
};

/* The path of a turn's pack in the repository, without ".pack" or ".idx". The caller frees it. */
char *pack_name(int turn);

static inline int object_id_compare(const git_oid *a, const git_oid *b)
{
    return memcmp(a->id, b->id, OBJECT_ID_SIZE);
}

struct object {
    git_object_t type;
    GBytes *contents;
    git_oid id;
    bool is_ciphertext; /* so there is no point in compressing it */
};

/* It takes the contents. */
struct object *object_new(git_object_t type, GBytes *contents);
void object_free(struct object *o);

typedef struct pack pack;

/* It keeps a reference to the array of objects. */
pack *pack_new(GPtrArray *objects);
void pack_free(pack *p);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pack, pack_free)

/* Reads STEM.pack and STEM.idx. NULL if they are missing or damaged, or not as we write them. */
pack *pack_read(const char *stem);

/*
 * Whether an index, of any pack, puts an object past the end of its pack. libgit2 1.5 would read
 * there, and crash.
 */
bool pack_index_overshoots(const char *stem);

/* NULL unless the pack holds that object whole. */
GBytes *pack_find(const pack *p, git_object_t type, const git_oid *id);

/* Adds the objects of a pack from an earlier turn to one from pack_new(). */
void pack_take_in(pack *p, const pack *older);

/* The contents of its two files. The caller frees them. */
void pack_format(pack *p, GBytes **file, GBytes **index);
