#include "history/revelations.h"

#include "report/templates.h"

#define ELSE " else "

static GHashTable *table_of_texts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GHashTable *lines_on_file(const play *p, int seat)
{
    GHashTable *texts = table_of_texts();
    for (guint i = 0; p && i < p->sheets[seat].lines->len; i++)
        g_hash_table_add(texts, line_text(sheet_line(&p->sheets[seat], i), VEILED));
    return texts;
}

/* `rows` finds an order's row again, since one line may answer many questions. */
static json_object *row_for(json_object *orders, GHashTable *rows, const char *text)
{
    json_object *row = g_hash_table_lookup(rows, text);
    if (row)
        return row;
    row = json_append_object(orders);
    g_autofree char *flat = g_strdelimit(g_strdup(text), "\n", ' ');
    json_set_string(row, "order", text);
    context_set_code(row, "code", *flat ? flat : NULL);
    json_set_array(row, "fates");
    g_hash_table_insert(rows, g_strdup(text), row);
    return row;
}

static void add_fate(json_object *row, const char *text)
{
    json_object *fates = json_object_object_get(row, "fates");
    size_t count = json_length(fates);
    if (count > 0 &&
        g_strcmp0(json_member_string(json_object_array_get_idx(fates, count - 1), "text"), text) ==
            0)
        return;
    json_object *fate = json_append_object(fates);
    json_set_string(fate, "text", text);
    json_set_bool(fate, "first", count == 0);
    json_set_bool(row, "has_fates", true);
}

/*
 * Parts a line of several choices into the one that was `played`, and what is `ahead` and `behind`.
 */
static void mark_choice(json_object *row, const struct entry *outcome)
{
    const char *start = outcome->quote;
    gint64 number = g_str_equal(outcome->text, OUTCOME_FIRST_CHOICE);
    if (g_str_has_prefix(outcome->text, "choice "))
        number = g_ascii_strtoll(outcome->text + strlen("choice "), NULL, 10);
    for (gint64 i = 1; start && i < number; i++)
        start = strstr(start, ELSE) ? strstr(start, ELSE) + strlen(ELSE) : NULL;
    if (!start || number < 1)
        return;
    const char *end = strstr(start, ELSE) ?: start + strlen(start);
    json_take_string(row, "ahead", g_strndup(outcome->quote, (size_t)(start - outcome->quote)));
    json_take_string(row, "played", g_strndup(start, (size_t)(end - start)));
    json_set_string(row, "behind", end);
}

static json_object *list_orders(const play *p, const play *before, int seat)
{
    json_object *orders = json_object_new_array();
    g_autoptr(GHashTable) rows = table_of_texts();
    for (guint i = 0; i < p->journal->len; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        if (entry->kind != ENTRY_OUTCOME || entry->audience != seat || entry->is_detail)
            continue;
        json_object *row = row_for(orders, rows, entry->quote ? entry->quote : "");
        add_fate(row,
                 g_str_equal(entry->message.form, OUTCOME_DEFAULT) ? "by default" : entry->text);
        mark_choice(row, entry);
    }
    g_autoptr(GHashTable) old = lines_on_file(before, seat);
    for (guint i = 0; i < p->sheets[seat].lines->len; i++) {
        const line *l = sheet_line(&p->sheets[seat], i);
        g_autofree char *text = line_text(l, VEILED);
        if (g_hash_table_contains(old, text) || g_hash_table_contains(rows, text))
            continue;
        json_object *row = row_for(orders, rows, text);

        /* Orders in a notation are public once they are played, so they have no private fate. */
        if (line_verb(l)->in_notation && l->lifetime == LIFETIME_NOW)
            add_fate(row, "played as the story tells");
    }
    return orders;
}

static json_object *list_secrets(const journal *j, int seat)
{
    json_object *secrets = json_object_new_array();
    for (guint i = 0; i < j->len; i++) {
        const struct entry *entry = journal_entry(j, i);
        if (entry->kind != ENTRY_EVENT || entry->audience != seat || entry->is_summary)
            continue;
        json_object *secret = json_append_object(secrets);
        json_set_string(secret, "text", entry->text);
        json_set_string(secret, "words", entry->quote ? entry->quote : "");
        context_set_block(secret, "quote", entry->quote);
    }
    return secrets;
}

json_object *revelations_of_seat(const play *p, const play *before, int seat)
{
    json_object *told = json_object_new_object();
    json_set_string(told, "seat", rules_seats(p->rules)->names[seat]);
    context_set_list(told, "orders", list_orders(p, before, seat));
    context_set_list(told, "secrets", list_secrets(p->journal, seat));
    json_set_bool(told, "has_any",
                  json_length(json_object_object_get(told, "orders")) +
                          json_length(json_object_object_get(told, "secrets")) >
                      0);
    return told;
}

static json_object *lines_of(json_object *block)
{
    return json_member(block, "items", json_type_array)
               ?: json_member(block, "rows", json_type_array);
}

/* Says whether to keep a paragraph, an item or a row, which is given as JSON. */
typedef bool sieve(const char *heading, const char *text, void *data);

/* Returns whether anything is left of the block. */
static bool sift_block(json_object *block, const char *heading, sieve *keeps, void *data)
{
    json_object *lines = lines_of(block);
    for (size_t i = json_length(lines); i-- > 0;)
        if (!keeps(heading, json_object_to_json_string(json_object_array_get_idx(lines, i)), data))
            json_object_array_del_idx(lines, i, 1);
    json_object *paragraph = json_member(block, "paragraph", json_type_string);
    return paragraph ? keeps(heading, json_object_to_json_string(paragraph), data)
                     : json_length(lines) > 0;
}

/*
 * It takes the page, and gives what is left of it, without the headings that now stand over
 * nothing.
 */
static page *sift(page *blocks, sieve *keeps, void *data)
{
    g_autoptr(json_object) whole = blocks;
    page *kept = json_object_new_array();
    json_object *unused_heading = NULL;
    const char *heading = "";
    for (size_t i = 0; i < json_length(whole); i++) {
        json_object *block = json_object_array_get_idx(whole, i);
        if (json_member_string(block, "heading")) {
            heading = json_member_string(block, "heading");
            unused_heading = block;
        } else if (sift_block(block, heading, keeps, data)) {
            if (unused_heading)
                json_object_array_add(kept, json_object_get(g_steal_pointer(&unused_heading)));
            json_object_array_add(kept, json_object_get(block));
        }
    }
    return kept;
}

/* A line means what it does only under its heading. */
static bool is_new(const char *heading, const char *text, void *known)
{
    g_autofree char *key = g_strconcat(heading, "\n", text, NULL);
    return !g_hash_table_contains(known, key);
}

static bool learn(const char *heading, const char *text, void *known)
{
    g_hash_table_add(known, g_strconcat(heading, "\n", text, NULL));
    return false;
}

static page *describe(const play *p, int viewer)
{
    g_autoptr(view) v = play_view(p, viewer);
    return page_describe(v);
}

page *revelations_held(const play *p, const play *before)
{
    g_autoptr(GHashTable) known = table_of_texts();
    json_object_put(sift(describe(p, EVERYONE), learn, known));
    if (before)
        json_object_put(sift(describe(before, MODERATOR), learn, known));
    return sift(describe(p, MODERATOR), is_new, known);
}

static int first_seat_named(const char *text, const struct seats *seats)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \"':,.;()[]{}", -1);
    for (char **word = words; *word; word++)
        for (int seat = 0; **word && seat < seats->count; seat++)
            if (g_str_equal(*word, seats->names[seat]))
                return seat;
    return NONE;
}

struct holder {
    const struct seats *seats;
    int seat;
};

static bool is_held_by(const char *heading, const char *text, void *data)
{
    const struct holder *holder = data;
    int named = first_seat_named(heading, holder->seats);
    return (named == NONE ? first_seat_named(text, holder->seats) : named) == holder->seat;
}

page *revelations_held_by(page *held, const struct seats *seats, int seat)
{
    page *copy = NULL;
    json_object_deep_copy(held, &copy, NULL);
    return sift(copy, is_held_by, &(struct holder){seats, seat});
}
