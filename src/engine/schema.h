/*
 * A schema lists each field of a struct once: its name, its type and who may see it. Saving,
 * loading, views and redaction all come from that list. A member that it leaves out is never saved
 * and never shown.
 *
 *     static const struct field seat_fields[] = {
 *         PUBLIC(struct seat, money, NUMBER(0, 999)),
 *         OWNED(struct seat, hand, LIST_OF(NAME(&card_names)), .counted = true),
 *         {0},
 *     };
 */
#pragma once

#include <stdalign.h>

#include "base/json.h"
#include "engine/names.h"

enum type_kind {
    TYPE_NUMBER,
    TYPE_TIME,
    TYPE_FLAG,
    TYPE_TEXT,
    TYPE_LABEL,
    TYPE_NAME,
    TYPE_SET,
    TYPE_RECORD,
    TYPE_LIST,
    TYPE_ARRAY,
    TYPE_BY_NAME,
};

struct type {
    enum type_kind kind;
    size_t size; /* 0 means the size of the member; the type of a list's item must give one */
    size_t alignment;
    int least, most; /* of a number. A list with a `most` holds no more, whatever its room */
    const struct names *names;
    const struct field *fields;
    const struct type *item;
};

#define TYPE_(kind_, ...) (&(const struct type){.kind = kind_, __VA_ARGS__})

/* An int; a gint64; a bool; a char array; one that holds a component's name. */
#define NUMBER(low, high) TYPE_(TYPE_NUMBER, .size = sizeof(int), .least = low, .most = high)
#define TIME TYPE_(TYPE_TIME, .size = sizeof(gint64), .alignment = alignof(gint64))
#define FLAG TYPE_(TYPE_FLAG, .size = sizeof(bool))
#define TEXT TYPE_(TYPE_TEXT)
#define LABEL TYPE_(TYPE_LABEL)

/* An int or enum that indexes some names. In JSON it is the name, and NONE is null. */
#define NAME(names_) TYPE_(TYPE_NAME, .size = sizeof(int), .names = names_)
#define NAME_OR_NONE(names_) TYPE_(TYPE_NAME, .size = sizeof(int), .names = names_, .least = NONE)
#define SEAT NAME(&seat_names)
#define SEAT_OR_NONE NAME_OR_NONE(&seat_names)

/* A bool for each name. In JSON it lists those that are true. As an option: "a,b", or "all". */
#define SET_OF(names_) TYPE_(TYPE_SET, .names = names_)

#define RECORD(record, fields_)                                                                    \
    TYPE_(TYPE_RECORD, .size = sizeof(record), .alignment = alignof(record), .fields = fields_)

/* The same as an initialiser, for a `const struct type` that other files refer to. */
#define RECORD_TYPE(record, fields_)                                                               \
    {                                                                                              \
        .kind = TYPE_RECORD, .size = sizeof(record), .alignment = alignof(record),                 \
        .fields = fields_                                                                          \
    }

/* A LIST(); a whole C array; a C array indexed by names, which in JSON is an object. */
#define LIST_OF(item_) TYPE_(TYPE_LIST, .item = item_)
#define ARRAY_OF(item_) TYPE_(TYPE_ARRAY, .item = item_)
#define BY_NAME(names_, item_) TYPE_(TYPE_BY_NAME, .names = names_, .item = item_)
#define BY_SEAT(item_) BY_NAME(&seat_names, item_)

/* The commonest lists: of records, and of the cards or seats that some names name. */
#define RECORDS(record, fields) LIST_OF(RECORD(record, fields))
#define PILE_OF(names_) LIST_OF(NAME(names_))

/* A list of names as a component file gives them: LIST(struct label, N). */
struct label {
    char name[NAME_SIZE];
};
#define LABELS LIST_OF(TYPE_(TYPE_LABEL, .size = sizeof(struct label)))

enum sight {
    SEEN_BY_NOBODY,
    SEEN_BY_OWNER, /* the seat of the BY_SEAT around it, or in its record's `.owner` field */
    SEEN_BY_EVERYONE,
};

struct field {
    const char *name;
    size_t offset, size;
    const struct type *type;
    enum sight sight;
    bool counted;  /* a hidden list whose length is public */
    bool owner;    /* a public SEAT that owns this record's OWNED fields */
    bool filled;   /* a list that may not be empty */
    bool optional; /* a file may leave it out, for zero, empty or NONE */

    /* Of a record's first field: a file may give this text alone, and may repeat it in a list. */
    bool shorthand;

    /* Options only. */
    bool changeable;     /* by the moderator, in mid-match */
    const char *initial; /* as typed; NULL leaves NONE, for settle_options() to decide */
    const char *help;
};

#define FIELD_(record, member, type_, ...)                                                         \
    {                                                                                              \
        .name = #member, .offset = offsetof(record, member),                                       \
        .size = sizeof(((record *)0)->member), .type = type_, __VA_ARGS__                          \
    }

/* For states. In a redacted copy, what may not be seen is zero. */
#define PUBLIC(record, member, type, ...)                                                          \
    FIELD_(record, member, (type), .sight = SEEN_BY_EVERYONE, __VA_ARGS__)
#define OWNED(record, member, type, ...)                                                           \
    FIELD_(record, member, (type), .sight = SEEN_BY_OWNER, __VA_ARGS__)
#define SECRET(record, member, type, ...)                                                          \
    FIELD_(record, member, (type), .sight = SEEN_BY_NOBODY, __VA_ARGS__)

/* For files. */
#define REQUIRED(record, member, type, ...) PUBLIC(record, member, type, __VA_ARGS__)
#define OPTIONAL(record, member, type) PUBLIC(record, member, type, .optional = true)

/* For the record that a state calls `options`. Users write its underscores as hyphens. */
#define OPTION(record, member, type, initial_, help_, ...)                                         \
    PUBLIC(record, member, type, .initial = initial_, .help = help_, __VA_ARGS__)

/* The engine's own, from here on. */

static inline bool schema_may_see(int viewer, enum sight sight, int owner)
{
    if (viewer == HOST || sight == SEEN_BY_EVERYONE)
        return true;
    return sight == SEEN_BY_OWNER && owner != NONE && (viewer == owner || viewer == MODERATOR);
}

/* What a seat, EVERYONE, the MODERATOR or the HOST may see of a record. */
json_object *schema_save(const struct type *type, const void *value, const struct box *box,
                         int viewer);

/*
 * All of a record that needs no box, less each optional field that is zero. No such field may hold
 * a name, since a name that is left out loads as NONE.
 */
json_object *schema_save_sparse(const struct type *type, const void *value);

/*
 * Fills a zeroed record, checking every value. On failure, `where` gets the JSON Pointer of the
 * value at fault; if it is NULL, the message starts with that pointer instead.
 */
bool schema_load(const struct type *type, json_object *json, const struct box *box, void *value,
                 char **where, GError **error);

/* The same for what schema_save() gave EVERYONE. The rest stays zero, as in a view. */
bool schema_load_public(const struct type *type, json_object *json, const struct box *box,
                        void *value, GError **error);

/* Replaces one number, name or set of a record. */
bool schema_load_field(const struct field *field, json_object *json, const struct box *box,
                       void *record, GError **error);

/* Sets one number, flag, name or set of a record from what a person typed. */
bool schema_set(const struct field *field, const char *text, const struct box *box, void *record,
                GError **error);

/* A set as it is saved, from "all", "none", or names parted by commas or spaces. */
json_object *schema_read_set(const struct names *names, const char *text, const struct box *box,
                             GError **error);

const struct field *schema_field(const struct type *record, const char *name);

/* Where the items of a list, an array or an array by name lie, in a member of `size` bytes. */
struct layout {
    size_t first, stride;
    int capacity;
};
struct layout schema_layout(const struct type *type, size_t size);
