#include "mail/fetch/imap_cursor.h"

#include "mail/fetch/imap_mailbox.h"

/* UIDs and validities have 32 bits and no sign, which is too much for json_member_int(). */
static gint64 read_number(json_object *value)
{
    gint64 number = json_object_is_type(value, json_type_int) ? json_object_get_int64(value) : 0;
    return number > 0 && number <= G_MAXUINT32 ? number : 0;
}

void imap_cursor_load(struct imap_cursor *cursor, json_object *place)
{
    cursor->validity = read_number(json_member(place, "uidvalidity", json_type_int));
    cursor->last = read_number(json_member(place, "last_uid", json_type_int));
    cursor->owed = g_hash_table_new(NULL, NULL);
    json_object *withheld = json_member(place, "withheld", json_type_object);
    cursor->withheld = withheld ? json_object_get(withheld) : json_object_new_object();
    json_object *owed = json_member(place, "owed", json_type_array);
    for (size_t i = 0; i < json_length(owed); i++) {
        gint64 uid = read_number(json_object_array_get_idx(owed, i));
        if (uid > 0)
            g_hash_table_add(cursor->owed, GUINT_TO_POINTER(uid));
    }
}

void imap_cursor_store(const struct imap_cursor *cursor, json_object *place)
{
    json_set_int(place, "uidvalidity", cursor->validity);
    json_set_int(place, "last_uid", cursor->last);
    json_object *owed = json_set_array(place, "owed");
    g_autoptr(GList) uids = g_hash_table_get_keys(cursor->owed);
    for (const GList *uid = uids; uid; uid = uid->next)
        json_object_array_add(owed, json_object_new_int64(GPOINTER_TO_UINT(uid->data)));

    json_object *withheld = json_object_new_object();
    json_object_object_foreach (cursor->withheld, uid, since)
        if (imap_cursor_owes(cursor, g_ascii_strtoll(uid, NULL, 10)))
            json_set(withheld, uid, json_object_get(since));
    json_set(place, "withheld", withheld);
}

void imap_cursor_clear(struct imap_cursor *cursor)
{
    g_clear_pointer(&cursor->owed, g_hash_table_unref);
    g_clear_pointer(&cursor->withheld, json_object_put);
}

void imap_cursor_validate(struct imap_cursor *cursor, gint64 validity)
{
    if (validity == cursor->validity)
        return;
    cursor->validity = validity;
    cursor->last = 0;
    g_hash_table_remove_all(cursor->owed);
    json_object_put(cursor->withheld);
    cursor->withheld = json_object_new_object();
}

gint64 imap_cursor_first(const struct imap_cursor *cursor)
{
    gint64 first = cursor->last + 1;
    g_autoptr(GList) uids = g_hash_table_get_keys(cursor->owed);
    for (const GList *uid = uids; uid; uid = uid->next)
        first = MIN(first, GPOINTER_TO_UINT(uid->data));
    return first;
}

void imap_cursor_advance(struct imap_cursor *cursor, const GArray *listing)
{
    GHashTable *owed = g_hash_table_new(NULL, NULL);
    gint64 last = cursor->last;
    for (guint i = 0; i < listing->len; i++) {
        gint64 uid = g_array_index(listing, struct imap_listing, i).uid;
        if (uid > cursor->last || imap_cursor_owes(cursor, uid))
            g_hash_table_add(owed, GUINT_TO_POINTER(uid));
        last = MAX(last, uid);
    }
    g_hash_table_unref(cursor->owed);
    cursor->owed = owed;
    cursor->last = last;
}

bool imap_cursor_owes(const struct imap_cursor *cursor, gint64 uid)
{
    return g_hash_table_contains(cursor->owed, GUINT_TO_POINTER(uid));
}

void imap_cursor_settle(struct imap_cursor *cursor, gint64 uid)
{
    g_hash_table_remove(cursor->owed, GUINT_TO_POINTER(uid));
}

gint64 imap_cursor_withheld_for(struct imap_cursor *cursor, gint64 uid, gint64 now)
{
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, uid);
    json_object *noted = json_member(cursor->withheld, key, json_type_int);
    gint64 since = noted ? CLAMP(json_object_get_int64(noted), 0, now) : now;
    json_set_int(cursor->withheld, key, since);
    return now - since;
}
