#include "office/home/settings.h"

#include <string.h>

#include "base/child.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "mail/account.h"
#include "mail/address.h"
#include "store/terms.h"

static char *parse_count(const char *text, GError **error)
{
    int number = 0;
    if (text_to_int(text, &number) && number >= 0)
        return g_strdup(text);
    error_set(error, EX_CONFIG, "write a whole number, in digits alone");
    return NULL;
}

static char *parse_seconds(const char *text, GError **error)
{
    int number = 0;
    if (text_to_int(text, &number) && number > 0 && number <= 3600)
        return g_strdup(text);
    error_set(error, EX_CONFIG, "write a number of seconds from 1 to 3600");
    return NULL;
}

static char *parse_switch(const char *text, GError **error)
{
    bool on = false;
    if (text_to_bool(text, &on))
        return g_strdup(on ? "yes" : "no");
    error_set(error, EX_CONFIG, "write yes or no");
    return NULL;
}

static char *parse_path(const char *text, GError **error)
{
    if (g_str_has_prefix(text, "~/"))
        return path_join(g_get_home_dir(), text + 1);
    if (g_path_is_absolute(text))
        return g_strdup(text);
    error_set(error, EX_CONFIG, "write the full path, since cron starts in another folder");
    return NULL;
}

static char *parse_command(const char *text, GError **error)
{
    g_auto(GStrv) words = child_split_command("the command", text, error);
    return words ? g_strdup(text) : NULL;
}

static char *parse_imap_url(const char *text, GError **error)
{
    return account_check_url(PROTOCOL_IMAP, text, error) ? g_strdup(text) : NULL;
}

static char *parse_smtp_url(const char *text, GError **error)
{
    return account_check_url(PROTOCOL_SMTP, text, error) ? g_strdup(text) : NULL;
}

/* Stored as addresses and "@domain"s, with ", " between. */
static char *parse_organisers(const char *text, GError **error)
{
    g_auto(GStrv) items = g_strsplit_set(text, ",; \t", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **item = items; *item; item++) {
        if (!**item)
            continue;
        const char *at = strchr(*item, '@');
        bool is_domain = !at || at == *item || g_str_has_prefix(*item, "*@");
        g_autofree char *whole = is_domain ? g_strconcat("x@", at ? at + 1 : *item, NULL) : NULL;
        g_autofree char *address = address_parse(whole ? whole : *item, NULL);
        if (!address || (is_domain && !strchr(address, '.'))) {
            error_set(error, EX_CONFIG,
                      "\"%s\" is neither an address nor a domain; write a list such as "
                      "\"ada@example.org, example.net\"",
                      *item);
            return NULL;
        }
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", address + is_domain);
    }
    return g_strdup(list->str);
}

/* Checks a text as the value of one of a match's options. */
static bool suits_term(const char *key, const char *text, GError **error)
{
    struct terms trial;
    terms_init(&trial);
    g_autoptr(GError) fault = NULL;
    bool suits = terms_set(&trial, terms_find(key), text, &fault);
    terms_clear(&trial);
    const char *why = suits ? NULL : strstr(fault->message, ": ");
    return suits || fail(error, EX_CONFIG, "%s", why ? why + strlen(": ") : fault->message);
}

static char *parse_mirror_pattern(const char *text, GError **error)
{
    g_autoptr(GString) url = g_string_new(text);
    if (g_string_replace(url, SETTING_MATCH_MARK, "friday", 0) > 0)
        return suits_term("mirror", url->str, error) ? g_strdup(text) : NULL;
    error_set(error, EX_CONFIG,
              "put " SETTING_MATCH_MARK
              " where the match's name goes, since each needs a repository of its own");
    return NULL;
}

static char *parse_site_url(const char *text, GError **error)
{
    if (!suits_term("link", text, error))
        return NULL;
    return g_strndup(text, strlen(text) - g_str_has_suffix(text, "/"));
}

#define ACCOUNT_SETTINGS(section)                                                                  \
    {section ".user", "The name to log in with.", "judge@example.net", NULL, NULL},                \
        {section ".password_command", "Prints the password. No shell is used.",                    \
         "cat /home/judge/.mail-password", NULL, parse_command},                                   \
        {section ".token_command", "Prints an OAuth2 access token, in place of a password.",       \
         "oama access judge@example.net", NULL, parse_command},                                    \
        {section ".ca_file", "Certificates to trust in place of the system's.",                    \
         "/etc/ssl/own-ca.pem", NULL, parse_path},                                                 \
    {                                                                                              \
        section ".timeout", "Seconds to wait for the server.", "60", "60", parse_seconds           \
    }

const struct setting settings_known[] = {
    {"mail.address", "Players write to this address.", "judge@example.net", NULL, address_parse},
    {"mail.from", "The address that reports come from, if the server will not send as that one.",
     "you@example.net", NULL, address_parse},
    {"mail.name", "The name that reports come from.", "turnpost", "turnpost", NULL},
    {"mail.authserv_id",
     "Take orders only if your server vouches for their sender: NAME, *.DOMAIN or unnamed.",
     "mx.example.net", NULL, NULL},
    {"mail.maildir", "A Maildir to take mail from, as filled by fetchmail or mbsync.",
     "/home/judge/Maildir", NULL, parse_path},
    {"imap.url", "The server to fetch mail from.", "imaps://imap.example.net", NULL,
     parse_imap_url},
    {"imap.folders", "The folders to read, with commas between.", "INBOX, Games", "INBOX", NULL},
    {"imap.spam", "Whether to read the spam folder too, whatever it is called.", "yes", "yes",
     parse_switch},
    ACCOUNT_SETTINGS("imap"),
    {"smtp.url", "The server to send through. With no way to send, mail goes to sent/.",
     "smtps://smtp.example.net", NULL, parse_smtp_url},
    ACCOUNT_SETTINGS("smtp"),
    {"smtp.sendmail", "A program to send with, in place of a server.", "/usr/sbin/sendmail", NULL,
     parse_command},
    {"smtp.per_hour", "The most mails to send in an hour; 0 for no limit.", "100", "0",
     parse_count},
    {"club.organisers", "The addresses and domains that may make matches by mail.",
     "you@example.org, example.net", NULL, parse_organisers},
    {"club.rematch", "Whether any player of a finished match may propose another.", "yes", "yes",
     parse_switch},
    {"history.mirror", "A git URL for each new match's mirror, with {match} for its name.",
     "git@example.net:club/{match}.git", NULL, parse_mirror_pattern},
    {"history.attach", "Whether a match's last reports carry its history and its replay.", "yes",
     "yes", parse_switch},
    {"site.dir", "A folder in which each run keeps the replay site up to date.", "/var/www/games",
     NULL, parse_path},
    {"site.url", "Where that folder is served, for reports to link to.",
     "https://example.net/games", NULL, parse_site_url},
    {"site.title", "The heading of the site's first page.", "The Thursday club", "Matches", NULL},
    {"hooks.timeout", "Seconds that a hook, or a push to a mirror, may take.", "60", "60",
     parse_seconds},
    {"keep.days", "How long received mail stays in archive/; 0 for ever.", "365", "365",
     parse_count},
    {0},
};

const struct setting *setting_find(const char *key, GError **error)
{
    const char *keys[G_N_ELEMENTS(settings_known)] = {0};
    for (size_t i = 0; settings_known[i].key; i++) {
        keys[i] = settings_known[i].key;
        if (g_ascii_strcasecmp(keys[i], key) == 0)
            return &settings_known[i];
    }
    const char *nearest = text_nearest(key, keys);
    if (g_str_has_suffix(key, ".password"))
        error_set(error, EX_CONFIG,
                  "passwords are not kept here; set %s_command to a program that prints it", key);
    else if (nearest)
        error_set(error, EX_CONFIG, "there is no setting \"%s\"; did you mean \"%s\"?", key,
                  nearest);
    else
        error_set(error, EX_CONFIG, "there is no setting \"%s\"; \"turnpost config\" lists them",
                  key);
    return NULL;
}

const char *settings_get(setting_values *s, const char *key)
{
    const char *value = g_hash_table_lookup(s, key);
    return value ? value : setting_find(key, NULL)->initial;
}

int settings_get_number(setting_values *s, const char *key)
{
    int number = 0;
    text_to_int(settings_get(s, key), &number);
    return number;
}
