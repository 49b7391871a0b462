#include "engine/state/game_source.h"

#include "base/error.h"

const struct game *game_hold(const struct game *game)
{
    if (game && game->source)
        game->source->holders++;
    return game;
}

void game_let_go(const struct game *const *game)
{
    if (*game && (*game)->source && --(*game)->source->holders == 0)
        (*game)->source->free(*game);
}

char *game_take_fault(const struct game *game, bool ends_turn)
{
    return game->source ? game->source->take_fault(game, ends_turn) : NULL;
}

bool game_check_fault(const struct game *game, GError **error)
{
    g_autofree char *fault = game_take_fault(game, true);
    return !fault || fail(error, EX_SOFTWARE, "%s", fault);
}
