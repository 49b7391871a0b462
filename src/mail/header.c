#include "mail/header.h"

#include <string.h>

#include "base/text.h"

enum {
    LONGEST_ID = 900, /* An id cannot be folded, and RFC 5322 ends a line at 998. */
};

char *header_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_strstrip(g_strdelimit(text_tidy(valid), "\n\t", ' '));
}

bool header_id_is_safe(const char *id)
{
    size_t length = 0;
    while (g_ascii_isgraph(id[length]) && !strchr("<>", id[length]))
        length++;
    return id[length] == '\0' && length > 0 && length <= LONGEST_ID;
}
