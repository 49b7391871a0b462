/* Dice rolled in public. */
#include "tabletop.h"

enum {
    MOST_DICE = 100,
    MOST_SIDES = 1000,
    MOST_BONUS = 9999,
    BEYOND_ALL_LIMITS = 100000,
};

/* Reads digits, if there are any. */
static int scan_number(const char **at, int otherwise)
{
    if (!g_ascii_isdigit(**at))
        return otherwise;
    int number = 0;
    for (; g_ascii_isdigit(**at); ++*at)
        number = MIN(number * 10 + (**at - '0'), BEYOND_ALL_LIMITS);
    return number;
}

/* The bonus may stand apart, as in "2d6 + 1". This joins the words that it takes. */
static void read_bonus_words(struct reader *r, struct phrase *dice)
{
    struct word word;
    while (peek_word(r, &word)) {
        bool after_sign = strchr("+-", dice->text[dice->length - 1]);
        bool is_number = word.folded[strspn(word.folded, "+-0123456789")] == '\0';
        if (!is_number || !(after_sign || word.after_dash || strchr("+-", word.folded[0])))
            return;
        phrase_add(dice, "%s%s", word.after_dash ? "-" : "", word.folded);
        take_word(r, &word);
    }
}

static bool read_roll(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    struct word word;
    struct phrase dice = {0};
    if (!peek_word(r, &word))
        return read_fail(r, "the dice are missing");
    take_word(r, &word);
    phrase_add(&dice, "%s", word.folded);
    read_bonus_words(r, &dice);

    const char *at = dice.text;
    o->amount = scan_number(&at, 1);
    o->sides = *at == 'd' ? (at++, scan_number(&at, NONE)) : NONE;
    if ((*at == '+' || *at == '-') && g_ascii_isdigit(at[1]))
        o->bonus = *at++ == '+' ? scan_number(&at, 0) : -scan_number(&at, 0);
    if (o->sides == NONE || *at)
        return read_fail(r, "dice are written like 1d12, 2d6 or 3d6+1");
    if (o->amount < 1 || o->amount > MOST_DICE || o->sides < 2 || o->sides > MOST_SIDES ||
        ABS(o->bonus) > MOST_BONUS)
        return read_fail(r, "roll 1 to %d dice of 2 to %d sides, with a bonus of at most %d",
                         MOST_DICE, MOST_SIDES, MOST_BONUS);

    if (o->bonus)
        spell(r, "%dd%d%+d", o->amount, o->sides, o->bonus);
    else
        spell(r, "%dd%d", o->amount, o->sides);
    return !read_more(r) || read_text(r, "the label", &o->text);
}

static const struct verb roll_verb = {
    .name = "roll",
    .usage = "roll 2d6+1 [LABEL]",
    .help = "Rolls dice in public.",
    .example = "roll 2d6+1 attack",
    .read = read_roll,
    .several = true,
};

static void offer_roll(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "roll 2d6");
    write_order(pen, "roll 1d20+3 attack");
}

const struct question tabletop_roll =
    TABLETOP_QUESTION(roll, "Roll dice", .repeats = true, .offer = offer_roll);

/* T7 */
static void roll_for(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct phrase faces = {0};
    struct phrase bonus = {0};
    int total = o->bonus;
    for (int i = 0; i < o->amount; i++) {
        int face = roll(t, o->sides, "roll %s d%d", seat_name(g, seat), o->sides);
        phrase_item(&faces, "%d", face);
        total += face;
    }
    if (o->bonus)
        phrase_add(&bonus, "%+d", o->bonus);
    if (o->amount > 1 || o->bonus)
        phrase_add(&faces, ", making %d", total);
    tell(t, "%s rolls %dd%d%s: %s.%s%s", seat_name(g, seat), o->amount, o->sides, bonus.text,
         faces.text, o->text ? " It is for: " : "", o->text ? o->text : "");
}

void tabletop_roll_dice(struct state *g, struct table *t)
{
    struct order o;
    tell_heading(t, "Dice");
    FOR_EACH_SEAT (seat, g)
        while (ask(t, &tabletop_roll, seat, &o))
            roll_for(g, t, seat, &o);
}
