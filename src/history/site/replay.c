#include "history/site/replay.h"

#include "base/clock.h"
#include "base/text.h"
#include "engine/play/addressees.h"
#include "history/history_files.h"
#include "history/revelations.h"
#include "history/site/audit.h"
#include "history/site/chart.h"
#include "history/site/page_reader.h"
#include "history/site/story.h"
#include "history/turn_index.h"
#include "report/markdown.h"
#include "report/report_context.h"
#include "report/rulebook.h"

/* The end of the year 9999. A stranger's commit may claim any time. */
#define LATEST_TIME G_GINT64_CONSTANT(253402300799)

enum {
    DASH_KINDS = 4,
};

static void describe_seat(json_object *item, const struct seats *seats, int seat)
{
    json_set_string(item, "seat", seats->names[seat]);
    json_set_string(item, "seat_title", seats->names[seat]);
    json_set_int(item, "seat_number", seat);
    json_take_string(item, "colour", g_strdup_printf("#%06x", canvas_seat_colour(seat) & ~OPAQUE));
    json_set_int(item, "dash", seat % DASH_KINDS);
}

static int by_score(const void *a, const void *b)
{
    json_object *first = *(json_object *const *)a;
    json_object *second = *(json_object *const *)b;
    gint64 lead = (gint64)json_member_int(second, "score", 0) - json_member_int(first, "score", 0);
    return lead != 0 ? (lead > 0) - (lead < 0)
                     : json_member_int(first, "seat_number", 0) -
                           json_member_int(second, "seat_number", 0);
}

static void add_scores(json_object *row, const struct seats *seats, const int *scores)
{
    json_object *numbers = json_set_array(row, "scores");
    json_object *standings = json_set_array(row, "standings");
    bool is_scored = false;
    for (int seat = 0; seat < seats->count; seat++) {
        json_object_array_add(numbers, json_object_new_int(scores[seat]));
        json_object *item = json_append_object(standings);
        describe_seat(item, seats, seat);
        json_set_int(item, "score", scores[seat]);
        is_scored |= scores[seat] != 0;
    }
    json_object_array_sort(standings, by_score);
    json_set_bool(row, "is_scored", is_scored);
}

/* Names the side that each seat plays. A state that no longer loads leaves the bare names. */
static void add_sides(json_object *row, const history_reader *reader, int turn)
{
    g_autofree char *text =
        reader->rules->game->side_of ? history_text(reader->history, turn, STATE_FILE) : NULL;
    g_autoptr(json_object) saved = NULL;
    if (!text || !json_parse(text, NULL, &saved, NULL))
        return;
    const rules *r = reader->rules;
    g_autofree struct state *g = state_new(r);
    if (!schema_load_public(r->game->state, saved, r->box, g, NULL))
        return;
    g_autoptr(view) public = view_new(r, g, EVERYONE);
    json_object *standings = json_object_object_get(row, "standings");
    for (size_t i = 0; i < json_length(standings); i++) {
        json_object *item = json_object_array_get_idx(standings, i);
        json_set_string(item, "seat_title",
                        seat_title(public, json_member_int(item, "seat_number", 0)).text);
    }
}

static read_page read_file_of(const history_reader *reader, int turn, const char *path,
                              bool with_board)
{
    g_autofree char *text = history_text(reader->history, turn, path);
    g_autofree char *tidy = text_tidy(text ? text : "");
    return page_reader_read(tidy, rules_seats(reader->rules), with_board);
}

/* In a match from before the turn's page described the board, that commit's README does. */
static void add_public_part(json_object *row, const history_reader *reader, int turn, bool is_whole)
{
    g_autofree char *path = history_page_path(turn);
    g_auto(read_page) own =
        read_file_of(reader, history_last_turn(reader->history), path, is_whole);
    g_auto(read_page) front = {0};
    if (is_whole && !own.board)
        front = read_file_of(reader, turn, "README.md", true);
    json_set(row, "story", json_object_get(own.story));
    json_set_string(row, "board_words", own.board ?: front.board);
    add_scores(row, rules_seats(reader->rules), own.scores);
    add_sides(row, reader, turn);
}

static void add_sealed_part(json_object *row, const play *p, const play *before)
{
    json_set(row, "story", story_of_play(p));
    g_autoptr(json_object) held = revelations_held(p, NULL);
    json_object *views = json_object_new_array();
    FOR_EACH_SEAT (seat, p->at.shown) {
        json_object *told = revelations_of_seat(p, before, seat);
        describe_seat(told, rules_seats(p->rules), seat);
        context_set_list(told, "held", revelations_held_by(held, rules_seats(p->rules), seat));
        json_set_bool(told, "has_private",
                      json_length(json_object_object_get(told, "held")) +
                              json_length(json_object_object_get(told, "secrets")) >
                          0);
        json_set_bool(told, "is_shown",
                      json_length(json_object_object_get(told, "held")) > 0 ||
                          json_object_get_boolean(json_object_object_get(told, "has_any")));
        json_object_array_add(views, told);
    }
    context_set_list(row, "views", views);
}

static void add_result(json_object *replay, const play *last)
{
    g_autoptr(view) public = play_view(last, EVERYONE);
    json_object *seats = json_object_object_get(replay, "seats");
    int winners[MAX_SEATS];
    int count = 0;
    FOR_EACH_SEAT (seat, public->g) {
        bool wins = play_over(last) && play_wins(public, seat);
        json_set_bool(json_object_array_get_idx(seats, (size_t)seat), "wins", wins);
        if (wins)
            winners[count++] = seat;
    }
    g_autoptr(GString) titles = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        text_append_item(titles, seat_title(public, winners[i]).text, i, count, "and");
    json_set_string(replay, "winners", titles->str);
    json_set_bool(replay, "several_winners", count > 1);
}

static play *unseal(const history_reader *reader, int turn)
{
    g_autoptr(json_object) record =
        reader->published ? history_reader_record(reader, turn, NULL) : NULL;
    return record ? record_play(record, reader->rules, &reader->secret, NULL) : NULL;
}

static char *address_of(int turn, struct replay_plan plan)
{
    return g_strdup_printf(plan.in_one_file ? "#turn-%d" : "turn-%d.html", turn);
}

static bool has_ruling(json_object *lines)
{
    for (size_t i = 0; i < json_length(lines); i++)
        if (story_is_ruling(json_string(json_object_array_get_idx(lines, i))))
            return true;
    return false;
}

static const char *gist_of(json_object *lines)
{
    return json_length(lines) > 0 ? json_string(json_object_array_get_idx(lines, 0)) : NULL;
}

static void place_turn(json_object *row, const history *h, int turn, struct replay_plan plan)
{
    json_set_int(row, "turn", turn);
    json_take_string(row, "href", address_of(turn, plan));
    json_take_string(row, "previous_href", turn > 0 ? address_of(turn - 1, plan) : NULL);
    json_take_string(row, "next_href",
                     turn < history_last_turn(h) ? address_of(turn + 1, plan) : NULL);
    char *time = clock_format_utc(CLAMP(history_time(h, turn), 0, LATEST_TIME));
    json_take_string(row, "date", g_strndup(time, strcspn(time, "T")));
    json_take_string(row, "time", time);
}

static void read_turns(json_object *replay, const history_reader *reader, struct replay_plan plan)
{
    const history *h = reader->history;
    json_object *turns = json_set_array(replay, "turns");
    g_autoptr(json_object) index = json_object_new_array();
    g_autoptr(play) before = NULL;
    for (int turn = 0; turn <= history_last_turn(h); turn++) {
        progress_tell(plan.progress, "reading", turn, history_last_turn(h));
        json_object *row = json_append_object(turns);
        play *p = unseal(reader, turn);
        turn_index_extend(index, h);
        place_turn(row, h, turn, plan);
        add_public_part(row, reader, turn, turn >= plan.from);
        if (p)
            add_sealed_part(row, p, before);
        g_clear_pointer(&before, play_free);
        before = p;

        int back_to = turn_index_back_to(index, turn);
        json_take_string(row, "back_to_href", back_to == NONE ? NULL : address_of(back_to, plan));
        json_set(row, "events", story_public_lines(json_object_object_get(row, "story"), true));
        json_set(row, "main_events",
                 story_public_lines(json_object_object_get(row, "story"), false));
        json_set_string(row, "gist", gist_of(json_object_object_get(row, "main_events")));
        json_set_bool(row, "has_ruling", has_ruling(json_object_object_get(row, "main_events")));
    }
    turn_index_describe(index, turns);
    if (before)
        add_result(replay, before);
}

static void add_rules(json_object *replay, const history_reader *reader)
{
    g_autoptr(json_object) book = json_object_new_object();
    rulebook_add(book, reader->rules);
    json_take_string(replay, "rulebook",
                     markdown_to_html(json_member_string(book, "rulebook") ?: ""));
    json_object *list = json_object_new_array();
    json_object *options = json_member(reader->page, "options", json_type_object);
    if (options) {
        json_object_object_foreach (options, key, value) {
            g_autofree char *setting = g_strconcat(key, "=", json_string(value) ?: "", NULL);
            g_autofree char *valid = g_utf8_make_valid(setting, -1);
            json_append_string(list, valid);
        }
    }
    context_set_list(replay, "options", list);
}

json_object *replay_read(const history_reader *reader, struct replay_plan plan)
{
    json_object *replay = json_object_new_object();
    int last = history_last_turn(reader->history);
    json_set_string(replay, "match", reader->match);
    json_set_string(replay, "game", reader->rules->game->name);
    json_set_bool(replay, "over", reader->published);
    json_set_bool(replay, "in_one_file", plan.in_one_file);
    json_set_string(replay, "match_href", plan.in_one_file ? "#match" : "index.html");
    json_set_string(replay, "rules_href", plan.in_one_file ? "#rules" : "rules.html");
    json_take_string(replay, "commit", history_commit_id(reader->history, last));
    json_take_string(replay, "first_commit", history_commit_id(reader->history, 0));
    json_object *seats = json_set_array(replay, "seats");
    for (int seat = 0; seat < rules_seats(reader->rules)->count; seat++)
        describe_seat(json_append_object(seats), rules_seats(reader->rules), seat);

    read_turns(replay, reader, plan);
    json_object *turns = json_object_object_get(replay, "turns");
    json_set(replay, "opening", json_object_get(json_object_array_get_idx(turns, 0)));
    json_set(replay, "latest", json_object_get(json_object_array_get_idx(turns, (size_t)last)));
    json_set(replay, "chart", chart_lay_out(turns, seats));
    add_rules(replay, reader);
    if (reader->published)
        audit_add(replay, reader, plan.progress);
    return replay;
}

board_picture *replay_board(const history_reader *reader, int turn)
{
    const history *h = reader->history;
    g_autofree char *path = history_board_path(turn);
    g_autofree char *svg =
        history_text(h, history_last_turn(h), path) ?: history_text(h, turn, PICTURE_FILE);
    return svg ? board_picture_read(svg) : NULL;
}

char *replay_data_script(json_object *replay)
{
    static const char *const keys[] = {"href", "headline", "undone", "events"};
    json_object *turns = json_object_object_get(replay, "turns");
    g_autoptr(json_object) data = json_object_new_array();
    for (size_t turn = 0; turn < json_length(turns); turn++) {
        json_object *item = json_append_object(data);
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            json_set(item, keys[i],
                     json_object_get(
                         json_object_object_get(json_object_array_get_idx(turns, turn), keys[i])));
    }

    /* With no "<", no text can close the element that the script is in. */
    g_autofree char *json = json_format_line(data);
    g_auto(GStrv) pieces = g_strsplit(json, "<", -1);
    g_autofree char *safe = g_strjoinv("\\u003c", pieces);
    return g_strconcat("window.replayTurns = ", safe, ";\n", NULL);
}
