#include "mail/read/armour.h"

#include <string.h>

static bool is_typed(const struct line *line, const char *text)
{
    return line->kind == LINE_TYPED && g_str_equal(line->text, text);
}

void armour_remove(GArray *lines)
{
    enum {
        OUTSIDE,
        HEADERS,
        SIGNED_TEXT,
        SIGNATURE,
    } place = OUTSIDE;

    for (guint i = 0; i < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        if (is_typed(line, "-----BEGIN PGP SIGNED MESSAGE-----"))
            place = HEADERS;
        else if (place == SIGNED_TEXT && is_typed(line, "-----BEGIN PGP SIGNATURE-----"))
            place = SIGNATURE;
        else if (place == HEADERS && !g_str_has_prefix(line->text, "Hash:"))
            place = SIGNED_TEXT;

        bool is_last = place == SIGNATURE && is_typed(line, "-----END PGP SIGNATURE-----");
        if (place == HEADERS || place == SIGNATURE)
            line->text[0] = '\0';
        else if (place == SIGNED_TEXT && g_str_has_prefix(line->text, "- "))
            memmove(line->text, line->text + strlen("- "), strlen(line->text) - 1);
        if (is_last)
            place = OUTSIDE;
    }
}

bool armour_is_encrypted(const GArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        if (is_typed(lines_at(lines, i), "-----BEGIN PGP MESSAGE-----"))
            return true;
    return false;
}
