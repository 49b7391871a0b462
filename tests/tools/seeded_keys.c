/*
 * Linked into a copy of the program that the tests make their matches with. Its keys and nonces
 * follow from TEST_SEED, so a test gets the same cards and dice each time.
 */
#include <glib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): ld chooses the name. */
int __wrap_getentropy(unsigned char *bytes, size_t size);

int __wrap_getentropy(unsigned char *bytes, size_t size)
{
    static guint32 calls;
    const char *text = g_getenv("TEST_SEED");
    if (!text)
        return -1;

    guint32 seed[] = {g_str_hash(text), calls++};
    g_autoptr(GRand) stream = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)g_rand_int(stream);
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
