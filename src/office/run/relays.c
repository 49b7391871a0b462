#include "office/run/relays.h"

#include "office/commands/everywhere.h"
#include "office/intake/request_obey.h"
#include "office/match/recovery.h"
#include "office/match/step_commit.h"

/* The member keeps the relay's mark, so that one which is read again after a crash counts once. */
static bool obey(step *s, json_object *relay, const char *name, GError **error)
{
    const char *address = json_member_string(relay, "address");
    const char *said = json_member_string(relay, "line");
    g_autofree char *mark = g_compute_checksum_for_string(G_CHECKSUM_MD5, name, -1);
    member *who = address && said ? match_find_person(s->match, address) : NULL;
    if (!who || !g_str_equal(who->address, address) || g_str_equal(who->last_relay, mark))
        return true;
    g_strlcpy(who->last_relay, mark, sizeof who->last_relay);

    g_auto(request) r = request_new(s->office, s);
    r.sender = who;
    r.from = address;
    r.seat = who->role == ROLE_SEAT ? who : NULL;
    r.moderates = who->role == ROLE_MODERATOR;
    r.places = g_ptr_array_new(); /* it goes no further */
    if (!request_obey(&r, said, error))
        return false;
    if (r.understood == 0) {
        g_autoptr(json_object) context = receipt_context(r.receipt, s->match, r.seat);
        step_post_answer(s, who, "receipt.md", context, NULL)->kind = POST_RECEIPT;
    }
    step_log(s, "a command that %s gave everywhere is %s", address,
             r.understood ? "taken" : "refused");
    return step_commit(s, error);
}

static bool take_relay(office *o, const char *name, const char *match_name, GError **error)
{
    g_autofree char *folder = home_path(o->home, RELAYS_FOLDER);
    g_autofree char *path = path_join(folder, name);
    g_autofree char *text = file_read_text(path, error);
    g_autoptr(json_object) relay = NULL;
    if (!text)
        return false;
    if (json_parse(text, path, &relay, NULL) && match_exists(o->home, match_name)) {
        g_autoptr(step) s = step_open(o, match_name, error);
        if (!s || !recovery_check(s, error) || !obey(s, relay, name, error))
            return false;
    }
    return file_remove(path, error) && file_sync(folder, error);
}

void relays_run(office *o, GHashTable *failed)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) names = home_list(o->home, RELAYS_FOLDER, &error);
    if (!names)
        office_trouble(o, "home", NULL, &error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *dot = strrchr(names->pdata[i], '.');
        if (dot && !g_hash_table_contains(failed, dot + 1) &&
            !take_relay(o, names->pdata[i], dot + 1, &error)) {
            office_trouble(o, "match", dot + 1, &error);
            g_hash_table_add(failed, g_strdup(dot + 1));
        }
    }
}
