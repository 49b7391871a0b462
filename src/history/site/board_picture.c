#include "history/site/board_picture.h"

#include <stdbool.h>
#include <string.h>

#include "base/text.h"
#include "report/markdown.h"

/* With no brackets or colons, a value can name no URL. */
#define VALUE_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " #.,%-"

enum {
    WIDEST = 10000,
    USUAL_RUN = 12, /* shapes */
};

static const char *const shape_names[] = {"rect", "circle", "path", "text", NULL};
static const char *const paint_attributes[] = {
    "fill",        "stroke",      "stroke-width", "stroke-dasharray", "stroke-linejoin",
    "paint-order", "font-family", "font-size",    "font-weight",      "text-anchor",
    NULL};
static const char *const place_attributes[] = {"x",  "y",  "width", "height", "rx",
                                               "cx", "cy", "r",     "d",      NULL};

struct reading {
    board_picture *picture;
    GString *shape; /* that is being read, or NULL */
    int depth;
};

static void copy_attributes(GString *out, const char **names, const char **values,
                            const char *const *allowed)
{
    for (; *names; names++, values++) {
        g_autofree char *start = g_strconcat(" ", *names, "=", NULL);
        if (g_strv_contains(allowed, *names) && !(*values)[strspn(*values, VALUE_LETTERS)] &&
            !strstr(out->str, start))
            g_string_append_printf(out, "%s\"%s\"", start, *values);
    }
}

static void read_root(board_picture *p, const char **names, const char **values)
{
    copy_attributes(p->attributes, names, values, paint_attributes);
    for (; *names; names++, values++) {
        if (g_str_equal(*names, "width"))
            text_to_int(*values, &p->width);
        if (g_str_equal(*names, "height"))
            text_to_int(*values, &p->height);
    }
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *parser, const char *name,
                          const char **names, const char **values, void *data,
                          G_GNUC_UNUSED GError **error)
{
    struct reading *r = data;
    if (++r->depth == 1 && g_str_equal(name, "svg"))
        read_root(r->picture, names, values);
    if (r->depth != 2 || !g_strv_contains(shape_names, name))
        return;
    r->shape = g_string_new("<");
    g_string_append(r->shape, name);
    copy_attributes(r->shape, names, values, place_attributes);
    copy_attributes(r->shape, names, values, paint_attributes);
    g_string_append(r->shape, g_str_equal(name, "text") ? ">" : "/>");
}

static bool is_in_label(const struct reading *r)
{
    return r->depth == 2 && r->shape && g_str_has_prefix(r->shape->str, "<text");
}

static void take_text(G_GNUC_UNUSED GMarkupParseContext *parser, const char *text, gsize length,
                      void *data, G_GNUC_UNUSED GError **error)
{
    struct reading *r = data;
    if (!is_in_label(r))
        return;
    g_autofree char *whole = g_strndup(text, length);
    g_autofree char *tidy = text_tidy(whole);
    html_escape(r->shape, tidy);
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *parser, G_GNUC_UNUSED const char *name,
                        void *data, G_GNUC_UNUSED GError **error)
{
    struct reading *r = data;
    if (is_in_label(r))
        g_string_append(r->shape, "</text>");
    if (r->depth-- == 2 && r->shape)
        g_ptr_array_add(r->picture->shapes, g_string_free(g_steal_pointer(&r->shape), FALSE));
}

board_picture *board_picture_read(const char *svg)
{
    static const GMarkupParser events = {start_element, end_element, take_text, NULL, NULL};
    g_autoptr(board_picture) p = g_new0(board_picture, 1);
    p->attributes = g_string_new(NULL);
    p->shapes = g_ptr_array_new_with_free_func(g_free);
    struct reading r = {.picture = p};
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&events, 0, &r, NULL);
    bool is_whole = g_markup_parse_context_parse(parser, svg, -1, NULL) &&
                    g_markup_parse_context_end_parse(parser, NULL);
    if (r.shape)
        g_string_free(r.shape, TRUE);
    bool has_size = MIN(p->width, p->height) > 0 && MAX(p->width, p->height) <= WIDEST;
    return is_whole && has_size ? g_steal_pointer(&p) : NULL;
}

void board_picture_free(board_picture *p)
{
    g_string_free(p->attributes, TRUE);
    g_ptr_array_unref(p->shapes);
    g_free(p);
}

static GString *open_root(const board_picture *p)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" xml:space=\"preserve\"%s>",
                    p->width, p->height, p->width, p->height, p->attributes->str);
    return out;
}

char *board_picture_write(const board_picture *p)
{
    GString *out = open_root(p);
    for (guint i = 0; i < p->shapes->len; i++)
        g_string_append_printf(out, "\n%s", (char *)p->shapes->pdata[i]);
    g_string_append(out, "\n</svg>\n");
    return g_string_free(out, FALSE);
}

atlas atlas_new(void)
{
    return (atlas){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   g_string_new(NULL)};
}

void atlas_clear(atlas *a)
{
    g_hash_table_unref(a->numbers);
    g_string_free(a->definitions, TRUE);
}

static guint number_of_run(atlas *a, const char *run)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(a->numbers, run));
    if (number == 0) {
        number = g_hash_table_size(a->numbers) + 1;
        g_hash_table_insert(a->numbers, g_strdup(run), GUINT_TO_POINTER(number));
        g_string_append_printf(a->definitions, "<g id=\"s%u\">%s</g>\n", number, run);
    }
    return number;
}

/*
 * A run ends at a shape whose hash says so, and so one new shape changes only the run that it is
 * in.
 */
char *atlas_add(atlas *a, const board_picture *p)
{
    GString *out = open_root(p);
    g_autoptr(GString) run = g_string_new(NULL);
    for (guint i = 0; i < p->shapes->len; i++) {
        g_string_append(run, p->shapes->pdata[i]);
        if (i + 1 < p->shapes->len && g_str_hash(p->shapes->pdata[i]) % (USUAL_RUN + 1) != 0)
            continue;
        g_string_append_printf(out, "<use href=\"#s%u\"/>", number_of_run(a, run->str));
        g_string_truncate(run, 0);
    }
    g_string_append(out, "</svg>");
    return g_string_free(out, FALSE);
}
