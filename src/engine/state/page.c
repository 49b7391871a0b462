#include "engine/page.h"

#include "base/ensure.h"
#include "engine/state/rules.h"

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

/* A mark is a block of its own until page_describe() hands it on to those that follow. */
static json_object *add_mark(page *p)
{
    json_object *mark = json_object_new_object();
    json_set(json_append_object(p), "mark", mark);
    return mark;
}

void page_begin_board(page *p)
{
    add_mark(p);
}

void page_begin_reference(page *p)
{
    json_set_bool(add_mark(p), "reference", true);
}

void page_begin_beside(page *p, const struct question *const *questions)
{
    json_object *names = json_set_array(add_mark(p), "beside");
    for (; *questions; questions++)
        json_append_string(names, (*questions)->name);
}

static void apply_mark(json_object *block, json_object *mark)
{
    json_object_object_foreach (mark, key, value)
        json_set(block, key, json_object_get(value));
}

page *page_describe(const view *v)
{
    g_autoptr(json_object) written = json_object_new_array();
    v->rules->game->describe(v, written);
    page *blocks = json_object_new_array();
    json_object *mark = NULL;
    for (size_t i = 0; i < json_length(written); i++) {
        json_object *block = json_object_array_get_idx(written, i);
        if (json_member(block, "mark", json_type_object)) {
            mark = json_member(block, "mark", json_type_object);
            continue;
        }
        if (mark)
            apply_mark(block, mark);
        json_object_array_add(blocks, json_object_get(block));
    }
    return blocks;
}
