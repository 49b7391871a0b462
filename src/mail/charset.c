#include "mail/charset.h"

#include <errno.h>
#include <gmime/gmime.h>
#include <string.h>

#include "base/text.h"

#define REPLACEMENT_CHARACTER "\uFFFD"
#define WESTERN "windows-1252"
#define NO_CONVERTER ((GIConv)-1)

enum {
    SNIFFED_SIZE = 1024,
    CHUNK_SIZE = 4096,
};

/* The charset to use for a label. Programs name a standard one but write a vendor's superset. */
static const char *widen(const char *label)
{
    static const struct {
        const char *label;
        const char *meant;
    } supersets[] = {
        {"iso-8859-1", WESTERN},
        {"latin1", WESTERN},
        {"iso-8859-9", "windows-1254"},
        {"iso-8859-8-i", "iso-8859-8"},
        {"tis-620", "cp874"},
        {"windows-874", "cp874"},
        {"gb2312", "gb18030"},
        {"gbk", "gb18030"},
        {"euc-kr", "cp949"},
        {"ks_c_5601-1987", "cp949"},
        {"shift_jis", "cp932"},
        {"x-sjis", "cp932"},
        {"iso-2022-jp", "iso-2022-jp-2"},
        {"unicode-1-1-utf-7", "utf-7"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(supersets); i++)
        if (g_str_equal(label, supersets[i].label))
            return supersets[i].meant;
    return label;
}

static const char *utf16_flavour(const char *data, size_t size)
{
    if (size < 2)
        return NULL;
    if (memcmp(data, "\xFF\xFE", 2) == 0)
        return "utf-16le";
    if (memcmp(data, "\xFE\xFF", 2) == 0)
        return "utf-16be";
    if (size >= 4 && data[0] && !data[1] && data[2] && !data[3])
        return "utf-16le";
    if (size >= 4 && !data[0] && data[1] && !data[2] && data[3])
        return "utf-16be";
    return NULL;
}

/* The charset to convert from, or NULL for UTF-8. */
static const char *choose(const char *data, size_t size, const char *label)
{
    const char *utf16 = utf16_flavour(data, size);
    if (utf16)
        return utf16;
    if (size >= strlen("\uFEFF") && memcmp(data, "\uFEFF", strlen("\uFEFF")) == 0)
        return NULL;
    if (!*label || g_str_equal(label, "us-ascii") || g_str_equal(label, "utf-8"))
        return memmem(data, size, "\x1B$B", strlen("\x1B$B")) ? widen("iso-2022-jp") : NULL;

    /*
     * Text in a single-byte charset is hardly ever valid UTF-8 by chance, so if it is valid, the
     * label is wrong.
     */
    bool is_narrow = g_str_has_prefix(label, "iso-8859") || g_str_has_prefix(label, "windows-125");
    return is_narrow && g_utf8_validate_len(data, size, NULL) ? NULL : widen(label);
}

/* A byte that does not fit shows as U+FFFD. */
static void append_converted(GString *text, GIConv converter, const char *data, size_t size)
{
    char *in = (char *)data;
    for (bool flushed = false; !flushed;) {
        char chunk[CHUNK_SIZE];
        char *out = chunk;
        size_t room = sizeof chunk;
        flushed = size == 0; /* Some converters hold a letter back, in case an accent follows. */
        bool stuck = g_iconv(converter, flushed ? NULL : &in, &size, &out, &room) == (size_t)-1 &&
                     errno != E2BIG;
        g_string_append_len(text, chunk, out - chunk);
        if (stuck && size > 0) {
            g_string_append(text, REPLACEMENT_CHARACTER);
            in++;
            size--;
        }
    }
}

/* Stray bytes are most often a footer in windows-1252 that a gateway added. */
static void append_mostly_utf8(GString *text, const char *data, size_t size)
{
    GIConv western = NO_CONVERTER;
    for (const char *end = data + size, *stray = NULL; data < end; data = stray + 1) {
        bool valid = g_utf8_validate_len(data, (size_t)(end - data), &stray);
        g_string_append_len(text, data, stray - data);
        if (valid)
            break;
        if (western == NO_CONVERTER)
            western = g_iconv_open("utf-8", WESTERN);
        if (western == NO_CONVERTER)
            g_string_append(text, REPLACEMENT_CHARACTER);
        else
            append_converted(text, western, stray, 1);
    }
    if (western != NO_CONVERTER)
        g_iconv_close(western);
}

/* Removes NUL bytes, which would end the string early and hide the rest. */
static void drop_nuls(GString *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->len; i++)
        if (text->str[i] != '\0')
            text->str[kept++] = text->str[i];
    g_string_truncate(text, kept);
}

char *charset_decode(GBytes *bytes, const char *label)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    g_autofree char *lower = g_strstrip(g_ascii_strdown(label ? label : "", -1));
    const char *charset = choose(data, size, lower);
    GIConv converter =
        charset ? g_iconv_open("utf-8", g_mime_charset_iconv_name(charset)) : NO_CONVERTER;

    g_autoptr(GString) text = g_string_sized_new(size);
    if (converter == NO_CONVERTER) {
        append_mostly_utf8(text, data, size);
    } else {
        append_converted(text, converter, data, size);
        g_iconv_close(converter);
    }
    drop_nuls(text);
    g_autofree char *valid = g_utf8_make_valid(text->str, -1); /* iconv lets U+110000 through. */
    return text_tidy(valid);
}

char *charset_of_page(GBytes *page)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(page, &size);
    g_autofree char *start = g_strndup(size > 0 ? data : "", MIN(size, SNIFFED_SIZE));
    const char *meta = strcasestr(start, "<meta");
    const char *name = meta ? strcasestr(meta, "charset=") : NULL;
    if (!name)
        return NULL;
    name += strlen("charset=");
    name += strspn(name, "\"' ");
    return g_strndup(name, strcspn(name, "\"'; />"));
}

bool charset_looks_like_text(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (utf16_flavour(data, size))
        return true;
    for (size_t i = 0; i < MIN(size, SNIFFED_SIZE); i++)
        if (g_ascii_iscntrl(data[i]) && !g_ascii_isspace(data[i]) && data[i] != '\x1B')
            return false;
    return true;
}
