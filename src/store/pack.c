#include "store/pack.h"

#include <sys/stat.h>

#include "base/crypto.h"
#include "base/file.h"
#include "base/zlib.h"

#define PACK_START "PACK\0\0\0\2"
#define INDEX_START "\377tOc\0\0\0\2"

enum {
    START_SIZE = 8,
    WORD = 4,
    ID = OBJECT_ID_SIZE,
    PACK_HEAD = START_SIZE + WORD,
    FIRST_BYTES = 256,
    INDEX_HEAD = START_SIZE + FIRST_BYTES * WORD,
    INDEX_ROW = ID + 2 * WORD, /* an id, a checksum and an offset, each in a table of its own */
    LARGEST_PACK = 64 * 1024 * 1024,

    /* Sizes are written seven bits at a time, after four beside the type. */
    MORE = 0x80,
    SIZE_BITS = 7,
    FIRST_SIZE_BITS = 4,
    TYPE_MASK = 7,
    DELTA_BY_OFFSET = 6, /* types, beside those of objects */
    DELTA_BY_ID = 7,
    COPY_FROM_START = 0xF0, /* a delta's instruction, which three bytes of length follow */
    LONGEST_COPY = 0xFFFFFF,
};

struct entry {
    git_oid id;
    guint32 offset;
    GBytes *stored; /* its type and size, and then its zlib stream */
};

struct pack {
    GArray *entries;
    GPtrArray *objects; /* those that it was made from, or NULL if it was read */
};

struct heading {
    int type;
    size_t size;   /* of the object */
    size_t length; /* of the heading */
};

char *pack_name(int turn)
{
    return g_strdup_printf("objects/pack/pack-turn-%04d", turn);
}

static git_oid id_of(git_object_t type, const void *contents, size_t size)
{
    static const char *const names[] = {
        [GIT_OBJECT_COMMIT] = "commit", [GIT_OBJECT_TREE] = "tree", [GIT_OBJECT_BLOB] = "blob"};
    g_autofree char *label = g_strdup_printf("%s %zu", names[type], size);
    git_oid id;
    crypto_sha1(label, strlen(label) + 1, contents, size, id.id);
    return id;
}

struct object *object_new(git_object_t type, GBytes *contents)
{
    struct object *o = g_new(struct object, 1);
    *o = (struct object){type, contents,
                         id_of(type, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents)),
                         false};
    return o;
}

void object_free(struct object *o)
{
    g_bytes_unref(o->contents);
    g_free(o);
}

static void clear_entry(void *entry)
{
    g_bytes_unref(((struct entry *)entry)->stored);
}

static pack *pack_empty(void)
{
    pack *p = g_new0(pack, 1);
    p->entries = g_array_new(FALSE, FALSE, sizeof(struct entry));
    g_array_set_clear_func(p->entries, clear_entry);
    return p;
}

void pack_free(pack *p)
{
    g_clear_pointer(&p->objects, g_ptr_array_unref);
    g_array_unref(p->entries);
    g_free(p);
}

static struct entry *entry_at(const pack *p, guint i)
{
    return &g_array_index(p->entries, struct entry, i);
}

static const struct entry *find_entry(const pack *p, const git_oid *id)
{
    for (guint i = 0; i < p->entries->len; i++)
        if (object_id_compare(&entry_at(p, i)->id, id) == 0)
            return entry_at(p, i);
    return NULL;
}

static int by_id(const void *a, const void *b)
{
    return object_id_compare(&((const struct entry *)a)->id, &((const struct entry *)b)->id);
}

static int by_offset(const void *a, const void *b)
{
    guint32 first = ((const struct entry *)a)->offset;
    guint32 second = ((const struct entry *)b)->offset;
    return (first > second) - (first < second);
}

/* Entries */

static void put_size(GString *out, size_t size)
{
    for (; size >= MORE; size >>= SIZE_BITS)
        g_string_append_c(out, (char)(size | MORE));
    g_string_append_c(out, (char)size);
}

/* `base` is for a delta. */
static GBytes *store(int type, const git_oid *base, const char *data, size_t size, bool compress)
{
    GString *out = g_string_new(NULL);
    size_t rest = size >> FIRST_SIZE_BITS;
    size_t first = size - (rest << FIRST_SIZE_BITS);
    g_string_append_c(out, (char)((rest ? MORE : 0) | (unsigned)type << FIRST_SIZE_BITS | first));
    if (rest)
        put_size(out, rest);
    if (base)
        g_string_append_len(out, (const char *)base->id, ID);
    g_autoptr(GString) stream = compress ? zlib_pack(data, size) : zlib_wrap(data, size);
    return g_string_free_to_bytes(g_string_append_len(out, stream->str, (gssize)stream->len));
}

static struct heading heading_of(const struct entry *entry)
{
    size_t length = 0;
    const guint8 *bytes = g_bytes_get_data(entry->stored, &length);
    struct heading h = {bytes[0] >> FIRST_SIZE_BITS & TYPE_MASK, bytes[0] % (1U << FIRST_SIZE_BITS),
                        1};
    for (unsigned shift = FIRST_SIZE_BITS; h.length < MIN(length, WORD + 1); shift += SIZE_BITS) {
        if (!(bytes[h.length - 1] & MORE))
            break;
        h.size |= (size_t)(bytes[h.length++] & ~MORE) << shift;
    }
    return h;
}

pack *pack_new(GPtrArray *objects)
{
    pack *p = pack_empty();
    p->objects = g_ptr_array_ref(objects);

    /* A commit is made last, and git looks for it first. */
    for (guint i = objects->len; i-- > 0;) {
        const struct object *o = objects->pdata[i];
        if (find_entry(p, &o->id))
            continue;
        struct entry entry = {.id = o->id,
                              .stored = store(o->type, NULL, g_bytes_get_data(o->contents, NULL),
                                              g_bytes_get_size(o->contents), !o->is_ciphertext)};
        g_array_append_val(p->entries, entry);
    }
    return p;
}

GBytes *pack_find(const pack *p, git_object_t type, const git_oid *id)
{
    const struct entry *entry = find_entry(p, id);
    struct heading h = entry ? heading_of(entry) : (struct heading){0};
    if (!entry || h.type != (int)type)
        return NULL;
    g_autoptr(GBytes) stream =
        g_bytes_new_from_bytes(entry->stored, h.length, g_bytes_get_size(entry->stored) - h.length);
    GString *contents = zlib_unpack(stream, h.size);
    return contents ? g_string_free_to_bytes(contents) : NULL;
}

/*
 * A folder such as turns/ only grows at its end, so its earlier trees are starts of the newest.
 * They are stored as that, or a history would grow with the square of its turns. The id tells
 * whether an old tree is such a start, so it need not be unpacked.
 */
static GBytes *store_as_start(const struct entry *old, const struct object *newest)
{
    struct heading h = heading_of(old);
    size_t size = 0;
    const char *tree = g_bytes_get_data(newest->contents, &size);
    if (h.type != GIT_OBJECT_TREE || newest->type != GIT_OBJECT_TREE || h.size == 0 ||
        h.size > MIN(size, LONGEST_COPY))
        return NULL;
    git_oid start = id_of(GIT_OBJECT_TREE, tree, h.size);
    if (object_id_compare(&start, &old->id) != 0)
        return NULL;

    g_autoptr(GString) delta = g_string_new(NULL);
    put_size(delta, size);
    put_size(delta, h.size);
    guint32 copy = GUINT32_TO_LE((guint32)h.size << CHAR_BIT | COPY_FROM_START);
    g_string_append_len(delta, (const char *)&copy, WORD);
    return store(DELTA_BY_ID, &newest->id, delta->str, delta->len, false);
}

void pack_take_in(pack *p, const pack *older)
{
    for (guint i = 0; i < older->entries->len; i++) {
        const struct entry *old = entry_at(older, i);
        if (find_entry(p, &old->id))
            continue;
        struct entry entry = {.id = old->id};
        for (guint n = 0; !entry.stored && n < p->objects->len; n++)
            entry.stored = store_as_start(old, p->objects->pdata[n]);
        if (!entry.stored)
            entry.stored = g_bytes_ref(old->stored);
        g_array_append_val(p->entries, entry);
    }
}

/* Files */

static void put_word(GString *out, guint32 word)
{
    word = GUINT32_TO_BE(word);
    g_string_append_len(out, (const char *)&word, WORD);
}

static guint32 word_at(const guint8 *bytes)
{
    guint32 word = 0;
    memcpy(&word, bytes, WORD);
    return GUINT32_FROM_BE(word);
}

static GBytes *end_with_hash(GString *out)
{
    guint8 hash[ID];
    crypto_sha1("", 0, out->str, out->len, hash);
    return g_string_free_to_bytes(g_string_append_len(out, (const char *)hash, ID));
}

static GBytes *format_index(const pack *p, const char *pack_hash)
{
    GString *out = g_string_new_len(INDEX_START, START_SIZE);
    guint count = p->entries->len;
    for (guint first_byte = 0, up_to = 0; first_byte < FIRST_BYTES; first_byte++) {
        while (up_to < count && entry_at(p, up_to)->id.id[0] == first_byte)
            up_to++;
        put_word(out, up_to);
    }
    for (guint i = 0; i < count; i++)
        g_string_append_len(out, (const char *)entry_at(p, i)->id.id, ID);
    for (guint i = 0; i < count; i++)
        put_word(out, zlib_checksum(entry_at(p, i)->stored));
    for (guint i = 0; i < count; i++)
        put_word(out, entry_at(p, i)->offset);
    return end_with_hash(g_string_append_len(out, pack_hash, ID));
}

void pack_format(pack *p, GBytes **file, GBytes **index)
{
    GString *out = g_string_new_len(PACK_START, START_SIZE);
    put_word(out, p->entries->len);
    for (guint i = 0; i < p->entries->len; i++) {
        struct entry *entry = entry_at(p, i);
        entry->offset = (guint32)out->len;
        g_string_append_len(out, g_bytes_get_data(entry->stored, NULL),
                            (gssize)g_bytes_get_size(entry->stored));
    }
    size_t size = out->len;
    *file = end_with_hash(out);
    g_array_sort(p->entries, by_id);
    *index = format_index(p, (const char *)g_bytes_get_data(*file, NULL) + size);
}

/* NULL unless it has that start, and ends with the hash of the rest. */
static GBytes *read_sound(const char *stem, const char *ending, const char *start, size_t least)
{
    g_autofree char *path = g_strconcat(stem, ending, NULL);
    g_autoptr(GBytes) file = file_read_start(path, LARGEST_PACK, NULL);
    size_t size = 0;
    const guint8 *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    if (size < least + ID || memcmp(bytes, start, START_SIZE) != 0)
        return NULL;
    guint8 hash[ID];
    crypto_sha1("", 0, bytes, size - ID, hash);
    return memcmp(hash, bytes + size - ID, ID) == 0 ? g_steal_pointer(&file) : NULL;
}

/* An entry ends where the next starts. One that counts back to its base could not be moved. */
static bool cut_into_entries(pack *p, GBytes *file)
{
    size_t end = g_bytes_get_size(file) - ID;
    g_array_sort(p->entries, by_offset);
    for (guint i = p->entries->len; i-- > 0;) {
        struct entry *entry = entry_at(p, i);
        if (entry->offset >= end)
            return false;
        entry->stored = g_bytes_new_from_bytes(file, entry->offset, end - entry->offset);
        end = entry->offset;
        if (heading_of(entry).type == DELTA_BY_OFFSET)
            return false;
    }
    return end == PACK_HEAD;
}

pack *pack_read(const char *stem)
{
    g_autoptr(GBytes) index = read_sound(stem, ".idx", INDEX_START, INDEX_HEAD + ID);
    g_autoptr(GBytes) file = index ? read_sound(stem, ".pack", PACK_START, PACK_HEAD) : NULL;
    if (!file)
        return NULL;
    const guint8 *ids = (const guint8 *)g_bytes_get_data(index, NULL) + INDEX_HEAD;
    const guint8 *hash = (const guint8 *)g_bytes_get_data(file, NULL) + g_bytes_get_size(file) - ID;
    size_t count = word_at(ids - WORD);
    if (g_bytes_get_size(index) != INDEX_HEAD + count * INDEX_ROW + ID + ID ||
        memcmp(ids + count * INDEX_ROW, hash, ID) != 0)
        return NULL;

    g_autoptr(pack) p = pack_empty();
    const guint8 *offsets = ids + count * (ID + WORD);
    for (size_t i = 0; i < count; i++) {
        struct entry entry = {.offset = word_at(offsets + i * WORD)};
        memcpy(entry.id.id, ids + i * ID, ID);
        g_array_append_val(p->entries, entry);
    }
    return cut_into_entries(p, file) ? g_steal_pointer(&p) : NULL;
}

bool pack_index_overshoots(const char *stem)
{
    g_autofree char *index_path = g_strconcat(stem, ".idx", NULL);
    g_autofree char *pack_path = g_strconcat(stem, ".pack", NULL);
    g_autoptr(GBytes) index = file_read(index_path, NULL);
    size_t size = 0;
    const guint8 *bytes = index ? g_bytes_get_data(index, &size) : NULL;
    struct stat file;
    if (size < INDEX_HEAD || memcmp(bytes, INDEX_START, START_SIZE) != 0 ||
        stat(pack_path, &file) != 0 || file.st_size > G_MAXINT32)
        return false;
    size_t count = word_at(bytes + INDEX_HEAD - WORD);
    if (count > (size - INDEX_HEAD) / INDEX_ROW)
        return false;
    const guint8 *offsets = bytes + INDEX_HEAD + count * (ID + WORD);
    for (size_t i = 0; i < count; i++)
        if ((gint64)word_at(offsets + i * WORD) + ID >= file.st_size)
            return true;
    return false;
}
