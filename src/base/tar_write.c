#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/tar.h"
#include "base/tar_header.h"

#define GNU_MAGIC "ustar  "
#define LARGEST_NUMBER G_GINT64_CONSTANT(077777777777)

enum {
    FASTEST = 1,
};

struct tar_writer {
    char *path;
    char *draft; /* NULL once it is in place */
    FILE *file;
    GConverter *gzip;
};

static const char zeros[2 * TAR_BLOCK];

tar_writer *tar_create(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *draft = g_strdup_printf("%s/.%s.draft", folder, name);

    /* The folder may be shared, so a draft that is there already is never written through. */
    unlink(draft);
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_PRIVATE);
    FILE *file = fd >= 0 ? fdopen(fd, "w") : NULL;
    if (!file) {
        error_set(error, errno == ENOSPC ? EX_TEMPFAIL : EX_CANTCREAT, "cannot create %s: %s", path,
                  g_strerror(errno));
        return NULL;
    }
    tar_writer *w = g_new(tar_writer, 1);
    *w = (tar_writer){g_strdup(path), g_steal_pointer(&draft), file,
                      G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, FASTEST))};
    return w;
}

void tar_writer_free(tar_writer *w)
{
    fclose(w->file);
    if (w->draft)
        unlink(w->draft);
    g_object_unref(w->gzip);
    g_free(w->draft);
    g_free(w->path);
    g_free(w);
}

static bool put(tar_writer *w, const char *data, size_t size, bool is_last, GError **error)
{
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (is_last ? result != G_CONVERTER_FINISHED : size > 0) {
        char packed[TAR_CHUNK];
        size_t read = 0;
        size_t written = 0;
        result = g_converter_convert(w->gzip, data, size, packed, sizeof packed,
                                     is_last ? G_CONVERTER_INPUT_AT_END : G_CONVERTER_NO_FLAGS,
                                     &read, &written, NULL);
        if (result == G_CONVERTER_ERROR)
            return fail(error, EX_SOFTWARE, "cannot compress %s", w->path);
        if (fwrite(packed, 1, written, w->file) != written)
            return fail_errno(error, "cannot write %s", w->path);
        data += read;
        size -= read;
    }
    return true;
}

#define SET_NUMBER(field, number)                                                                  \
    g_snprintf(field, sizeof(field), "%0*" G_GINT64_MODIFIER "o", (int)sizeof(field) - 1,          \
               (guint64)(number))

static bool put_member(tar_writer *w, const char *name, enum tar_kind kind,
                       const struct stat *status, const char *data, size_t size, GError **error)
{
    struct tar_header header = {.kind = (char)kind, .magic = GNU_MAGIC};
    if (strlen(name) >= sizeof header.name &&
        !put_member(w, "././@LongLink", TAR_LONG_NAME, status, name, strlen(name) + 1, error))
        return false;
    g_strlcpy(header.name, name, sizeof header.name);
    SET_NUMBER(header.mode, status->st_mode & FOLDER_PUBLIC);
    SET_NUMBER(header.user, 0);
    SET_NUMBER(header.group, 0);
    SET_NUMBER(header.size, size);
    SET_NUMBER(header.time, CLAMP(status->st_mtime, 0, LARGEST_NUMBER));
    SET_NUMBER(header.checksum, tar_checksum(header));
    return put(w, (const char *)&header, sizeof header, false, error) &&
           put(w, data, size, false, error) && put(w, zeros, tar_padding(size), false, error);
}

bool tar_add(tar_writer *w, const char *name, const char *path, GError **error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || fail_errno(error, "cannot look at %s", path);
    if (S_ISDIR(status.st_mode))
        return put_member(w, name, TAR_FOLDER, &status, "", 0, error);
    if (status.st_size > LARGEST_NUMBER)
        return fail(error, EX_DATAERR, "%s is over 8 GiB, which is too large to save", path);

    g_autoptr(GError) fault = NULL;
    g_autoptr(GBytes) contents = file_read(path, &fault);
    if (!contents)
        return fault->code == EX_NOINPUT || fail(error, fault->code, "%s", fault->message);
    return put_member(w, name, TAR_FILE, &status, g_bytes_get_data(contents, NULL),
                      g_bytes_get_size(contents), error);
}

bool tar_finish(tar_writer *w, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(w->path);
    if (!put(w, zeros, sizeof zeros, true, error))
        return false;
    if (fflush(w->file) != 0 || fsync(fileno(w->file)) != 0 || rename(w->draft, w->path) != 0)
        return fail_errno(error, "cannot write %s", w->path);
    g_clear_pointer(&w->draft, g_free);
    return file_sync(folder, error);
}
