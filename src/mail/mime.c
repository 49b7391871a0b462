#include "mail/mime.h"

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

GBytes *mime_content(const mime_part *part)
{
    GMimeContentEncoding encoding =
        g_mime_content_encoding_from_string(mime_header(part, "Content-Transfer-Encoding"));
    g_autoptr(GMimeStream) body = g_mime_stream_mem_new_with_buffer(part->body, part->body_size);
    g_autoptr(GMimeDataWrapper) wrapper = g_mime_data_wrapper_new_with_stream(body, encoding);

    GByteArray *content = g_byte_array_new();
    g_autoptr(GMimeStream) sink = g_mime_stream_mem_new_with_byte_array(content);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(sink), FALSE);
    g_mime_data_wrapper_write_to_stream(wrapper, sink);
    return g_byte_array_free_to_bytes(content);
}
