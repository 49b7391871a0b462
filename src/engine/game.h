/*
 * The game interface. A game includes this header and no other of the project's. The headers that
 * it includes are the reference, each down to any line "The engine's own, from here on": what
 * follows that may change in any release. A game is constants and functions, and owns no memory.
 */
#pragma once

#include <string.h>

#include "base/text.h"
#include "engine/canvas.h"
#include "engine/flaw.h"
#include "engine/holdings.h"
#include "engine/list.h"
#include "engine/names.h"
#include "engine/notation.h"
#include "engine/page.h"
#include "engine/pen.h"
#include "engine/phrase.h"
#include "engine/press.h"
#include "engine/question.h"
#include "engine/reader.h"
#include "engine/revision.h"
#include "engine/schema.h"
#include "engine/seating.h"
#include "engine/synonyms.h"
#include "engine/table.h"
#include "engine/view.h"

enum {
    MATCH_OVER = -5, /* not NONE, so that a phase that finds no next one fails and ends nothing */
};

/* A stretch of the rules for which every seat can write its orders at one sitting. */
struct phase {
    const char *name;
    const char *title; /* ends a mail's subject: "the council votes" */

    /*
     * Plays the phase from top to bottom and returns the next one's index, or MATCH_OVER. It may be
     * left at any question and run again from its start, so it owns no resources, and whatever a
     * report, a check or a bot needs is in the state.
     */
    int (*run)(struct state *g, struct table *t);

    const struct question *const *questions; /* all that it may ask: QUESTIONS(&a, &b) */
};

/* Something that an order's `if` can test. */
struct fact {
    const char *name;          /* or NULL, if there is one for each of `names` */
    const struct names *names; /* in the box. An `if` may use their aliases too */
    const char *help;
    int (*value)(const view *v, int index);
};

/* Members marked "optional" may be left out. Lists end with {0} or NULL. */
struct game {
    const char *name;
    const char *summary;

    /* From 1. It rises with any change to what is stored, asked or done, but not with wording. */
    int revision;

    int fewest_seats, most_seats, usual_seats;

    const struct type *box;   /* each field is a file, games/NAME/FIELD.json, loaded in turn */
    const struct type *state; /* its field `options`, if any, is a record of OPTIONs */
    size_t order_size;

    /* Optional: checks what the schema cannot, and fills in the box's derived tables. */
    bool (*prepare)(struct box *box, struct flaw *flaw);

    /* Optional: fills in options that depend on others. Returns why they cannot be, or NULL. */
    const char *(*settle_options)(struct state *g, const char **warning);

    /* Lays out a zeroed state that has its options. It may roll and tell, but not ask. */
    void (*set_up)(struct state *g, struct table *t);

    const struct phase *phases;        /* a match starts with the first */
    const struct fact *facts;          /* optional */
    const struct verb *const *rulings; /* optional: the moderator's own verbs */

    /* From the public view. Without `wins`, the highest score does. */
    int (*score)(const struct state *g, int seat);
    bool (*wins)(const struct state *g, int seat);

    /* Optional: why a whole state is impossible, or NULL. It guards loading, `adjust` and tests. */
    const char *(*audit)(const struct state *g);

    /* The board, and the secrets that the viewer sees, for reports and the history. */
    void (*describe)(const view *v, page *p);

    /* Optional: the picture, from the public view. */
    void (*draw)(const struct state *g, canvas *c);

    /* The sensible bot: writes lines for the questions that pen_asked() says are open. */
    void (*bot)(const view *v, struct pen *pen);

    /* Optional: what `demo` and `simulate` set first, as "turns=6 ballots=secret". */
    const char *demo_options;

    /* Optional: options in that form that are the defaults of a match made at balanced pace. */
    const char *balanced_options;

    /* Optional: more sets of options in that form, which the generic tests play as well. */
    const char *const *test_options;

    /* Optional: how to bring older matches up to each revision, in rising order. */
    const struct revision *revisions;

    /* Optional: what the view's seat has to spend, and all else that its orders can change. */
    void (*list_holdings)(const view *v, struct holdings *h);

    /* Optional: other words for orders and things, and the names of the seat's own things. */
    void (*list_synonyms)(const view *v, struct synonyms *s);

    /*
     * Optional, from the public view: whether a seat is out of the game, and so has no say in it.
     */
    bool (*is_out)(const struct state *g, int seat);

    /* Optional: how to read orders that have no first word. */
    const struct notation *notation;

    /*
     * Optional: the names of phases that only tidy up after another. If lines written ahead answer
     * all that one asks, it passes with no mailing. Otherwise it has the short deadline.
     */
    const char *const *interludes;

    /* Optional, from the public view: what stands before a phase's title, such as "Fall 1901". */
    struct phrase (*date)(const struct state *g);

    /* Optional, from the public view: the side that a seat plays, or NULL. Press can name it. */
    const char *(*side_of)(const struct state *g, int seat);

    /*
     * Optional, before the set-up: names that the seats of an anonymous match may be given by lot,
     * and their number. If they are too few, the other seats are numbered.
     */
    int (*list_seat_names)(const struct state *g, const char *names[MAX_SEATS]);

    /*
     * Optional: why the view's seat may not send press to a seat, or to EVERYONE; or NULL. Once the
     * match is over anyone may.
     */
    const char *(*press_fault)(const view *v, int to);

    /* Optional: the groups that the view's seat can address. */
    void (*list_press_groups)(const view *v, struct press_groups *groups);

    /*
     * Optional, from public facts: why this match does not use one of the players' verbs; or NULL.
     * A line that has the verb is refused, and no report, help or bot offers it. Its question is
     * still asked in the phase, so that the verb can be allowed again in mid-turn.
     */
    const char *(*verb_fault)(const view *v, const struct verb *verb);

    /* Optional: whether a match with these components has a picture. Without it, `draw` decides. */
    bool (*has_picture)(const struct box *box);

    /*
     * Optional: lists the components for a match's rulebook. A host may then put a RULES.md of
     * their own among the component files, and the rulebook starts with that.
     */
    void (*describe_components)(const struct box *box, page *p);

    /* Optional: plays in place of `bot` in a match with people, for a seat that owes an order. */
    void (*stand_in)(const view *v, struct pen *pen);

    /* The engine's own: NULL for a game that is compiled in. */
    struct game_source *source;
};
