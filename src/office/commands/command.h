/*
 * A command is a line that is not an order, such as `status` or `pause`. Each is declared once, for
 * mail, the shell and `help`. This header has what it takes to write one.
 */
#pragma once

#include "office/commands/request.h"

enum audience {
    FOR_STRANGERS = 1,
    FOR_WATCHERS = 2,
    FOR_PLAYERS = 4,
    FOR_MODERATORS = 8,
    FOR_INSIDERS = FOR_PLAYERS | FOR_MODERATORS,
    FOR_MEMBERS = FOR_INSIDERS | FOR_WATCHERS,
    FOR_ANYONE = FOR_MEMBERS | FOR_STRANGERS,
};

enum form {
    FORM_WORDS,
    FORM_BARE,      /* nothing follows it: "Help me out, Bob" is prose */
    FORM_CHOICE,    /* nothing follows it, or only words of its usage: "Board games!" is prose */
    FORM_TEXT,      /* it may take the block form */
    FORM_PARAGRAPH, /* likewise, and otherwise runs to the next blank line */
};

enum stage {
    AT_ANY_TIME,
    ONCE_STARTED,
    UNTIL_OVER,
    IN_PLAY,
    BEFORE_START,
    ONCE_OVER,
};

struct mail_command {
    const char *usage; /* starts with its name */
    const char *help;
    enum audience audience;
    enum form form;
    enum stage stage;
    bool needs_current_ticket;
    bool is_page; /* it is paid for from the budget of pages */
    bool travels; /* it may end in "everywhere"; see everywhere.h */

    /*
     * Its name is an everyday word. So a line is this command only if the sender may give it now,
     * and it does not read as an order.
     */
    bool yields;

    /*
     * `rest` follows the name, and `words` are the same without a final full stop. To refuse, fail
     * with EX_DATAERR before changing anything.
     */
    bool (*obey)(request *r, const char *rest, char **words, GError **error);
};

/* Most commands need only some of what they are given. */
#define COMMAND_ARGUMENTS                                                                          \
    G_GNUC_UNUSED const char *rest, G_GNUC_UNUSED char **words, G_GNUC_UNUSED GError **error

/* What the moderator's rulings have in common. */
#define RULING FOR_MODERATORS, .stage = IN_PLAY, .needs_current_ticket = true

#define EARLY_RULING FOR_MODERATORS, .stage = UNTIL_OVER, .needs_current_ticket = true

/* Each ends with {0}. */
extern const struct mail_command public_commands[], joining_commands[], reading_commands[],
    player_commands[], rematch_commands[], address_commands[], press_commands[], clock_commands[],
    seating_commands[], ruling_commands[];

/* The message of command_misused(), which command_obey() replaces with the usage. */
#define COMMAND_MISUSED "misused"

/* A command returns this if its words are wrong. The refusal then shows its usage. */
bool command_misused(GError **error);

/* What follows a command's name, as words. The caller frees them. */
char **command_words(const char *rest);

/* A copy with plain quotes, since phones curl those that people put round a value. */
char *command_straighten(const char *text);

/* The "KEY=VALUE" that follows `set`, without any quotes. The caller frees it. */
char *command_read_setting(const char *rest);

/* The address that some words give, for the caller to free. */
char *command_read_address(const request *r, char **words, GError **error);

/* The seat that a moderator names. One who may know the players can name those instead. */
member *command_read_seat(const request *r, const char *name, GError **error);

/* Makes a ruling known: to all seats, the history, the log and whoever gave it. */
void command_announce(request *r, const char *quote, const char *format, ...) G_GNUC_PRINTF(3, 4);
