#include <errno.h>
#include <gio/gio.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/tar.h"
#include "base/tar_header.h"
#include "base/tree.h"

#define GZIP_MAGIC "\x1f\x8b"
#define OCTAL_DIGITS "01234567"

typedef struct reader {
    const char *path;
    const struct tar_unpacking *how;
    GInputStream *stream;
    char *name, *target; /* of the next member, if they did not fit in its header */
} reader;

static void reader_clear(reader *r)
{
    g_clear_object(&r->stream);
    g_free(r->name);
    g_free(r->target);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(reader, reader_clear)

static bool damaged(const reader *r, GError **error)
{
    return fail(error, EX_DATAERR, "%s is cut short or damaged", r->path);
}

static bool take(reader *r, void *data, size_t size, GError **error)
{
    size_t got = 0;
    return (g_input_stream_read_all(r->stream, data, size, &got, NULL, NULL) && got == size) ||
           damaged(r, error);
}

/* The text grows only as it is read, so a false size cannot use up the memory. */
static GString *take_contents(reader *r, size_t size, GError **error)
{
    g_autoptr(GString) contents = g_string_new(NULL);
    char chunk[TAR_CHUNK];
    while (contents->len < size) {
        size_t count = MIN(sizeof chunk, size - contents->len);
        if (!take(r, chunk, count, error))
            return NULL;
        g_string_append_len(contents, chunk, (gssize)count);
    }
    return take(r, chunk, tar_padding(size), error) ? g_steal_pointer(&contents) : NULL;
}

/* Only at its very end does gzip check what it has given. */
static bool take_rest(reader *r, GError **error)
{
    char chunk[TAR_CHUNK];
    gssize got = 1;
    while (got > 0)
        got = g_input_stream_read(r->stream, chunk, sizeof chunk, NULL, NULL);
    return got == 0 || damaged(r, error);
}

/* -1 if the field holds none. */
static gint64 number_in(const char *field, size_t size)
{
    g_autofree char *text = g_strstrip(g_strndup(field, size));
    return *text && !text[strspn(text, OCTAL_DIGITS)] ? g_ascii_strtoll(text, NULL, 8) : -1;
}
#define NUMBER_IN(field) number_in(field, sizeof(field))

static void keep(char **place, const char *text, size_t length)
{
    g_free(*place);
    *place = g_strndup(text, length);
}

/* Each line of an extended header is "LENGTH KEY=VALUE". */
static void read_extended(reader *r, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *key = *line + strspn(*line, G_CSET_DIGITS);
        if (g_str_has_prefix(key, " path="))
            keep(&r->name, strchr(key, '=') + 1, strlen(key));
        if (g_str_has_prefix(key, " linkpath="))
            keep(&r->target, strchr(key, '=') + 1, strlen(key));
    }
}

static char *name_in(const struct tar_header *header)
{
    bool has_prefix = memcmp(header->magic, "ustar", sizeof "ustar") == 0 && *header->prefix;
    return g_strdup_printf("%.*s%s%.*s", has_prefix ? (int)sizeof header->prefix : 0,
                           header->prefix, has_prefix ? "/" : "", (int)sizeof header->name,
                           header->name);
}

/* The name without "./" before it or "/" after it. The folder itself has the empty name. */
static char *safe_name(const reader *r, const char *given, GError **error)
{
    if (g_str_equal(given, ".") || g_str_equal(given, "./"))
        return g_strdup("");
    const char *start = g_str_has_prefix(given, "./") ? given + strlen("./") : given;
    g_autofree char *name = g_strndup(start, strlen(start) - g_str_has_suffix(start, "/"));
    if (tree_path_is_safe(name))
        return g_steal_pointer(&name);
    g_autofree char *shown = g_strescape(given, NULL);
    error_set(error, EX_DATAERR, "%s holds \"%s\", which is no plain path within a folder", r->path,
              shown);
    return NULL;
}

static bool write_member(const reader *r, const struct tar_header *header, const char *name,
                         const void *data, size_t size, GError **error)
{
    g_autofree char *path = path_join(r->how->folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    mode_t mode = (mode_t)NUMBER_IN(header->mode) & FOLDER_PUBLIC;
    bool is_folder = header->kind == TAR_FOLDER;
    if (g_mkdir_with_parents(parent, FOLDER_PRIVATE) != 0 ||
        (is_folder && g_mkdir_with_parents(path, (int)mode | FOLDER_PRIVATE) != 0))
        return errno == ENOTDIR ? damaged(r, error) : fail_errno(error, "cannot make %s", path);
    if (!is_folder && !file_write_ahead(path, data, size, mode | FILE_PRIVATE, error))
        return false;
    file_set_time(path, MAX(NUMBER_IN(header->time), 0) * G_USEC_PER_SEC);
    return true;
}

/* A second name for an earlier member becomes a copy of it. */
static bool write_link(const reader *r, const struct tar_header *header, const char *name,
                       const char *given, GError **error)
{
    g_autofree char *target = safe_name(r, given, error);
    g_autofree char *path = target ? path_join(r->how->folder, target) : NULL;
    if (path && file_is_gone(path)) {
        g_ptr_array_add(r->how->left_out, g_strescape(name, NULL));
        return true;
    }
    g_autoptr(GBytes) contents = path ? file_read(path, error) : NULL;
    return contents && write_member(r, header, name, g_bytes_get_data(contents, NULL),
                                    g_bytes_get_size(contents), error);
}

static bool unpack_member(reader *r, const struct tar_header *header, const GString *contents,
                          GError **error)
{
    g_autofree char *given = r->name ? g_steal_pointer(&r->name) : name_in(header);
    g_autofree char *target =
        r->target ? g_steal_pointer(&r->target) : g_strndup(header->target, sizeof header->target);
    g_autofree char *name = safe_name(r, given, error);
    if (!name || !*name || !r->how->wants(name, r->how->data))
        return name;
    if (header->kind == TAR_HARD_LINK)
        return write_link(r, header, name, target, error);
    if (header->kind == TAR_FILE || header->kind == '\0' || header->kind == TAR_FOLDER)
        return write_member(r, header, name, contents->str, contents->len, error);
    g_ptr_array_add(r->how->left_out, g_strescape(name, NULL));
    return true;
}

static bool read_member(reader *r, const struct tar_header *header, GError **error)
{
    if (NUMBER_IN(header->checksum) != tar_checksum(*header) || NUMBER_IN(header->size) < 0)
        return damaged(r, error);
    g_autoptr(GString) contents = take_contents(r, (size_t)NUMBER_IN(header->size), error);
    if (!contents)
        return false;
    if (header->kind == TAR_LONG_NAME)
        keep(&r->name, contents->str, contents->len);
    else if (header->kind == TAR_LONG_TARGET)
        keep(&r->target, contents->str, contents->len);
    else if (header->kind == TAR_EXTENDED)
        read_extended(r, contents->str);
    else if (header->kind != TAR_GLOBAL)
        return unpack_member(r, header, contents, error);
    return true;
}

static GInputStream *open_stream(const char *path, GError **error)
{
    g_autoptr(GBytes) magic = g_bytes_new_static(GZIP_MAGIC, strlen(GZIP_MAGIC));
    g_autoptr(GBytes) start = file_read_start(path, strlen(GZIP_MAGIC), error);
    if (!start)
        return NULL;
    g_autoptr(GMappedFile) file =
        g_bytes_equal(start, magic) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file) {
        error_set(error, EX_DATAERR, "%s is not a .tar.gz file", path);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    return g_converter_input_stream_new(packed, G_CONVERTER(gzip));
}

bool tar_unpack(const char *path, const struct tar_unpacking *how, GError **error)
{
    static const struct tar_header last;
    g_auto(reader) r = {.path = path, .how = how, .stream = open_stream(path, error)};
    struct tar_header header;
    while (r.stream && take(&r, &header, sizeof header, error)) {
        if (memcmp(&header, &last, sizeof last) == 0)
            return take_rest(&r, error);
        if (!read_member(&r, &header, error))
            return false;
    }
    return false;
}
