#include "base/zlib.h"

#include <gio/gio.h>

enum {
    CHUNK = 64 * 1024,
    FASTEST = 1,
};

/* Runs the data through the converter, and frees the converter. NULL if that fails. */
static GString *convert(GConverter *converter, const char *data, size_t size, size_t most)
{
    g_autoptr(GString) out = g_string_new(NULL);
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && out->len < most) {
        size_t before = out->len;
        size_t read = 0;
        size_t written = 0;
        g_string_set_size(out, before + CHUNK);
        result = g_converter_convert(converter, data, size, out->str + before, CHUNK,
                                     G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
        g_string_truncate(out, before + written);
        data += read;
        size -= read;
    }
    g_object_unref(converter);
    return result == G_CONVERTER_FINISHED ? g_steal_pointer(&out) : NULL;
}

GString *zlib_pack(const char *data, size_t size)
{
    return convert(G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, FASTEST)), data,
                   size, G_MAXSIZE);
}

GString *zlib_unpack(GBytes *packed, size_t most)
{
    return convert(G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB)),
                   g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), most);
}
