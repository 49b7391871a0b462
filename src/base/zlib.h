/*
 * zlib streams, through GIO.
 * The caller frees the strings returned.
 */
#pragma once

#include <glib.h>

GString *zlib_pack(const char *data, size_t size);

/* NULL if it is damaged, cut short or unpacks to more than `most`. What follows it is ignored. */
GString *zlib_unpack(GBytes *packed, size_t most);
