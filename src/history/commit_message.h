/*
 * A commit's message may quote a player, and a forge acts on what it reads there: it mails @name,
 * closes #1 and links www.example.com. There is no escaping in a message, so each such word is
 * broken by a word joiner, which shows as nothing. The caller frees the texts returned.
 */
#pragma once

#include "engine/play/journal.h"

char *commit_message_defuse(const char *text);

/* The words alone, which are the same whether or not a message was defused. */
char *commit_message_plain(const char *text);

/* The words of its first line. */
char *commit_message_subject(const char *message);

/* Appends the turn's public story, as the body that follows a subject. */
void commit_message_add_story(GString *message, const journal *story);

/* Whether each line of a message's body is one of that story's. Older commits have no body. */
bool commit_message_tells(const char *message, const journal *story);
