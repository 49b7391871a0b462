#include "engine/page.h"

#include "base/ensure.h"

#define FORMAT_INTO(text, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *text = g_strdup_vprintf(format, arguments);                                   \
    va_end(arguments)

/* The list under `key` in the last block, or NULL if that block is of another kind. */
static json_object *open_list(page *p, const char *key)
{
    size_t count = json_length(p);
    return count ? json_member(json_object_array_get_idx(p, count - 1), key, json_type_array)
                 : NULL;
}

void page_heading(page *p, const char *format, ...)
{
    FORMAT_INTO(text, format);
    json_set_string(json_append_object(p), "heading", text);
}

void page_paragraph(page *p, const char *format, ...)
{
    FORMAT_INTO(text, format);
    json_set_string(json_append_object(p), "paragraph", text);
}

void page_item(page *p, const char *format, ...)
{
    FORMAT_INTO(text, format);
    json_object *items = open_list(p, "items");
    if (!items) {
        json_object *block = json_append_object(p);
        json_set_bool(block, "list", true);
        items = json_set_array(block, "items");
    }
    json_append_string(items, text);
}

void page_table(page *p, const char *columns)
{
    json_object *block = json_append_object(p);
    json_object *heads = json_set_array(block, "columns");
    json_set_array(block, "rows");
    g_auto(GStrv) titles = g_strsplit(columns, "\t", -1);
    for (char **title = titles; *title; title++) {
        json_object *head = json_append_object(heads);
        bool numeric = **title == '>';
        json_set_string(head, "title", *title + numeric);
        json_set_bool(head, "numeric", numeric);
    }
}

void page_row(page *p, const char *format, ...)
{
    FORMAT_INTO(text, format);
    json_object *rows = open_list(p, "rows");
    ensure(rows, "page_row() must follow page_table() or another row");
    json_set_bool(json_object_array_get_idx(p, json_length(p) - 1), "table", true);
    json_object *cells = json_set_array(json_append_object(rows), "cells");
    g_auto(GStrv) texts = g_strsplit(text, "\t", -1);
    for (char **cell = texts; *cell; cell++)
        json_append_string(cells, *cell);
}
