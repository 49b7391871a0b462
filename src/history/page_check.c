#include "history/page_check.h"

#include "base/error.h"
#include "history/commit_message.h"

/* Stand-ins, in words that no escaping changes. They show which lines of a page hold wording. */
#define BOARD_MARK "TurnpostBoardMark"
#define WORDING_MARK "TurnpostWordingMark"

static void mark_wording(json_object *context)
{
    static const char *const worded[] = {"phase_title", "winners", "asked"};
    for (size_t i = 0; i < G_N_ELEMENTS(worded); i++)
        if (*json_member_string(context, worded[i]))
            json_set_string(context, worded[i], WORDING_MARK);
    page *board = json_object_new_array();
    page_heading(board, BOARD_MARK);
    page_table(board, BOARD_MARK);
    page_row(board, BOARD_MARK);
    page_item(board, BOARD_MARK);
    page_paragraph(board, BOARD_MARK);
    context_set_list(context, "board", board);
}

/* Without the blank ones. */
static GPtrArray *lines_of(GBytes *page_text)
{
    g_autofree char *text =
        g_strndup(g_bytes_get_data(page_text, NULL), g_bytes_get_size(page_text));
    g_autofree char **all = g_strsplit(text ? text : "", "\n", -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (char **each = all; *each; each++) {
        if (**each)
            g_ptr_array_add(lines, *each);
        else
            g_free(*each);
    }
    return lines;
}

/* One page three times over. The board lies between its first `head` lines and its last `tail`. */
struct versions {
    GPtrArray *found, *wanted, *marked;
    guint head, tail;
};

static bool find_board(struct versions *v)
{
    guint count = v->marked->len;
    while (v->head < count && !strstr(v->marked->pdata[v->head], BOARD_MARK))
        v->head++;
    while (v->head + v->tail < count && !strstr(v->marked->pdata[count - 1 - v->tail], BOARD_MARK))
        v->tail++;
    if (v->head == count)
        return v->found->len == count && v->wanted->len == count;
    return MIN(v->found->len, v->wanted->len) >= v->head + v->tail;
}

static bool line_holds(lexicon *l, const char *found, const char *wanted, const char *marked)
{
    const char *mark = strstr(marked, WORDING_MARK);
    return g_str_equal(found, wanted) ||
           (mark && strncmp(found, marked, (size_t)(mark - marked)) == 0 &&
            g_str_has_suffix(found, g_strrstr(marked, WORDING_MARK) + strlen(WORDING_MARK)) &&
            facts_are_same(l, found, wanted));
}

static const char *from_end(const GPtrArray *lines, guint index)
{
    return lines->pdata[lines->len - 1 - index];
}

static bool frame_holds(lexicon *l, const struct versions *v)
{
    for (guint i = 0; i < v->head; i++)
        if (!line_holds(l, v->found->pdata[i], v->wanted->pdata[i], v->marked->pdata[i]))
            return false;
    for (guint i = 0; i < v->tail; i++)
        if (!line_holds(l, from_end(v->found, i), from_end(v->wanted, i), from_end(v->marked, i)))
            return false;
    return true;
}

/* Each line of the board, under the heading and the table's columns that give it its meaning. */
static GHashTable *board_lines(const struct versions *v, const GPtrArray *lines)
{
    GHashTable *placed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *heading = "";
    const char *columns = "";
    for (guint i = v->head; i < lines->len - v->tail; i++) {
        const char *text = lines->pdata[i];
        heading = *text == '#' ? text : heading;
        bool is_row = *text == '|';
        bool starts_table =
            is_row && i + 1 < lines->len && g_str_has_prefix(lines->pdata[i + 1], "| --");
        columns = starts_table || !is_row ? text : columns;
        g_hash_table_add(placed, g_strjoin("\n", heading, is_row ? columns : "", text, NULL));
    }
    return placed;
}

/* The lines of `a` that `b` lacks, with each number blanked out. */
static GHashTable *shapes_of_differences(GHashTable *a, GHashTable *b)
{
    GHashTable *shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, a);
    for (const char *text; g_hash_table_iter_next(&each, (void **)&text, NULL);) {
        if (g_hash_table_contains(b, text))
            continue;
        const char *own = strrchr(text, '\n');
        GString *shape = g_string_new_len(text, own - text);
        for (const char *at = own; *at; at++)
            if (!g_ascii_isdigit(at[0]) || !g_ascii_isdigit(at[1]))
                g_string_append_c(shape, g_ascii_isdigit(*at) ? '0' : *at);
        g_hash_table_add(shapes, g_string_free(shape, FALSE));
    }
    return shapes;
}

/* A release may describe more, less or otherwise. But the same words take the same numbers. */
static bool board_holds(const struct versions *v)
{
    g_autoptr(GHashTable) found = board_lines(v, v->found);
    g_autoptr(GHashTable) wanted = board_lines(v, v->wanted);
    g_autoptr(GHashTable) only_found = shapes_of_differences(found, wanted);
    g_autoptr(GHashTable) only_wanted = shapes_of_differences(wanted, found);
    GHashTableIter each;
    g_hash_table_iter_init(&each, only_found);
    for (void *shape; g_hash_table_iter_next(&each, &shape, NULL);)
        if (g_hash_table_contains(only_wanted, shape))
            return false;
    return true;
}

/* A game may have been given a picture since. */
static json_object *context_of(const history *h, const struct played_turn *turn)
{
    json_object *context = history_files_context(turn);
    g_autoptr(GBytes) picture = history_file(h, turn->number, PICTURE_FILE);
    json_set_bool(context, "has_picture", picture);
    return context;
}

static bool differs_in_wording(lexicon *l, const history *h, const struct played_turn *turn,
                               const char *path, GBytes *found, GBytes *wanted)
{
    g_autoptr(json_object) context = context_of(h, turn);
    g_autoptr(file_set) marked = file_set_new();
    mark_wording(context);
    if (memchr(g_bytes_get_data(found, NULL) ?: "", '\0', g_bytes_get_size(found)) ||
        !history_files_render(turn, context, marked, NULL))
        return false;
    g_autoptr(GPtrArray) found_lines = lines_of(found);
    g_autoptr(GPtrArray) wanted_lines = lines_of(wanted);
    g_autoptr(GPtrArray) marked_lines = lines_of(g_hash_table_lookup(marked, path));
    struct versions v = {.found = found_lines, .wanted = wanted_lines, .marked = marked_lines};
    return find_board(&v) && frame_holds(l, &v) && board_holds(&v);
}

/* The headline is the story's own. What follows it names the winners, in any words. */
static bool check_message(lexicon *l, const history *h, const struct played_turn *turn,
                          GError **error)
{
    g_autofree char *made = history_files_message(turn);
    g_autofree char *stored = history_message(h, turn->number);
    const char *headline = journal_headline(turn->play->journal);
    g_autofree char *told = g_strdup_printf("turn %d: %s", turn->number, headline ? headline : "");
    g_autofree char *wanted = commit_message_subject(made);
    g_autofree char *found = commit_message_subject(stored);
    g_autofree char *start = commit_message_plain(told);
    bool subject_holds =
        g_str_equal(wanted, found) || (play_over(turn->play) && g_str_has_prefix(found, start) &&
                                       facts_are_same(l, found, wanted));
    return (subject_holds && commit_message_tells(stored, turn->play->journal)) ||
           fail(error, EX_DATAERR, "its commit's message is not what happened");
}

/* A page without its overrides, and without the escaping and spacing that they may have changed. */
static GBytes *bare_words(GBytes *page_text)
{
    static const char *const escapes[] = {"\\", "`", "<!-- -->", "&#32;", "&#92;", " "};
    g_autofree char *valid = g_utf8_make_valid(g_bytes_get_data(page_text, NULL) ?: "",
                                               (gssize)g_bytes_get_size(page_text));
    g_autofree char *tidy = text_tidy(valid);
    GString *bare = g_string_new(tidy);
    for (size_t i = 0; i < G_N_ELEMENTS(escapes); i++)
        text_replace(bare, escapes[i], "");
    return g_string_free_to_bytes(bare);
}

/* The first release let direction overrides into its pages. Gives the page as it is made now. */
static GBytes *without_overrides(GBytes *stored, GBytes *wanted)
{
    g_autofree char *text =
        g_utf8_make_valid(g_bytes_get_data(stored, NULL) ?: "", (gssize)g_bytes_get_size(stored));
    if (!text_has_overrides(text))
        return g_bytes_ref(stored);
    char *straight = text_without_overrides(text);
    g_autoptr(GBytes) found = g_bytes_new_take(straight, strlen(straight));
    g_autoptr(GBytes) found_words = bare_words(found);
    g_autoptr(GBytes) wanted_words = bare_words(wanted);
    return g_bytes_ref(g_bytes_equal(found_words, wanted_words) ? wanted : found);
}

bool page_check(lexicon *l, const history *h, const struct played_turn *turn,
                bool *described_otherwise, GError **error)
{
    g_autoptr(json_object) context = context_of(h, turn);
    g_autoptr(file_set) pages = file_set_new();
    if (!history_files_render(turn, context, pages, error))
        return false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, pages);
    for (void *path, *wanted; g_hash_table_iter_next(&each, &path, &wanted);) {
        g_autoptr(GBytes) stored = history_file(h, turn->number, path);
        if (stored && g_bytes_equal(stored, wanted))
            continue;
        g_autoptr(GBytes) found = stored ? without_overrides(stored, wanted) : NULL;
        if (found && g_bytes_equal(found, wanted))
            continue;
        if (!found || !differs_in_wording(l, h, turn, path, found, wanted))
            return fail(error, EX_DATAERR, "%s is not what the orders and the dice give",
                        (char *)path);
        *described_otherwise = true;
    }
    return check_message(l, h, turn, error);
}
