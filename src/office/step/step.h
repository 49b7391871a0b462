/*
 * A step is one change to one match, with the mail that it causes. It holds the match's lock and
 * collects the change in memory. Nothing is kept until step_commit(), which keeps all of it.
 */
#pragma once

#include "office/home/crash_guard.h"
#include "office/home/office.h"
#include "report/picture.h"
#include "store/match.h"

enum post_kind {
    POST_NOTE,
    POST_WELCOME,      /* the match has yet to start; a report takes its place */
    POST_RECEIPT,      /* a report to the same member carries it, if there is one */
    POST_REPORT,       /* the turn's report, sent again */
    POST_UPDATE,       /* the report, with what has been ruled since in place of the last turn */
    POST_FIRST_REPORT, /* which starts the turn's thread */
};

/*
 * A mail that the step will send. It is written only at the commit, so that it shows the match as
 * the step left it, and carries the ticket that is valid then.
 */
struct post {
    enum post_kind kind;
    member to; /* as it was: if it has since lost this address, the mail has no ticket */
    const char *template;
    bool is_short; /* a first report that has only the seat's questions */
    bool is_held;  /* a receipt that waits, in the match's file, for the commit after the next */
    json_object *context;
    char *in_reply_to;
    GPtrArray *attachments; /* struct attachment; or NULL */
};

typedef struct step {
    office *office;
    match *match;
    enum caution caution;
    GPtrArray *posts;
    GPtrArray *log;       /* lines for turnpost.log, written after the commit */
    picture_job *picture; /* that the next commit's reports share; NULL until it is begun */
} step;

/* The step owns the match from now on. */
step *step_new(office *o, match *m);
step *step_open(office *o, const char *name, GError **error);
void step_free(step *s);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(step, step_free)

/* Queues a mail, for the caller to add to its context. A bot's is never sent. */
struct post *step_post(step *s, const member *to, const char *template);

/* Queues a report. A member gets only one: of two kinds, the later in the enum wins. */
struct post *step_post_report(step *s, const member *to, enum post_kind kind);

/* Queues the short mail that opens a turn in mid-phase, unless the seat is getting a report. */
void step_post_question(step *s, const member *to);

/* Queues an answer to a mail. It shares the context. */
struct post *step_post_answer(step *s, const member *to, const char *template, json_object *context,
                              const char *in_reply_to);

/*
 * Starts to draw the reports' picture, unless that has begun. The play must not change after this.
 */
void step_begin_picture(step *s, const play *p);

/* Takes back all that is queued for a member. */
void step_drop_posts(step *s, const member *to);

/*
 * Takes out the posts that are held, and notes them in the match, so that whoever next opens it
 * after a crash queues them again. They are the caller's.
 */
GPtrArray *step_set_aside_held(step *s);

/* Queues the report, or word that the match has yet to start. */
void step_welcome(step *s, const member *to);

bool step_has_report(const step *s, const member *to);

/* The member's last queued receipt, or NULL. */
struct post *step_receipt(const step *s, const member *to);

void step_log(step *s, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Applies a ruling and keeps it for the history. It owns the JSON. A bad one changes nothing. */
bool step_rule(step *s, json_object *ruling, GError **error);

/* Tells all seats of something, now and in the history. `quote` is free text, or NULL. */
void step_notice(step *s, const char *quote, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* What a member may see: its seat, the MODERATOR's view, or EVERYONE's. */
int step_viewer(const match *m, const member *who);
bool step_moderator_plays(const match *m);

/* Whether a reader must not learn who holds which seat. NULL is the host. */
bool step_hides_players(const match *m, const member *reader);

/* Whether a member is the moderator, and holds a seat at the same address. */
bool step_is_also_seat(const match *m, const member *who);

/* Whether reports are for this member: it is no applicant, and does not get them as a seat. */
bool step_reports_to(const match *m, const member *who);
