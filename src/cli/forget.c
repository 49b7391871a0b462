#include <stdio.h>

#include "base/text.h"
#include "cli/cli.h"
#include "mail/address.h"
#include "office/keeping/forget.h"

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(file_lock) lock = NULL;
    g_autoptr(office) o = cli_open_between_runs(cli, &lock, error);
    g_autofree char *address = o ? address_parse(cli->words[0], error) : NULL;
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) left = g_ptr_array_new_with_free_func(g_free);
    struct forgetting result = {.changes = changes, .left = left};
    if (!address || !forget_address(o, address, &result, error))
        return false;
    for (guint i = 0; i < changes->len; i++)
        printf("%s.\n", (char *)changes->pdata[i]);
    if (changes->len + left->len == 0 && result.files == 0)
        printf("%s is not in this home.\n", address);
    else
        printf("Removed or changed %d other file%s.\n", result.files, text_plural(result.files));
    for (guint i = 0; i < left->len; i++)
        fprintf(stderr, "turnpost: %s\n", (char *)left->pdata[i]);
    return left->len == 0 ||
           fail(error, EX_TEMPFAIL, "%s is still in %u file%s; see to that, and forget it again",
                address, left->len, text_plural(left->len));
}

const struct command forget_command = {
    .name = "forget",
    .operands = "ADDR",
    .fewest = 1,
    .most = 1,
    .summary = "Removes an address from the home: from its matches, its mail and its log.",
    .example = "forget bob@example.org",
    .run = run,
};
