/* The target that restores a changed backup. It never runs the home, so no hook or setting acts. */
#include "fuzz.h"

#include <gio/gio.h>

#include "base/tar.h"
#include "base/tar_header.h"
#include "base/tree.h"
#include "office/founding/founding.h"
#include "office/founding/players.h"
#include "office/keeping/backup.h"
#include "office/keeping/restore.h"
#include "scratch.h"

#define RUNNING_MATCH "friday"

enum {
    MOST_CHANGES = 3,
};

/* An input is one of these, and then its changes: each a member, a way, and what that way needs. */
enum scene {
    INTO_NEW_FOLDER,
    OVER_THE_HOME,
    ONE_MATCH,
    SCENES,
};

enum way {
    CHANGE_CONTENTS,
    CHANGE_HEADER,
    LEAVE_OUT,
    ADD_MEMBER, /* its kind, and then a line each for its name, its link and its contents */
    DAMAGE_TAR, /* which leaves the sizes and the headers' checksums wrong */
    WAYS,
};

struct tar_member {
    struct tar_header header;
    GBytes *contents;
};

struct saved_home {
    office *office;
    char *honest, *changed; /* the files */
    GArray *members;
};

static GBytes *convert(GBytes *bytes, GConverter *converter)
{
    g_autoptr(GOutputStream) result = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) in = g_converter_output_stream_new(result, converter);
    g_assert_true(g_output_stream_write_all(in, g_bytes_get_data(bytes, NULL) ?: "",
                                            g_bytes_get_size(bytes), NULL, NULL, NULL) &&
                  g_output_stream_close(in, NULL, NULL));
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(result));
}

static void member_clear(void *m)
{
    g_bytes_unref(((struct tar_member *)m)->contents);
}

static GArray *members_new(void)
{
    GArray *members = g_array_new(FALSE, FALSE, sizeof(struct tar_member));
    g_array_set_clear_func(members, member_clear);
    return members;
}

static GArray *members_read(const char *path)
{
    g_autoptr(GBytes) file = file_read(path, NULL);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GBytes) tar = convert(file, G_CONVERTER(gzip));
    GArray *members = members_new();
    for (const char *at = g_bytes_get_data(tar, NULL); *at;) {
        struct tar_member m;
        memcpy(&m.header, at, TAR_BLOCK);
        size_t size = g_ascii_strtoull(m.header.size, NULL, 8);
        m.contents = g_bytes_new(at + TAR_BLOCK, size);
        g_array_append_val(members, m);
        at += TAR_BLOCK + size + tar_padding(size);
    }
    return members;
}

static void member_fill(struct tar_member *m, GBytes *contents)
{
    g_bytes_unref(m->contents);
    m->contents = contents;
    g_snprintf(m->header.size, sizeof m->header.size, "%011zo", g_bytes_get_size(contents));
}

static GString *members_format(const GArray *members)
{
    static const char zeros[TAR_BLOCK];
    GString *tar = g_string_new(NULL);
    for (guint i = 0; i < members->len; i++) {
        struct tar_member m = g_array_index(members, struct tar_member, i);
        size_t size = g_bytes_get_size(m.contents);
        g_snprintf(m.header.checksum, sizeof m.header.checksum, "%06o", tar_checksum(m.header));
        g_string_append_len(tar, (const char *)&m.header, TAR_BLOCK);
        g_string_append_len(tar, g_bytes_get_data(m.contents, NULL) ?: "", (gssize)size);
        g_string_append_len(tar, zeros, (gssize)tar_padding(size));
    }
    return g_string_append_len(tar, zeros, TAR_BLOCK);
}

/* A path from the root is put beside the home, so that a write to it would be harmless and seen. */
static void set_path(char *field, size_t size, const char *home_folder, struct feed *f)
{
    g_autofree char *path = feed_line(f);
    g_autofree char *beside = g_path_get_dirname(home_folder);
    g_snprintf(field, size, "%s%s", *path == '/' ? beside : "", path);
}

static struct tar_member member_invent(const char *home_folder, struct feed *f)
{
    struct tar_member m = {.header = {.mode = "0000600", .kind = (char)feed_number(f, 128)}};
    set_path(m.header.name, sizeof m.header.name, home_folder, f);
    set_path(m.header.target, sizeof m.header.target, home_folder, f);
    char *text = feed_line(f);
    member_fill(&m, g_bytes_new_take(text, strlen(text)));
    return m;
}

static GString *changed_tar(const GArray *honest, const char *home_folder, struct feed *f)
{
    g_autoptr(GArray) members = members_new();
    g_array_append_vals(members, honest->data, honest->len);
    for (guint i = 0; i < members->len; i++)
        g_bytes_ref(g_array_index(members, struct tar_member, i).contents);

    enum way way = CHANGE_CONTENTS;
    for (int i = 0; i < MOST_CHANGES && way != DAMAGE_TAR && f->at < f->end; i++) {
        guint index = feed_number(f, members->len);
        struct tar_member *m = &g_array_index(members, struct tar_member, index);
        way = feed_number(f, WAYS);
        if (way == CHANGE_CONTENTS) {
            member_fill(m, file_changed(m->contents, f));
        } else if (way == CHANGE_HEADER) {
            guint at = feed_number(f, TAR_BLOCK);
            ((guint8 *)&m->header)[at] = (guint8)feed_number(f, G_MAXUINT8 + 1);
        } else if (way == LEAVE_OUT) {
            g_array_remove_index(members, index);
        } else if (way == ADD_MEMBER) {
            struct tar_member added = member_invent(home_folder, f);
            g_array_insert_val(members, index + 1, added);
        }
    }
    GString *tar = members_format(members);
    if (way == DAMAGE_TAR)
        bytes_splice(tar, f);
    return tar;
}

static bool wants_all(G_GNUC_UNUSED const char *name, G_GNUC_UNUSED const void *data)
{
    return true;
}

/* Returns whether all of it was restored. */
static bool restore_changed(const struct saved_home *saved, struct feed f)
{
    enum scene scene = feed_number(&f, SCENES);
    g_autofree char *folder = enclosure_new();
    g_autoptr(GBytes) tar = g_string_free_to_bytes(changed_tar(saved->members, folder, &f));
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
    g_autoptr(GBytes) file = convert(tar, G_CONVERTER(gzip));
    g_assert_true(file_replace(saved->changed, g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                               FILE_PRIVATE, NULL));

    g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
    struct tar_unpacking all = {folder, wants_all, NULL, left_out};
    g_assert_true(scene == INTO_NEW_FOLDER || tar_unpack(saved->honest, &all, NULL));

    struct restore_order order = {folder, saved->changed, scene == ONE_MATCH ? RUNNING_MATCH : NULL,
                                  saved->office->now, left_out};
    g_autoptr(GError) error = NULL;
    bool is_restored = restore_backup(&order, &error);
    if (is_restored)
        g_assert_true(!error && home_exists(folder) && !restore_is_unfinished(folder));
    else if (g_str_has_suffix(error->message, "nothing is restored"))
        g_assert_true(file_exists(folder) == (scene != INTO_NEW_FOLDER));
    enclosure_remove(folder);
    return is_restored && left_out->len == 0;
}

/* One match is over, and another waits for orders with its reports in the outbox. */
static office *office_to_save(void)
{
    office *o = scratch_office_with_demo("tabletop", (const char *[]){"turns=1", NULL});
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    g_ptr_array_add(players, player_parse("ada <ada@example.org>", NULL));
    struct founding plan = {.name = RUNNING_MATCH,
                            .game = "gavel",
                            .players = players,
                            .bots = (const char *[]){"bob", "cyd", NULL}};
    g_autoptr(step) s = founding_make(o, &plan, NULL, NULL);
    g_autofree char *sent = home_path(o->home, "sent");
    g_assert_true(s && tree_remove(sent, NULL));
    return o;
}

static void add_seeds(GPtrArray *seeds, const GArray *members)
{
    static const char *const added[] = {
        "0../../../../out\n\ntext\n",         "0/out\n\ntext\n",
        "1copy\n../../../../out\n\n",         "1copy\nturnpost.conf\n\n",
        "2public\n../../../..\n\n",           "Lname\n\n../../../../out\n",
        "xname\n\n24 path=../../../../out\n", "5hooks/\n\n\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(added); i++)
        seed_add(seeds, "%c%c%c%s", i % SCENES, 1, ADD_MEMBER, added[i]);
    for (guint i = 0; i < members->len; i++)
        if (g_str_has_suffix(g_array_index(members, struct tar_member, i).header.name, ".json"))
            seed_add(seeds, "%c%c%c%c%c%c", i % SCENES, i, CHANGE_CONTENTS, 0, i, 0);
    seeds_add_noise(seeds, 8);
}

static void *prepare_restore(GPtrArray *seeds)
{
    g_autofree char *honest = enclosure_new();
    struct saved_home *saved = g_new(struct saved_home, 1);
    saved->office = office_to_save();
    saved->honest = home_path(saved->office->home, "honest.tar.gz");
    saved->changed = home_path(saved->office->home, "changed.tar.gz");

    /* A backup is refused a place in the home, so it is moved there afterwards. */
    g_assert_true(backup_write(saved->office, honest, NULL) == 2 &&
                  file_move(honest, saved->honest, NULL));
    enclosure_remove(honest);
    saved->members = members_read(saved->honest);
    add_seeds(seeds, saved->members);

    /* If even an unchanged backup were refused, no change would get past the first check. */
    for (int scene = 0; scene < SCENES; scene++) {
        const guint8 input[] = {(guint8)scene};
        g_assert_true(restore_changed(saved, (struct feed){input, input + 1}));
    }
    return saved;
}

static void take_backup(void *saved, GBytes *input)
{
    if (enclosure_holds(input))
        restore_changed(saved, feed_of(input));
}

static void release_saved_home(void *prepared)
{
    struct saved_home *saved = prepared;
    scratch_office_release(saved->office);
    g_array_unref(saved->members);
    g_free(saved->honest);
    g_free(saved->changed);
    g_free(saved);
}

const struct target restore_target = {"restore", prepare_restore, take_backup, release_saved_home,
                                      4};
