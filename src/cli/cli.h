/* The command line. Each subcommand is one small file that defines a `struct command`. */
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "office/home/office.h"
#include "store/game_folder.h"

struct command;

/* One use of the program. */
struct cli {
    const struct command *command;
    char *home;      /* as given, or NULL */
    char *now_given; /* likewise */
    gint64 now;
    char **words; /* from the command's name on; cli_parse() leaves only its operands */
    int count;
    int status; /* to exit with if the command returns true */
};

struct command {
    const char *name;
    const char *operands; /* "MATCH SEAT [FILE]" */
    int fewest, most;     /* of them; most may be ANY_NUMBER */
    const char *summary;
    const char *example;
    bool verbatim; /* after the first operand, nothing is a flag */

    /* Calls cli_parse() first. */
    bool (*run)(struct cli *cli, GError **error);
};

enum {
    ANY_NUMBER = G_MAXINT,
};

/* Strings are taken as bytes: GLib would convert them from a locale, and cron has none. */
#define FLAG_TEXT(name, place, value, help)                                                        \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME, place, help, value                                      \
    }
#define FLAG_TEXTS(name, place, value, help)                                                       \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, place, help, value                                \
    }
#define FLAG_NUMBER(name, place, help)                                                             \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_INT, place, help, "N"                                             \
    }
#define FLAG_SWITCH(name, letter, place, help)                                                     \
    {                                                                                              \
        name, letter, 0, G_OPTION_ARG_NONE, place, help, NULL                                      \
    }

/* Reads the flags, which end with {0} or are NULL. After --help it is false with no error. */
bool cli_parse(struct cli *cli, const GOptionEntry *flags, GError **error);

/* Reads the flags that stand before the command's name. */
bool cli_parse_global(struct cli *cli, gboolean *help, gboolean *version, GError **error);

/* --home, else $TURNPOST_HOME, else $XDG_DATA_HOME/turnpost. The caller frees it. */
char *cli_home_path(const struct cli *cli);

/* The game of a name or a folder's path, for the caller to hold. The home need not exist. */
const struct game *cli_find_game(const struct cli *cli, const char *word, GError **error);

/* cli_parse(), then opens the home. */
office *cli_open(struct cli *cli, const GOptionEntry *flags, GError **error);

/* The same with no flags. It finishes any restore, and keeps runs out while `*lock` is held. */
office *cli_open_between_runs(struct cli *cli, file_lock **lock, GError **error);

/* A match in the home wins over a folder of the same name; "./friday" names the folder. */
bool cli_names_a_clone(const char *word, const char *home_folder);

void cli_print_json(json_object *value);

/* Prints a template as plain text. `o` is NULL for the standard templates alone. */
bool cli_print_page(const office *o, const char *template, json_object *context, GError **error);

extern const struct command backup_command, check_command, config_command, deliver_command,
    demo_command, doctor_command, forget_command, games_command, init_command, moderate_command,
    new_command, order_command, restore_command, retire_command, rules_command, run_command,
    scaffold_command, scenario_command, sheet_command, show_command, simulate_command, site_command,
    status_command, templates_command, verify_command;
