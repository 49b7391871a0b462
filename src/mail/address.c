#include "mail/address.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

enum {
    LONGEST_LOCAL_PART = 64,
    LONGEST_LABEL = 63,
    LONGEST_TYPED = 4 * ADDRESS_SIZE, /* in UTF-8, before its domain is made ASCII */
    LONGEST_SHOWN = 60,
};

#define LETTERS_AND_DIGITS G_CSET_a_2_z G_CSET_DIGITS

/* Whether a text is one or more runs of the allowed characters, with single dots between. */
static bool is_dotted(const char *text, const char *allowed, size_t longest_run)
{
    for (;; text++) {
        size_t run = strspn(text, allowed);
        if (run == 0 || run > longest_run)
            return false;
        text += run;
        if (*text != '.')
            return *text == '\0';
    }
}

/* RFC 5322's dot-atom, less what sendmail would take for an option, a program or a file. */
static bool is_local_part(const char *text)
{
    return is_dotted(text, LETTERS_AND_DIGITS "!#$%&'*+-/=?^_`{|}~", LONGEST_LOCAL_PART) &&
           strlen(text) <= LONGEST_LOCAL_PART && !strchr("-|/", text[0]) && !strstr(text, "=?");
}

static bool is_domain(const char *text)
{
    return is_dotted(text, LETTERS_AND_DIGITS "-", LONGEST_LABEL) && text[0] != '-' &&
           !strstr(text, ".-") && !strstr(text, "-.") && !g_str_has_suffix(text, "-");
}

static char *unwrap(char *text)
{
    g_strstrip(text);
    if (text[0] == '<' && g_str_has_suffix(text, ">")) {
        text[strlen(text) - 1] = '\0';
        text++;
    }
    return g_str_has_prefix(text, "mailto:") ? text + strlen("mailto:") : text;
}

/* Returns what is wrong, or NULL. */
static const char *parse(const char *text, char **address)
{
    if (strlen(text) > LONGEST_TYPED)
        return "it is too long";
    if (!g_utf8_validate(text, -1, NULL))
        return "it is not UTF-8";

    g_autofree char *lower = g_ascii_strdown(text, -1);
    char *local_part = unwrap(lower);
    char *at = strchr(local_part, '@');
    if (!at || strchr(at + 1, '@'))
        return "it needs exactly one @";
    *at = '\0';
    if (!is_local_part(local_part))
        return "the part before the @ cannot be used";
    g_autofree char *domain = g_hostname_to_ascii(at + 1);
    if (!domain || !is_domain(domain))
        return "the part after the @ is not a domain";
    if (strlen(local_part) + strlen("@") + strlen(domain) >= ADDRESS_SIZE)
        return "it is too long";
    *address = g_strconcat(local_part, "@", domain, NULL);
    return NULL;
}

char *address_parse(const char *text, GError **error)
{
    char *address = NULL;
    const char *fault = parse(text, &address);
    if (fault) {
        g_autofree char *start = text_shorten(text, LONGEST_SHOWN);
        g_autofree char *shown = g_strdelimit(text_tidy(start), "\n", ' ');
        error_set(error, EX_DATAERR, "\"%s\" is not a mail address like ada@example.org: %s", shown,
                  fault);
    }
    return address;
}

const char *address_domain(const char *address)
{
    const char *at = strrchr(address, '@');
    return at ? at + 1 : "";
}

char *address_without_plus(const char *address)
{
    int kept = (int)strcspn(address, "+@");
    return kept > 0 ? g_strdup_printf("%.*s@%s", kept, address, address_domain(address))
                    : g_strdup(address);
}
