#include "report/markdown_tree.h"

#include <cmark-gfm-core-extensions.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_parser, cmark_parser_free)

static bool is_comment(const char *html)
{
    const char *end = strstr(html, "-->");
    if (!end || !g_str_has_prefix(html + strspn(html, " "), "<!--"))
        return false;
    end += strlen("-->");
    return end[strspn(end, " \n")] == '\0';
}

/* In a template, "<seat>" is far more likely a placeholder than a tag, so it is shown. */
static void disarm(cmark_node *html, cmark_node_type harmless)
{
    const char *literal = cmark_node_get_literal(html);
    if (!is_comment(literal)) {
        cmark_node *shown = cmark_node_new(harmless);
        cmark_node_set_literal(shown, literal);
        cmark_node_insert_before(html, shown);
    }
    cmark_node_free(html);
}

cmark_node *markdown_parse(const char *markdown)
{
    cmark_gfm_core_extensions_ensure_registered();
    g_autofree char *valid = g_utf8_make_valid(markdown, -1);
    g_autoptr(cmark_parser) parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, valid, strlen(valid));
    cmark_node *document = cmark_parser_finish(parser);

    g_autoptr(cmark_iter) walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE)
            disarm(node, CMARK_NODE_TEXT);
        else if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK)
            disarm(node, CMARK_NODE_CODE_BLOCK);
    }
    return document;
}

bool markdown_node_is(cmark_node *node, const char *type)
{
    return g_str_equal(cmark_node_get_type_string(node), type);
}

const guint8 *markdown_alignments(cmark_node *table)
{
    return cmark_gfm_extensions_get_table_alignments(table);
}

bool markdown_row_is_empty(cmark_node *row)
{
    FOR_EACH_CHILD (cell, row)
        if (cmark_node_first_child(cell))
            return false;
    return true;
}

bool markdown_url_starts(cmark_node *node, const char *prefix)
{
    return g_ascii_strncasecmp(cmark_node_get_url(node), prefix, strlen(prefix)) == 0;
}
