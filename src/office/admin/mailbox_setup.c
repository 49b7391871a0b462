#include "office/admin/mailbox_setup.h"

#include "base/error.h"
#include "base/text.h"
#include "mail/address.h"

#define MUTT_OAUTH2 "/usr/share/doc/mutt/examples/mutt_oauth2.py"

/* Outside the home, so that no backup of the home holds a password. */
static char *secret_path(const provider *p, const char *what)
{
    g_autofree char *path = g_strdup_printf("%s/.turnpost-%s-%s", g_get_home_dir(), p->name, what);
    return text_for_shell(path);
}

static char *token_command(const provider *p)
{
    g_autofree char *program = secret_path(p, "oauth2.py");
    g_autofree char *tokens = secret_path(p, "tokens");
    return g_strdup_printf("python3 %s %s", program, tokens);
}

static char *password_command(const provider *p)
{
    g_autofree char *password = secret_path(p, "password");
    return g_strconcat("cat ", password, NULL);
}

static bool write_settings(const office *o, const provider *p, const char *account, GError **error)
{
    g_autofree char *command = p->oauth2 ? token_command(p) : password_command(p);
    const char *const values[][2] = {
        {"mail.from", g_str_equal(account, o->address) ? "" : account},
        {"imap.url", p->imap},
        {"imap.user", account},
        {"imap.password_command", p->oauth2 ? "" : command},
        {"imap.token_command", p->oauth2 ? command : ""},
        {"smtp.url", p->smtp},
        {"smtp.user", account},
        {"smtp.password_command", p->oauth2 ? "" : command},
        {"smtp.token_command", p->oauth2 ? command : ""},
    };
    g_autofree char *file = home_path(o->home, SETTINGS_FILE);
    g_autoptr(file_lock) lock = settings_lock(o->home->path, error);
    for (size_t i = 0; lock && i < G_N_ELEMENTS(values); i++)
        if (!settings_change(file, setting_find(values[i][0], NULL), values[i][1], error))
            return false;
    return lock;
}

static bool check_unused(const office *o, const provider *p, GError **error)
{
    const char *const ways[][2] = {
        {"imap.url", p->imap}, {"smtp.url", p->smtp}, {"smtp.sendmail", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const char *value = office_setting(o, ways[i][0]);
        if (value && !g_str_equal(value, ways[i][1]))
            return fail(error, EX_CONFIG,
                        "%s is %s already; to move to %s, first run: turnpost config %s ''",
                        ways[i][0], value, p->title, ways[i][0]);
    }
    return true;
}

static void add_step(GPtrArray *steps, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_step(GPtrArray *steps, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(steps, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void add_password_step(GPtrArray *steps, const provider *p)
{
    g_autofree char *password = secret_path(p, "password");
    add_step(steps,
             "Save the password where only you can read it. Run this, paste the password, and "
             "press Enter and Ctrl-D:\n"
             "    (umask 077; cat >%s)",
             password);
}

/*
 * The token program normally encrypts its file with GPG, which cron cannot unlock. So the file is
 * left plain, and only its permissions protect it.
 */
static void add_token_steps(GPtrArray *steps, const provider *p, const char *account)
{
    g_autofree char *program = secret_path(p, "oauth2.py");
    g_autofree char *command = token_command(p);
    add_step(steps,
             "%s takes no password, only a token for a registered app. Under \"App "
             "registrations\" at https://entra.microsoft.com, register one for any kind of "
             "account, allow public client flows, and note its application ID.",
             p->title);
    add_step(steps,
             "Install mutt, and copy its OAuth2 program, with that ID for APP-ID:\n"
             "    sed -e \"s/'client_id': ''/'client_id': 'APP-ID'/\" "
             "-e \"s/^\\(..CRYPTION_PIPE\\) = .*/\\1 = ['cat']/\" " MUTT_OAUTH2 " >%s",
             program);
    add_step(steps,
             "Log in once. Answer microsoft, devicecode and %s, then open the link that it "
             "shows:\n"
             "    %s --authorize",
             account, command);
}

static char *list_steps(const office *o, const provider *p, const char *account)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *turnpost = office_command(o);
    bool has_plus = strchr(o->address, '+');
    if (has_plus && !p->plus_addresses)
        add_step(steps,
                 "%s does not deliver plus-addresses. Make an alias there, or use a mailbox that "
                 "is only for turnpost, and name it:\n"
                 "    %s config mail.address ADDR",
                 p->title, turnpost);
    add_step(steps, "%s", p->prepare);
    if (p->oauth2)
        add_token_steps(steps, p, account);
    else
        add_password_step(steps, p);
    add_step(steps,
             "Try it. The doctor also prints the line to give cron:\n"
             "    %s doctor --test-mail",
             turnpost);

    GString *text = g_string_new(NULL);
    g_string_printf(text, "It logs in to %s as %s.\n", p->title, account);
    if (g_str_equal(account, o->address))
        g_string_append_printf(text,
                               "turnpost will read all new mail to that address. If people "
                               "write to you there too, give mail.address %s.\n",
                               p->plus_addresses ? "a part like \"+turnpost\" before the @"
                                                 : "an alias");
    g_string_append(text, "\nWhat remains to do:\n");
    for (guint i = 0; i < steps->len; i++)
        g_string_append_printf(text, "\n%u. %s\n", i + 1, (char *)steps->pdata[i]);
    return g_string_free(text, FALSE);
}

char *mailbox_setup(const office *o, const provider *p, const char *account, GError **error)
{
    g_autofree char *own = account ? g_strdup(account) : address_without_plus(o->address);
    if (!check_unused(o, p, error) || !write_settings(o, p, own, error))
        return NULL;
    return list_steps(o, p, own);
}
