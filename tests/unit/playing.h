/* A match in memory, played through the lines that its seats mail. */
#pragma once

#include "unit.h"

#include "engine/play/filing.h"
#include "engine/play/open_questions.h"

enum {
    ADA,
    BOB,
    CYD,
};

/* A play that owns its rules. */
typedef play playing;
void playing_free(playing *p);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(playing, playing_free)

/* The standard components, but for one file if `file` is not NULL. */
rules *rules_with(const struct game *game, int seats, const char *file, const char *text,
                  GError **error);

/* Opens the first phase, and takes the rules. `options` are as "pace=exact turns=2". */
playing *start(rules *r, const char *options);

/* Among ada, bob and cyd. */
playing *start_tabletop(const char *options);
playing *start_tabletop_with(const char *file, const char *text);

/* Files lines that must all be taken. */
void mail(play *p, int seat, const char *lines);

/* Files lines that may be refused or skipped. */
filing *mail_any(play *p, int seat, const char *lines);
#define mail_badly(p, seat, lines) filing_free(mail_any(p, seat, lines))

void rule(play *p, const char *ruling);

/* Plays a turn, after forgetting what the last one told. */
void resolve(play *p);

bool is_asked(const play *p, int seat);
bool is_ready(const play *p, int seat);

/* These give a line for each item, with no newline after the last. The caller frees them. */
char *sheet_of(const play *p, int seat);
char *warnings_for(const play *p, int seat);
char *told_to(const play *p, int viewer); /* an order's fate reads "ORDER: FATE" */

/* The whole state's value at a JSON Pointer, as JSON. */
char *value_at(const play *p, const char *pointer);

#define assert_sheet(p, seat, lines) assert_new_string(sheet_of(p, seat), lines)
#define assert_value(p, pointer, json) assert_new_string(value_at(p, pointer), json)

#define assert_told(p, viewer, text)                                                               \
    do {                                                                                           \
        g_autofree char *told_ = told_to(p, viewer);                                               \
        assert_contains(told_, text);                                                              \
    } while (0)

#define assert_not_told(p, viewer, text)                                                           \
    do {                                                                                           \
        g_autofree char *told_ = told_to(p, viewer);                                               \
        if (strstr(told_, text))                                                                   \
            fail_msg("\"%s\" is in \"%s\"", text, told_);                                          \
    } while (0)
