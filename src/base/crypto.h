/*
 * Keys, hashes and sealing, by OpenSSL, with the kernel's randomness. A failure of either ends the
 * program. Keys are plain values. The caller frees the bytes and derivers returned.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    KEY_SIZE = 32,
    KEY_HEX_SIZE = 2 * KEY_SIZE + 1,
};

/* A secret, or the digest made from one. */
struct key {
    guint8 bytes[KEY_SIZE];
};

struct key key_random(void);
struct key key_hash(const void *data, size_t size);                /* SHA-256 */
struct key key_derive(const struct key *key, const char *purpose); /* HMAC-SHA-256 */
void key_to_hex(const struct key *key, char hex[KEY_HEX_SIZE]);
bool key_from_hex(const char *hex, struct key *key);

/* The same for any size. `hex` needs room for two digits a byte, and its end. */
void bytes_to_hex(const guint8 *bytes, size_t size, char *hex);
bool bytes_from_hex(const char *hex, guint8 *bytes, size_t size);

/* key_derive() for many purposes with one key, at a fraction of the cost. */
typedef struct deriver deriver;
deriver *deriver_new(const struct key *key);
struct key deriver_derive(deriver *d, const char *purpose);
void deriver_free(deriver *d);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(deriver, deriver_free)

/* The 20 bytes by which git names `start` followed by `rest`. */
void crypto_sha1(const void *start, size_t start_size, const void *rest, size_t size, guint8 *hash);

/* Compares in a time that says nothing of where the two differ. */
bool crypto_equal(const void *a, const void *b, size_t size);

/* AES-256-GCM, as a random nonce, the cipher text and the tag. */
GBytes *crypto_seal(const struct key *key, GBytes *plain);

/* NULL if the key is wrong or a byte has changed. */
GBytes *crypto_open(const struct key *key, GBytes *sealed);
