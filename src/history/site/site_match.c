/* A match's own pages. */
#include "base/error.h"
#include "base/tree.h"
#include "history/site/replay.h"
#include "history/site/site_files.h"
#include "store/match.h"

enum {
    FEED_LENGTH = 50,
};

/* The name becomes a folder's, and a stranger's history may claim any. */
static bool check_name(const history_reader *reader, GError **error)
{
    g_autofree char *name = match_name_parse(reader->match, NULL);
    return g_strcmp0(name, reader->match) == 0 ||
           fail(error, EX_DATAERR, "match.json gives the match a name that no match can have");
}

/* The last turn that was written gains a link. A rollback or the end changes earlier pages too. */
static int first_turn_to_write(const struct site *site, const history_reader *reader,
                               const char *style)
{
    const history *h = reader->history;
    g_autoptr(json_object) summary =
        style && !reader->published ? site_read_summary(site, reader->match) : NULL;
    int written = json_member_int(summary, "turn", NONE);
    if (written < 0 || written > history_last_turn(h) ||
        g_strcmp0(json_member_string(summary, "style"), style) != 0)
        return 0;
    for (int turn = written + 1; turn <= history_last_turn(h); turn++) {
        g_autofree char *message = history_message(h, turn);
        if (strstr(message, ROLLBACK_HEADLINE))
            return 0;
    }
    g_autofree char *commit = history_commit_id(h, written);
    return g_strcmp0(commit, json_member_string(summary, "commit")) == 0 ? written : 0;
}

static void describe_picture(json_object *row, const board_picture *board, const char *key,
                             char *value)
{
    json_object *picture = json_object_new_object();
    json_set_int(picture, "width", board->width);
    json_set_int(picture, "height", board->height);
    json_take_string(picture, key, value);
    json_set(row, "picture", picture);
}

static bool write_turn(const struct site *site, const history_reader *reader, json_object *replay,
                       int turn, GError **error)
{
    json_object *row =
        json_object_array_get_idx(json_object_object_get(replay, "turns"), (size_t)turn);
    g_autoptr(board_picture) board = replay_board(reader, turn);
    g_autofree char *svg = board ? board_picture_write(board) : NULL;
    g_autofree char *picture = g_strdup_printf("%s/board-%d.svg", reader->match, turn);
    g_autofree char *name = g_strdup_printf("%s/turn-%d.html", reader->match, turn);
    if (board)
        describe_picture(row, board, "file", g_path_get_basename(picture));
    json_set(replay, "current", json_object_get(row));
    return (!svg || site_put(site, picture, svg, error)) &&
           site_render(site, name, "site/turn.html", replay, error);
}

/* A history that was restored from a backup may be shorter than the one that was written. */
static bool remove_later_turns(const struct site *site, const history_reader *reader,
                               GError **error)
{
    for (int turn = history_last_turn(reader->history) + 1;; turn++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s/turn-%d.html", site->folder, reader->match, turn);
        g_autofree char *picture =
            g_strdup_printf("%s/%s/board-%d.svg", site->folder, reader->match, turn);
        if (!file_exists(path))
            return true;
        if (!file_remove(picture, error) || !file_remove(path, error))
            return false;
    }
}

static void add_feed(json_object *replay, const struct site *site, const char *match_name)
{
    json_object *turns = json_object_object_get(replay, "turns");
    json_object *newest = json_set_array(replay, "newest");
    for (size_t i = json_length(turns); i-- > 0 && json_length(newest) < FEED_LENGTH;)
        json_object_array_add(newest, json_object_get(json_object_array_get_idx(turns, i)));
    json_take_string(replay, "base",
                     site->url ? g_strconcat(site->url, "/", match_name, "/", NULL) : NULL);
}

static char *summary_of(json_object *replay, const char *style)
{
    static const char *const of_match[] = {"match",  "game",    "over",
                                           "commit", "winners", "several_winners"};
    static const char *const of_turn[] = {"turn", "headline", "time", "date"};
    json_object *latest = json_object_object_get(replay, "latest");
    json_object *seats = json_object_object_get(replay, "seats");
    g_autoptr(json_object) summary = json_object_new_object();
    for (size_t i = 0; i < G_N_ELEMENTS(of_match); i++)
        json_set(summary, of_match[i],
                 json_object_get(json_object_object_get(replay, of_match[i])));
    for (size_t i = 0; i < G_N_ELEMENTS(of_turn); i++)
        json_set(summary, of_turn[i], json_object_get(json_object_object_get(latest, of_turn[i])));
    json_object *players = json_set_array(summary, "seats");
    for (size_t i = 0; i < json_length(seats); i++) {
        json_object *seat = json_object_array_get_idx(seats, i);
        json_object *item = json_append_object(players);
        json_set_string(item, "seat", json_member_string(seat, "seat"));
        json_set_bool(item, "first", i == 0);
        json_set_bool(item, "wins", json_object_get_boolean(json_object_object_get(seat, "wins")));
    }
    json_set_string(summary, "style", style);
    return json_format(summary);
}

/* The summary is last, since it vouches for the rest. */
static bool write_rest(const struct site *site, const char *match_name, json_object *replay,
                       GError **error)
{
    static const char *const pages[][2] = {{"index.html", "site/match.html"},
                                           {"rules.html", "site/rules.html"},
                                           {"feed.xml", "site/feed.xml"}};
    g_autofree char *data_file = path_join(match_name, "turns.js");
    g_autofree char *data = replay_data_script(replay);
    json_set(replay, "current", NULL);
    add_feed(replay, site, match_name);
    bool ok = site_put(site, data_file, data, error);
    for (size_t i = 0; ok && i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *name = path_join(match_name, pages[i][0]);
        ok = site_render(site, name, pages[i][1], replay, error);
    }
    g_autofree char *style = ok ? site_style(site, error) : NULL;
    g_autofree char *summary_file = path_join(match_name, SUMMARY_FILE);
    g_autofree char *summary = style ? summary_of(replay, style) : NULL;
    return summary && site_put(site, summary_file, summary, error);
}

bool site_write_match(const struct site *site, const history_reader *reader, const char *style,
                      GError **error)
{
    if (!check_name(reader, error))
        return false;
    int last = history_last_turn(reader->history);
    struct replay_plan plan = {.from = first_turn_to_write(site, reader, style),
                               .progress = site->progress};
    g_autoptr(json_object) replay = replay_read(reader, plan);
    for (int turn = plan.from; turn <= last; turn++) {
        progress_tell(site->progress, "writing", turn, last);
        if (!write_turn(site, reader, replay, turn, error))
            return false;
    }
    return remove_later_turns(site, reader, error) &&
           write_rest(site, reader->match, replay, error);
}

bool site_remove_match(const struct site *site, const char *name, GError **error)
{
    g_autoptr(json_object) summary = site_read_summary(site, name);
    g_autofree char *folder = path_join(site->folder, name);
    return !summary || tree_remove(folder, error);
}

char *site_in_one_file(const struct templates *source, const history_reader *reader, GError **error)
{
    g_autoptr(json_object) replay = replay_read(reader, (struct replay_plan){.in_one_file = true});
    json_object *turns = json_object_object_get(replay, "turns");
    g_auto(atlas) shapes = atlas_new();
    for (size_t turn = 0; turn < json_length(turns); turn++) {
        g_autoptr(board_picture) board = replay_board(reader, (int)turn);
        if (board)
            describe_picture(json_object_array_get_idx(turns, turn), board, "element",
                             atlas_add(&shapes, board));
    }
    json_set_string(replay, "atlas", shapes.definitions->str);
    json_take_string(replay, "data_script", replay_data_script(replay));
    return templates_render(source, "site/replay.html", replay, error);
}
