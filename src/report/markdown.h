/*
 * Templates are GitHub-flavoured Markdown with tables. This puts players' text into it as text,
 * and turns the result into the two parts of a mail. Every char * is the caller's to g_free().
 */
#pragma once

#include <glib.h>

/*
 * Appends text so that it is literal, on one line, in a paragraph, heading, list item, table cell
 * or link label, here and on a git forge.
 */
void markdown_escape(GString *out, const char *text);

/*
 * A fenced block with no final newline. It must start in the first column: in a list or a quote
 * its later lines would fall outside the fence.
 */
char *markdown_fence(const char *text);

/*
 * An inline code span, or escaped text in the rare case that no span would hold. Not for a
 * table's cell, which a pipe in the text would end.
 */
char *markdown_code(const char *text);

/* Plain text for a terminal or a phone. Each line ends with a newline. */
char *markdown_to_text(const char *markdown);

/*
 * An HTML fragment that carries the styles it cannot do without. Raw HTML is shown as text, less
 * its comments. Links are http, https or mailto, and images cid; any other is left as its label.
 */
char *markdown_to_html(const char *markdown);

/* Both for the price of one parse. It returns the text. */
char *markdown_to_text_and_html(const char *markdown, char **html);

/* Appends text so that it is literal in an element or a quoted attribute. */
void html_escape(GString *out, const char *text);
