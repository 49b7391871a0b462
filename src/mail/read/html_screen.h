/*
 * Makes a stranger's HTML safe for gumbo, which takes quadratic time over deep nesting, unclosed
 * formatting tags and long lists of attributes, and overflows on huge character references.
 */
#pragma once

#include <glib.h>
#include <gumbo.h>
#include <stdbool.h>

/*
 * The same text with only the tags and attributes that bear on reading it, each closed in order.
 * Fails if it is nested past the limit.
 */
char *html_screen(const char *html, GError **error);

/* Whether an element starts and ends a line. */
bool html_is_block(GumboTag tag);
