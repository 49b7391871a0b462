/* The players of a new match, as the host lists them. Seats' names are not checked here. */
#pragma once

#include <glib.h>

typedef struct player {
    char *name;
    char *address;
    char *zone;   /* or NULL */
    char *origin; /* "FILE:LINE" or the flag, for later errors */
} player;

void player_free(player *p);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(player, player_free)

/* "SEAT <ADDR> [ZONE]", with or without the brackets. Fails with EX_DATAERR. */
player *player_parse(const char *text, GError **error);

/*
 * At least one player, from decoded text: a line each as above, or a table as a spreadsheet saves
 * it. Only blank rows, # comments, code fences and titles above a header are skipped; any other row
 * is a player or an error, which is EX_DATAERR and reads "FILE:LINE: cause; remedy". The array owns
 * its players.
 */
GPtrArray *players_read(const char *text, const char *file, GError **error);
