#include "history/site/page_reader.h"

#include "base/text.h"
#include "history/site/story.h"
#include "report/markdown_tree.h"

#define BOARD_HEADING "The board"

enum part {
    IN_STORY,
    IN_STANDINGS,
    IN_BOARD,
};

struct reading {
    read_page *result;
    const struct seats *seats;
    enum part part;
    bool in_full;
    json_object *last_line;
    cmark_node *board;
};

static char *text_of(cmark_node *node)
{
    GString *text = g_string_new(NULL);
    g_autoptr(cmark_iter) walk = cmark_iter_new(node);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *part = cmark_iter_get_node(walk);
        if (cmark_node_get_type(part) == CMARK_NODE_SOFTBREAK)
            g_string_append_c(text, ' ');
        g_string_append(text, cmark_node_get_literal(part) ?: "");
    }
    return g_string_free(text, FALSE);
}

/*
 * Players' text is escaped, so a link or a picture is the template's own, and the site has its own.
 */
static bool is_navigation(cmark_node *node)
{
    FOR_EACH_CHILD (child, node)
        if (cmark_node_get_type(child) == CMARK_NODE_LINK ||
            cmark_node_get_type(child) == CMARK_NODE_IMAGE)
            return true;
    return false;
}

static void read_line(struct reading *r, cmark_node *node)
{
    g_autofree char *text = text_of(node);
    r->last_line = story_add_line(r->result->story, text, r->in_full);
}

static void read_story(struct reading *r, cmark_node *node)
{
    if (cmark_node_get_type(node) == CMARK_NODE_LIST) {
        FOR_EACH_CHILD (item, node)
            read_line(r, item);
    } else if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
        story_set_words(r->last_line ?: story_add_line(r->result->story, "", false),
                        cmark_node_get_literal(node));
        r->last_line = NULL;
    } else if (cmark_node_get_type(node) == CMARK_NODE_HEADING) {
        g_autofree char *title = text_of(node);
        r->in_full = g_str_equal(title, "In full");
        if (!r->in_full)
            story_add_section(r->result->story, title);
    } else if (cmark_node_first_child(node)) {
        read_line(r, node);
    }
}

/* A row starts with a seat's name, and ends with its score. */
static void read_standings(struct reading *r, cmark_node *table)
{
    FOR_EACH_CHILD (row, table) {
        if (!cmark_node_first_child(row))
            continue;
        g_autofree char *name = text_of(cmark_node_first_child(row));
        g_autofree char *score = text_of(cmark_node_last_child(row));
        name[strcspn(name, " ")] = '\0';
        for (int seat = 0; seat < r->seats->count; seat++)
            if (g_str_equal(name, r->seats->names[seat]))
                text_to_int(score, &r->result->scores[seat]);
    }
}

static void read_node(struct reading *r, cmark_node *node)
{
    int level = cmark_node_get_heading_level(node);
    if (level == 1 || is_navigation(node))
        return;
    if (level == 2) {
        g_autofree char *title = text_of(node);
        r->part = g_str_equal(title, BOARD_HEADING)
                      ? IN_BOARD
                      : (g_str_equal(title, "Standings") ? IN_STANDINGS : IN_STORY);
        r->in_full = false;
        if (r->part != IN_STORY)
            return;
    }
    if (r->part == IN_BOARD)
        cmark_node_append_child(r->board, node);
    else if (r->part == IN_STANDINGS && markdown_node_is(node, "table"))
        read_standings(r, node);
    else
        read_story(r, node);
}

read_page page_reader_read(const char *markdown, const struct seats *seats, bool with_board)
{
    read_page result = {.story = json_object_new_array()};
    g_autoptr(cmark_node) document = markdown_parse(markdown);
    g_autoptr(cmark_node) board = cmark_node_new(CMARK_NODE_DOCUMENT);
    struct reading r = {.result = &result, .seats = seats, .board = board};
    for (cmark_node *node = cmark_node_first_child(document), *next = NULL; node; node = next) {
        next = cmark_node_next(node);
        read_node(&r, node);
    }
    if (with_board && cmark_node_first_child(board))
        result.board = markdown_tree_to_html(board);
    return result;
}

void read_page_clear(read_page *p)
{
    json_object_put(p->story);
    g_free(p->board);
}
