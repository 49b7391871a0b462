#include <stdio.h>

#include "cli/cli.h"
#include "mail/address.h"
#include "office/admin/mailbox_setup.h"

static void suggest_next_step(const office *o)
{
    g_autofree provider *known = provider_of_address(o->address);
    g_autofree char *turnpost = office_command(o);
    puts("Its settings are in " SETTINGS_FILE
         ". Until they name a mail server, mail goes to sent/.");
    if (known)
        printf("That address is at %s. To fill in its servers, run:\n    %s init --provider %s\n",
               known->title, turnpost, known->name);
    else
        puts("Next, make a match with \"turnpost new\".");
}

static bool fill_in_servers(const office *o, const provider *p, const char *account, GError **error)
{
    g_autofree char *steps = mailbox_setup(o, p, account, error);
    if (steps)
        fputs(steps, stdout);
    return steps;
}

static bool check_same_address(const office *o, const char *typed, GError **error)
{
    g_autofree char *address = address_parse(typed, error);
    return address && (g_str_equal(address, o->address) ||
                       fail(error, EX_CANTCREAT,
                            "%s is the home of %s already; change that with \"turnpost config "
                            "mail.address ADDR\", and then give --provider again",
                            o->home->path, o->address));
}

static bool run(struct cli *cli, GError **error)
{
    g_autofree char *address = NULL;
    g_autofree char *provider_name = NULL;
    g_autofree char *typed_account = NULL;
    const GOptionEntry flags[] = {
        FLAG_TEXT("address", &address, "ADDR", "the address that players will write to"),
        FLAG_TEXT("provider", &provider_name, "NAME",
                  "fills in the servers of a large provider, such as gmail or outlook"),
        FLAG_TEXT("account", &typed_account, "ADDR", "your login there, if --address is an alias"),
        {0},
    };
    if (!cli_parse(cli, flags, error))
        return false;
    if (typed_account && !provider_name)
        return fail(error, EX_USAGE, "--account goes with --provider");
    g_autofree provider *p = provider_name ? provider_named(provider_name, error) : NULL;
    g_autofree char *account = p && typed_account ? address_parse(typed_account, error) : NULL;
    if (*error)
        return false;

    /* A provider can also be given to a home that was made without one. */
    g_autofree char *path = cli_home_path(cli);
    bool is_new = !p || !home_exists(path);
    if (is_new && !address)
        return fail(error, EX_USAGE, "give the address that players will write to, with --address");
    if (is_new && !office_create(path, address, error))
        return false;
    g_autoptr(office) o = office_open(path, cli->now, error);
    if (!o || (address && !check_same_address(o, address, error)))
        return false;
    if (is_new)
        printf("Made the home %s.\n", path);
    if (p)
        return fill_in_servers(o, p, account, error);
    suggest_next_step(o);
    return true;
}

const struct command init_command = {
    .name = "init",
    .operands = "",
    .summary = "Makes a home: the folder for your settings, mail and matches.",
    .example = "init --address you+turnpost@gmail.com --provider gmail",
    .run = run,
};
