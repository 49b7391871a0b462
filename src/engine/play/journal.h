/*
 * What a turn told, and to whom.
 * A journal copies the text that it is given, and is the caller's to free.
 */
#pragma once

#include "base/json.h"
#include "engine/names.h"
#include "engine/play/message.h"

enum entry_kind {
    ENTRY_HEADLINE,
    ENTRY_HEADING,
    ENTRY_EVENT,
    ENTRY_NOTICE,  /* from a person or the office, not from the rules */
    ENTRY_OUTCOME, /* what became of the order in `quote` */
};

/* The outcomes of a default, of an order that was simply done, and of a first choice that was. */
#define OUTCOME_DEFAULT "the default for \"%s\", as no order of yours answered it"
#define OUTCOME_PLAIN "carried out"
#define OUTCOME_FIRST_CHOICE "the first choice was carried out"

struct entry {
    enum entry_kind kind;
    int audience;           /* a seat, EVERYONE or MODERATOR */
    struct message message; /* what is stored */
    char *text;             /* the message in words, made when it is told or loaded */
    char *quote;            /* a player's own text, or NULL */
    bool is_detail;         /* reports leave it out */
    bool is_summary;        /* only reports have it */
    int about;              /* the seat whose report is the exception to either, or NONE */
    int weight;             /* of a headline, while its turn is played. It is not stored. */
};

typedef GArray journal; /* struct entry */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(journal, g_array_unref)

journal *journal_new(void);

/* It takes the message. */
void journal_add_message(journal *j, enum entry_kind kind, int audience, const char *quote,
                         struct message message);
void journal_add(journal *j, enum entry_kind kind, int audience, const char *quote,
                 const char *format, ...) G_GNUC_PRINTF(5, 6);
void journal_add_va(journal *j, enum entry_kind kind, int audience, const char *quote,
                    const char *format, va_list arguments) G_GNUC_PRINTF(5, 0);

/* These mark the last entry. */
void journal_mark_detail(journal *j, int about);
void journal_mark_summary(journal *j, int about);
void journal_mark_weight(journal *j, int weight);

/* Makes detail of what a seat was told became of an order, since more is to come. */
void journal_demote_outcomes(journal *j, int seat, const char *order);

static inline const struct entry *journal_entry(const journal *j, guint index)
{
    return &g_array_index(j, struct entry, index);
}

bool entry_seen_by(const struct entry *entry, int viewer);

/* The last headline, or NULL. */
const char *journal_headline(const journal *j);

/* Its weight, or 0. */
int journal_headline_weight(const journal *j);

enum discretion {
    KEEP_ALL,
    KEEP_FOR_HISTORY, /* without the text that was meant only for the moderator */
};

json_object *journal_save(const journal *j, enum discretion discretion);

/* It reads format 1's plain text too. */
journal *journal_load(json_object *json, GError **error);
