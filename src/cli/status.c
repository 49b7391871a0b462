#include <stdio.h>

#include "cli/cli.h"
#include "office/admin/status.h"
#include "office/outgoing/pages.h"

static void print_match(json_object *status)
{
    struct phrase awaited = {0};
    json_object *seats = json_object_object_get(status, "seats");
    for (size_t i = 0; i < json_length(seats); i++) {
        json_object *seat = json_object_array_get_idx(seats, i);
        if (!json_object_get_boolean(json_object_object_get(seat, "ready")))
            phrase_item(&awaited, "%s", json_member_string(seat, "name"));
    }
    const char *judge = json_member_string(status, "held_by");
    const char *deadline = judge ? NULL : json_member_string(status, "deadline");
    if (judge) {
        phrase_clear(&awaited);
        phrase_add(&awaited, "%s", judge);
    }
    printf("%s (%s): %s, turn %d%s%s%s%s\n", json_member_string(status, "match"),
           json_member_string(status, "game"), json_member_string(status, "state"),
           json_member_int(status, "turn", 0), awaited.length ? ", waiting for " : "", awaited.text,
           deadline ? " until " : "", deadline ? deadline : "");
}

static void print_lines(json_object *lines)
{
    for (size_t i = 0; i < json_length(lines); i++)
        printf("%s%s\n", i ? "" : "\n", json_string(json_object_array_get_idx(lines, i)));
}

static bool print_all(const office *o, bool as_json, GError **error)
{
    g_autoptr(json_object) status = status_of_home(o, error);
    json_object *matches = json_object_object_get(status, "matches");
    if (!status || as_json) {
        if (status)
            cli_print_json(status);
        return status;
    }
    for (size_t i = 0; i < json_length(matches); i++)
        print_match(json_object_array_get_idx(matches, i));
    if (json_length(matches) == 0)
        puts("There are no matches; make one with \"turnpost new\".");
    print_lines(json_object_object_get(status, "stuck"));
    return true;
}

static bool run(struct cli *cli, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry flags[] = {FLAG_SWITCH("json", 0, &as_json, "prints it as JSON"), {0}};
    g_autoptr(office) o = cli_open(cli, flags, error);
    if (!o || cli->count == 0)
        return o && print_all(o, as_json, error);

    g_autoptr(match) m = match_peek(o->home, cli->words[0], error);
    if (!m)
        return false;
    g_autoptr(json_object) status = as_json ? status_of_match(m) : pages_status(o, m, NULL);
    if (as_json) {
        cli_print_json(status);
        return true;
    }
    g_autoptr(json_object) stuck = json_object_new_array();
    if (!cli_print_page(o, "pages/status.md", status, error) ||
        !status_list_stuck(o, m->name, stuck, error))
        return false;
    print_lines(stuck);
    return true;
}

const struct command status_command = {
    .name = "status",
    .operands = "[MATCH]",
    .most = 1,
    .summary = "Says who is waited for and until when, and what mail is stuck.",
    .example = "status friday --json",
    .run = run,
};
