/*
 * Verbs and questions: what a seat can say, and what the rules can ask.
 * A game declares them as constants.
 */
#pragma once

#include "engine/view.h"

struct pen;
struct reader;
struct table;

/* Declared once, for the parser, the help and the examples. */
struct verb {
    const char *name;
    const char *usage;   /* "give CARD to SEAT" */
    const char *help;    /* a sentence */
    const char *example; /* one that reads in any match with the standard components */

    /*
     * Reads what follows the verb into a zeroed order. Leave it NULL if the verb stands alone. It
     * judges only spelling, and leaves legality to `check`, because an order may be read long
     * before it is used. `g` is the seat's view at the time of reading.
     */
    bool (*read)(struct reader *r, const struct state *g, struct order *o);

    /* Why the order is illegal, in words that follow "not carried out: "; or NULL. */
    const char *(*check)(const view *v, const struct order *o);

    /*
     * For a verb that uses read_position(): the number of the next such order to be asked for. A
     * mail sent in mid-phase counts on from there. NULL is 1.
     */
    int (*next_position)(const view *v);

    /*
     * A new line replaces the old ones in its slot, which is the verb's own unless this names
     * another. See also mark_slot().
     */
    const char *slot;
    bool several;      /* one mail may put several lines in the slot */
    bool lasting;      /* a line answers for the whole phase, not once */
    bool standing;     /* a preference: it stays on file without `always` */
    bool block;        /* its text may run over several lines, to `end` */
    bool confidential; /* all of it is text for the moderator, kept out of the history */

    /* For the moderator's verbs only: changes the state, at the point where the match is paused. */
    void (*rule)(struct state *g, struct table *t, const struct order *o);

    /*
     * Why the order can never be legal, whatever any seat does first; or NULL. Such a line is
     * refused at once. `later` is true of a plan or a standing order, which is judged for the rest
     * of the match and not for this phase alone.
     */
    const char *(*impossible)(const view *v, const struct order *o, bool later);

    /* What a receipt should warn of in a legal order, such as that it will be cut down; or NULL. */
    const char *(*caution)(const view *v, const struct order *o);

    /* A line with no first word is never taken for this verb, since a wrong guess costs much. */
    bool never_implied;

    /*
     * For a verb whose new order adds to the one that it replaces. Writes the order to file in
     * place of both, or nothing to file the new one as it is. Lines with `else` or `if` are left.
     */
    void (*merge)(const view *v, const struct order *old, const struct order *added,
                  struct pen *pen);

    /* A lasting line that is tried until it acts, so that a report gives only its last try. */
    bool acts_once;

    /* `merge` joins only the lines of one mail, so a later mail still replaces them. */
    bool merges_within_mail;

    /* Its orders need not start with its name: see engine/notation.h. */
    bool in_notation;

    /* Whether an unused plan has missed its time. It gets the public state as a phase begins. */
    bool (*plan_lapses)(const struct state *g);
};

enum need {
    NEED_NOTHING,  /* public facts leave no choice, so the question is not put */
    NEED_OPTIONAL, /* the seat is ready without an answer */
    NEED_ANY,      /* the seat is ready with an answer to any one question of this kind */
    NEED_ANSWER,
};

/* Each function is given a view with the seat and subject in hand. Any may be NULL. */
struct question {
    const char *name;
    const char *prompt;              /* "Vote for a political card" */
    const struct verb *const *verbs; /* VERBS(&a, &b) */

    /* How many things it may be asked about, such as ships or action rounds; see ask_about(). */
    int subjects;

    /* Asked until nothing answers, as `while (ask(...))`. At exact pace that is one mailing. */
    bool repeats;

    /*
     * The question may be put to a seat more than once in a phase, and each time the seat's next
     * line answers. So a receipt judges each line as if those before it had been carried out. It
     * differs from `repeats` in that each asking can stop a turn at exact pace. A line that names
     * no subject answers only once, and not once for each subject.
     */
    bool recurs;

    /* Never stops a turn, even at exact pace: for preferences. */
    bool never_waits;

    /* Asked along with the question declared before it, a subject at a time: A1 B1 A2 B2. */
    bool in_step;

    /*
     * Usually, when a question is not put, a seat that wrote lines for it is told only that they
     * were not used. With this flag it is told what `check` finds wrong with them. That uses the
     * lines up, so do not set it if a later asking could still use them.
     */
    bool explains_skip;

    /*
     * The engine does not report a legal answer as carried out, because it may yet come to nothing,
     * as an offer may. The rules must say what became of it, with tell_fate().
     */
    bool fate_is_open;

    /*
     * Whether the seat must answer. It gets the public view, because being asked or not could
     * otherwise give away a secret hand. NULL means NEED_ANSWER.
     */
    enum need (*need)(const view *v);

    /* A prompt that has the details of the present position. Build it with because(). */
    const char *(*explain)(const view *v);

    /* What this question requires of an order, beyond its verb's own check. */
    const char *(*check)(const view *v, const struct order *o);

    /* Writes the harmless default, which must be legal. If it writes none, ask() is false. */
    void (*fallback)(const view *v, struct pen *pen);

    /*
     * Writes legal answers, the most useful first. A report shows a few as examples and the random
     * bot picks one, so between them they should reach all that the verbs can do.
     */
    void (*offer)(const view *v, struct pen *pen);

    /*
     * Does to a scratch copy of the seat's view what a legal order is likely to do. A receipt then
     * judges each line after those before it, taking the questions as the phase declares them.
     */
    void (*foresee)(struct state *g, int seat, int subject, const struct order *o);

    /*
     * Writes the line for a report's ready-made reply, which must do what the default does. Without
     * this it is the fallback's line, or else the first offer if an answer is needed.
     */
    void (*prefill)(const view *v, struct pen *pen);

    /* How many offers a report shows for each verb, if not 3. Show all if they are the choices. */
    int offers_shown;

    /*
     * At balanced pace the turn stops for the question if this is true and the seat has no line for
     * it. It gets the public view. With `ahead` it says whether such a mail will come later in the
     * phase: then the phase's own report does not need the answer, and bots wait to be asked.
     * Once the turn has stopped for it, an answer that fails as things stand is refused.
     */
    bool (*worth_a_mail)(const view *v);

    /*
     * QUESTIONS() that share that mail, for all seats. Name this one too, if the seats can answer
     * it at once. Those that have subjects are put about this one's, or about all if it has none.
     */
    const struct question *const *asked_with;

    /* A short mail has the picture only if one of its questions needs it. */
    bool needs_picture;

    /* The offers cover all that is legal now, so a report leaves out a verb that has none. */
    bool offers_are_complete;

    /*
     * Whether a phase's own report already shows the seat the options of an optional question, such
     * as cards dealt ahead. The question then stands with the needed ones, and in the ready-made
     * reply. It gets the public view, and has no bearing on who is ready or when a turn stops.
     * For a question that is worth a mail, a receipt says that it will be asked if left out.
     */
    bool (*is_in_sight)(const view *v);

    /*
     * With `repeats`: a seat has answered only when, with its lines foreseen, `need` finds nothing
     * left to ask. Otherwise one line is an answer.
     */
    bool wants_all;

    /* Names the subject in hand, so that a mail can list those that lack an order on one line. */
    const char *(*name_subject)(const view *v);

    /*
     * Why a legal order would come to nothing beside the seat's others; or NULL. All of the sheet
     * has been foreseen in the view, whereas `caution` sees only the lines before this one.
     */
    const char *(*review)(const view *v, const struct order *o);
};

/* For `worth_a_mail`. */
bool always_worth_a_mail(const view *v);

#define VERBS(...) ((const struct verb *const[]){__VA_ARGS__, NULL})
#define QUESTIONS(...) ((const struct question *const[]){__VA_ARGS__, NULL})

enum {
    ORDER_SIZE = 512, /* the most that a game's `struct order` may take */
};

/* The engine's own, from here on. */

/* Room for any game's order. */
union any_order {
    const struct verb *verb;
    char bytes[ORDER_SIZE];
};

/* Why the match does not use one of the players' verbs, or NULL. */
const char *verb_fault(const view *v, const struct verb *verb);

static inline bool question_takes(const struct question *q, const struct verb *verb)
{
    for (const struct verb *const *taken = q->verbs; *taken; taken++)
        if (*taken == verb)
            return true;
    return false;
}

/* It is asked far more often than the rest, and so turns the view itself to the question. */
static inline enum need question_need(const struct question *q, view *public_view)
{
    public_view->question = q;
    return q->need ? q->need(public_view) : NEED_ANSWER;
}

bool question_is_worth_a_mail(const struct question *q, const view *public_view);
const char *question_prompt(const struct question *q, const view *v);

/* Calls one of the question's functions that write lines, unless it is NULL. */
void question_write(const struct question *q, void (*write)(const view *v, struct pen *pen),
                    const view *v, struct pen *pen);

/* Why an order does not answer a question, or NULL. */
const char *question_check(const struct question *q, const view *v, const union any_order *order);
