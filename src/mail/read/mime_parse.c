/* Divides a mail into fields and parts (RFC 5322, RFC 2046) in one pass over its lines. */
#include "mail/read/mime.h"

#include <string.h>

#include "base/error.h"
#include "mail/limits.h"

enum {
    LONGEST_VALUE = 8 * 1024, /* Some of GMime's decoders are quadratic or recursive. */
    NO_BOUNDARY = -1,
};

struct span {
    const char *start;
    size_t size;
};

struct parser {
    const char *at; /* the start of a line */
    const char *end;
    struct span boundaries[LIMIT_MIME_LEVELS];
    int levels;
    int parts;
    size_t header_size;
    GError *fault;
};

static bool can_go_on(const struct parser *p)
{
    return p->at < p->end && !p->fault;
}

static const char *next_line(const struct parser *p)
{
    const char *line_end = memchr(p->at, '\n', (size_t)(p->end - p->at));
    return line_end ? line_end + 1 : p->end;
}

static bool starts_with(const struct parser *p, const char *prefix)
{
    return (size_t)(p->end - p->at) >= strlen(prefix) && memcmp(p->at, prefix, strlen(prefix)) == 0;
}

/* This line, less the white space at its end. */
static struct span this_line(const struct parser *p)
{
    struct span line = {p->at, (size_t)(next_line(p) - p->at)};
    while (line.size > 0 && g_ascii_isspace(line.start[line.size - 1]))
        line.size--;
    return line;
}

/* The level whose boundary this line is. `is_last` tells whether it closes that level. */
static int boundary_level(const struct parser *p, bool *is_last)
{
    if (!starts_with(p, "--"))
        return NO_BOUNDARY;
    struct span line = this_line(p);
    bool ends_in_dashes = memcmp(line.start + line.size - 2, "--", 2) == 0;
    for (int level = p->levels - 1; level >= 0; level--) {
        const struct span *boundary = &p->boundaries[level];
        *is_last = ends_in_dashes && line.size == boundary->size + strlen("----");
        if ((*is_last || line.size == boundary->size + strlen("--")) &&
            memcmp(line.start + strlen("--"), boundary->start, boundary->size) == 0)
            return level;
    }
    return NO_BOUNDARY;
}

static bool at_boundary(const struct parser *p)
{
    bool is_last = false;
    return boundary_level(p, &is_last) != NO_BOUNDARY;
}

static void skip_to_boundary(struct parser *p)
{
    if (p->levels == 0)
        p->at = p->end;
    while (can_go_on(p) && !at_boundary(p)) {
        const char *dashes = memmem(p->at, (size_t)(p->end - p->at), "\n--", strlen("\n--"));
        p->at = dashes ? dashes + 1 : p->end;
    }
}

static struct span take_header_line(struct parser *p)
{
    struct span line = this_line(p);
    p->at = next_line(p);
    p->header_size += (size_t)(p->at - line.start);
    if (p->header_size > LIMIT_HEADER_SIZE)
        error_set(&p->fault, EX_DATAERR, "The mail has more than the limit of %d MiB of headers.",
                  LIMIT_HEADER_SIZE / MEBIBYTE);
    return line;
}

/* The colon after a field's name, or NULL if the line is not a field. */
static const char *find_colon(struct span line)
{
    const char *at = line.start;
    const char *end = line.start + line.size;
    while (at < end && g_ascii_isgraph(*at) && *at != ':')
        at++;
    while (at < end && *at == ' ')
        at++;
    return at > line.start && at < end && *at == ':' ? at : NULL;
}

/* Cuts between words, since half a domain or half an address would be another one. */
static char *clip_value(GString *value)
{
    if (value->len > LONGEST_VALUE) {
        size_t end = LONGEST_VALUE - 1;
        while (end > 0 && value->str[end] != ' ')
            end--;
        g_string_truncate(value, end);
    }
    return g_strstrip(g_string_free(value, FALSE));
}

static void take_field(struct parser *p, const char *colon, GArray *fields)
{
    struct span line = take_header_line(p);
    size_t name_size = (size_t)(colon - line.start);
    struct mime_field field = {g_strchomp(g_strndup(line.start, name_size)), NULL};
    GString *value = g_string_new_len(colon + 1, (gssize)(line.size - name_size - 1));
    while (can_go_on(p) && (*p->at == ' ' || *p->at == '\t')) {
        line = take_header_line(p);
        g_string_append_len(value, line.start, (gssize)line.size);
    }
    field.value = clip_value(value);
    g_array_append_val(fields, field);
}

static void clear_field(void *field)
{
    g_free(((struct mime_field *)field)->name);
    g_free(((struct mime_field *)field)->value);
}

static GArray *take_head(struct parser *p)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(struct mime_field));
    g_array_set_clear_func(fields, clear_field);
    while (can_go_on(p) && !at_boundary(p)) {
        struct span line = this_line(p);
        const char *colon = find_colon(line);
        if (line.size == 0) {
            p->at = next_line(p);
            break;
        }
        if (colon)
            take_field(p, colon, fields);
        else if (fields->len > 0)
            take_header_line(p); /* A badly folded field must not hide those below it. */
        else
            break;
    }
    return fields;
}

/* RFC 2045 takes a missing or broken type for plain text. */
static void describe(mime_part *part)
{
    const char *type = mime_header(part, "Content-Type");
    part->type = g_mime_content_type_parse(NULL, strchr(type, '/') ? type : "text/plain");

    g_autoptr(GMimeContentDisposition) disposition =
        g_mime_content_disposition_parse(NULL, mime_header(part, "Content-Disposition"));
    const char *name = g_mime_content_disposition_get_parameter(disposition, "filename");
    part->filename = g_strdup(name ? name : g_mime_content_type_get_parameter(part->type, "name"));
    part->is_attachment = g_mime_content_disposition_is_attachment(disposition);
}

static mime_part *take_part(struct parser *p);

static void take_children(struct parser *p, mime_part *part, const char *boundary)
{
    if (p->levels == LIMIT_MIME_LEVELS) {
        error_set(&p->fault, EX_DATAERR, "The mail is nested past the limit of %d levels of MIME.",
                  LIMIT_MIME_LEVELS);
        return;
    }
    int level = p->levels++;
    p->boundaries[level] = (struct span){boundary, strlen(boundary)};
    skip_to_boundary(p);
    bool is_last = false;
    while (can_go_on(p) && boundary_level(p, &is_last) == level) {
        p->at = next_line(p);
        if (is_last)
            break;
        if (++p->parts > LIMIT_MIME_PARTS)
            error_set(&p->fault, EX_DATAERR,
                      "The mail has more than the limit of %d parts of MIME.", LIMIT_MIME_PARTS);
        else
            g_ptr_array_add(part->children, take_part(p));
    }
    p->levels--;
}

static mime_part *take_part(struct parser *p)
{
    mime_part *part = g_new0(mime_part, 1);
    part->children = g_ptr_array_new_with_free_func((GDestroyNotify)mime_free);
    part->fields = take_head(p);
    describe(part);

    part->body = p->at;
    const char *boundary = g_mime_content_type_get_parameter(part->type, "boundary");
    if (boundary && mime_is(part, "multipart", "*") && can_go_on(p))
        take_children(p, part, boundary);
    skip_to_boundary(p);

    /* The line end before a boundary belongs to the boundary. */
    const char *end = p->at;
    for (const char *c = "\n\r"; *c && p->at < p->end; c++)
        if (end > part->body && end[-1] == *c)
            end--;
    part->body_size = (size_t)(end - part->body);
    return part;
}

/* What an editor or an mbox leaves in front of the first field. */
static void skip_mailbox_marks(struct parser *p)
{
    if (starts_with(p, "\uFEFF"))
        p->at += strlen("\uFEFF");
    while (can_go_on(p) && (starts_with(p, "From ") || starts_with(p, ">From ")) &&
           !find_colon(this_line(p)))
        take_header_line(p);
}

mime_part *mime_parse(GBytes *mail, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_size(mail) > 0 ? g_bytes_get_data(mail, &size) : "";
    /* Of a mail that is too large, only enough is read to tell whom to answer. */
    struct parser p = {.at = data,
                       .end = data + (size > LIMIT_MAIL_SIZE ? LIMIT_HEADER_SIZE : size)};
    skip_mailbox_marks(&p);
    mime_part *root = take_part(&p);
    if (size > LIMIT_MAIL_SIZE || *mime_header(root, HEADER_OF_OVERSIZE)) {
        g_clear_error(&p.fault);
        error_set(&p.fault, EX_DATAERR, "The mail is larger than the limit of %d MiB.",
                  LIMIT_MAIL_SIZE / MEBIBYTE);
    }
    if (p.fault)
        g_propagate_error(error, p.fault);
    return root;
}
