/*
 * A receipt says what became of one mail's lines. The intake and the commands fill it in, and
 * receipt_context() alone turns it into the variables of a template.
 */
#pragma once

#include "engine/play/filing.h"
#include "store/match.h"

/* One of the sender's own lines, quoted back. */
struct echo {
    char *line;   /* shortened; NULL if it is not to be repeated */
    char *remark; /* why it was refused, or how to write it; or NULL */
};

/* A list of which only the start is shown, so that a huge mail does not get a huge answer. */
struct echoes {
    GArray *shown; /* struct echo */
    int count;     /* of all, shown or not */
};

/* The circumstances of a mail with a good ticket. */
struct receipt_mail {
    int ticket_turn;
    bool stale; /* the ticket is an earlier turn's, and the match goes on */
    bool had_quote;
    bool other_recipients; /* who have now seen the ticket */
    bool last_answer;      /* more mails like it will not be answered */
};

/* It copies the text that it is given. */
typedef struct receipt {
    GPtrArray *answers;     /* the commands' sentences */
    GPtrArray *pages;       /* in Markdown, such as the help */
    GPtrArray *attachments; /* struct attachment */
    struct echoes errors;   /* refusals, but for those of orders, which the sheet keeps */
    struct echoes skipped;  /* taken for prose */
    bool any_doubtful;      /* one of those may have been meant as an order */
    struct echoes left_out; /* they read as orders, but stood in a quote or a signature */

    bool was_filed; /* the lines were for a seat's sheet; these are as in its filing */
    struct echoes replaced, cancelled, overtaken;
    struct echoes readings; /* each with the orders that it was taken for */

    bool was_read, nothing_found;
    char *unreadable; /* why the mail could not be read, or NULL */

    bool is_for_mail;
    struct receipt_mail mail;
} receipt;

receipt *receipt_new(void);
void receipt_free(receipt *r);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(receipt, receipt_free)

void receipt_add_answer(receipt *r, const char *sentence);
void receipt_add_page(receipt *r, const char *markdown);

/* `text` is the line. For an error it may be NULL, and so may `usage`. */
void receipt_add_error(receipt *r, const char *text, const char *why);
void receipt_add_skipped(receipt *r, const char *text, const char *usage);
void receipt_note_doubtful(receipt *r);
void receipt_add_left_out(receipt *r, const char *text);

/* Whether a further skipped line would be shown, and not only counted. */
bool receipt_shows_next_skipped(const receipt *r);

/* Adds what a finished filing did to the sheet, and its notes. */
void receipt_add_filing(receipt *r, const filing *f);

/* The text has been read to its end. */
void receipt_note_read(receipt *r, bool nothing_found);
void receipt_note_unreadable(receipt *r, const char *why);
void receipt_note_mail(receipt *r, struct receipt_mail mail);

/* A line as a receipt quotes it: short, and on one line. The caller frees it. */
char *receipt_echo(const char *text);

/*
 * The variables that docs/templates.md lists, for the caller to free. They include the sheet of
 * `seat` as it now stands. If `seat` is NULL, `m` may be too.
 */
json_object *receipt_context(const receipt *r, const match *m, const member *seat);
