#include "mail/read/body.h"

#include <string.h>

#include "base/error.h"
#include "mail/charset.h"
#include "mail/limits.h"
#include "mail/read/armour.h"
#include "mail/read/html.h"
#include "mail/read/plain.h"
#include "mail/read/quotes.h"

#define ENCRYPTED "The mail is encrypted, and there is no key for it here. Send it unencrypted."

enum {
    SEARCHED_FOR_OPENERS = 128 * 1024, /* bytes of text */
};

struct reader {
    /*
     * Arrays of lines: the body, then each attached file. The body's parts share one, because a
     * quote that opens before a picture goes on after it.
     */
    GPtrArray *texts;
    size_t size;
    guint line_count;
    bool has_winmail;
    bool has_enclosed_mail;
};

static bool is_named(const mime_part *part, const char *pattern)
{
    g_autofree char *valid = g_utf8_make_valid(part->filename ? part->filename : "", -1);
    g_autofree char *name = g_ascii_strdown(valid, -1);
    return g_pattern_match_simple(pattern, name);
}

/* Exchange turns the pieces of a body that follow a picture into files such as ATT00001.htm. */
static bool is_file(const mime_part *part)
{
    return (part->filename || part->is_attachment) && !is_named(part, "att0????.*");
}

/* A multipart whose boundary is missing counts as text, since mail programs show it as text. */
static bool is_text(const mime_part *part)
{
    return mime_is(part, "text", "plain") || mime_is(part, "text", "html") ||
           mime_is(part, "text", "markdown") || mime_is(part, "multipart", "*");
}

static bool may_be_text_file(const mime_part *part)
{
    return is_named(part, "*.txt") || is_named(part, "*.text") || is_named(part, "*.md") ||
           (mime_is(part, "application", "octet-stream") && !is_named(part, "*.*"));
}

static enum plain_format format_of(const mime_part *part)
{
    if (mime_has_parameter(part, "format", "flowed"))
        return mime_has_parameter(part, "delsp", "yes") ? PLAIN_FLOWED_DELSP : PLAIN_FLOWED;
    return is_file(part) ? PLAIN_FILE : PLAIN_FIXED;
}

static bool read_text(struct reader *r, const mime_part *part, GError **error)
{
    g_autoptr(GBytes) content = mime_content(part, LIMIT_TEXT_SIZE);
    if (!is_text(part) && !charset_looks_like_text(content))
        return true;
    r->size += g_bytes_get_size(content);
    if (r->size > LIMIT_TEXT_SIZE)
        return fail(error, EX_DATAERR, "The mail has more than the limit of %d MiB of text.",
                    LIMIT_TEXT_SIZE / MEBIBYTE);

    if (is_file(part))
        g_ptr_array_add(r->texts, lines_new());
    GArray *lines = r->texts->pdata[is_file(part) ? r->texts->len - 1 : 0];
    bool is_html = mime_is(part, "text", "html");
    const char *label = g_mime_content_type_get_parameter(part->type, "charset");
    g_autofree char *own_label = is_html && !label ? charset_of_page(content) : NULL;
    g_autofree char *text = charset_decode(content, label ? label : own_label);
    guint before = lines->len;
    if (!is_html)
        plain_read(text, format_of(part), lines);
    else if (!html_read(text, lines, error))
        return false;
    r->line_count += lines->len - before;
    return r->line_count <= LIMIT_TEXT_LINES ||
           fail(error, EX_DATAERR, "The mail has more than the limit of %d,000 lines of text.",
                LIMIT_TEXT_LINES / 1000);
}

static bool read_leaf(struct reader *r, const mime_part *part, GError **error)
{
    bool is_smime =
        mime_is(part, "application", "pkcs7-mime") || mime_is(part, "application", "x-pkcs7-mime");
    if (is_smime && mime_has_parameter(part, "smime-type", "signed-data"))
        return fail(error, EX_DATAERR,
                    "The mail's text is wrapped in an S/MIME signature. Send it unsigned, or "
                    "signed as clear text.");
    if (is_smime || mime_is(part, "application", "pgp-encrypted"))
        return fail(error, EX_DATAERR, ENCRYPTED);

    r->has_winmail |= mime_is(part, "application", "ms-tnef") ||
                      mime_is(part, "application", "vnd.ms-tnef") || is_named(part, "winmail.dat");
    r->has_enclosed_mail |= mime_is(part, "message", "rfc822");
    return !(is_text(part) || may_be_text_file(part)) || read_text(r, part, error);
}

static bool shows_text(const GArray *lines, guint first)
{
    for (guint i = first; i < lines->len; i++)
        if (*lines_at(lines, i)->text)
            return true;
    return false;
}

static bool read_part(struct reader *r, const mime_part *part, GError **error);

/* HTML comes first, since programs wrap their plain part or lose its line breaks. */
static bool read_alternative(struct reader *r, const mime_part *part, GError **error)
{
    GArray *body = r->texts->pdata[0];
    guint first = body->len;
    static const bool wants_html[] = {true, false};
    for (size_t round = 0; round < G_N_ELEMENTS(wants_html); round++) {
        for (guint i = 0; i < part->children->len; i++) {
            const mime_part *child = part->children->pdata[i];
            if ((mime_find(child, "text", "html") != NULL) != wants_html[round])
                continue;
            if (!read_part(r, child, error))
                return false;
            if (shows_text(body, first))
                return true;
            g_array_set_size(body, first);
        }
    }
    return true;
}

static bool read_part(struct reader *r, const mime_part *part, GError **error)
{
    if (mime_is(part, "multipart", "encrypted"))
        return fail(error, EX_DATAERR, ENCRYPTED);
    if (part->children->len == 0)
        return read_leaf(r, part, error);
    if (mime_is(part, "multipart", "alternative"))
        return read_alternative(r, part, error);
    for (guint i = 0; i < part->children->len; i++)
        if (!read_part(r, part->children->pdata[i], error))
            return false;
    return true;
}

/*
 * Blank lines within the typed text are kept. Each stretch that was cut out leaves one blank line.
 */
static void append_typed(GString *text, const GArray *lines, incoming *mail)
{
    guint blanks = 0;
    bool was_cut = true;
    for (guint i = 0; i < lines->len; i++) {
        const struct line *line = lines_at(lines, i);
        if (line->kind != LINE_TYPED) {
            mail->had_quote |= line->kind == LINE_QUOTED;
            was_cut = true;
        } else if (!*line->text) {
            blanks++;
        } else {
            for (blanks = was_cut ? 1 : blanks; blanks > 0; blanks--)
                if (text->len > 0)
                    g_string_append_c(text, '\n');
            was_cut = false;
            g_string_append_c(g_string_append(text, line->text), '\n');
            if (line->is_full && lines_is(lines, i + 1, LINE_TYPED))
                g_ptr_array_add(mail->full_lines, g_strdup(line->text));
        }
    }
}

static void append_left_out(GString *doubtful, GString *quote, const GArray *lines)
{
    for (guint i = 0; i < lines->len; i++) {
        const struct line *line = lines_at(lines, i);
        if (line->kind != LINE_SIGNATURE && line->kind != LINE_QUOTED)
            continue;
        GString *text = line->kind == LINE_SIGNATURE || line->is_doubtful ? doubtful : quote;
        g_string_append_c(g_string_append(text, lines_unmark(line->text)), '\n');
    }
}

/*
 * Telling an attribution from a sentence is slow, and a mail can be made of lines that are nearly
 * attributions. A real reply starts its quote long before this much text, so the search stops
 * there. Further down, quote marks, markup and our first line still show a quote.
 */
static void mark_far_lines(const GPtrArray *texts)
{
    size_t above = 0;
    for (guint t = 0; t < texts->len; t++) {
        const GArray *lines = texts->pdata[t];
        for (guint i = 0; i < lines->len; i++) {
            lines_at(lines, i)->is_far = above > SEARCHED_FOR_OPENERS;
            above += strlen(lines_at(lines, i)->text);
        }
    }
}

bool body_read(const mime_part *root, const struct mail_host *host, incoming *mail, GError **error)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(texts, lines_new());
    struct reader reader = {.texts = texts};
    if (!read_part(&reader, root, error))
        return false;

    mark_far_lines(texts);
    for (guint i = 0; i < texts->len; i++) {
        armour_remove(texts->pdata[i]);
        quotes_mark(texts->pdata[i], host);
        if (armour_is_encrypted(texts->pdata[i]))
            return fail(error, EX_DATAERR, ENCRYPTED);
    }

    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) doubtful = g_string_new(NULL);
    g_autoptr(GString) quote = g_string_new(NULL);
    for (guint i = 0; i < texts->len; i++) {
        append_typed(text, texts->pdata[i], mail);
        append_left_out(doubtful, quote, texts->pdata[i]);
    }
    mail->had_quote |= reader.has_enclosed_mail;
    if (text->len == 0 && reader.has_winmail)
        return fail(error, EX_DATAERR,
                    "The mail's text is only inside winmail.dat, Outlook's own format. Send it as "
                    "HTML or plain text instead of Rich Text.");
    mail->text = g_string_free(g_steal_pointer(&text), FALSE);
    mail->doubtful = g_string_free(g_steal_pointer(&doubtful), FALSE);
    mail->quote = g_string_free(g_steal_pointer(&quote), FALSE);
    return true;
}
