#include "report/digest.h"

#include "report/templates.h"

enum {
    MOST_LATEST_LINES = 6,
};

static json_object *list_at(json_object *object, const char *key)
{
    return json_member(object, key, json_type_array);
}

static bool has_name(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name))
        if ((at == text || !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)))) &&
            !g_unichar_isalnum(g_utf8_get_char(at + strlen(name))))
            return true;
    return false;
}

/* A copy without the detail, which is counted. */
static json_object *abridge(json_object *section, int *details)
{
    json_object *copy = json_object_new_object();
    json_set_string(copy, "title", json_member_string(section, "title"));
    json_set(copy, "lines", json_object_get(list_at(section, "abridged")));
    json_object *lines = list_at(section, "lines");
    for (size_t i = 0; i < json_length(lines); i++)
        *details += json_member_bool(json_object_array_get_idx(lines, i), "detail");
    return copy;
}

static bool touches(json_object *section, const char *name)
{
    json_object *lines = list_at(section, "lines");
    for (size_t i = 0; i < json_length(lines); i++) {
        json_object *line = json_object_array_get_idx(lines, i);
        if (json_member_bool(line, "secret") || has_name(json_member_string(line, "text"), name))
            return true;
    }
    return has_name(json_member_string(section, "title"), name);
}

/* If a line's first choice was carried out, the others are of no more interest. */
static json_object *plainest_form(json_object *outcome)
{
    json_object *first_choice = json_object_object_get(outcome, "first_choice");
    if (!first_choice)
        return json_object_get(outcome);
    json_object *plain = json_object_new_object();
    json_set(plain, "order", json_object_get(first_choice));
    json_set_bool(plain, "plain", true);
    return plain;
}

/* Orders whose fate needs no words are listed on one line for each kind. */
static void sort_outcomes(json_object *story)
{
    json_object *outcomes = list_at(story, "outcomes");
    json_object *plain = json_object_new_array();
    json_object *defaults = json_object_new_array();
    json_object *others = json_object_new_array();
    for (size_t i = 0; i < json_length(outcomes); i++) {
        json_object *outcome = plainest_form(json_object_array_get_idx(outcomes, i));
        json_object *list = json_member_bool(outcome, "by_default") ? defaults : others;
        list = json_member_bool(outcome, "plain") ? plain : list;
        json_set_bool(outcome, "first", json_length(list) == 0);
        json_object_array_add(list, outcome);
    }
    context_set_list(story, "carried_out", plain);
    context_set_list(story, "defaulted", defaults);
    json_object *rest = json_object_new_object();
    context_set_list(rest, "outcomes", others);
    json_set(story, "other_outcomes", rest);
}

static void add_latest(json_object *story, json_object *section)
{
    json_object *lines = list_at(section, "lines");
    json_object *latest = json_object_new_array();
    size_t count = json_length(lines);
    for (size_t i = count - MIN(count, MOST_LATEST_LINES); i < count; i++)
        json_object_array_add(latest, json_object_get(json_object_array_get_idx(lines, i)));
    context_set_list(story, "latest", latest);
}

void digest_story(json_object *story, const char *name)
{
    json_object *sections = list_at(story, "sections");
    json_object *near = json_object_new_array();
    json_object *far = json_object_new_array();
    int details = 0;
    bool reordered = false;
    for (size_t i = 0; i < json_length(sections); i++) {
        g_autoptr(json_object) section = abridge(json_object_array_get_idx(sections, i), &details);

        /* Under another section's heading, the lines that have none would read as part of it. */
        bool stays_first = !*json_member_string(section, "title");
        json_object *part = !name || stays_first || touches(section, name) ? near : far;
        if (json_length(list_at(section, "lines")) == 0)
            continue;
        add_latest(story, section);
        reordered |= part == near && json_length(far) > 0;
        json_object_array_add(part, g_steal_pointer(&section));
    }
    json_set_bool(story, "reordered", reordered);
    json_set(story, "near", json_object_new_object());
    json_set(story, "far", json_object_new_object());
    context_set_list(json_object_object_get(story, "near"), "sections", near);
    context_set_list(json_object_object_get(story, "far"), "sections", far);
    json_set_bool(json_object_object_get(story, "far"), "notices", false);
    if (details > 0)
        json_set_int(story, "details", details);
    sort_outcomes(story);
}

/* What parts/board.md needs in order to show only some blocks. */
static json_object *add_blocks(json_object *parent, const char *key)
{
    json_object *part = json_object_new_object();
    json_set(parent, key, part);
    json_set_bool(part, "has_picture", false);
    return json_set_array(part, "board");
}

static json_object *blocks_of(json_object *parent, const char *key)
{
    return list_at(json_object_object_get(parent, key), "board");
}

static json_object *find_question(json_object *questions, json_object *names)
{
    for (size_t k = 0; k < json_length(names); k++) {
        for (size_t i = 0; i < json_length(questions); i++) {
            json_object *question = json_object_array_get_idx(questions, i);
            if (json_object_equal(json_object_object_get(question, "question"),
                                  json_object_array_get_idx(names, k)))
                return question;
        }
    }
    return NULL;
}

/* Notes from the first heading on are for looking things up, so the orders' links come first. */
static void add_note(json_object *question, json_object *block)
{
    bool is_appended =
        json_member_string(block, "heading") || json_length(blocks_of(question, "appendix")) > 0;
    json_object_array_add(blocks_of(question, "notes"), json_object_get(block));
    json_object_array_add(blocks_of(question, is_appended ? "appendix" : "preface"),
                          json_object_get(block));
    json_set_bool(question, "headed", true);
}

void digest_board(json_object *context, enum extent extent)
{
    json_object *blocks = list_at(context, "board");
    json_object *questions = list_at(context, "questions");
    json_object *position = add_blocks(context, "position");
    for (size_t i = 0; i < json_length(questions); i++) {
        add_blocks(json_object_array_get_idx(questions, i), "notes");
        add_blocks(json_object_array_get_idx(questions, i), "preface");
        add_blocks(json_object_array_get_idx(questions, i), "appendix");
    }

    for (size_t i = 0; i < json_length(blocks); i++) {
        json_object *block = json_object_array_get_idx(blocks, i);
        json_object *question = find_question(questions, list_at(block, "beside"));

        /* A watcher is asked nothing, but follows the game by what the seats have to decide. */
        bool is_reference =
            json_member_bool(block, "reference") || (questions && list_at(block, "beside"));
        if (question)
            add_note(question, block);
        else if (!is_reference || extent == WITH_REFERENCE)
            json_object_array_add(position, json_object_get(block));
    }
    json_set_bool(context, "has_position", json_length(position) > 0);
    json_set_bool(context, "with_reference", extent == WITH_REFERENCE);
}
