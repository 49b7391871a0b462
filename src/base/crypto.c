#include "base/crypto.h"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <string.h>
#include <unistd.h>

enum {
    NONCE_SIZE = 12,
    TAG_SIZE = 16,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_CIPHER_CTX, EVP_CIPHER_CTX_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_MAC, EVP_MAC_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_MD_CTX, EVP_MD_CTX_free)

struct deriver {
    EVP_MAC_CTX *mac;
};

/*
 * Ends the program if a call has failed. Going on without randomness or a cipher would be
 * worse than stopping, and the next run finishes the work.
 */
static void must(int succeeded)
{
    if (succeeded != 1)
        g_error("the system cannot provide SHA-1, SHA-256, AES-256-GCM or random numbers");
}

struct key key_random(void)
{
    struct key key;
    must(getentropy(key.bytes, KEY_SIZE) == 0);
    return key;
}

struct key key_hash(const void *data, size_t size)
{
    struct key digest;
    must(EVP_Digest(data, size, digest.bytes, NULL, EVP_sha256(), NULL));
    return digest;
}

void crypto_sha1(const void *start, size_t start_size, const void *rest, size_t size, guint8 *hash)
{
    g_autoptr(EVP_MD_CTX) digest = EVP_MD_CTX_new();
    must(digest && EVP_DigestInit_ex(digest, EVP_sha1(), NULL));
    must(EVP_DigestUpdate(digest, start, start_size));
    must(EVP_DigestUpdate(digest, rest, size));
    must(EVP_DigestFinal_ex(digest, hash, NULL));
}

struct key key_derive(const struct key *key, const char *purpose)
{
    g_autoptr(deriver) d = deriver_new(key);
    return deriver_derive(d, purpose);
}

void bytes_to_hex(const guint8 *bytes, size_t size, char *hex)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        hex[2 * i] = digits[bytes[i] >> 4];
        hex[2 * i + 1] = digits[bytes[i] & 0xF];
    }
    hex[2 * size] = '\0';
}

bool bytes_from_hex(const char *hex, guint8 *bytes, size_t size)
{
    size_t found = 0;
    return OPENSSL_hexstr2buf_ex(bytes, size, &found, hex, '\0') == 1 && found == size;
}

void key_to_hex(const struct key *key, char hex[KEY_HEX_SIZE])
{
    bytes_to_hex(key->bytes, KEY_SIZE, hex);
}

bool key_from_hex(const char *hex, struct key *key)
{
    return bytes_from_hex(hex, key->bytes, KEY_SIZE);
}

deriver *deriver_new(const struct key *key)
{
    char digest[] = "SHA256";
    OSSL_PARAM parameters[] = {OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest, 0),
                               OSSL_PARAM_construct_end()};
    g_autoptr(EVP_MAC) hmac = EVP_MAC_fetch(NULL, "HMAC", NULL);
    must(hmac != NULL);
    deriver *d = g_new(deriver, 1);
    d->mac = EVP_MAC_CTX_new(hmac);
    must(d->mac && EVP_MAC_init(d->mac, key->bytes, KEY_SIZE, parameters));
    return d;
}

struct key deriver_derive(deriver *d, const char *purpose)
{
    struct key derived;
    must(EVP_MAC_init(d->mac, NULL, 0, NULL));
    must(EVP_MAC_update(d->mac, (const guint8 *)purpose, strlen(purpose)));
    must(EVP_MAC_final(d->mac, derived.bytes, NULL, KEY_SIZE));
    return derived;
}

void deriver_free(deriver *d)
{
    EVP_MAC_CTX_free(d->mac);
    g_free(d);
}

bool crypto_equal(const void *a, const void *b, size_t size)
{
    return CRYPTO_memcmp(a, b, size) == 0;
}

GBytes *crypto_seal(const struct key *key, GBytes *plain)
{
    size_t size = 0;
    const guint8 *data = g_bytes_get_data(plain, &size);
    guint8 *sealed = g_malloc(NONCE_SIZE + size + TAG_SIZE);
    guint8 *tag = sealed + NONCE_SIZE + size;
    int written = 0;

    g_autoptr(EVP_CIPHER_CTX) cipher = EVP_CIPHER_CTX_new();
    must(getentropy(sealed, NONCE_SIZE) == 0);
    must(EVP_EncryptInit_ex(cipher, EVP_aes_256_gcm(), NULL, key->bytes, sealed));
    must(EVP_EncryptUpdate(cipher, sealed + NONCE_SIZE, &written, data, (int)size));
    must(EVP_EncryptFinal_ex(cipher, tag, &written));
    must(EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG_SIZE, tag));
    return g_bytes_new_take(sealed, NONCE_SIZE + size + TAG_SIZE);
}

GBytes *crypto_open(const struct key *key, GBytes *sealed)
{
    size_t size = 0;
    const guint8 *data = g_bytes_get_data(sealed, &size);
    if (size <= NONCE_SIZE + TAG_SIZE || size > G_MAXINT)
        return NULL;
    size -= NONCE_SIZE + TAG_SIZE;
    guint8 tag[TAG_SIZE];
    memcpy(tag, data + NONCE_SIZE + size, TAG_SIZE);
    g_autofree guint8 *plain = g_malloc(size);
    int written = 0;

    g_autoptr(EVP_CIPHER_CTX) cipher = EVP_CIPHER_CTX_new();
    must(EVP_DecryptInit_ex(cipher, EVP_aes_256_gcm(), NULL, key->bytes, data));
    must(EVP_DecryptUpdate(cipher, plain, &written, data + NONCE_SIZE, (int)size));
    must(EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, TAG_SIZE, tag));
    if (EVP_DecryptFinal_ex(cipher, tag, &written) != 1)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&plain), size);
}
