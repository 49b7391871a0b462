/* A mail's text, a line at a time, with the forms of free text that run over several. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct script {
    char **lines;
    guint next;
} script;

script script_new(const char *text);
void script_clear(script *s);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(script, script_clear)

/* The next line that is not blank, or NULL. */
const char *script_take(script *s);

/* The very next line, unless it is blank or there is none. It is not taken. */
const char *script_peek(const script *s);

/* Whether a line ends at its first colon, as "seal:" does. */
bool script_opens_block(const char *text);

enum closer {
    CLOSER_NONE,
    CLOSER_END,
    CLOSER_OF_PRESS, /* `endpress` or `endbroadcast` */
};

/* Which of the lines that close a block this is. */
enum closer script_closer(const char *text);

/* The opener with the lines up to a closer. If there is none, NULL, and all are taken. */
char *script_take_block(script *s, const char *opener);
