/* What data/providers.json says of the large hosted mailboxes. */
#pragma once

#include "engine/list.h"
#include "engine/schema.h"

enum {
    PROVIDER_WORD_SIZE = 64,
    PROVIDER_SENTENCE_SIZE = 256,
    MOST_PROVIDER_WORDS = 8,
    MOST_PROVIDERS = 32,
};

typedef struct provider {
    char name[PROVIDER_WORD_SIZE];
    char title[PROVIDER_WORD_SIZE];
    LIST(struct label, MOST_PROVIDER_WORDS) also;    /* other names that --provider takes */
    LIST(struct label, MOST_PROVIDER_WORDS) domains; /* "gmx.*" is gmx.de, and gmx.co.uk too */
    char imap[PROVIDER_WORD_SIZE], smtp[PROVIDER_WORD_SIZE];
    char authserv_id[PROVIDER_WORD_SIZE];
    bool plus_addresses;                  /* it delivers mail for you+anything@ to you@ */
    bool oauth2;                          /* it takes no password */
    char prepare[PROVIDER_SENTENCE_SIZE]; /* what the host must do at the provider first */
} provider;

/* Each is the caller's to g_free(), or NULL. The error names all that there are. */
provider *provider_named(const char *name, GError **error);
provider *provider_of_address(const char *address);
provider *provider_of_server(const char *imap_url);
provider *provider_of_results(const char *server_name); /* in Authentication-Results */
