/* A short pass over each fuzz target, the same on every run, that needs no libFuzzer. */
#include "../unit/unit.h"

#include "fuzz.h"

enum {
    MOST_SEEDS = 60,
    LONGEST_SPLICE = 24,
};

static int below(GRand *chance, gssize limit)
{
    return g_rand_int_range(chance, 0, (int)limit);
}

/* Part of one seed gives way to part of another, and a bit changes. */
static GBytes *changed_seed(const GPtrArray *seeds, GRand *chance)
{
    struct feed own = feed_of(seeds->pdata[below(chance, seeds->len)]);
    struct feed other = feed_of(seeds->pdata[below(chance, seeds->len)]);
    GString *text = g_string_new_len((const char *)own.at, own.end - own.at);
    int at = below(chance, own.end - own.at);
    int length = below(chance, LONGEST_SPLICE);
    other.at += below(chance, other.end - other.at);
    g_string_erase(text, at, MIN(length, (gssize)text->len - at));
    g_string_insert_len(text, at, (const char *)other.at, MIN(length + 1, other.end - other.at));
    guint8 *byte = (guint8 *)text->str + below(chance, (gssize)text->len);
    *byte ^= 1U << below(chance, CHAR_BIT);
    return g_string_free_to_bytes(text);
}

static void survives(void **fixture)
{
    const struct target *target = *fixture;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    void *prepared = target->prepare(seeds);
    assert_true(seeds->len > 0);

    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *found = g_strdup_printf("tests/fuzz/found/%s/*", target->name);
    seeds_add_files(inputs, found);
    for (guint i = 0; i < seeds->len; i += 1 + seeds->len / MOST_SEEDS)
        g_ptr_array_add(inputs, g_bytes_ref(seeds->pdata[i]));
    for (int i = 0; i < target->changes; i++)
        g_ptr_array_add(inputs, changed_seed(seeds, chance));
    for (guint i = 0; i < inputs->len; i++)
        target->take(prepared, inputs->pdata[i]);
    target->release(prepared);
}

int main(void)
{
    int failed = 0;
    for (const struct target *const *target = targets; *target; target++) {
        const struct CMUnitTest tests[] = {
            {.name = (*target)->name, .test_func = survives, .initial_state = (void *)*target}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
