#include "engine/play/journal.h"

#include "base/error.h"

static const struct names kind_names =
    WORDS("kind", [ENTRY_HEADLINE] = "headline", [ENTRY_HEADING] = "heading",
          [ENTRY_EVENT] = "event", [ENTRY_NOTICE] = "notice", [ENTRY_OUTCOME] = "outcome");

enum {
    STORED_EVERYONE = -1,
};

static void clear_entry(void *data)
{
    struct entry *entry = data;
    message_clear(&entry->message);
    g_free(entry->text);
    g_free(entry->quote);
}

journal *journal_new(void)
{
    journal *j = g_array_new(FALSE, FALSE, sizeof(struct entry));
    g_array_set_clear_func(j, clear_entry);
    return j;
}

void journal_add_message(journal *j, enum entry_kind kind, int audience, const char *quote,
                         struct message message)
{
    struct entry entry = {kind,  audience, message, message_words(&message), g_strdup(quote), false,
                          false, NONE,     0};
    g_array_append_val(j, entry);
}

void journal_add_va(journal *j, enum entry_kind kind, int audience, const char *quote,
                    const char *format, va_list arguments)
{
    journal_add_message(j, kind, audience, quote, message_capture(format, arguments));
}

void journal_add(journal *j, enum entry_kind kind, int audience, const char *quote,
                 const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    journal_add_va(j, kind, audience, quote, format, arguments);
    va_end(arguments);
}

void journal_mark_detail(journal *j, int about)
{
    g_array_index(j, struct entry, j->len - 1).is_detail = true;
    g_array_index(j, struct entry, j->len - 1).about = about;
}

void journal_mark_summary(journal *j, int about)
{
    g_array_index(j, struct entry, j->len - 1).is_summary = true;
    g_array_index(j, struct entry, j->len - 1).about = about;
}

void journal_mark_weight(journal *j, int weight)
{
    g_array_index(j, struct entry, j->len - 1).weight = weight;
}

void journal_demote_outcomes(journal *j, int seat, const char *order)
{
    for (guint i = 0; i < j->len; i++) {
        struct entry *entry = &g_array_index(j, struct entry, i);
        if (entry->kind == ENTRY_OUTCOME && entry->audience == seat &&
            g_strcmp0(entry->quote, order) == 0)
            entry->is_detail = true;
    }
}

bool entry_seen_by(const struct entry *entry, int viewer)
{
    return entry->audience == EVERYONE || entry->audience == viewer ||
           (viewer == MODERATOR && entry->kind != ENTRY_OUTCOME);
}

static const struct entry *last_headline(const journal *j)
{
    for (guint i = j->len; i-- > 0;)
        if (journal_entry(j, i)->kind == ENTRY_HEADLINE)
            return journal_entry(j, i);
    return NULL;
}

const char *journal_headline(const journal *j)
{
    const struct entry *headline = last_headline(j);
    return headline ? headline->text : NULL;
}

int journal_headline_weight(const journal *j)
{
    const struct entry *headline = last_headline(j);
    return headline ? headline->weight : 0;
}

json_object *journal_save(const journal *j, enum discretion discretion)
{
    json_object *entries = json_object_new_array();
    for (guint i = 0; i < j->len; i++) {
        const struct entry *entry = journal_entry(j, i);
        if (discretion == KEEP_FOR_HISTORY && entry->audience == MODERATOR)
            continue;
        json_object *saved = json_append_object(entries);
        json_set_string(saved, "kind", names_at(&kind_names, NULL, entry->kind));
        json_set_int(saved, "to", entry->audience == EVERYONE ? STORED_EVERYONE : entry->audience);
        message_save(&entry->message, saved, "message");
        json_set_string(saved, "quote", entry->quote);
        if (entry->is_detail)
            json_set_bool(saved, "detail", true);
        if (entry->is_summary)
            json_set_bool(saved, "summary", true);
        if (entry->about != NONE)
            json_set_int(saved, "about", entry->about);
    }
    return entries;
}

journal *journal_load(json_object *json, GError **error)
{
    g_autoptr(journal) j = journal_new();
    for (size_t i = 0; i < json_length(json); i++) {
        json_object *saved = json_object_array_get_idx(json, i);
        const char *kind = json_member_string(saved, "kind");
        const char *key = json_member_string(saved, "message") ? "message" : "text";
        int audience = json_member_int(saved, "to", HOST);
        int index = kind ? names_find(&kind_names, NULL, kind) : NONE;
        struct message message;
        if (index == NONE || audience < MODERATOR || audience >= MAX_SEATS ||
            !message_load(&message, saved, key)) {
            error_set(error, EX_DATAERR, "line %zu of the journal is damaged", i + 1);
            return NULL;
        }
        journal_add_message(j, index, audience == STORED_EVERYONE ? EVERYONE : audience,
                            json_member_string(saved, "quote"), message);
        int about = MAX(json_member_int(saved, "about", NONE), NONE);
        if (json_member_bool(saved, "detail"))
            journal_mark_detail(j, about);
        if (json_member_bool(saved, "summary"))
            journal_mark_summary(j, about);
    }
    return g_steal_pointer(&j);
}
