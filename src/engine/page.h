/*
 * What a game shows of the position: plain text and tables, which templates lay out.
 * The page is the engine's, and copies the text that it is given.
 */
#pragma once

#include "base/json.h"
#include "engine/question.h"

/* A list of blocks, each {heading}, {paragraph}, {items} or {columns, rows}. */
typedef json_object page;

void page_heading(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_paragraph(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_item(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Tabs part the columns, and ">" marks one of numbers: "Seat\t>Gold". Mind a phone's width. */
void page_table(page *p, const char *columns);

/* Tabs part the cells. A table that gets no row is left out. */
void page_row(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * Each of these says where a report puts the blocks that follow, up to the next such call. A page
 * starts on the board. The history, the first report and the command `board` have every block.
 *
 * The board is in each report. Reference is left out: unchanging rules, whole decks, and whatever
 * the picture shows. Blocks beside some QUESTIONS() go under the first of them that the report
 * puts to its seat, and are reference if it puts none. From their first heading on, they follow
 * that question's orders, so put only a few lines before it.
 */
void page_begin_board(page *p);
void page_begin_reference(page *p);
void page_begin_beside(page *p, const struct question *const *questions);

/* The engine's own, from here on. */

/* The game's page for a view. A block may have the flag `reference`, or a list `beside`. */
page *page_describe(const view *v);
