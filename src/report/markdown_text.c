/* The plain part of a mail. cmark's own plain writer wraps inside orders and aligns no tables. */
#include "report/markdown.h"

#include <string.h>

#include "report/flow.h"
#include "report/grid.h"
#include "report/markdown_tree.h"

#define CODE_INDENT "    "
#define QUOTE_MARK "> "

enum {
    PROSE_WIDTH = 72,
    TABLE_WIDTH = 76,
    DEEPEST_MARGIN = 40, /* what nests further is run together, which bounds the recursion */
};

static void write_block(GString *out, cmark_node *block, int margin);

static void add_destination(GString *flow, cmark_node *link)
{
    const char *url = cmark_node_get_url(link);
    if (!*url || *url == '#' || markdown_url_starts(link, "mailto:"))
        return;
    if (g_str_has_suffix(flow->str, url) &&
        g_strcmp0(cmark_node_get_literal(cmark_node_first_child(link)), url) == 0)
        g_string_truncate(flow, flow->len - strlen(url));
    else
        flow_add_prose(flow, " ");
    g_autofree char *bracketed = g_strdup_printf("<%s>", url);
    flow_add_whole(flow, bracketed);
}

static bool is_code(cmark_node *node)
{
    return node && cmark_node_get_type(node) == CMARK_NODE_CODE;
}

/*
 * Code within a sentence keeps its backticks, to set it off from the words around it. Code that
 * starts a line is an order for the player to copy, so it gets none. Nor does any code in a table's
 * cell that starts with code.
 */
static void add_code(GString *flow, cmark_node *block, const char *code)
{
    bool bare = flow_width(flow->str, PROSE_WIDTH) == 0 ||
                (markdown_node_is(block, "table_cell") && is_code(cmark_node_first_child(block)));
    g_autofree char *marked = bare ? g_strdup(code) : g_strconcat("`", code, "`", NULL);
    flow_add_whole(flow, marked);
}

static char *flow_of(cmark_node *parent)
{
    GString *flow = g_string_new(NULL);
    g_autoptr(cmark_iter) walk = cmark_iter_new(parent);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        bool is_leaving = cmark_iter_get_event_type(walk) == CMARK_EVENT_EXIT;
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
        case CMARK_NODE_CODE_BLOCK:
            flow_add_prose(flow, cmark_node_get_literal(node));
            break;
        case CMARK_NODE_CODE:
            add_code(flow, parent, cmark_node_get_literal(node));
            break;
        case CMARK_NODE_SOFTBREAK:
        case CMARK_NODE_PARAGRAPH:
            flow_add_prose(flow, " ");
            break;
        case CMARK_NODE_LINEBREAK:
            g_string_append_c(flow, '\n');
            break;
        case CMARK_NODE_IMAGE:
            cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
            break;
        case CMARK_NODE_LINK:
            if (is_leaving)
                add_destination(flow, node);
            break;
        default:
            break;
        }
    }
    return g_string_free(flow, FALSE);
}

/* Returns the width of what it wrote. */
static int write_paragraph(GString *out, cmark_node *block, int margin)
{
    g_autofree char *flow = flow_of(block);
    return flow_write(out, flow, PROSE_WIDTH - margin);
}

static void write_rule(GString *out, char c, int width)
{
    flow_repeat(out, c, width);
    if (width > 0)
        g_string_append_c(out, '\n');
}

static void write_heading(GString *out, cmark_node *heading, int margin)
{
    static const char underlines[] = "=-~~~~";
    int width = write_paragraph(out, heading, margin);
    write_rule(out, underlines[cmark_node_get_heading_level(heading) - 1], width);
}

/* Puts `first` before the first line and `rest` before the others, leaving no trailing spaces. */
static void write_indented(GString *out, const char *text, const char *first, const char *rest)
{
    for (const char *prefix = first; *text; prefix = rest) {
        size_t length = strcspn(text, "\n");
        g_string_append_len(out, prefix, (gssize)(length ? strlen(prefix) : strcspn(prefix, " ")));
        g_string_append_len(out, text, (gssize)length);
        g_string_append_c(out, '\n');
        text += length + (text[length] == '\n');
    }
}

static char *text_of_blocks(cmark_node *parent, int margin, bool is_tight)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GString) part = g_string_new(NULL);
    FOR_EACH_CHILD (block, parent) {
        write_block(g_string_truncate(part, 0), block, margin);
        if (text->len > 0 && part->len > 0 && !is_tight)
            g_string_append_c(text, '\n');
        g_string_append(text, part->str);
    }
    return g_string_free(text, FALSE);
}

static void write_quote(GString *out, cmark_node *quote, int margin)
{
    g_autofree char *text = text_of_blocks(quote, margin + (int)strlen(QUOTE_MARK), false);
    write_indented(out, text, QUOTE_MARK, QUOTE_MARK);
}

static void write_list(GString *out, cmark_node *list, int margin)
{
    bool is_numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    bool is_tight = cmark_node_get_list_tight(list);
    int number = cmark_node_get_list_start(list);
    FOR_EACH_CHILD (item, list) {
        g_autofree char *marker = is_numbered ? g_strdup_printf("%d. ", number++) : g_strdup("- ");
        g_autofree char *hanging = g_strnfill(strlen(marker), ' ');
        g_autofree char *text = text_of_blocks(item, margin + (int)strlen(marker), is_tight);
        if (!is_tight && cmark_node_previous(item))
            g_string_append_c(out, '\n');
        write_indented(out, *text ? text : "\n", marker, hanging);
    }
}

static void write_table(GString *out, cmark_node *table, int margin)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    struct grid grid = {.cells = cells, .alignments = markdown_alignments(table)};
    FOR_EACH_CHILD (row, table) {
        FOR_EACH_CHILD (cell, row)
            g_ptr_array_add(cells, flow_of(cell));
        if (grid.columns == 0)
            grid.columns = cells->len;
    }
    grid_write(out, &grid, TABLE_WIDTH - margin);
}

static void write_block(GString *out, cmark_node *block, int margin)
{
    switch (margin > DEEPEST_MARGIN ? CMARK_NODE_PARAGRAPH : cmark_node_get_type(block)) {
    case CMARK_NODE_HEADING:
        write_heading(out, block, margin);
        break;
    case CMARK_NODE_CODE_BLOCK:
        write_indented(out, cmark_node_get_literal(block), CODE_INDENT, CODE_INDENT);
        break;
    case CMARK_NODE_BLOCK_QUOTE:
        write_quote(out, block, margin);
        break;
    case CMARK_NODE_LIST:
        write_list(out, block, margin);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        write_rule(out, '-', PROSE_WIDTH - margin);
        break;
    default:
        if (markdown_node_is(block, "table"))
            write_table(out, block, margin);
        else
            write_paragraph(out, block, margin);
    }
}

char *markdown_to_text_and_html(const char *markdown, char **html)
{
    g_autoptr(cmark_node) document = markdown_parse(markdown);
    *html = markdown_tree_to_html(document);
    return text_of_blocks(document, 0, false);
}

char *markdown_to_text(const char *markdown)
{
    g_autoptr(cmark_node) document = markdown_parse(markdown);
    return text_of_blocks(document, 0, false);
}
