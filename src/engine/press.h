/* Groups that press can be addressed to, such as a pack of wolves. */
#pragma once

struct press_groups;

/* Puts a seat in the group of this name, which is one word. The list copies it. */
void press_groups_add(struct press_groups *book, const char *name, int seat);
