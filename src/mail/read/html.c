#include "mail/read/html.h"

#include <string.h>

#include "base/text.h"
#include "mail/read/html_screen.h"

enum {
    STEP_OF_INDENT = 4,    /* columns */
    NARROWEST_INDENT = 20, /* pixels; less is only spacing */
};

/* What an element passes on to those inside it. */
struct setting {
    enum line_kind kind;
    enum line_frame frame;
    int depth, indent;
    bool keeps_spaces;
};

struct page {
    GArray *lines;
    GString *line;
    struct setting setting; /* of the line being built */
    bool owes_space;
    bool owes_gap;
    bool spaces_paragraphs;
};

static const char *attribute(const GumboElement *element, const char *name)
{
    const GumboAttribute *found = gumbo_get_attribute(&element->attributes, name);
    return found ? found->value : "";
}

/* CSS in lower case with no white space, so that a declaration has one spelling. */
static char *squeeze(const char *css)
{
    char *squeezed = g_malloc(strlen(css) + 1);
    char *out = squeezed;
    for (; *css; css++)
        if (!g_ascii_isspace(*css))
            *out++ = g_ascii_tolower(*css);
    *out = '\0';
    return squeezed;
}

/* Matches part of a name, because mail programs add prefixes of their own to it. */
static bool is_called(const GumboElement *element, const char *name)
{
    return strstr(attribute(element, "class"), name) || strstr(attribute(element, "id"), name);
}

/*
 * Whether an element's text is skipped. Struck-out text was taken back by its writer, and Word puts
 * the bullets of a list into the text.
 */
static bool is_left_out(const GumboElement *element, const char *style)
{
    return element->tag == GUMBO_TAG_DEL || strstr(style, "mso-list:ignore") ||
           strstr(style, "line-through") || strstr(style, "display:none");
}

static enum line_frame frame_of(const GumboElement *element, const char *style)
{
    if (element->tag != GUMBO_TAG_BLOCKQUOTE) /* GMX, web.de and mail.com use a <div>. */
        return g_str_equal(attribute(element, "name"), "quote") ? FRAME_CITED : FRAME_NONE;
    if (*attribute(element, "type"))
        return FRAME_CITED;
    if (strstr(style, "border-left"))
        return FRAME_BARRED;

    /* The indent button of Gmail and Apple Mail makes a blockquote with no bar. */
    if (strstr(style, "40px") && strstr(style, "border:none"))
        return FRAME_NONE;
    return is_called(element, "quote") ? FRAME_BARRED : FRAME_BARE;
}

/* In pixels, and only roughly. */
static double left_margin(const char *style)
{
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"px", 1}, {"pt", 1.33}, {"em", 16}, {"cm", 38}, {"in", 96}};
    const char *margin = strstr(style, "margin-left:");
    char *unit = NULL;
    double length = margin ? g_ascii_strtod(margin + strlen("margin-left:"), &unit) : 0;
    for (size_t i = 0; unit && i < G_N_ELEMENTS(units); i++)
        if (g_str_has_prefix(unit, units[i].name))
            return length * units[i].pixels;
    return 0;
}

static bool is_indented(const GumboElement *element, const char *style)
{
    return element->tag == GUMBO_TAG_BLOCKQUOTE || element->tag == GUMBO_TAG_DD ||
           (html_is_block(element->tag) && left_margin(style) >= NARROWEST_INDENT);
}

/* On phones, each new line that is typed near the signature becomes a copy of its element. */
static bool is_signature(const GumboElement *element)
{
    return html_is_block(element->tag) && !is_called(element, "AppleMailSignature") &&
           !is_called(element, "ms-outlook-mobile-signature") &&
           (is_called(element, "signature") || is_called(element, "Signature"));
}

static bool opens_unmarked_quote(const GumboElement *element, const char *style)
{
    static const char *const names[] = {
        "divRplyFwdMsg",               /* Outlook on the web and on phones */
        "yahoo_quoted",                /* Yahoo and AOL */
        "zwchr",                       /* Zimbra */
        "isForwardContent",            /* NetEase */
        "OLK_SRC_BODY_SECTION",        /* Outlook for the Mac */
        "reference-message-container", /* the same, later */
        "_originalContent",            /* BlackBerry */
        "moz-forward-container",       /* Thunderbird */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (is_called(element, names[i]))
            return true;

    /* Outlook for Windows names nothing, but always draws this line above the header block. */
    return element->tag == GUMBO_TAG_DIV && (strstr(style, "border-top:solid#e1e1e11.0pt") ||
                                             strstr(style, "border-top:solid#b5c4df1.0pt"));
}

/* A bare paragraph shows with a gap around it. A styled one, as in Outlook, is a line. */
static bool has_gap(const struct page *page, const GumboElement *element, const char *style)
{
    return element->tag == GUMBO_TAG_P && page->spaces_paragraphs &&
           !*attribute(element, "class") && !strstr(style, "margin");
}

static void add_line(struct page *page, const char *text, struct setting setting)
{
    struct line *line = lines_add(page->lines, text, strlen(text), setting.kind);
    line->frame = line->depth > 0 ? FRAME_CITED : setting.frame;
    line->depth += setting.depth;
    line->indent += setting.indent;
}

static void end_line(struct page *page, struct setting setting)
{
    g_autofree char *text = text_tidy(page->line->str);
    guint count = page->lines->len;
    if (page->owes_gap && *text && count > 0 && *lines_at(page->lines, count - 1)->text)
        add_line(page, "", setting);
    add_line(page, text, setting);
    g_string_truncate(page->line, 0);
    page->owes_space = page->owes_gap = false;
}

static void end_started_line(struct page *page)
{
    if (page->line->len > 0)
        end_line(page, page->setting);
}

static void add_text(struct page *page, const char *text, struct setting setting)
{
    for (; *text && !lines_are_too_many(page->lines); text++) {
        if (setting.keeps_spaces && *text == '\n') {
            end_line(page, setting);
        } else if (*text == '\r' || (!setting.keeps_spaces && g_ascii_isspace(*text))) {
            page->owes_space = true;
        } else {
            if (page->owes_space && page->line->len > 0)
                g_string_append_c(page->line, ' ');
            g_string_append_c(page->line, *text);
            page->owes_space = false;
            page->setting = setting;
        }
    }
}

/* Web mail sends an emoji as a picture, with the character as its description. */
static void add_picture(struct page *page, const GumboElement *picture, struct setting setting)
{
    const char *description = attribute(picture, "alt");
    if (g_unichar_type(g_utf8_get_char(description)) == G_UNICODE_OTHER_SYMBOL &&
        !strpbrk(description, " \n"))
        add_text(page, description, setting);
}

/* A cell goes on the line of its row. */
static void add_edge(struct page *page, const GumboElement *element, const char *style)
{
    if (element->tag == GUMBO_TAG_TD || element->tag == GUMBO_TAG_TH)
        page->owes_space = true;
    else if (html_is_block(element->tag) || frame_of(element, style) != FRAME_NONE)
        end_started_line(page);
    page->owes_gap |= has_gap(page, element, style);
}

static void add_divider(struct page *page, enum line_kind kind)
{
    end_started_line(page);
    lines_add(page->lines, "", 0, kind);
}

static void add_node(struct page *page, const GumboNode *node, struct setting setting);

static void add_element(struct page *page, const GumboElement *element, struct setting setting)
{
    g_autofree char *style = squeeze(attribute(element, "style"));
    if (is_left_out(element, style))
        return;
    enum line_frame frame = frame_of(element, style);
    if (frame != FRAME_NONE) {
        setting.kind = LINE_QUOTED;
        setting.frame = MAX(setting.frame, frame);
        setting.depth++;
    } else if (setting.kind == LINE_TYPED && is_signature(element)) {
        setting.kind = LINE_SIGNATURE;
    } else if (is_indented(element, style)) {
        setting.indent += STEP_OF_INDENT;
    }
    if (element->tag == GUMBO_TAG_PRE || strstr(style, "white-space:"))
        setting.keeps_spaces = element->tag == GUMBO_TAG_PRE || strstr(style, "white-space:pre");

    bool is_quoted = setting.kind == LINE_QUOTED;
    if (!is_quoted && opens_unmarked_quote(element, style))
        add_divider(page, LINE_QUOTE_TAG);
    else if (element->tag == GUMBO_TAG_HR)
        add_divider(page, is_quoted ? LINE_QUOTED : LINE_RULE);
    else if (element->tag == GUMBO_TAG_BR)
        end_line(page, setting);
    else if (element->tag == GUMBO_TAG_IMG)
        add_picture(page, element, setting);

    add_edge(page, element, style);
    for (unsigned i = 0; i < element->children.length && !lines_are_too_many(page->lines); i++)
        add_node(page, element->children.data[i], setting);
    add_edge(page, element, style);
}

static void add_node(struct page *page, const GumboNode *node, struct setting setting)
{
    if (node->type == GUMBO_NODE_ELEMENT)
        add_element(page, &node->v.element, setting);
    else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        add_text(page, node->v.text.text, setting);
}

bool html_read(const char *html, GArray *lines, GError **error)
{
    g_autofree char *screened = html_screen(html, error);
    if (!screened)
        return false;

    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; /* gumbo would keep a copy of all open elements with each error. */
    GumboOutput *document = gumbo_parse_with_options(&options, screened, strlen(screened));
    g_autofree char *squeezed = squeeze(html);
    g_autoptr(GString) line = g_string_new(NULL);
    struct page page = {
        .lines = lines,
        .line = line,
        .spaces_paragraphs = !strstr(squeezed, "p{margin"),
    };
    add_node(&page, document->root, (struct setting){.kind = LINE_TYPED});
    end_started_line(&page);
    gumbo_destroy_output(&options, document);
    return true;
}
