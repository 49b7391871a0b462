/*
 * A commit's message may quote a player, and a forge acts on what it reads there: it mails @name,
 * closes #1 and links www.example.com. There is no escaping in a message, so each such word is
 * broken by a word joiner, which shows as nothing. The caller frees the texts returned.
 */
#pragma once

char *commit_message_defuse(const char *text);

/* The words alone, which are the same whether or not a message was defused. */
char *commit_message_plain(const char *text);
