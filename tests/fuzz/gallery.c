#include "fuzz.h"

#include "engine/play/advance.h"
#include "engine/play/bot.h"
#include "engine/state/games.h"
#include "engine/testing/seeded_match.h"
#include "report/orders.h"
#include "report/report_context.h"

enum {
    STAGES = 8, /* of each game at each pace */
};

static void add_stages(gallery *g, const rules *r, enum pace pace)
{
    /* Steps that are prime to any game's cycle of phases, so that each phase has its turn. */
    int turns_apart = pace == PACE_EXACT ? 13 : 3;
    g_autofree char *setting = g_strconcat("pace=", pace_names.words[pace], NULL);
    g_auto(GStrv) settings = seeded_match_settings(r->game, (const char *[]){setting, NULL});
    g_autoptr(play) p = seeded_match_new(r, (const char *const *)settings, &g->secret, NULL);
    g_assert_true(play_open(p, NULL));
    for (int turn = 0; turn < STAGES * turns_apart && !play_over(p); turn++) {
        g_array_set_size(p->journal, 0);
        if (turn % turns_apart == 0)
            g_ptr_array_add(g->plays, play_copy(p, &g->secret));
        FOR_EACH_SEAT (seat, p->at.shown)
            bot_file(p, seat, seat % 2 ? BOT_RANDOM : BOT_SENSIBLE, false);
        g_assert_true(play_turn(p, NULL));
    }
}

gallery *gallery_new_empty(void)
{
    gallery *g = g_new(gallery, 1);
    *g = (gallery){g_ptr_array_new_with_free_func((GDestroyNotify)rules_free),
                   g_ptr_array_new_with_free_func((GDestroyNotify)play_free),
                   seeded_match_secret(1, 0)};
    return g;
}

gallery *gallery_new(void)
{
    gallery *g = gallery_new_empty();
    for (const struct game *const *game = games; *game; game++) {
        rules *r = rules_standard(*game, (*game)->usual_seats, NULL);
        g_ptr_array_add(g->rules, r);
        add_stages(g, r, PACE_POSTAL);
        add_stages(g, r, PACE_EXACT);
    }
    return g;
}

void gallery_free(void *g)
{
    g_ptr_array_unref(((gallery *)g)->plays);
    g_ptr_array_unref(((gallery *)g)->rules);
    g_free(g);
}

play *gallery_copy(const gallery *g, guint index)
{
    return play_copy(g->plays->pdata[index], &g->secret);
}

static void show_board(play *p, json_object *context)
{
    canvas *picture = report_context_draw(p);
    g_clear_pointer(&picture, canvas_free);
    report_context_add_position(context, p, MODERATOR);
}

static void show_to_seat(play *p, int seat, json_object *context)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    report_context_add_position(context, p, seat);
    orders_add_offers(context, w, NULL);
    bot_file(p, seat, seat % 2 ? BOT_RANDOM : BOT_SENSIBLE, true);
    orders_add_sheet(context, w);
}

void exercise(play *p)
{
    g_autoptr(json_object) context = json_object_new_object();
    show_board(p, context);
    FOR_EACH_SEAT (seat, p->at.shown)
        show_to_seat(p, seat, context);
}

void exercise_seat(play *p, int seat)
{
    g_autoptr(json_object) context = json_object_new_object();
    show_board(p, context);
    show_to_seat(p, seat, context);
}

void play_on(play *p, int turns)
{
    for (bool going = true; going && turns > 0; turns--) {
        exercise(p);
        going = !play_over(p) && play_turn(p, NULL);
        g_autoptr(json_object) position = going ? position_save(&p->at, p->rules) : NULL;
        going = going && position_load(&p->at, p->rules, position, NULL);
    }
}
