#include "office/keeping/forget_match.h"

#include "office/match/membership.h"
#include "office/match/step_commit.h"

static bool vacate(step *s, member *seat, GError **error)
{
    match *m = s->match;
    if (!membership_hand_over(s, seat, NULL, error))
        return false;
    seat->vacant = m->ledger.status != STATUS_OVER;
    step_notice(s, NULL, "%s has left. The bot plays on, and anyone may write \"join %s as %s\".",
                seat->name, m->name, seat->name);
    return membership_advertise(m, error);
}

static void disallow(member *who, const char *address)
{
    for (int i = who->allowed.count; i-- > 0;)
        if (g_str_equal(who->allowed.items[i].address, address))
            list_remove(&who->allowed, i);
}

static member *find_holder(const match *m, const char *address)
{
    for (guint i = 0; i < m->members->len; i++)
        if (g_str_equal(match_member(m, i)->address, address))
            return match_member(m, i);
    return NULL;
}

static bool remove_members(step *s, const char *address, GPtrArray *changes, GError **error)
{
    match *m = s->match;
    for (member *who; (who = find_holder(m, address));) {
        if (who->role == ROLE_SEAT) {
            g_ptr_array_add(changes,
                            g_strdup_printf("%s: the bot has %s's seat", m->name, who->name));
            if (!vacate(s, who, error))
                return false;
            continue;
        }
        if (who->role == ROLE_MODERATOR)
            g_ptr_array_add(changes, g_strdup_printf("%s: it has no moderator now", m->name));
        if (who->role == ROLE_WATCHER)
            g_ptr_array_add(changes, g_strdup_printf("%s: it has one watcher fewer", m->name));
        g_ptr_array_remove(m->members, who);
    }
    for (guint i = 0; i < m->members->len; i++)
        disallow(match_member(m, i), address);
    return true;
}

/* Replaces the address in every string within a value, and says whether it found any. */
static bool scrub(json_object *value, const mention *address)
{
    bool found = false;
    if (json_object_is_type(value, json_type_object)) {
        json_object_object_foreach (value, key, part) {
            (void)key;
            found |= scrub(part, address);
        }
    }
    for (size_t i = 0; i < json_length(value); i++)
        found |= scrub(json_object_array_get_idx(value, i), address);
    const char *text = json_string(value);
    g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;
    if (!bytes || !mention_is_in(address, bytes))
        return found;
    g_autoptr(GBytes) clean = mention_replace(address, bytes, FORGOTTEN);
    json_object_set_string_len(value, g_bytes_get_data(clean, NULL), (int)g_bytes_get_size(clean));
    return true;
}

/* Text that would no longer load is left as it is, and is then reported with its file. */
static void scrub_journal(journal **told, const mention *address)
{
    g_autoptr(json_object) json = journal_save(*told, KEEP_ALL);
    journal *clean = scrub(json, address) ? journal_load(json, NULL) : NULL;
    if (clean) {
        g_array_unref(*told);
        *told = clean;
    }
}

static void scrub_sheet(struct sheet *sheet, const rules *r, const mention *address)
{
    g_autoptr(json_object) json = sheet_save(sheet, UNVEILED);
    struct sheet spare;
    sheet_init(&spare);
    if (scrub(json, address) && sheet_load(&spare, r, json, NULL)) {
        struct sheet old = *sheet;
        *sheet = spare;
        spare = old;
    }
    sheet_clear(&spare);
}

/* The position is left alone, since the next turn must follow from the one in the history. */
bool forget_in_match(step *s, const char *address, const mention *spellings, GPtrArray *changes,
                     GError **error)
{
    match *m = s->match;
    if (!remove_members(s, address, changes, error))
        return false;
    scrub(m->rulings, spellings);
    scrub_journal(&m->last, spellings);
    if (m->play) {
        scrub_journal(&m->play->journal, spellings);
        FOR_EACH_SEAT (seat, m->play->at.shown)
            scrub_sheet(&m->play->sheets[seat], m->rules, spellings);
    }
    return step_commit(s, error);
}
