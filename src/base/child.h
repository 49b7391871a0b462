/* Runs another program: with no shell, for a limited time, and keeping the start of its output. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    CHILD_OUTPUT_LIMIT = 64 * 1024, /* bytes kept of each stream */
    CHILD_NO_STATUS = -1,           /* it could not start, ran out of time or died of a signal */
};

/* Nothing here is owned. */
struct child {
    const char *name;       /* for messages, which never show argv, since that may hold a secret */
    char *const *argv;      /* the program is looked for on PATH */
    char *const *variables; /* "NAME=value" on top of our environment, or NULL */
    const char *folder;     /* to run in, or NULL */
    GBytes *input;          /* or NULL */
    int timeout;            /* seconds, after which it and its process group are killed */
};

typedef struct child_result {
    int status;
    char *output;     /* standard output */
    char *complaints; /* standard error */
    bool overdue;     /* it was stopped at its time limit */
} child_result;

/* Splits a command into words by a shell's rules for quoting, and expands nothing. */
GStrv child_split_command(const char *name, const char *command, GError **error);

/*
 * Succeeds if the program exits with 0. Otherwise the error ends with what it last wrote to
 * standard error. `result` may be NULL, and is filled in either way.
 */
bool child_run(const struct child *child, child_result *result, GError **error);

void child_result_clear(child_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(child_result, child_result_clear)
