/* Targets that read a stranger's history. */
#include "forger.h"

#include "history/site/site.h"
#include "history/verify.h"
#include "office/admin/showing.h"
#include "report/mustache.h"
#include "scratch.h"

static void *prepare_verify(GPtrArray *seeds)
{
    seeds_add_noise(seeds, 30);

    /* The smallest game, cut to a set-up, a middle turn and a last one. `site` has a larger one. */
    g_autofree char *lots =
        g_strconcat("components=", g_getenv("SOURCE_DIR"), "/tests/fuzz/two-lots", NULL);
    forger *by = forger_new("gavel", (const char *[]){lots, NULL});
    g_assert_cmpuint(by->turns->len, ==, 3);

    /* If the forger spoilt every history, no change would get past the first check. */
    g_autoptr(GString) account = g_string_new(NULL);
    g_assert_true(verify_history(by->repository, account, NULL));
    return by;
}

static void take_verify(void *prepared, GBytes *input)
{
    forger *by = prepared;
    struct feed f = feed_of(input);
    forge(by, &f);

    g_autoptr(GString) account = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_assert_true(verify_history(by->repository, account, &error) ||
                  g_str_has_prefix(error->message, "turn "));
    struct showing what = {by->is_published ? "ada" : NULL, by->forged_turn, SHOW_TEXT};
    g_free(showing_from_clone(by->repository, what, NULL));
}

const struct target verify_target = {"verify", prepare_verify, take_verify, forger_free, 30};

struct publisher {
    forger *forger;
    struct templates templates;
};

/* Returns whether the history was fit for a site. */
static bool write_site(const struct publisher *p)
{
    g_autofree char *folder = enclosure_new();
    struct site site = {.folder = folder, .templates = &p->templates, .club = "Club"};
    g_autoptr(GError) refusal = NULL;
    g_autoptr(history_reader) reader = history_reader_open(p->forger->repository, &refusal);
    bool is_written = reader && site_write_match(&site, reader, NULL, &refusal);
    g_assert_true(is_written || *refusal->message);

    /* No history may spoil the club's page, which is made from what it left. */
    g_autoptr(GError) error = NULL;
    if (is_written)
        site_write_front(&site, &error);
    g_assert_no_error(error);
    enclosure_remove(folder);
    return is_written;
}

static void *prepare_site(GPtrArray *seeds)
{
    seeds_add_noise(seeds, 12);
    struct publisher *p = g_new(struct publisher, 1);

    /* A set with a board, since the site reads the pictures too. */
    *p = (struct publisher){
        forger_new("tabletop", (const char *[]){"turns=2", "components=harbour", NULL}),
        {.shelf = mustache_shelf_new()}};
    g_assert_true(write_site(p));
    return p;
}

static void take_site(void *prepared, GBytes *input)
{
    const struct publisher *p = prepared;
    if (!enclosure_holds(input))
        return;
    struct feed f = feed_of(input);
    forge(p->forger, &f);
    write_site(p);
}

static void release_site(void *prepared)
{
    struct publisher *p = prepared;
    forger_free(p->forger);
    g_hash_table_unref(p->templates.shelf);
    g_free(p);
}

const struct target site_target = {"site", prepare_site, take_site, release_site, 8};
