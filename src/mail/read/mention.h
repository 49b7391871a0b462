/* Finds an address in a text or a mail, in any case, but not within a longer address. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef GRegex mention;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(mention, g_regex_unref)

/* The address is as address_parse() gives it. Its spelling in a mailto: link is found too. */
mention *mention_new(const char *address);

bool mention_is_in(const mention *address, GBytes *bytes);

/* Also looks through transfer encodings, character sets and enclosed mails. */
bool mention_is_in_mail(const mention *address, GBytes *mail);

/* The bytes with another word in the place of each mention. The caller frees them. */
GBytes *mention_replace(const mention *address, GBytes *bytes, const char *word);
