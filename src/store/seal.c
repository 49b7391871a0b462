/* The sealing of record.h: compress, pad, encrypt. */
#include "base/error.h"
#include "base/zlib.h"
#include "store/home.h"
#include "store/record.h"

enum {
    /*
     * A record is padded to this size, or to a power of two above it. Nearly every turn fits, so
     * the size of its file gives away nothing about the secrets in it.
     */
    SMALLEST_SEALED = 16 * 1024,
    LARGEST_RECORD = 256 * 1024 * 1024,
};

static struct key key_for(const struct key *secret, int turn)
{
    g_autofree char *purpose = g_strdup_printf("sealed %d", turn);
    return key_derive(secret, purpose);
}

GBytes *record_seal(json_object *record, const struct key *secret, int turn)
{
    g_autofree char *text = json_format_line(record);
    GString *packed = zlib_pack(text, strlen(text));

    /* A zlib stream knows its own end, so the padding after it needs no length. */
    size_t used = packed->len;
    size_t padded = SMALLEST_SEALED;
    while (padded < used)
        padded *= 2;
    g_string_set_size(packed, padded);
    memset(packed->str + used, 0, padded - used);

    g_autoptr(GBytes) plain = g_string_free_to_bytes(packed);
    struct key key = key_for(secret, turn);
    return crypto_seal(&key, plain);
}

json_object *record_unseal(GBytes *sealed, const struct key *secret, int turn, GError **error)
{
    struct key key = key_for(secret, turn);
    g_autoptr(GBytes) plain = crypto_open(&key, sealed);
    g_autoptr(GString) text = plain ? zlib_unpack(plain, LARGEST_RECORD) : NULL;
    if (!text) {
        error_set(error, EX_DATAERR, "the secret does not open its sealed file");
        return NULL;
    }
    g_autoptr(json_object) record = NULL;
    if (!json_parse(text->str, "its sealed file", &record, error) ||
        !format_check(json_member_int(record, "format", 0), "its sealed file", error))
        return NULL;
    return g_steal_pointer(&record);
}
