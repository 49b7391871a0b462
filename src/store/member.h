/* Someone whom a match writes to, or a bot in a seat. None of this ever enters the history. */
#pragma once

#include "store/terms.h"

enum role {
    ROLE_SEAT,
    ROLE_MODERATOR,
    ROLE_WATCHER,

    /* These have been asked to confirm by a reply. */
    ROLE_JOINING,
    ROLE_WATCHING,
    ROLE_MOVING,     /* a seat's new address */
    ROLE_INVITED,    /* a seat is kept for them */
    ROLE_SUCCEEDING, /* to the moderator */

    ROLE_AWAITING, /* has confirmed that it wants a seat, and the moderator has yet to approve */
};

enum autopilot {
    AUTOPILOT_OFF,
    AUTOPILOT_MISSED, /* until the player writes */
    AUTOPILOT_CHOSEN, /* until they turn it off */
};

enum {
    MAILBOX_SIZE = 255,
    MOST_ALLOWED = 8,
    MOST_REQUESTS_KEPT = 8,
    SENT_ORDERS_SIZE = 8192,
    RELAY_ID_SIZE = 33,
};

struct mailbox {
    char address[MAILBOX_SIZE];
};

/* What a member has spent of a budget, in a span that began with the first spending. */
struct quota {
    gint64 since;
    int count;
};

/* See office/home/budget.h. */
struct spending {
    struct quota fresh_hours, commands, pages, addresses, attachments, relays;
    struct quota press, press_mails, press_bytes;
};

/* Counts mail that repeats and changes nothing. See office/intake/repeats.h. */
struct streak {
    int count;
    int step, turn;                         /* of the match, when the last came */
    bool woke;                              /* its first mails ended autopilot */
    LIST(int, MOST_REQUESTS_KEPT) requests; /* hashes of what recent mails asked for */
};

/* See office/outgoing/sent_orders.h. */
struct sent_orders {
    int turn;
    char hashes[SENT_ORDERS_SIZE];
};

typedef struct member {
    int id;    /* never used twice in a match */
    int epoch; /* raising it voids the member's tickets */
    enum role role;
    int seat; /* that it holds or is moving, or that a moderator also holds; else NONE */
    char name[SEAT_NAME_SIZE];
    char own_name[SEAT_NAME_SIZE]; /* what `name` was before an anonymous match hid it, or empty */
    char address[MAILBOX_SIZE];    /* empty for a bot */
    LIST(struct mailbox, MOST_ALLOWED) allowed;
    char zone[ZONE_SIZE]; /* empty for the match's */
    gint64 since;
    bool unconfirmed; /* a moderator's mail named the address, and nothing has come from it yet */
    bool shares_mail; /* a moderator who, while holding a seat, gets only that seat's reports */

    bool welcomed;        /* has had a report */
    bool board_changed;   /* by a ruling, since its last one */
    bool wants_reference; /* in every report */
    int news_told;        /* entries of the open turn's journal that it has been sent */
    bool wants_digest;    /* of public press */
    gint64 digest_due;    /* 0 unless press is being held for it */

    bool vacant; /* a bot holds the seat until someone joins */
    enum autopilot autopilot;
    int misses; /* in a row */
    bool agrees_to_end, agrees_to_pause;
    gint64 away_from, away_to;

    bool wrote;   /* orders, this turn */
    bool late;    /* last turn */
    bool bounced; /* since the moderator's last report */

    /*
     * Mail with a good ticket, and mail without, are counted apart. Anyone can forge From, and such
     * mail must not use up the seat's own quota.
     */
    struct quota proven, unproven;
    struct streak proven_streak, unproven_streak;
    struct spending spent;

    char last_relay[RELAY_ID_SIZE]; /* see office/commands/everywhere.h */
    struct sent_orders sent;
} member;

extern const struct type *const member_type;

static inline bool member_is_bot(const member *who)
{
    return !*who->address;
}

/* What people know it by, which in an anonymous match must not be shown beside its seat. */
static inline const char *member_own_name(const member *who)
{
    return *who->own_name ? who->own_name : who->name;
}

static inline bool member_is_applicant(const member *who)
{
    return who->role >= ROLE_JOINING;
}

/* Whether its address has shown that it wants this match's mail, or the host has said so. */
static inline bool member_is_confirmed(const member *who)
{
    return who->role == ROLE_AWAITING || (!member_is_applicant(who) && !who->unconfirmed);
}

/* Whether it gets a turn's news as it comes. A watcher waits for the report. */
static inline bool member_is_insider(const member *who)
{
    return !member_is_bot(who) && (who->role == ROLE_SEAT || who->role == ROLE_MODERATOR);
}

bool member_has_address(const member *who, const char *address);

/* Anyone can allow any address, so two members are one person only if each has the other's. */
static inline bool member_is_same_person(const member *a, const member *b)
{
    return member_has_address(a, b->address) && member_has_address(b, a->address);
}
