#include "office/commands/command.h"

#include "base/error.h"
#include "mail/address.h"

bool command_misused(GError **error)
{
    return fail(error, EX_DATAERR, COMMAND_MISUSED);
}

char **command_words(const char *rest)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const char *at = skip_blanks(rest); *at;) {
        const char *start = at;
        while (*at && skip_blanks(at) == at)
            at = g_utf8_next_char(at);
        size_t length = (size_t)(at - start);
        at = skip_blanks(at);
        g_autofree char *word = g_strndup(start, length - (!*at && start[length - 1] == '.'));
        if (*word)
            g_strv_builder_add(words, word);
    }
    return g_strv_builder_end(words);
}

char *command_straighten(const char *text)
{
    GString *plain = g_string_new(text);
    text_replace(plain, "“", "\"");
    text_replace(plain, "”", "\"");
    return g_string_free(plain, FALSE);
}

char *command_read_setting(const char *rest)
{
    g_auto(GStrv) words = command_words(rest);
    g_autofree char *joined = g_strjoinv(" ", words);
    return g_strstrip(g_strdelimit(command_straighten(joined), "\"", ' '));
}

member *command_read_seat(const request *r, const char *name, GError **error)
{
    const match *m = r->step->match;
    return step_hides_players(m, r->sender) ? match_require_seat(m, name, error)
                                            : match_require_player(m, name, error);
}

/* Mail programs turn a typed address into "ada@example.org <mailto:ada@example.org>". */
char *command_read_address(const request *r, char **words, GError **error)
{
    if (!words[0] || (words[1] && (words[2] || words[1][0] != '<'))) {
        command_misused(error);
        return NULL;
    }
    g_autofree char *first = g_strndup(words[0], 1 + strcspn(words[0] + 1, "<"));
    g_autofree char *address = address_parse(first, error);
    if (!address || office_check_address(r->office, address, error))
        return g_steal_pointer(&address);
    return NULL;
}

void command_announce(request *r, const char *quote, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    step_notice(r->step, quote, "%s", text);
    step_log(r->step, "%s", text);
    if (!r->from || !r->step->match->play || r->step->match->ledger.status == STATUS_OVER)
        request_say(r, "%s%s%s", text, quote ? " " : "", quote ? quote : "");
}
