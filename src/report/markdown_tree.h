/*
 * cmark's tree, as the text and HTML writers both want it.
 * The caller frees the tree and the HTML.
 */
#pragma once

#include <cmark-gfm.h>
#include <glib.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_iter, cmark_iter_free)

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (cmark_node *child = cmark_node_first_child(parent); child; child = cmark_node_next(child))

/* The tree holds no raw HTML: comments are gone, and the rest has become text or a code block. */
cmark_node *markdown_parse(const char *markdown);

char *markdown_tree_to_html(cmark_node *document);

/* An extension's nodes have no constant types, only names: "table", "table_header" and so on. */
bool markdown_node_is(cmark_node *node, const char *type);

/* Each column's alignment in a table: 'l', 'c', 'r', or 0 for none. */
const guint8 *markdown_alignments(cmark_node *table);

bool markdown_row_is_empty(cmark_node *row);

/* Whether a link or an image leads to a URL that starts like this, in any case. */
bool markdown_url_starts(cmark_node *node, const char *prefix);
