#include "base/zlib.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK = 64 * 1024,
};

static GString *pack_at(int level, const char *data, size_t size)
{
    uLongf length = compressBound(size);
    GString *out = g_string_set_size(g_string_sized_new(length), length);
    if (compress2((Bytef *)out->str, &length, (const Bytef *)data, size, level) != Z_OK)
        g_error("zlib is out of memory");
    return g_string_truncate(out, length);
}

GString *zlib_pack(const char *data, size_t size)
{
    return pack_at(Z_BEST_SPEED, data, size);
}

GString *zlib_wrap(const char *data, size_t size)
{
    return pack_at(Z_NO_COMPRESSION, data, size);
}

GString *zlib_unpack(GBytes *packed, size_t most)
{
    g_autoptr(GString) out = g_string_new(NULL);
    z_stream stream = {.next_in = g_bytes_get_data(packed, NULL),
                       .avail_in = (uInt)MIN(g_bytes_get_size(packed), G_MAXUINT)};
    int result = inflateInit(&stream);
    while (result == Z_OK && stream.total_out <= most) {
        g_string_set_size(out, stream.total_out + CHUNK);
        stream.next_out = (Bytef *)out->str + stream.total_out;
        stream.avail_out = CHUNK;
        result = inflate(&stream, Z_NO_FLUSH);
    }
    g_string_truncate(out, stream.total_out);
    inflateEnd(&stream);
    return result == Z_STREAM_END && out->len <= most ? g_steal_pointer(&out) : NULL;
}

guint32 zlib_checksum(GBytes *data)
{
    return (guint32)crc32_z(0, g_bytes_get_data(data, NULL), g_bytes_get_size(data));
}
