#include "engine/play/rehearsal.h"

#include "engine/play/forecast.h"

static void describe_to(const play *p, int viewer)
{
    g_autoptr(view) v = play_view(p, viewer);
    json_object_put(page_describe(v));
}

static void put_questions(const play *p, int seat)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        question_prompt(item->question, open_questions_view(w, item));
        g_ptr_array_unref(open_questions_offers(w, item, NULL));
    }
    sheet_forecast_free(forecast_sheet(w));
}

bool play_rehearse(const play *p, GError **error)
{
    const struct game *game = p->rules->game;
    if (!game->source)
        return true;
    g_autoptr(view) public = play_view(p, EVERYONE);
    g_autoptr(canvas) picture = canvas_new();
    if (game->draw)
        game->draw(public->g, picture);
    describe_to(p, EVERYONE);
    describe_to(p, MODERATOR);
    FOR_EACH_SEAT (seat, public->g) {
        describe_to(p, seat);
        play_score(public, seat);
        if (game->is_out)
            game->is_out(public->g, seat);
        if (play_over(p))
            play_wins(public, seat);
        else
            put_questions(p, seat);
    }
    return game_check_fault(game, error);
}
