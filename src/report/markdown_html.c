/*
 * The HTML part of a mail. Many clients drop <style>, so what keeps the page narrow and the links
 * tappable goes on the elements, which cmark's own writer cannot do. Nothing has a ground of its
 * own, and the grey of the lines suits a light page and a dark one alike.
 */
#include "report/markdown.h"

#include "report/markdown_tree.h"

#define LINE "1px solid #9a9ea6"

/* For programs that know no max-width, such as Outlook. Others shrink the picture to fit. */
#define PICTURE_WIDTH "640"

#define OPEN_CODE "<code style=\"white-space:pre-wrap\">"
#define OPEN_PRE "<pre style=\"white-space:pre-wrap;padding:8px 12px;border:" LINE "\">"
#define OPEN_QUOTE "<blockquote style=\"margin:1em 0;padding-left:12px;border-left:" LINE "\">\n"
#define OPEN_ROW "<tr style=\"border-bottom:" LINE "\">"
#define OPEN_TABLE                                                                                 \
    "<div style=\"overflow-x:auto;margin:1em 0\"><table cellpadding=\"5\" "                        \
    "style=\"border-collapse:collapse;overflow-wrap:normal;word-wrap:normal\">\n"
#define ORDER_STYLE                                                                                \
    " class=\"order\" style=\"display:inline-block;margin:3px 0;padding:6px 10px;"                 \
    "border:1px solid;border-radius:6px;text-decoration:none\""

struct writer {
    GString *out;
    cmark_iter *walk;
    guint column;
    bool in_buttons;
};

static bool is_markup(char c)
{
    return c == '&' || c == '<' || c == '>' || c == '"' || c == '\'';
}

void html_escape(GString *out, const char *text)
{
    for (; g_ascii_isprint(*text) && !is_markup(*text); text++) /* most texts, whole */
        g_string_append_c(out, *text);
    if (!*text)
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append(out, escaped);
}

static bool is_entering(const struct writer *w)
{
    return cmark_iter_get_event_type(w->walk) == CMARK_EVENT_ENTER;
}

static void write_tag(struct writer *w, const char *open, const char *close)
{
    g_string_append(w->out, is_entering(w) ? open : close);
}

static void write_literal(struct writer *w, cmark_node *node, const char *open, const char *close)
{
    g_string_append(w->out, open);
    html_escape(w->out, cmark_node_get_literal(node));
    g_string_append(w->out, close);
}

static void write_url(struct writer *w, const char *attribute, cmark_node *node)
{
    g_autofree char *url = g_uri_escape_string(
        cmark_node_get_url(node),
        G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%",
        FALSE);
    g_string_append_printf(w->out, " %s=\"", attribute);
    html_escape(w->out, url);
    g_string_append_c(w->out, '"');
}

/* A link that opens a mail, and whose text is code or bold, is to be tapped. */
static bool is_button(cmark_node *node)
{
    cmark_node_type first = cmark_node_get_type(cmark_node_first_child(node));
    return cmark_node_get_type(node) == CMARK_NODE_LINK && markdown_url_starts(node, "mailto:") &&
           (first == CMARK_NODE_CODE || first == CMARK_NODE_STRONG);
}

/* Such a list is set as a row that wraps, which takes far less of a phone's screen. */
static bool is_list_of_buttons(cmark_node *list)
{
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        cmark_node *paragraph = cmark_node_first_child(item);
        cmark_node *content = cmark_node_first_child(paragraph);
        if (!is_button(content) || cmark_node_next(content) || cmark_node_next(paragraph))
            return false;
    }
    return cmark_node_get_list_tight(list);
}

static void write_link(struct writer *w, cmark_node *link)
{
    bool is_mail = markdown_url_starts(link, "mailto:");
    if (!is_mail && !markdown_url_starts(link, "https://") && !markdown_url_starts(link, "http://"))
        return;
    write_tag(w, "<a", "</a>");
    if (!is_entering(w))
        return;
    write_url(w, "href", link);
    g_string_append(w->out, is_button(link) ? ORDER_STYLE ">" : ">");
}

/* A picture from outside the mail would tell its server who is reading. */
static void write_image(struct writer *w, cmark_node *image)
{
    if (!markdown_url_starts(image, "cid:"))
        return;
    g_string_append(w->out, "<img");
    write_url(w, "src", image);
    g_string_append(w->out,
                    " width=\"" PICTURE_WIDTH "\" style=\"max-width:100%;height:auto\" alt=\"");
    while (cmark_iter_next(w->walk) != CMARK_EVENT_DONE && cmark_iter_get_node(w->walk) != image) {
        const char *literal = cmark_node_get_literal(cmark_iter_get_node(w->walk));
        html_escape(w->out, literal ? literal : "");
    }
    g_string_append(w->out, "\">");
}

static void write_paragraph(struct writer *w, cmark_node *paragraph)
{
    if (cmark_node_get_list_tight(cmark_node_parent(cmark_node_parent(paragraph))))
        return;
    write_tag(w, "<p>", "</p>\n");
}

static void write_list(struct writer *w, cmark_node *list)
{
    w->in_buttons = is_entering(w) && is_list_of_buttons(list);
    if (is_list_of_buttons(list))
        write_tag(w, "<p style=\"margin:-.5em 0 1em\">", "</p>\n");
    else if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST)
        write_tag(w, "<ul>\n", "</ul>\n");
    else if (is_entering(w))
        g_string_append_printf(w->out, "<ol start=\"%d\">\n", cmark_node_get_list_start(list));
    else
        g_string_append(w->out, "</ol>\n");
}

static const char *alignment_name(guint8 alignment)
{
    if (alignment == 'c')
        return "center";
    return alignment == 'r' ? "right" : "left";
}

static void write_cell(struct writer *w, cmark_node *cell)
{
    cmark_node *row = cmark_node_parent(cell);
    const char *tag = markdown_node_is(row, "table_header") ? "th" : "td";
    const guint8 *alignments = markdown_alignments(cmark_node_parent(row));
    if (is_entering(w))
        g_string_append_printf(w->out, "<%s align=\"%s\">", tag,
                               alignment_name(alignments[w->column++]));
    else
        g_string_append_printf(w->out, "</%s>", tag);
}

static void write_table_part(struct writer *w, cmark_node *node)
{
    if (markdown_node_is(node, "table")) {
        write_tag(w, OPEN_TABLE, "</table></div>\n");
    } else if (markdown_node_is(node, "table_cell")) {
        write_cell(w, node);
    } else if (markdown_node_is(node, "table_header") && markdown_row_is_empty(node)) {
        cmark_iter_reset(w->walk, node, CMARK_EVENT_EXIT);
    } else {
        write_tag(w, OPEN_ROW, "</tr>\n");
        w->column = 0;
    }
}

static void write_node(struct writer *w, cmark_node *node)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_DOCUMENT:
        break;
    case CMARK_NODE_PARAGRAPH:
        write_paragraph(w, node);
        break;
    case CMARK_NODE_HEADING:
        g_string_append_printf(w->out, is_entering(w) ? "<h%d>" : "</h%d>\n",
                               cmark_node_get_heading_level(node));
        break;
    case CMARK_NODE_BLOCK_QUOTE:
        write_tag(w, OPEN_QUOTE, "</blockquote>\n");
        break;
    case CMARK_NODE_LIST:
        write_list(w, node);
        break;
    case CMARK_NODE_ITEM:
        write_tag(w, w->in_buttons ? "" : "<li>", w->in_buttons ? "\n" : "</li>\n");
        break;
    case CMARK_NODE_CODE_BLOCK:
        /* A browser drops one newline after <pre>, and it should not be the text's own. */
        write_literal(w, node, OPEN_PRE "\n", "</pre>\n");
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        g_string_append(w->out, "<hr>\n");
        break;
    case CMARK_NODE_TEXT:
        write_literal(w, node, "", "");
        break;
    case CMARK_NODE_CODE:
        write_literal(w, node, OPEN_CODE, "</code>");
        break;
    case CMARK_NODE_SOFTBREAK:
        g_string_append_c(w->out, '\n');
        break;
    case CMARK_NODE_LINEBREAK:
        g_string_append(w->out, "<br>\n");
        break;
    case CMARK_NODE_EMPH:
        write_tag(w, "<em>", "</em>");
        break;
    case CMARK_NODE_STRONG:
        write_tag(w, "<strong>", "</strong>");
        break;
    case CMARK_NODE_LINK:
        write_link(w, node);
        break;
    case CMARK_NODE_IMAGE:
        write_image(w, node);
        break;
    default:
        write_table_part(w, node);
    }
}

char *markdown_tree_to_html(cmark_node *document)
{
    g_autoptr(cmark_iter) walk = cmark_iter_new(document);
    struct writer w = {.out = g_string_new(NULL), .walk = walk};
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
        write_node(&w, cmark_iter_get_node(walk));
    return g_string_free(w.out, FALSE);
}

char *markdown_to_html(const char *markdown)
{
    g_autoptr(cmark_node) document = markdown_parse(markdown);
    return markdown_tree_to_html(document);
}
