/*
 * What the games say of themselves, put into a template's context.
 * The context owns what is added to it.
 */
#pragma once

#include "engine/state/rules.h"

/* Its name, summary and seats. */
void rulebook_describe_game(json_object *context, const struct game *game);

/* `rulebook` (Markdown), `verbs`, `rulings`, `facts` and `options`. */
void rulebook_add(json_object *context, const rules *r);

/* Narrows `verbs` to those that a match uses as things stand. */
void rulebook_keep_verbs_in_use(json_object *context, const view *public);

/* {usage, help} and any {example}, added to a list. */
void rulebook_list_order(json_object *list, const char *usage, const char *help,
                         const char *example);
