/*
 * A match's private file, which is its one commit point. A change goes like this:
 *
 *     match_open()      locks it, and finishes whatever an earlier process left half done
 *     …                 changes it in memory
 *     match_owe()…      writes what must follow from the change, under private/
 *     match_commit()    replaces the file, then moves what is owed to its place
 *
 * After any failure, free the match: the next match_open() sorts out what happened.
 */
#pragma once

#include "store/history.h"
#include "store/home.h"
#include "store/member.h"
#include "store/record.h"

enum {
    MATCH_NAME_SIZE = 25,
    TROUBLE_SIZE = 1024,
};

enum status {
    STATUS_OPEN, /* seats are still to be joined */
    STATUS_RUNNING,
    STATUS_PAUSED,
    STATUS_OVER,
};
extern const struct names status_names;

/* Who may end a pause besides the moderator. */
enum pause {
    PAUSE_RULED,   /* nobody */
    PAUSE_AGREED,  /* any player who takes back `agree pause` */
    PAUSE_DORMANT, /* any player who writes */
};

/*
 * A match's numbers and flags. Any file may read them, but each group has one owner, the only file
 * that writes it. .ci/owners reads the comments below and checks that.
 */
struct ledger {
    /* Its life. Owner: src/store/life.c */
    enum status status;
    int turn; /* now open; 0 until the set-up is committed */
    int open_seats;
    int kept_seats; /* those of the open seats that only an invitation gives */
    enum pause pause;
    bool judging;   /* the orders are closed, and the moderator has the secrets */
    enum deed deed; /* that has been called for */
    int rollback_to;
    char trouble[TROUBLE_SIZE]; /* why the match paused itself */

    /* Its clock. Owner: src/office/match/deadline.c */
    gint64 opened;    /* when this turn's reports went out */
    gint64 deadline;  /* or NEVER */
    gint64 settled;   /* the turn may resolve early from then */
    gint64 time_left; /* while paused */
    bool reminded;    /* of this deadline */
    bool overdue;     /* the late seats have been told that it has passed */
    int unattended;   /* turns in a row in which no person wrote */
    gint64 closed;    /* when the turn was handed to the moderator to judge */
    int nudges;       /* reminders that the moderator has had since */

    /* How long nobody has written. Owner: src/office/match/dormancy.c */
    gint64 heard;     /* when someone last did */
    int quiet_turns;  /* that have run to their deadline since */
    bool last_notice; /* has been sent */

    /* The story that the reports tell. Owner: src/office/match/turn.c */
    int story_from;     /* the first of the turns that `last` tells of */
    bool unreported;    /* they are to share a report with the next */
    int reported_phase; /* the serial of the phase in which all last had a report */

    /* Its members. Owner: src/store/match.c */
    int members_ever; /* the next member's id */

    /* Its history. Owner: src/store/commit_history.c */
    char head[COMMIT_ID_SIZE];

    /* Its making and the commit protocol. Owner: src/store/commit.c */
    char id[KEY_HEX_SIZE]; /* random, so that a later match of this name has other tickets */
    char secret[KEY_HEX_SIZE];
    gint64 due; /* as the index has it */
};

typedef struct match {
    const home *home;
    char *name;
    const struct game *game; /* held */
    struct ledger ledger;
    struct terms terms;
    GPtrArray *members;

    json_object *options;    /* the game's own, as "KEY=VALUE" */
    json_object *components; /* these two are frozen when the match is made */
    json_object *templates;

    /* For a game in Lua: see script_change.h. Each may be NULL. */
    char *script_folder;     /* that it was loaded from */
    json_object *new_script; /* files that the next commit is to put among the components */
    rules *other_rules;      /* under those; or once they are taken up, the rules before */

    rules *rules;         /* these two are NULL while the match is open */
    play *play;           /* its journal has what the rulings below have told */
    json_object *rulings; /* since the last commit */
    journal *last;        /* what the last report tells, the moderator's secrets included */

    json_object *taken; /* identities of mails that have had their effect but may be in the inbox */

    json_object *index; /* of the history, so that a turn need not read that; see turn_index.h */
    json_object *held;  /* receipts that wait for the turn's next mail, or NULL; see step.h */

    /* The commit protocol's own. */
    file_lock *lock;
    char *folder;
    char *saved; /* the file as it stands */
    int step;
    json_object *owed, *superseded; /* paths in the home */
    bool staging;
} match;

/* The name in lower case, or NULL if it is not one. */
char *match_name_parse(const char *text, GError **error);
bool match_exists(const home *h, const char *name);
GPtrArray *match_names(const home *h, GError **error);

/* A new one, which exists only once it is committed. */
match *match_create(const home *h, const char *name, const struct game *game,
                    const struct key *secret, GError **error);

/* Fails with EX_NOINPUT if there is none. */
match *match_open(const home *h, const char *name, GError **error);

/* The same with no lock, and so only to read, and not its history. */
match *match_peek(const home *h, const char *name, GError **error);

/* Drops the index's entry for a match that was begun and never committed. */
bool match_forget_unmade(const home *h, const char *due_entry, GError **error);

/*
 * A copy of a match from a backup, locked in this home, whose commit replaces whatever file is
 * there. `own` is the home's match of that name, if it could be opened; its lock is taken over.
 */
match *match_replace(const home *h, const match *saved, match *own, GError **error);

/* Removes an open match from the home, durably. Its history stays. */
bool match_remove(match *m, GError **error);

void match_free(match *m);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(match, match_free)

/* A file that is to appear at this path in the home, once the change is committed. */
bool match_owe(match *m, const char *path, GBytes *contents, GError **error);

/*
 * The same for the contents that were owed last. It is a link to that file, if links can be made.
 */
bool match_owe_again(match *m, const char *path, GBytes *contents, GError **error);

/* A file that is to be removed, after all that is owed is in place. */
bool match_supersede(match *m, const char *path, GError **error);

/* A turn's commit, which is to appear in the history likewise. It sets the ledger's `head`. */
bool match_owe_commit(match *m, const struct commit_draft *draft, GError **error);

/* Likewise makes a commit that the history already has its newest. */
bool match_owe_head(match *m, const char *id, GError **error);

/* Whether its history has a turn that it has not played, as after a restore; or just those. */
bool match_is_behind_history(const match *m);
bool match_is_at_end_of(const match *m, const history *h);

/* `due` is when the match next needs attention. If nothing has changed, only the index is set. */
bool match_commit(match *m, gint64 due, GError **error);

struct key match_secret(const match *m);
char *match_repository(const match *m);

/* The record of a committed turn, migrated to the present rules. */
json_object *match_record(const match *m, int turn, GError **error);
json_object *match_record_in(const match *m, const history *h, int turn, GError **error);

/* The seats that are taken, with invented ones for those that are open; and rules for them. */
void match_list_seats(const match *m, struct seats *seats);
rules *match_rules(const match *m, GError **error);

/* The game's options, as options_apply() gives them. */
struct state *match_options(const match *m, const rules *r, const char **warning, GError **error);

/*
 * Whether the turn has stopped in mid-phase at balanced pace. Only those it waits for are mailed.
 */
static inline bool match_is_interrupted(const match *m)
{
    return m->play && m->terms.pace == PACE_BALANCED && position_awaits_calls(&m->play->at);
}

/* Whether who holds which seat is a secret now. */
static inline bool match_is_masked(const match *m)
{
    return m->terms.anonymous && m->play && m->ledger.status != STATUS_OVER;
}

/* The open seats that anyone may ask for. */
static inline int match_free_seats(const match *m)
{
    return m->ledger.open_seats - m->ledger.kept_seats;
}

static inline member *match_member(const match *m, guint index)
{
    return m->members->pdata[index];
}

/* A seat is given the next free number. The member is the match's. */
member *match_add_member(match *m, enum role role, const char *name, gint64 now);
int match_seat_count(const match *m);

/* Gives a member an id that has never been used, which voids its tickets. */
void match_renumber(match *m, member *who);

/* Each is NULL if there is none. */
member *match_seat(const match *m, int seat);
member *match_moderator(const match *m);
member *match_find_seat(const match *m, const char *name);
member *match_require_seat(const match *m, const char *name, GError **error);
member *match_find_applicant(const match *m, enum role role, const char *name);
member *match_find_id(const match *m, int id);
member *match_find_address(const match *m, enum role role, const char *address);

/* Like match_require_seat(), but a player's own name will do. It is not for players' use. */
member *match_require_player(const match *m, const char *name, GError **error);

/*
 * The members in the order in which they came, which tells nothing of an anonymous match's seats.
 */
GPtrArray *match_members_by_arrival(const match *m);

/* The seat that has this address; or else the moderator, or else a watcher. */
member *match_find_person(const match *m, const char *address);

/* Whether the mail with this identity is among those that it has `taken`. */
bool match_has_taken(const match *m, const char *identity);

/* The file's contents, for the commit protocol. */
char *match_save(const match *m);
bool match_load(match *m, json_object *json, GError **error);
match *match_new(const home *h, const char *name);
