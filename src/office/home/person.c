#include "office/home/person.h"

#include "mail/address.h"
#include "store/directory.h"

enum {
    MOST_PLACES = 100,
};

static void place_free(void *data)
{
    match_free(((place *)data)->match);
    g_free(data);
}

GPtrArray *person_places(const office *o, const char *address, GPtrArray *unreadable,
                         GError **error)
{
    g_autoptr(GPtrArray) names = directory_list(o->home, address, error);
    GPtrArray *places = names ? g_ptr_array_new_with_free_func(place_free) : NULL;
    for (guint i = 0; names && i < names->len && places->len < MOST_PLACES; i++) {
        g_autoptr(match) m = match_peek(o->home, names->pdata[i], NULL);
        if (!m && unreadable && match_exists(o->home, names->pdata[i]))
            g_ptr_array_add(unreadable, g_strdup(names->pdata[i]));
        const member *who = m ? match_find_person(m, address) : NULL;
        if (!who || m->ledger.status == STATUS_OVER)
            continue;
        place found = {g_steal_pointer(&m), who};
        g_ptr_array_add(places, g_memdup2(&found, sizeof found));
    }
    return places;
}

static bool organisers_have(const office *o, const char *item)
{
    g_auto(GStrv) items = g_strsplit(office_setting(o, "club.organisers") ?: "", ", ", -1);
    return g_strv_contains((const char *const *)items, item);
}

const char *person_address_on_file(const GPtrArray *places, const char *from)
{
    for (guint i = 0; i < places->len; i++)
        if (g_str_equal(((const place *)places->pdata[i])->who->address, from))
            return from;
    return places->len > 0 ? ((const place *)places->pdata[0])->who->address : from;
}

/* An address that a player has only allowed does not count, since nobody has asked it. */
bool person_is_known(const office *o, const char *address)
{
    if (organisers_have(o, address))
        return true;
    g_autoptr(GPtrArray) names = directory_list(o->home, address, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(match) m = match_peek(o->home, names->pdata[i], NULL);
        for (guint k = 0; m && k < m->members->len; k++) {
            const member *who = match_member(m, k);
            if (member_is_confirmed(who) && g_str_equal(who->address, address))
                return true;
        }
    }
    return false;
}

bool person_is_organiser(const office *o, const char *address)
{
    return strchr(address, '@') &&
           (organisers_have(o, address) || organisers_have(o, address_domain(address) - 1));
}
