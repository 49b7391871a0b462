#include "cli/cli.h"
#include "office/home/ticket.h"
#include "office/intake/request_obey.h"
#include "office/match/recovery.h"
#include "office/match/step_commit.h"
#include "office/match/turn.h"
#include "office/outgoing/outbox.h"

/*
 * A turn is left to the next run, which first reads any orders that are waiting in the inbox. Other
 * deeds, such as a rollback, are done at once.
 */
static bool commit(step *s, GError **error)
{
    enum deed deed = s->match->ledger.deed;
    if (deed == DEED_NONE || deed == DEED_TURN)
        return step_commit(s, error);
    return turn_commit(s, deed, IN_GOOD_TIME, error);
}

static bool run(struct cli *cli, GError **error)
{
    g_autoptr(office) o = cli_open(cli, NULL, error);
    g_autoptr(step) s = o ? step_open(o, cli->words[0], error) : NULL;
    if (!s || !recovery_check(s, error))
        return false;
    g_autofree char *joined = g_strjoinv(" ", cli->words + 1);
    g_autofree char *tidy = text_tidy(joined);
    g_autofree char *text = ticket_scrub(tidy, NULL);

    g_auto(request) r = request_new(o, s);
    r.moderates = r.current = true;
    if (!request_carry_out(&r, text, error) || !commit(s, error) || !outbox_drop(o, error))
        return false;
    cli->status = o->status;
    g_autoptr(json_object) context = receipt_context(r.receipt, NULL, NULL);
    return cli_print_page(o, "parts/answers.md", context, error);
}

const struct command moderate_command = {
    .name = "moderate",
    .operands = "MATCH COMMAND...",
    .fewest = 2,
    .most = ANY_NUMBER,
    .summary = "Gives a moderator's command. The command \"help\" lists them.",
    .example = "moderate friday extend 2d",
    .verbatim = true,
    .run = run,
};
