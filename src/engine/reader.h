/*
 * What a verb reads its order with. Each helper forgives spelling, builds the order's one true
 * spelling as it goes, and explains a failure, so that a verb is just a chain of them:
 *
 *     return read_name(r, &card_names, &o->card) &&
 *            read_keyword(r, "to") && read_seat(r, &o->seat);
 *
 * read_ helpers fail if the thing is not there; accept_ helpers just say whether it was; peek_
 * helpers say so without reading it. Text that they give is the engine's, and lasts for the phase.
 */
#pragma once

#include "engine/question.h"
#include "engine/word.h"

/* A verb may look at `view` and `at`. The other members are the engine's own. */
struct reader {
    const view *view;
    const char *at;
    GStringChunk *texts;
    GString *spelled;     /* NULL if nobody wants the spelling */
    struct phrase why;    /* the first fault; reading goes on if a guess can mend it */
    bool strict;          /* guess at nothing */
    bool conditional;     /* free text ends at an `else` with a verb after it */
    bool names_something; /* a whole name or a keyword was read: a sign that the line is an order */
    bool loose;           /* something was read that a greeting or a signature might have fitted */
    bool has_free_text;   /* words were taken as typed */
    int shortest_cut;     /* the length of the shortest name that was cut short */
    int position;         /* what read_position() takes if none is written, or NONE */
    int subject;
    size_t slot_end;             /* in `spelled` */
    const char *implied_subject; /* its name, or NULL */
};

bool read_name(struct reader *r, const struct names *names, int *index);
bool accept_name(struct reader *r, const struct names *names, int *index);
bool read_seat(struct reader *r, int *seat);

/* One name or more, best first, up to the end of the order. */
bool read_wishes(struct reader *r, const struct names *names, struct wishes *wishes);

/* For wishes read in another way: passes an "or" or a "then" that stands between two. */
void skip_wish_link(struct reader *r, const struct wishes *wishes);

/* For wishes read in another way: refuses the order if this one is a repeat, or one too many. */
bool add_wish(struct reader *r, struct wishes *wishes, int item);

/* Whether one of the names comes next, written out in full. It reads nothing. */
bool peek_name(const struct reader *r, const struct names *names);

/*
 * Like accept_name(), but adds nothing to the order's spelling. Use it for a name that stands for
 * another, and then give the proper one to spell().
 */
bool accept_alias(struct reader *r, const struct names *names, int *index);

/* `what` names it for a message: "the number of cards". */
bool read_number(struct reader *r, const char *what, int low, int high, int *number);

/* Takes any number. If it is out of range the order is refused, though this returns true. */
bool accept_number(struct reader *r, const char *what, int low, int high, int *number);

bool read_keyword(struct reader *r, const char *keyword);
bool accept_keyword(struct reader *r, const char *keyword);

/* Whether one of these comes next: peek_keyword(r, KEYWORDS("for", "with")). It reads nothing. */
bool peek_keyword(const struct reader *r, const char *const *keywords);
#define KEYWORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Passes a word that adds nothing, such as the "at" of "fire B2 at C4", if it is there. */
bool skip_keyword(struct reader *r, const char *keyword);

/* Any one word, as typed. */
bool read_word(struct reader *r, const char *what, char word[NAME_SIZE]);

/* The rest of the order, as typed. */
bool read_text(struct reader *r, const char *what, const char **text);

/* Whether the order has more words. */
bool read_more(const struct reader *r);

/*
 * Makes the words read so far part of the order's slot. A new line replaces only lines in the same
 * slot, so "load C1" then leaves "load C2" on file.
 */
void mark_slot(struct reader *r);

/*
 * Like mark_slot(), and the order then answers only when ask_about() names this subject. An order
 * with no marked subject answers for any.
 */
void mark_subject(struct reader *r, int subject);

/*
 * For a subject that the order only implies, such as the kind of thing that a list names. The
 * subject's name, a constant, goes into the slot, and the words read so far do not.
 */
void mark_implied_subject(struct reader *r, int subject, const char *name);

/*
 * For orders that come in a sequence. Reads the optional number in "action 2 bank", and marks it as
 * the subject, counting from 0: here subject 1. With no number, the order follows the mail's last
 * such line, except that a standing order then answers for any subject.
 */
bool read_position(struct reader *r, int most);

/* Refuses the order, with the reason. */
bool read_fail(struct reader *r, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For spellings of a game's own, such as dice: look at a word, pass it, and spell what it meant. */
bool peek_word(const struct reader *r, struct word *word);
void take_word(struct reader *r, const struct word *word);
void spell(struct reader *r, const char *format, ...) G_GNUC_PRINTF(2, 3);
