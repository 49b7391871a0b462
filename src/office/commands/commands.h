/* The list of all commands: finds the one that a line gives, checks it and carries it out. */
#pragma once

#include "office/commands/command.h"

/* What a game's own rulings require. */
extern const struct mail_command command_game_ruling;

/* The command that a line starts with, or NULL. `rest` may be NULL. */
const struct mail_command *command_find(const char *text, const char **rest);

/* The same for a line of a member's mail, where a command may yield to an order or to prose. */
const struct mail_command *command_meant(const request *r, const char *text);

bool command_is(const struct mail_command *command, const char *name);

/* Whether a line that starts with a command or a ruling goes on as a sentence: "Watch out". */
bool command_sounds_like_prose(const char *text);

/* How to write the order, or the command for this sender, that a line starts with; or NULL. */
const char *command_usage_for(const request *r, const char *text);

/* Whether a line is short and starts with a command that this sender may give. */
bool command_is_likely(const request *r, const char *text);

/* Whether a line starts with a mistyped command. */
bool command_is_slip(const request *r, const char *text);

/* Always fails, and suggests the nearest command if there is one. */
bool command_explain_unknown(const request *r, const char *text, GError **error);

bool command_allowed(const request *r, const struct mail_command *command, GError **error);
bool command_obey(request *r, const struct mail_command *command, const char *rest, GError **error);

/* {usage, help} for each command that `audience` may give and `also` may not. */
json_object *commands_list(enum audience audience, enum audience also);
