#include "mail/read/bounce.h"

#include <string.h>

#include "mail/address.h"
#include "mail/charset.h"
#include "mail/header.h"
#include "mail/read/phrases.h"

#define WORD_BREAKS " \t\n<>()[]\",;:"

enum {
    SEARCHED_OF_PART = 32 * 1024,
    SEARCHED_IN_ALL = 256 * 1024,
};

const mime_part *bounce_status(const mime_part *root)
{
    const mime_part *status = mime_find(root, "message", "delivery-status");
    return status ? status : mime_find(root, "message", "global-delivery-status");
}

/* Many servers follow no standard, so a bounce is searched as one text. */
static void append_texts(GString *text, const mime_part *part)
{
    for (guint i = 0; i < part->children->len; i++)
        append_texts(text, part->children->pdata[i]);
    if (part->children->len > 0 || mime_is(part, "image", "*") || text->len > SEARCHED_IN_ALL)
        return;
    g_autoptr(GBytes) content = mime_content(part, SEARCHED_OF_PART);
    g_autofree char *decoded = charset_decode(content, NULL);
    g_string_append_printf(text, "%s\n\n", decoded);
}

static char **lines_of(const mime_part *part)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_texts(text, part);
    return g_strsplit(text->str, "\n", -1);
}

/* What follows "Name:" on a line that may be indented or quoted; or NULL. */
static const char *value_of(const char *line, const char *name)
{
    line += strspn(line, " \t>|");
    if (g_ascii_strncasecmp(line, name, strlen(name)) != 0 || line[strlen(name)] != ':')
        return NULL;
    return line + strlen(name) + 1;
}

/* The first field of that name, unfolded; or "". */
static char *find_field(char **lines, const char *name)
{
    while (*lines && !value_of(*lines, name))
        lines++;
    if (!*lines)
        return g_strdup("");
    g_autoptr(GString) value = g_string_new(value_of(*lines, name));
    size_t indent = strspn(*lines, " \t");
    for (lines++; *lines && strspn(*lines, " \t") > indent; lines++)
        g_string_append(value, *lines + indent);
    return header_text(value->str);
}

bool bounce_is_failure(const mime_part *root)
{
    const mime_part *status = bounce_status(root);
    if (!status)
        return true;
    g_auto(GStrv) lines = lines_of(status);
    bool is_harmless = false;
    for (char **line = lines; *line; line++) {
        const char *action = value_of(*line, "Action");
        if (!action)
            continue;
        is_harmless = strcasestr(action, "delayed") || strcasestr(action, "deliver") ||
                      strcasestr(action, "relayed") || strcasestr(action, "expanded");
        if (!is_harmless)
            return true;
    }
    return !is_harmless;
}

static bool is_refusal(const char *line)
{
    line += strspn(line, " \t<");
    return strspn(line, G_CSET_DIGITS) == strlen("550") && g_str_has_prefix(line, "55") &&
           (line[strlen("550")] == ' ' || line[strlen("550")] == '-');
}

bool bounce_shows_transcript(const mime_part *root)
{
    if (mime_find(root, "message", "rfc822") || mime_find(root, "text", "rfc822-headers"))
        return true;
    g_auto(GStrv) lines = lines_of(root);
    for (char **line = lines; *line; line++)
        if (is_refusal(*line) || value_of(*line, HEADER_OF_TURNPOST) || value_of(*line, "RCPT TO"))
            return true;
    return false;
}

/* The first address in a text that is not the host's or one of the others; or NULL. */
static char *find_recipient(const char *text, const char *host, const char *const *others)
{
    for (size_t length; *(text += strspn(text, WORD_BREAKS)); text += length) {
        length = strcspn(text, WORD_BREAKS);
        if (!memchr(text, '@', length))
            continue;
        size_t end = length;
        while (end > 0 && strchr(".'", text[end - 1]))
            end--;
        g_autofree char *word = g_strndup(text, end);
        g_autofree char *address = address_parse(word + (*word == '\''), NULL);
        if (address && g_ascii_strcasecmp(address, host) != 0 &&
            !g_strv_contains(others, address) && !g_str_has_prefix(address, "postmaster@") &&
            !phrase_within(address, PHRASE_DAEMON))
            return g_steal_pointer(&address);
    }
    return NULL;
}

/*
 * Lines with message ids are not searched for the recipient, because an id looks like an address.
 */
static bool holds_ids(const char *line)
{
    return value_of(line, "Message-ID") || value_of(line, "In-Reply-To") ||
           value_of(line, "References");
}

/* The address that we wrote to is wanted, rather than one that it was forwarded to. */
static char *find_bounced_address(const mime_part *root, char **lines, const struct mail_host *host,
                                  const char *server)
{
    g_autofree char *original = find_field(lines, "Original-Recipient");
    g_autofree char *enclosed = find_field(lines, "To");
    g_autofree char *final = find_field(lines, "Final-Recipient");
    g_autofree char *ours = find_field(lines, HEADER_OF_TURNPOST);
    const char *fields[] = {
        original,
        *ours ? enclosed : "",
        final,
        mime_header(root, "X-Failed-Recipients"),
    };
    char *address = NULL;
    for (size_t i = 0; !address && i < G_N_ELEMENTS(fields); i++)
        address = find_recipient(fields[i], host->address, (const char *[]){NULL});
    /*
     * Last, take any address in the text. The address that we send from is skipped: it may be a
     * player's too, but here it is more likely to be named as the sender.
     */
    const char *bystanders[] = {server, host->from, NULL};
    for (; !address && *lines; lines++)
        if (!holds_ids(*lines))
            address = find_recipient(*lines, host->address, bystanders);
    return address;
}

void bounce_read(const mime_part *root, const struct mail_host *host, incoming *mail)
{
    g_auto(GStrv) lines = lines_of(root);
    mail->bounced_address = find_bounced_address(root, lines, host, mail->from);

    g_autofree char *subject = find_field(lines, "Subject");
    g_autofree char *id = find_field(lines, "Message-ID");
    if (*subject || *id)
        mail->bounced_ids = g_strstrip(g_strjoin(" ", subject, id, NULL));
}
