/*
 * What a phase can do besides changing the state: ask the seats, roll the dice, tell the story.
 * The table is the engine's, lent for one run of the phase.
 */
#pragma once

#include "engine/question.h"

struct table;

/*
 * Gets a legal order from the seat's sheet, its plans, its standing orders or the default. False,
 * with the order zeroed, if none of them has one. It may not return: the phase then runs again
 * next turn, and gets the same answers up to here. Text in an order lasts until the phase ends.
 */
bool ask(struct table *t, const struct question *q, int seat, struct order *answer);

/* The same, about one of the question's subjects, from 0. Orders name it by mark_subject(). */
bool ask_about(struct table *t, const struct question *q, int seat, int subject,
               struct order *answer);

/*
 * Asks about each later subject until one has an order, and leaves `subject` there:
 *
 *     for (int ship = NONE; ask_next(t, &loading, seat, &ship, &order);)
 */
bool ask_next(struct table *t, const struct question *q, int seat, int *subject,
              struct order *answer);

/* Asks every seat, secretly and at once. A seat with no order has a NULL `verb`. */
void ask_all(struct table *t, const struct question *q, struct order *answers);

/*
 * At exact pace, puts several questions to all seats, about all subjects, in one mailing; the
 * ask()s that follow then take the answers without stopping. Use QUESTIONS(&a, &b). At balanced
 * pace it puts those that are worth a mail.
 */
void call_for(struct table *t, const struct question *const *questions);

/* The same, but about one subject only; or to one seat only, about all subjects. */
void call_for_about(struct table *t, const struct question *const *questions, int subject);
void call_on(struct table *t, const struct question *const *questions, int seat);

/*
 * Stops where ask_about() would stop for want of a line, but takes no answer. A preference that is
 * asked for between the two is then read from the same mail as the answer that it bears on.
 */
void await_answer(struct table *t, const struct question *q, int seat, int subject);

/* At postal and balanced pace, sends the phase's mailing here and not at the first question. */
void end_opening(struct table *t);

/*
 * Each purpose has dice of its own in each phase, so that changing one order moves no unrelated
 * die. Name the seat or the place in it. A purpose is not wording: to change it changes the dice.
 */
int roll(struct table *t, int sides, const char *purpose, ...) G_GNUC_PRINTF(3, 4);     /* from 1 */
int draw_lot(struct table *t, int count, const char *purpose, ...) G_GNUC_PRINTF(3, 4); /* from 0 */
void shuffle(struct table *t, int *items, int count, const char *purpose, ...) G_GNUC_PRINTF(4, 5);
#define pile_shuffle(t, pile, ...) shuffle(t, (pile)->items, (pile)->count, __VA_ARGS__)

/*
 * Takes the top card of a deck: any record with piles `draw` and `discard` of one capacity. When
 * the first runs out the second is shuffled to replace it. NONE if both are empty.
 */
#define deck_draw(t, deck, ...)                                                                    \
    deck_take(t, (deck)->draw.items, &(deck)->draw.count, (deck)->discard.items,                   \
              &(deck)->discard.count, __VA_ARGS__)
int deck_take(struct table *t, int *draw, int *to_draw, int *discard, int *discarded,
              const char *purpose, ...) G_GNUC_PRINTF(6, 7);

/*
 * False in a replay or a simulation, when composing a long line would be wasted. From here down the
 * table may be NULL, so that a check can try a rule out on a scratch state, in silence.
 */
bool telling(const struct table *t);

/*
 * Whole sentences, as plain text. An audience is a seat, EVERYONE or the MODERATOR; NONE is nobody.
 *
 * The form and its arguments are stored apart. A later release may reword a line, move it, split it
 * or add to it, and old histories still verify, so long as it goes on telling each of its numbers.
 */
void tell(struct table *t, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tell_only(struct table *t, int audience, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A public line that reports leave out, such as a volley. The history and `report TURN` have it. */
void tell_detail(struct table *t, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, but this seat's own report has it: one of its rolls, say. */
void tell_about(struct table *t, int seat, const char *format, ...) G_GNUC_PRINTF(3, 4);

/*
 * Sums up lines of detail in fewer words, for the report of every seat but this one, which may be
 * NONE. It must add nothing to them, since `report TURN` and a commit's message leave it out.
 */
void tell_summary(struct table *t, int seat, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Introduces a player's free text, which is shown apart and exactly as typed. */
void tell_quoting(struct table *t, int audience, const char *text, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Tells a seat what became of its answer to a question whose `fate_is_open`. */
void tell_fate(struct table *t, int seat, const char *order, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Heads the lines that follow, for those who see any of them. */
void tell_heading(struct table *t, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The turn in a few public words, for its commit: "ada is elected". The last one wins. */
void tell_headline(struct table *t, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * A headline for a turn that gets none from tell_headline(), as when it stops in mid-phase. The
 * greatest weight wins, from 1 up, and among equals the last. Failing both it is the phase's title.
 */
void offer_headline(struct table *t, int weight, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Counts, for `simulate`, that a component came into play: note_use(t, "card", name). */
void note_use(struct table *t, const char *kind, const char *name);
