#include "engine/testing/advice.h"

enum {
    LONG_MATCH = 500, /* turns */
};

#define COUNT_ROUNDS "Count rounds in the state, since no other variable lasts."

/* The first whose sign is in the message is given. */
static const struct {
    const char *sign, *advice;
} remedies[] = {
    {"the default \"",
     "A `default` must be legal whenever its question is asked. Have it give another "
     "order or nil, or have `when` pass over a seat that has no choice."},
    {"phases and asked nothing",
     "Have a phase `ask` somebody or return OVER, and see that some `when` is true."},
    {"questions and did not come to an end",
     "A loop around `ask` must end when seats are silent. Leave it when `ask` gives nil or the "
     "`default`."},
    {"cannot start with these seats",
     "Mend `game.demo_options` or `game.test_options`, or narrow `game.seats`."},
    {GAME_RUNS_TOO_LONG, "A loop around `ask` must end even when seats are silent."},
    {"nil value (local 'me')", "In `game.describe`, `me` is nil for watchers. Write `if me then`."},
    {"a boolean value",
     "Outside a phase, each item of a counted list is false unless the viewer may see it. "
     "`when` and `game.score` see only `public(...)` fields."},
    {"index a nil value",
     "If that is an order: `ask` gives nil for a silent seat, unless the question has a `default`. "
     "If it is a field: outside a phase, one that the viewer may not see is nil."},
    {"on a nil value (field", "Outside a phase, a field that the viewer may not see is nil. "
                              "`when` and `game.score` see only `public(...)` fields."},
};

bool advice_is_for_script(const char *message)
{
    return strstr(message, GAME_SCRIPT ":");
}

char *advice_for_failure(const char *message, int turn)
{
    if (turn > LONG_MATCH)
        return g_strdup_printf(
            "%s\nThis took %d turns. If the match should have ended by then, have "
            "a phase return OVER. " COUNT_ROUNDS,
            message, turn);
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++)
        if (strstr(message, remedies[i].sign))
            return g_strdup_printf("%s\n%s", message, remedies[i].advice);
    return g_strdup(message);
}

char *advice_for_endless_match(const struct bout *b)
{
    return g_strdup_printf(
        "The match is still in the phase \"%s\" after %d turns.\n%s " COUNT_ROUNDS
        "\nIf it is only long, give it an "
        "option for its length, and set that low in `game.demo_options`.",
        play_phase(b->play)->name, b->turn,
        b->company == ALL_SILENT
            ? "It must end even if nobody sends orders. Give each question a `default` that moves "
              "it on, or return OVER after some rounds."
            : "Some phase must return OVER however the seats play, as after some rounds.");
}
