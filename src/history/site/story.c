#include "history/site/story.h"

#include "base/text.h"

static json_object *last_of(json_object *list)
{
    return json_length(list) > 0 ? json_object_array_get_idx(list, json_length(list) - 1) : NULL;
}

/* No seat can have that name, and a player's own words never start a line. */
bool story_is_ruling(const char *text)
{
    return g_str_has_prefix(text, "The moderator ");
}

void story_add_section(json_object *story, const char *title)
{
    json_object *section = json_append_object(story);
    json_take_string(section, "title", text_tidy(title));
    json_set_array(section, "lines");
    json_set_array(section, "full_lines");
}

json_object *story_add_line(json_object *story, const char *text, bool in_full)
{
    if (!last_of(story))
        story_add_section(story, "");
    json_object *lines = json_object_object_get(last_of(story), in_full ? "full_lines" : "lines");
    json_object *added = json_append_object(lines);
    json_set_int(last_of(story), in_full ? "full_count" : "line_count", (gint64)json_length(lines));
    json_take_string(added, "text", text_tidy(text));
    json_set_bool(added, "ruling", story_is_ruling(text));
    return added;
}

void story_set_words(json_object *story_line, const char *words)
{
    json_take_string(story_line, "words", g_strchomp(text_tidy(words)));
}

static bool is_secret(const struct entry *entry, const struct seats *seats)
{
    return entry->audience >= 0 && entry->audience < seats->count;
}

static bool is_shown(const struct entry *entry, const struct seats *seats)
{
    return (entry->kind == ENTRY_EVENT || entry->kind == ENTRY_NOTICE) &&
           (entry->audience == EVERYONE || is_secret(entry, seats));
}

static void add_entry(json_object *story, const struct entry *entry, const struct seats *seats,
                      bool in_full)
{
    json_object *added = story_add_line(story, entry->text, in_full);
    if (entry->quote)
        story_set_words(added, entry->quote);
    if (is_secret(entry, seats)) {
        json_set_string(added, "told_to", seats->names[entry->audience]);
        json_set_int(added, "told_to_number", entry->audience);
    }
}

/* The entries from `first` to before `end` stand under one heading. */
static void add_entries(json_object *story, const play *p, const char *title, guint first,
                        guint end)
{
    const struct seats *seats = rules_seats(p->rules);
    bool has_any = false;
    bool has_detail = false;
    for (guint i = first; i < end; i++) {
        has_any |= is_shown(journal_entry(p->journal, i), seats);
        has_detail |= is_shown(journal_entry(p->journal, i), seats) &&
                      journal_entry(p->journal, i)->is_detail;
    }
    if (has_any)
        story_add_section(story, title);
    for (guint i = first; i < end; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        if (is_shown(entry, seats) && (!entry->is_detail || is_secret(entry, seats)))
            add_entry(story, entry, seats, false);
        if (is_shown(entry, seats) && has_detail && !entry->is_summary)
            add_entry(story, entry, seats, true);
    }
}

json_object *story_of_play(const play *p)
{
    json_object *story = json_object_new_array();
    const char *title = "";
    guint first = 0;
    for (guint i = 0; i < p->journal->len; i++) {
        if (journal_entry(p->journal, i)->kind != ENTRY_HEADING)
            continue;
        add_entries(story, p, title, first, i);
        title = journal_entry(p->journal, i)->text;
        first = i;
    }
    add_entries(story, p, title, first, p->journal->len);
    return story;
}

static void add_public_lines(json_object *texts, json_object *lines)
{
    for (size_t i = 0; i < json_length(lines); i++) {
        json_object *each = json_object_array_get_idx(lines, i);
        g_autofree char *text = g_strjoin(" ", json_member_string(each, "text"),
                                          json_member_string(each, "words"), NULL);
        if (!json_member_string(each, "told_to"))
            json_append_string(texts, text);
    }
}

json_object *story_public_lines(json_object *story, bool in_full)
{
    json_object *texts = json_object_new_array();
    for (size_t i = 0; i < json_length(story); i++) {
        json_object *section = json_object_array_get_idx(story, i);
        bool takes_all = in_full && json_member_int(section, "full_count", 0) > 0;
        add_public_lines(texts,
                         json_object_object_get(section, takes_all ? "full_lines" : "lines"));
    }
    return texts;
}
