#include "engine/testing/seeded_match.h"

#include "base/error.h"
#include "engine/play/advance.h"
#include "engine/state/options.h"

struct key seeded_match_secret(int seed, int number)
{
    g_autofree char *text = g_strdup_printf("seed %d match %d", seed, number);
    return key_hash(text, strlen(text));
}

static bool sort_setting(const char *setting, enum pace *pace, GPtrArray *options, GError **error)
{
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    if (!option_split(setting, &key, &value, error))
        return false;
    if (!g_str_equal(key, "pace")) {
        g_ptr_array_add(options, (void *)setting);
        return true;
    }
    int index = names_find(&pace_names, NULL, value);
    *pace = index;
    return index != NONE || fail(error, EX_DATAERR, "%s: write postal, balanced or exact", setting);
}

play *seeded_match_new(const rules *r, const char *const *settings, const struct key *secret,
                       GError **error)
{
    enum pace pace = PACE_POSTAL;
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (; settings && *settings; settings++)
        if (!sort_setting(*settings, &pace, own, error))
            return NULL;
    g_auto(GStrv) balanced = options_for_balanced_pace(r->game);
    for (int i = 0; pace == PACE_BALANCED && balanced[i]; i++)
        g_ptr_array_insert(own, i, balanced[i]);
    g_ptr_array_add(own, NULL);

    g_autofree struct state *options =
        options_apply(r, (const char *const *)own->pdata, NULL, error);
    if (!options)
        return NULL;
    play *p = play_new(r, secret, pace);
    play_set_up(p, options);
    return p;
}

char **seeded_match_settings(const struct game *game, const char *const *settings)
{
    g_auto(GStrv) own = g_strsplit(game->demo_options ? game->demo_options : "", " ", -1);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (char **setting = own; *setting; setting++)
        g_strv_builder_add(all, *setting);
    for (; settings && *settings; settings++)
        g_strv_builder_add(all, *settings);
    return g_strv_builder_end(all);
}
