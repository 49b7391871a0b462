/*
 * Files one mail's lines on a seat's sheet, and keeps what its receipt must say.
 * A filing borrows the sheet and the phase from its play, and owns the rest.
 */
#pragma once

#include "engine/orders/claims.h"
#include "engine/orders/paraphrase.h"
#include "engine/play/play.h"

typedef struct filing {
    int taken;             /* lines that were understood */
    int refused;           /* they are on the sheet, with any earlier ones that still stand */
    bool done;             /* this mail said so */
    bool takes_impossible; /* for a scenario, which shows what the rules do with such an order */
    bool takes_failing;    /* an answer that is sure to fail, where nobody is there to mend it */
    GPtrArray *replaced, *cancelled; /* the lines that left the sheet */
    GPtrArray *overtaken;            /* the lines that a mail written later has overruled */
    GPtrArray *typed, *understood;   /* lines that were read by paraphrase, and what each meant */
    GPtrArray *notes;

    const play *play;
    struct sheet *sheet;
    const struct phase *phase;
    view *view;
    struct grammar grammar;
    claims claims;
    paraphraser *paraphraser;
    GHashTable *mends; /* a slot whose refusals this mail settled, to how many are yet to come */
    GHashTable *vocabulary; /* for chat_is_sentence() */
    line *failed_answer;    /* refused by due_answer_fault(), until a later line makes it legal */
    char *failed_text;      /* that line, as it was typed */
    const line *corrected;  /* the line on file that the one in hand replaces by name, or NULL */
    int guesses;            /* lines that started with no verb */
    bool has_merged;        /* the line in hand includes the one whose place it takes */
} filing;

/* Without a date, a mail counts as written after all that are on the sheet. */
filing *filing_new(play *p, int seat);
filing *filing_new_dated(play *p, int seat, struct dating mail);
void filing_free(filing *f);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(filing, filing_free)

/* Files or refuses a line of valid UTF-8. False if it is prose, which changes nothing. */
bool filing_add(filing *f, const char *text);

/* Whether a line is an order or a likely attempt at one, rather than prose. It changes nothing. */
bool filing_recognises(const filing *f, const char *text);

/* Whether a line of prose says enough about the game that it may have been meant as an order. */
bool filing_may_be_order(const filing *f, const char *text);

/* The same, but with less to go on: one word of the game, or a synonym, is enough. */
bool filing_mentions_game(const filing *f, const char *text);

enum order_sign {
    SIGN_NONE,
    SIGN_LOOSE, /* it would be filed, but for free text or names that anything might have fitted */
    SIGN_PLAIN,
};

/*
 * How surely a line is an order. It changes nothing. `spelled` gets a copy of how it would be
 * filed.
 */
enum order_sign filing_weigh(const filing *f, const char *text, char **spelled);

/* Refuses a line for a reason that the engine cannot see. `suggestion` may be NULL. */
void filing_refuse(filing *f, const char *text, const char *why, const char *suggestion);
