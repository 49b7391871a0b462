#include <unistd.h>

#include "cli/cli.h"
#include "mail/limits.h"
#include "office/home/ticket.h"
#include "office/intake/request_read.h"
#include "office/match/dormancy.h"
#include "office/match/recovery.h"
#include "office/match/step_commit.h"
#include "office/outgoing/context.h"

static char *read_lines(const char *file, GError **error)
{
    g_autoptr(GBytes) bytes =
        file && !g_str_equal(file, "-")
            ? file_read_start(file, LIMIT_TEXT_SIZE + 1, error)
            : file_read_open(STDIN_FILENO, "the orders", LIMIT_TEXT_SIZE + 1, error);
    if (bytes && g_bytes_get_size(bytes) > LIMIT_TEXT_SIZE) {
        error_set(error, EX_DATAERR, "the orders are longer than the limit of %d MiB",
                  LIMIT_TEXT_SIZE / MEBIBYTE);
        return NULL;
    }
    g_autofree char *decoded = bytes ? text_decode(bytes) : NULL;
    g_autofree char *text = decoded ? text_tidy(decoded) : NULL;
    return text ? ticket_scrub(text, NULL) : NULL;
}

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(office) o = cli_open(cli, NULL, error);
    g_autofree char *text = o ? read_lines(cli->words[2], error) : NULL;
    g_autoptr(step) s = text ? step_open(o, cli->words[0], error) : NULL;
    member *seat =
        s && recovery_check(s, error) ? match_require_player(s->match, cli->words[1], error) : NULL;
    if (!seat)
        return false;

    g_auto(request) r = request_new(o, s);
    r.seat = seat;
    r.current = true;
    dormancy_note_player(s);
    if (!request_read(&r, text, error) || !step_commit(s, error))
        return false;
    g_autoptr(json_object) context = receipt_context(r.receipt, s->match, seat);
    context_add_match(context, o, s->match, seat);
    cli->status = r.refused > 0 ? EX_DATAERR : EX_OK;
    return cli_print_page(o, "receipt.md", context, error);
}

const struct command order_command = {
    .name = "order",
    .operands = "MATCH SEAT [FILE]",
    .fewest = 2,
    .most = 3,
    .summary = "Enters lines as if that seat had mailed them, and prints the receipt.",
    .example = "order friday ada orders.txt",
    .run = run,
};
