/* The names by which a seat can address press: the seats' own, and those of the sides they play. */
#pragma once

#include "engine/state/rules.h"

typedef struct address_book address_book;
address_book *address_book_of(const view *v);
void address_book_free(address_book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(address_book, address_book_free)

/* The entry that a text starts with. */
struct name_match address_book_match(const address_book *book, const char *text);
bool address_book_reaches(const address_book *book, int entry, int seat);

/* Says that `typed` is no entry. The caller frees it. */
char *address_book_explain(const address_book *book, const char *typed);

/* "France (ada)" for a seat that plays a side of another name. Otherwise one name will do. */
struct phrase seat_title(const view *public_view, int seat);
