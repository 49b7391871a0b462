/*
 * A request is one mail, or one use of `order` or `moderate`: who is asking, and the receipt so
 * far. Commands are given one. intake/request_read.h feeds it the mail's lines.
 */
#pragma once

#include "engine/play/filing.h"
#include "office/home/budget.h"
#include "office/outgoing/receipt.h"
#include "office/step/step.h"

typedef struct request {
    office *office;
    step *step; /* NULL if it concerns no match */

    /* A moderator who also plays may write as both, with either ticket. */
    member *sender; /* whose ticket it is; NULL for a stranger or the host */
    member *seat;
    bool moderates;
    const char *from;      /* NULL from the shell */
    const char *from_name; /* or NULL */
    const char *cause;     /* the mail's identity; NULL from the shell */
    const char *mail_id;   /* its Message-ID, or NULL */
    bool current;          /* the ticket is this turn's */
    gint64 written;        /* 0 unless the mail has a date that can be believed */
    gint64 arrived;
    const GPtrArray *full_lines; /* as in struct incoming, or NULL */
    const char *consent;         /* the line that has just admitted the sender, or NULL */

    receipt *receipt;
    filing *filing;
    bool in_signature;
    bool skipped_game_talk; /* a line that was taken for prose mentions the game */
    guint asked;            /* a hash of what was understood or tried; see intake/repeats.h */
    int understood, refused;
    struct mail_spending spent;
    bool is_moving;       /* it has asked for a new address */
    bool has_sought_game; /* among the sender's other matches, which is done once */
    bool wants_out;       /* it asks for no more mail, and so is no sign of a player who is back */
    int answered_apart;   /* commands whose answer is a mail of its own */
    GPtrArray *places;    /* see request_places() */
    bool has_history;     /* attached already */
} request;

/* A request with an empty receipt, from nobody yet. */
request request_new(office *o, step *s);
void request_clear(request *r);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(request, request_clear)

/* Adds a sentence to the receipt. */
void request_say(request *r, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds a page, from a template, to the receipt. */
bool request_attach(request *r, const char *template, json_object *context, GError **error);

/* Spends of this mail's budget and its sender's. If one is used up, that is a refusal. */
bool request_spend(request *r, enum budget budget, int amount, GError **error);

/* Spends what it costs to put a text before other people. */
bool request_spend_on_press(request *r, const char *text, GError **error);

/* Spends what it costs to have us write to an address of the sender's choosing. */
bool request_spend_on_address(request *r, const char *address, GError **error);

/* The sender's places in all matches, as person_places() gives them. They are the request's. */
GPtrArray *request_places(request *r, GError **error);

/* The member whose view and zone the pages of this request are written for. */
member request_reader(const request *r);

/* Free text without the match's addresses, which must not reach other seats or the history. */
char *request_scrub(const request *r, const char *text);
