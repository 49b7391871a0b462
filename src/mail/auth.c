#include "mail/auth.h"

#include <string.h>

/* Past a comment, or a quoted string. Both may hold whatever the sender likes. */
static const char *skip_enclosed(const char *at)
{
    bool is_comment = *at == '(';
    int depth = 1;
    for (at++; *at && depth > 0; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == (is_comment ? ')' : '"'))
            depth--;
        else if (is_comment && *at == '(')
            depth++;
    }
    return at;
}

/* A quoted string stays one word, and gives no separator to those that split the value later. */
static void append_quoted(GString *plain, const char *start, const char *end)
{
    for (const char *at = start; at < end; at++)
        if (*at != '"')
            g_string_append_c(plain, strchr("; \t=", *at) ? '_' : g_ascii_tolower(*at));
}

/* The clauses of a value, in lower case, as words such as "dkim=pass" with one space between. */
static char **split_clauses(const char *value)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    bool owes_space = false;
    for (const char *at = value, *next; *at; at = next) {
        next = *at == '(' || *at == '"' ? skip_enclosed(at) : at + 1;
        if (*at == '(' || g_ascii_isspace(*at)) {
            owes_space = plain->len > 0 && !strchr(";=", plain->str[plain->len - 1]);
            continue;
        }
        if (owes_space && !strchr(";=", *at))
            g_string_append_c(plain, ' ');
        owes_space = false;
        if (*at == '"')
            append_quoted(plain, at, next);
        else
            g_string_append_c(plain, g_ascii_tolower(*at));
    }
    return g_strsplit(plain->str, ";", -1);
}

/* The domain in a property such as "smtp.mailfrom=ada@example.org", or NULL. */
static const char *domain_in(char **words, const char *property)
{
    for (; *words; words++) {
        if (g_str_has_prefix(*words, property)) {
            const char *at = strrchr(*words, '@');
            return at ? at + 1 : *words + strlen(property);
        }
    }
    return NULL;
}

static bool is_within(const char *domain, const char *parent)
{
    return strchr(parent, '.') && strlen(domain) > strlen(parent) &&
           g_str_has_suffix(domain, parent) && domain[strlen(domain) - strlen(parent) - 1] == '.';
}

static bool is_aligned(const char *proven, const char *domain)
{
    return proven &&
           (g_str_equal(proven, domain) || is_within(domain, proven) || is_within(proven, domain));
}

static bool clause_vouches(char **words, const char *domain)
{
    if (g_strcmp0(words[0], "dmarc=pass") == 0) {
        const char *checked = domain_in(words, "header.from=");
        return !checked || is_aligned(checked, domain);
    }
    if (g_strcmp0(words[0], "dkim=pass") == 0) {
        const char *signer = domain_in(words, "header.d=");
        return is_aligned(signer ? signer : domain_in(words, "header.i="), domain);
    }
    return g_strcmp0(words[0], "spf=pass") == 0 &&
           is_aligned(domain_in(words, "smtp.mailfrom="), domain);
}

/* The server knows the domain's own policy and the public suffixes, so its DMARC "fail" is final.
 */
static bool clauses_vouch(char **clauses, const char *domain)
{
    bool vouched = false;
    for (; *clauses; clauses++) {
        g_auto(GStrv) words = g_strsplit(*clauses, " ", -1);
        if (g_strcmp0(words[0], "dmarc=fail") == 0)
            return false;
        vouched |= clause_vouches(words, domain);
    }
    return vouched;
}

bool auth_vouches(const mime_part *root, const char *authserv_id, const char *domain)
{
    g_autoptr(GPtrArray) values = mime_headers(root, "Authentication-Results");
    for (guint i = 0; *domain && i < values->len; i++) {
        g_auto(GStrv) clauses = split_clauses(values->pdata[i]);
        if (!clauses[0])
            continue;
        clauses[0][strcspn(clauses[0], " ")] = '\0'; /* A version may follow the name. */
        if (g_ascii_strcasecmp(clauses[0], authserv_id) == 0)
            return clauses_vouch(clauses + 1, domain);
    }
    return false;
}
