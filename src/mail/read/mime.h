/*
 * A mail as a tree of parts. GMime's parser builds the whole tree before anything can be counted,
 * so the bytes are divided here, within the limits, and GMime decodes the pieces.
 */
#pragma once

#include <stdbool.h>

#include "mail/gmime_cleanup.h"

struct mime_field {
    char *name;
    char *value; /* unfolded, and otherwise as it came */
};

typedef struct mime_part {
    GArray *fields;
    GMimeContentType *type;
    char *filename;      /* or NULL */
    bool is_attachment;  /* by its disposition */
    GPtrArray *children; /* none in a leaf; an enclosed mail is a leaf */
    const char *body;    /* within the bytes that were parsed */
    size_t body_size;
} mime_part;

/* Always returns a part. Past a limit it also sets `error`, and the tree stops there. */
mime_part *mime_parse(GBytes *mail, GError **error);
void mime_free(mime_part *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(mime_part, mime_free)

/* The value of the topmost field of that name, or "". */
const char *mime_header(const mime_part *part, const char *name);

/* The values of all fields of that name, from the top. The part still owns them. */
GPtrArray *mime_headers(const mime_part *part, const char *name);

/* The subtype may be "*". */
bool mime_is(const mime_part *part, const char *type, const char *subtype);

/* Whether a parameter of the Content-Type has this value, in any case. */
bool mime_has_parameter(const mime_part *part, const char *name, const char *value);

/* The first part of that type, which may be `part` itself; or NULL. */
const mime_part *mime_find(const mime_part *part, const char *type, const char *subtype);

/* The body without its transfer encoding. Decoding stops soon after it has passed `enough`. */
GBytes *mime_content(const mime_part *part, size_t enough);
