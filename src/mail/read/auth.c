#include "mail/read/auth.h"

#include <string.h>

#define FIELD "Authentication-Results"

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

/* The clauses of a field, of which the first is the server's name and nothing else. */
static char **split_field(const char *value)
{
    g_auto(GStrv) clauses = split_clauses(value);
    g_autoptr(GStrvBuilder) field = g_strv_builder_new();
    /* A version may follow the name. */
    g_autofree char *name = clauses[0] ? g_strndup(clauses[0], strcspn(clauses[0], " ")) : NULL;
    bool has_name = name && !strchr(name, '=') && !g_str_equal(name, "none");
    g_strv_builder_add(field, has_name && *name ? name : AUTH_UNNAMED);
    for (char **clause = clauses + has_name; *clause; clause++)
        g_strv_builder_add(field, *clause);
    return g_strv_builder_end(field);
}

bool auth_name_fits(const char *name, const char *authserv_id)
{
    g_autofree char *wanted = g_ascii_strdown(authserv_id, -1);
    if (!g_str_has_prefix(wanted, "*."))
        return g_str_equal(name, wanted);
    const char *domain = wanted + strlen("*.");
    return g_str_equal(name, domain) || is_within(name, domain);
}

enum check {
    CHECK_DMARC = 1,
    CHECK_DKIM = 2,
    CHECK_SPF = 4,
    ALL_CHECKS = CHECK_DMARC | CHECK_DKIM | CHECK_SPF,
};

/* What one field says of a domain. */
struct finding {
    unsigned checks;
    bool vouches;
    bool forbids; /* The server knows the domain's own policy, so its DMARC "fail" is final. */
    bool is_signed;
};

static struct finding read_results(char **clauses, const char *domain)
{
    struct finding found = {0};
    for (; *clauses; clauses++) {
        g_auto(GStrv) words = g_strsplit(*clauses, " ", -1);
        const char *result = words[0] ? words[0] : "";
        found.checks |= (g_str_has_prefix(result, "dmarc=") ? CHECK_DMARC : 0) |
                        (g_str_has_prefix(result, "dkim=") ? CHECK_DKIM : 0) |
                        (g_str_has_prefix(result, "spf=") ? CHECK_SPF : 0) |
                        (g_str_equal(result, "none") ? ALL_CHECKS : 0);
        found.vouches |= clause_vouches(words, domain);
        found.forbids |= g_str_equal(result, "dmarc=fail");
        found.is_signed |= g_str_has_prefix(result, "dkim=") && !g_str_equal(result, "dkim=none");
    }
    return found;
}

static bool is_named(const struct mime_field *field, const char *name)
{
    return g_ascii_strcasecmp(field->name, name) == 0;
}

/*
 * Whether this field was in the mail before our server added its results. A server adds them above
 * these fields, so results that stand below one may be the sender's forgery.
 */
static bool starts_the_mail(const struct mime_field *field)
{
    static const char *const names[] = {"Received", "DKIM-Signature", "From",      "To",
                                        "Subject",  "Date",           "Message-ID"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (is_named(field, names[i]))
            return true;
    return false;
}

/*
 * Our server's fields stand together, from the topmost that bears its name. Some servers put them
 * below their own Received, where a sender's field would follow at once. So the run also ends after
 * a field that reports several checks, which is the server's whole verdict, and at a field that
 * reports a check again. Only DKIM may repeat, since a mail can have several signatures.
 */
bool auth_vouches(const mime_part *root, const char *authserv_id, const char *domain)
{
    bool begun = false;
    bool vouched = false;
    unsigned closed = 0; /* the checks that no further field may report */
    g_autofree char *signer_server = NULL;
    for (guint i = 0; *domain && i < root->fields->len && closed != ALL_CHECKS; i++) {
        const struct mime_field *field = &g_array_index(root->fields, struct mime_field, i);
        if (begun && starts_the_mail(field))
            break;
        g_auto(GStrv) clauses = is_named(field, FIELD) ? split_field(field->value) : NULL;
        if (!clauses || !auth_name_fits(clauses[0], authserv_id))
            continue;
        begun = true;

        struct finding found = read_results(clauses + 1, domain);
        bool next_signature =
            found.checks == CHECK_DKIM && g_strcmp0(signer_server, clauses[0]) == 0;
        if (found.forbids)
            return false;
        if (found.checks & closed && !next_signature)
            break;
        vouched |= found.vouches;
        bool several = found.checks & (found.checks - 1);
        closed |= several ? ALL_CHECKS : found.checks;
        g_free(signer_server);
        signer_server = found.is_signed ? g_strdup(clauses[0]) : NULL;
    }
    return vouched;
}

GPtrArray *auth_names(const mime_part *root)
{
    g_autoptr(GPtrArray) values = mime_headers(root, FIELD);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < values->len; i++) {
        g_auto(GStrv) clauses = split_field(values->pdata[i]);
        g_ptr_array_add(names, g_strdup(clauses[0]));
    }
    return names;
}

bool auth_names_only_others(const mime_part *root, const char *authserv_id)
{
    g_autoptr(GPtrArray) names = auth_names(root);
    for (guint i = 0; i < names->len; i++)
        if (auth_name_fits(names->pdata[i], authserv_id))
            return false;
    return names->len > 0;
}
