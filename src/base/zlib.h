/*
 * zlib streams.
 * The caller frees the strings returned.
 */
#pragma once

#include <glib.h>

/* It packs quickly, not tightly. */
GString *zlib_pack(const char *data, size_t size);

/* A stream that is not packed at all, for data such as ciphertext that would not shrink. */
GString *zlib_wrap(const char *data, size_t size);

/* NULL if it is damaged, cut short or unpacks to more than `most`. What follows it is ignored. */
GString *zlib_unpack(GBytes *packed, size_t most);

guint32 zlib_checksum(GBytes *data);
