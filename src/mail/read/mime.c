#include "mail/read/mime.h"

enum {
    CHUNK_SIZE = 16 * 1024,
};

void mime_free(mime_part *part)
{
    g_array_unref(part->fields);
    g_object_unref(part->type);
    g_free(part->filename);
    g_ptr_array_unref(part->children);
    g_free(part);
}

GPtrArray *mime_headers(const mime_part *part, const char *name)
{
    GPtrArray *values = g_ptr_array_new();
    for (guint i = 0; i < part->fields->len; i++) {
        const struct mime_field *field = &g_array_index(part->fields, struct mime_field, i);
        if (g_ascii_strcasecmp(field->name, name) == 0)
            g_ptr_array_add(values, field->value);
    }
    return values;
}

const char *mime_header(const mime_part *part, const char *name)
{
    g_autoptr(GPtrArray) values = mime_headers(part, name);
    return values->len > 0 ? values->pdata[0] : "";
}

bool mime_is(const mime_part *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(part->type, type, subtype);
}

bool mime_has_parameter(const mime_part *part, const char *name, const char *value)
{
    const char *found = g_mime_content_type_get_parameter(part->type, name);
    return found && g_ascii_strcasecmp(found, value) == 0;
}

const mime_part *mime_find(const mime_part *part, const char *type, const char *subtype)
{
    const mime_part *found = mime_is(part, type, subtype) ? part : NULL;
    for (guint i = 0; !found && i < part->children->len; i++)
        found = mime_find(part->children->pdata[i], type, subtype);
    return found;
}

GBytes *mime_content(const mime_part *part, size_t enough)
{
    GMimeEncoding decoder;
    const char *encoding = mime_header(part, "Content-Transfer-Encoding");
    g_mime_encoding_init_decode(&decoder, g_mime_content_encoding_from_string(encoding));

    GString *content = g_string_new(NULL);
    for (size_t done = 0; done < part->body_size && content->len <= enough; done += CHUNK_SIZE) {
        size_t size = MIN(CHUNK_SIZE, part->body_size - done);
        size_t length = content->len;
        g_string_set_size(content, length + g_mime_encoding_outlen(&decoder, size));
        length += g_mime_encoding_step(&decoder, part->body + done, size, content->str + length);
        g_string_truncate(content, length);
    }
    return g_string_free_to_bytes(content);
}
