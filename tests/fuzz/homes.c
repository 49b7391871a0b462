/* The target for a mail's commands, which need a home. */
#include "fuzz.h"

#include "office/commands/commands.h"
#include "office/intake/request_read.h"
#include "scratch.h"

static void *prepare_commands(GPtrArray *seeds)
{
    g_autoptr(json_object) commands = commands_list(FOR_ANYONE, 0);
    for (size_t i = 0; i < json_length(commands); i++) {
        g_autofree char *usage =
            g_strdup(json_member_string(json_object_array_get_idx(commands, i), "usage"));
        seed_add(seeds, "%s", g_strdelimit(usage, "`", ' '));
    }
    seed_add(seeds,
             "press ada, bob:\nhello\nend\nadjust /seats/ada/counters/purse 5 because why\n"
             "set deadline=mon,thu 20:00\nballot Who?: a, b\ndeal 2 pack to ada\nzone utc+2");
    return scratch_office_with_demo("tabletop", (const char *[]){"turns=2", NULL});
}

/* The match is opened again in memory, and nothing is committed. */
static void take_commands(void *o, GBytes *input)
{
    g_autoptr(step) s = step_open(o, DEMO_MATCH, NULL);
    match *m = s->match;
    g_autoptr(json_object) first = match_record(m, 0, NULL);
    g_assert_true(
        position_load(&m->play->at, m->rules, json_object_object_get(first, "position"), NULL));
    m->ledger.status = STATUS_RUNNING;

    g_autofree char *text = text_decode(input);
    g_autoptr(GError) error = NULL;
    g_auto(request) r = request_new(o, s);
    r.sender = r.seat = match_seat(m, 0);
    r.from = "ada@example.org";
    r.moderates = r.current = true;
    request_read(&r, text, &error);

    g_autofree char *saved = match_save(m);
    g_autoptr(json_object) json = NULL;
    g_autoptr(match) again = match_new(m->home, m->name);
    if (!error && json_parse(saved, NULL, &json, &error))
        match_load(again, json, &error);
    g_assert_no_error(error);
}

const struct target commands_target = {"commands", prepare_commands, take_commands,
                                       scratch_office_release, 200};
