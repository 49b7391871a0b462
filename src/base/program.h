/* Where this program is, for the commands that it suggests. The caller frees what is returned. */
#pragma once

/*
 * This program's absolute path, with no link in it, or NULL if it cannot be found. Where the system
 * does not tell, it is found from g_get_prgname(), which main() sets to argv[0].
 */
char *program_path(void);

/* The same for the program that a shell would start by this name. */
char *program_find(const char *name);
