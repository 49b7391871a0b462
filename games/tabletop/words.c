/* Sealed orders and secrets. */
#include "tabletop.h"

static bool read_words(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_text(r, "the text", &o->text);
}

static const struct verb seal_verb = {
    .name = "seal",
    .usage = "seal TEXT",
    .help = "Shown to all at the turn's end, together with everyone else's.",
    .example = "seal my army marches north",
    .read = read_words,
    .several = true,
    .block = true,
};

static const struct verb secret_verb = {
    .name = "secret",
    .usage = "secret TEXT",
    .help = "Shown to the moderator only, and never put in the history.",
    .example = "secret I guard the mill tonight",
    .read = read_words,
    .several = true,
    .block = true,
    .confidential = true,
};

static const struct verb pass_verb = {
    .name = "pass",
    .usage = "pass",
    .help = "Does nothing, and makes you ready.",
    .example = "pass",
};

static void offer_seal(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "%s", seal_verb.example);
}

static void offer_secret(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "%s", secret_verb.example);
}

static void offer_pass(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "pass");
}

const struct question tabletop_seal =
    TABLETOP_QUESTION(seal, "Seal a move", .repeats = true, .offer = offer_seal);
const struct question tabletop_secret =
    TABLETOP_QUESTION(secret, "Tell the moderator", .repeats = true, .offer = offer_secret);
const struct question tabletop_pass = TABLETOP_QUESTION(pass, "Do nothing", .offer = offer_pass);

/* T3, T4, T13 */
void tabletop_show_words(struct state *g, struct table *t)
{
    struct order o;
    int sealed = 0;
    FOR_EACH_SEAT (seat, g) {
        for (; ask(t, &tabletop_seal, seat, &o); sealed++)
            tell_quoting(t, EVERYONE, o.text, "%s sealed:", seat_name(g, seat));
        while (ask(t, &tabletop_secret, seat, &o))
            tell_quoting(t, MODERATOR, o.text, "%s's secret:", seat_name(g, seat));
        if (ask(t, &tabletop_pass, seat, &o))
            tell(t, "%s passes.", seat_name(g, seat));
    }
    if (sealed > 0)
        tell_headline(t, "%d sealed order%s opened", sealed, sealed == 1 ? " is" : "s are");
    else
        tell_headline(t, "the orders are carried out");
}
