/*
 * What a game shows of the position: plain text and tables, which templates lay out.
 * The page is the engine's, and copies the text that it is given.
 */
#pragma once

#include "base/json.h"

/* A list of blocks, each {heading}, {paragraph}, {items} or {columns, rows}. */
typedef json_object page;

void page_heading(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_paragraph(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_item(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Tabs part the columns, and ">" marks one of numbers: "Seat\t>Gold". Mind a phone's width. */
void page_table(page *p, const char *columns);

/* Tabs part the cells. A table that gets no row is left out. */
void page_row(page *p, const char *format, ...) G_GNUC_PRINTF(2, 3);
