#include "office/admin/providers.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/text.h"
#include "mail/address.h"
#include "mail/read/auth.h"

#define PROVIDERS_FILE "data/providers.json"

struct providers {
    LIST(provider, MOST_PROVIDERS) all;
};

#define WORD_LIST LIST_OF(TYPE_(TYPE_TEXT, .size = sizeof(struct label)))

static const struct field provider_fields[] = {
    REQUIRED(provider, name, TEXT),
    REQUIRED(provider, title, TEXT),
    OPTIONAL(provider, also, WORD_LIST),
    REQUIRED(provider, domains, WORD_LIST),
    REQUIRED(provider, imap, TEXT),
    REQUIRED(provider, smtp, TEXT),
    REQUIRED(provider, authserv_id, TEXT),
    OPTIONAL(provider, plus_addresses, FLAG),
    OPTIONAL(provider, oauth2, FLAG),
    REQUIRED(provider, prepare, TEXT),
    {0},
};

static const struct field providers_fields[] = {
    REQUIRED(struct providers, all, RECORDS(provider, provider_fields)),
    {0},
};

/* The file is compiled in, so a fault in it is a bug. */
static struct providers *load_providers(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) file = json_object_new_object();
    json_object *all = NULL;
    struct providers *known = g_new0(struct providers, 1);
    if (json_parse(asset_find(PROVIDERS_FILE), PROVIDERS_FILE, &all, &error)) {
        json_set(file, "all", all);
        schema_load(RECORD(struct providers, providers_fields), file, NULL, known, NULL, &error);
    }
    if (error)
        g_error(PROVIDERS_FILE ": %s", error->message);
    return known;
}

static provider *find(bool (*fits)(const provider *p, const char *text), const char *text)
{
    g_autofree struct providers *known = load_providers();
    for (int i = 0; i < known->all.count; i++)
        if (fits(&known->all.items[i], text))
            return g_memdup2(&known->all.items[i], sizeof(provider));
    return NULL;
}

/* So that "Microsoft 365" and "proton-bridge" are found. */
static bool same_letters(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        if (g_ascii_tolower(*a) != g_ascii_tolower(*b) || !*a)
            return !*a && !*b;
    }
}

static bool has_name(const provider *p, const char *name)
{
    for (int i = 0; i < p->also.count; i++)
        if (same_letters(p->also.items[i].name, name))
            return true;
    return same_letters(p->name, name) || same_letters(p->title, name);
}

provider *provider_named(const char *name, GError **error)
{
    provider *found = find(has_name, name);
    if (found)
        return found;
    g_autofree struct providers *known = load_providers();
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < known->all.count; i++)
        text_append_item(names, known->all.items[i].name, i, known->all.count, "or");
    error_set(error, EX_USAGE,
              "there is no provider \"%s\"; write %s. For any other, leave --provider out, and "
              "name the servers with \"turnpost config\"",
              name, names->str);
    return NULL;
}

/* A final "*" matches an ending such as "de" or "com.au", but not the "example" of live.example. */
static bool domain_fits(const char *pattern, const char *domain)
{
    if (!g_pattern_match_simple(pattern, domain))
        return false;
    return !g_str_has_suffix(pattern, "*") ||
           g_regex_match_simple("^(com?\\.)?[a-z]{2,3}$", domain + strlen(pattern) - 1, 0, 0);
}

static bool has_domain(const provider *p, const char *domain)
{
    for (int i = 0; i < p->domains.count; i++)
        if (domain_fits(p->domains.items[i].name, domain))
            return true;
    return false;
}

provider *provider_of_address(const char *address)
{
    return find(has_domain, address_domain(address));
}

static bool has_server(const provider *p, const char *url)
{
    size_t length = strlen(p->imap);
    return g_ascii_strncasecmp(url, p->imap, length) == 0 && strchr(":/", url[length]);
}

provider *provider_of_server(const char *imap_url)
{
    return find(has_server, imap_url);
}

static bool writes_results_as(const provider *p, const char *server_name)
{
    return auth_name_fits(server_name, p->authserv_id);
}

provider *provider_of_results(const char *server_name)
{
    return find(writes_results_as, server_name);
}
