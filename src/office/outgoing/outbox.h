/* The queue of mail to send. Each is sent at least once, always under the same Message-ID. */
#pragma once

#include "office/home/office.h"
#include "store/match.h"

enum {
    OUTBOX_LATE = 30 * MINUTE, /* reports held longer than this start their turn's clock again */
};

/* Under smtp.per_hour, mail goes in this order. */
enum mail_rank {
    RANK_REPORT, /* a seat's first of a turn: the deadline cannot pass until it has been sent */
    RANK_MEMBER,
    RANK_OUTSIDER, /* to an address that has confirmed nothing */
    RANKS,
};

struct addressee {
    const member *who;
    enum mail_rank rank;
    GBytes *header;
};

/*
 * Queues mails that differ only in their headers, with the next commit of the match. `readers`
 * holds a struct addressee each.
 */
bool outbox_owe(const office *o, match *m, const GArray *readers, GBytes *body, GError **error);

/*
 * The first notes, with the match's next commit, that a member's unsent mail is to be dropped. The
 * second drops all mail so noted.
 */
bool outbox_owe_drop(match *m, int member_id, GError **error);
bool outbox_drop(const office *o, GError **error);

/* Queues a mail that belongs to no match. */
bool outbox_put(const office *o, const char *to, enum mail_rank rank, GBytes *mail, GError **error);

/* Whether some of a match's reports have not been offered to their recipients' servers yet. */
bool outbox_holds_reports(office *o, const char *match_name);

/* A queued mail, as its file's name describes it. */
typedef struct queued_mail {
    char *path;
    gint64 queued;
    char match[MATCH_NAME_SIZE]; /* empty for none */
    int member_id;
    enum mail_rank rank;
    bool holds_deadline;
    int tries;
    gint64 retry_at;
} queued_mail;

/* The queued mails, oldest first. */
GPtrArray *outbox_list(const office *o, GError **error);

/* The message and its one recipient, for the caller to free. */
GBytes *queued_mail_read(const queued_mail *p, char **to, GError **error);

/*
 * Gives a mail that shares a file one of its own, as a person would read it. The second does all.
 */
bool queued_mail_separate(const queued_mail *p, GError **error);
bool outbox_separate(const office *o, GError **error);

/* Puts it back to be tried later, each time after a longer wait. */
bool queued_mail_defer(const office *o, const queued_mail *p, GError **error);
