/* What tar_read.c and tar_write.c share: POSIX's ustar header. Its numbers are in octal. */
#pragma once

#include <stddef.h>
#include <string.h>

enum {
    TAR_BLOCK = 512,
    TAR_CHUNK = 64 * 1024,
};

enum tar_kind {
    TAR_FILE = '0',
    TAR_HARD_LINK = '1',
    TAR_FOLDER = '5',

    /* These describe the next member. The first two are GNU's. */
    TAR_LONG_NAME = 'L',
    TAR_LONG_TARGET = 'K',
    TAR_EXTENDED = 'x',
    TAR_GLOBAL = 'g',
};

struct tar_header {
    char name[100], mode[8], user[8], group[8], size[12], time[12], checksum[8];
    char kind, target[100], magic[8], user_name[32], group_name[32], device[16];
    char prefix[155], padding[12];
};
_Static_assert(sizeof(struct tar_header) == TAR_BLOCK, "a header is one block");

static inline unsigned tar_checksum(struct tar_header header)
{
    unsigned sum = 0;
    memset(header.checksum, ' ', sizeof header.checksum);
    for (size_t i = 0; i < sizeof header; i++)
        sum += ((const unsigned char *)&header)[i];
    return sum;
}

static inline size_t tar_padding(size_t size)
{
    return -size % TAR_BLOCK;
}
