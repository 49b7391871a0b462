#include "history/site/chart.h"

enum {
    COLUMN = 10,
    HEIGHT = 1000,
    MARGIN = 50,
    SPREAD = 48, /* between the first seat's line and the last's, so that a tie shows them all */
    MOST_ROUND_MARKS = 9,
    PERCENT = 100,
};

static gint64 score_of(json_object *turns, size_t turn, size_t seat)
{
    json_object *scores = json_object_object_get(json_object_array_get_idx(turns, turn), "scores");
    return json_object_get_int(json_object_array_get_idx(scores, seat));
}

static void mark_rounds(json_object *turns)
{
    size_t count = json_length(turns);
    int marked_round = 0;
    size_t room_from = 0;
    for (size_t turn = 0; turn < count; turn++) {
        json_object *row = json_object_array_get_idx(turns, turn);
        int round = json_member_int(row, "round", 0);
        bool is_marked = round > marked_round && turn >= room_from;
        json_set_int(row, "x", (gint64)turn * COLUMN);
        json_set_int(row, "percent", (gint64)(turn * PERCENT / count));
        json_set_bool(row, "round_mark", is_marked);
        marked_round = MAX(marked_round, round);
        room_from = is_marked ? turn + count / (MOST_ROUND_MARKS + 1) + 1 : room_from;
    }
}

json_object *chart_lay_out(json_object *turns, json_object *seats)
{
    size_t seat_count = json_length(seats);
    gint64 low = 0;
    gint64 high = 0;
    for (size_t i = 0; i < json_length(turns) * seat_count; i++) {
        low = MIN(low, score_of(turns, i / seat_count, i % seat_count));
        high = MAX(high, score_of(turns, i / seat_count, i % seat_count));
    }
    if (low == high)
        return NULL;

    for (size_t seat = 0; seat < seat_count; seat++) {
        GString *points = g_string_new(NULL);
        gint64 bottom =
            HEIGHT - MARGIN - SPREAD / 2 + (gint64)((2 * seat + 1) * SPREAD / (2 * seat_count));
        for (size_t turn = 0; turn < json_length(turns); turn++)
            g_string_append_printf(points, "%zu,%" G_GINT64_FORMAT " ", turn * COLUMN + COLUMN / 2,
                                   bottom - (score_of(turns, turn, seat) - low) *
                                                (HEIGHT - 2 * MARGIN) / (high - low));
        json_take_string(json_object_array_get_idx(seats, seat), "points",
                         g_string_free(points, FALSE));
    }
    mark_rounds(turns);
    json_object *chart = json_object_new_object();
    json_set_int(chart, "width", (gint64)json_length(turns) * COLUMN);
    json_set_int(chart, "height", HEIGHT);
    json_set_int(chart, "column", COLUMN);
    json_set_int(chart, "low", low);
    json_set_int(chart, "high", high);
    return chart;
}
