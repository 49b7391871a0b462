/* The sensible bot. It looks one move ahead. */
#include "lap.h"
#include "round_end.h"
#include "sharing.h"

enum {
    CHOICES_IN_A_LINE = 10, /* the seats before it tend to want the same few spaces */
    MOST_LINES_A_LAP = 12,
};

/* A choice is left out, and never cut short, if the line has no room for it. */
static void add_choice(struct phrase *line, const char *order)
{
    const char *joint = line->length > 0 ? " else " : "";
    if (line->length + strlen(joint) + strlen(order) < PHRASE_SIZE)
        phrase_add(line, "%s%s", joint, order);
}

/* Writes the best moves as one line, and tries the first on the view's scratch state. */
static void write_move(const view *v, struct state *scratch, struct pen *pen)
{
    struct moves moves;
    struct phrase line = {0};
    dynasties_list_moves(v, &moves);
    dynasties_rank_moves(v, &moves);
    for (int i = 0; i < MIN(moves.count, CHOICES_IN_A_LINE); i++)
        add_choice(&line, dynasties_spell_move(v->g, &moves.items[i]).text);
    write_order(pen, "%s", line.text);
    dynasties_make_move(scratch, NULL, v->seat, &moves.items[0]);
    scratch->foresight = (struct foresight){0};
}

static void write_moves(const view *v, struct pen *pen)
{
    struct state scratch = *v->g;
    view later = *v;
    later.g = &scratch;
    for (int lines = 0; lines < MOST_LINES_A_LAP && !has_passed(&scratch, v->seat); lines++) {
        write_move(&later, &scratch, pen);
        if (!v->ahead || (!scratch.alone && own(&later)->extra_actions == 0))
            break;
    }
}

static void write_bonus(const view *v, struct pen *pen)
{
    struct bonus_picks picks;
    struct phrase line = {0};
    dynasties_rank_bonuses(v, &picks);
    for (int i = 0; i < picks.count; i++)
        add_choice(&line, dynasties_spell_bonus(v->g, &picks.items[i]).text);
    write_order(pen, "%s", line.text);
}

/* A question's first example is its best answer. */
static void write_first_offer(const view *v, struct pen *pen, const struct question *q)
{
    g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func(g_free);
    view about = *v;
    about.subject = NONE;
    q->offer(&about, &(struct pen){.lines = offers});
    if (offers->len > 0)
        write_order(pen, "%s", (char *)offers->pdata[0]);
}

void dynasties_bot(const view *v, struct pen *pen)
{
    if (pen_asked(pen, &dynasties_move))
        write_moves(v, pen);
    if (pen_asked(pen, &dynasties_bonus))
        write_bonus(v, pen);
    if (pen_asked(pen, &dynasties_cards))
        write_first_offer(v, pen, &dynasties_cards);
    if (pen_asked(pen, &dynasties_retain))
        write_first_offer(v, pen, &dynasties_retain);
    if (!v->ahead && pen_asked(pen, &dynasties_retrade))
        write_first_offer(v, pen, &dynasties_retrade);
    dynasties_bot_share(v, pen);
}
