/* The names by which a seat can address press: the seats', their sides', and its groups'. */
#pragma once

#include "engine/state/rules.h"

typedef struct press_groups address_book;
address_book *address_book_of(const view *v);
void address_book_free(address_book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(address_book, address_book_free)

/* The entry that a text starts with. */
struct name_match address_book_match(const address_book *book, const char *text);
bool address_book_reaches(const address_book *book, int entry, int seat);

/* Its name if it is a group, or else NULL. */
const char *address_book_group(const address_book *book, int entry);

/* Says that `typed` is no entry. The caller frees it. */
char *address_book_explain(const address_book *book, const char *typed);

/* "France (ada)" for a seat that plays a side of another name. Otherwise one name will do. */
struct phrase seat_title(const view *public_view, int seat);
