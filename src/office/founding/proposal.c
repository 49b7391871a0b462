#include "office/founding/proposal.h"

#include "base/error.h"
#include "office/founding/founding.h"
#include "office/founding/players.h"
#include "office/home/budget.h"
#include "office/outgoing/outsiders.h"
#include "report/report_context.h"

#define PROPOSALS_FOLDER "private/proposals"

enum {
    PROPOSAL_LIFE = 14 * DAY,
};

proposal *proposal_new(const office *o, const char *match_name, const char *game,
                       const char *address)
{
    proposal *p = json_object_new_object();
    json_set_string(p, "match", match_name);
    json_set_string(p, "game", game);
    json_set_string(p, "address", address);
    json_set_int(p, "made", o->now);
    proposal_set(p, "pace=balanced");
    return p;
}

/* An item's key is its start, up to the first `mark` or its end. */
static bool remove_from_list(proposal *p, const char *list_name, const char *item, const char *mark)
{
    json_object *list = json_member(p, list_name, json_type_array);
    size_t length = strcspn(item, mark);
    for (size_t i = 0; i < json_length(list); i++) {
        const char *old = json_string(json_object_array_get_idx(list, i));
        if (old && strcspn(old, mark) == length && g_ascii_strncasecmp(old, item, length) == 0)
            return json_object_array_del_idx(list, i, 1) == 0;
    }
    return false;
}

static void put_in_list(proposal *p, const char *list_name, const char *item, const char *mark)
{
    remove_from_list(p, list_name, item, mark);
    json_append_string(json_member(p, list_name, json_type_array) ?: json_set_array(p, list_name),
                       item);
}

bool proposal_remove(proposal *p, const char *name)
{
    return remove_from_list(p, "invited", name, " ") || remove_from_list(p, "bots", name, "");
}

void proposal_add_bot(proposal *p, const char *name)
{
    put_in_list(p, "bots", name, "");
}

void proposal_set(proposal *p, const char *setting)
{
    put_in_list(p, "settings", setting, "=");
}

void proposal_invite(proposal *p, const char *name, const char *address, const char *zone)
{
    g_autofree char *guest = g_strdup_printf("%s <%s> %s", name, address, zone ? zone : "");
    put_in_list(p, "invited", g_strchomp(guest), " ");
}

/* A proposal as a founding, with all that the founding borrows. */
typedef struct draft {
    struct founding plan;
    GPtrArray *players, *invited;
    char **bots, **settings;
} draft;

static void draft_clear(draft *d)
{
    g_clear_pointer(&d->players, g_ptr_array_unref);
    g_clear_pointer(&d->invited, g_ptr_array_unref);
    g_strfreev(d->bots);
    g_strfreev(d->settings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(draft, draft_clear)

static char **texts_of(proposal *p, const char *key)
{
    json_object *list = json_member(p, key, json_type_array);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (size_t i = 0; i < json_length(list); i++)
        g_strv_builder_add(texts, json_string(json_object_array_get_idx(list, i)) ?: "");
    return g_strv_builder_end(texts);
}

static bool add_person(GPtrArray *list, const char *text, GError **error)
{
    player *person = player_parse(text, error);
    if (!person)
        return false;
    g_free(person->origin);
    person->origin = g_strdup(person->name);
    g_ptr_array_add(list, person);
    return true;
}

static bool draft_read(draft *d, proposal *p, GError **error)
{
    const char *address = json_member_string(p, "address") ?: "";
    const char *seat = json_member_string(p, "seat");
    d->players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    d->invited = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);
    d->bots = texts_of(p, "bots");
    d->settings = texts_of(p, "settings");
    d->plan = (struct founding){
        .name = json_member_string(p, "match") ?: "",
        .game = json_member_string(p, "game") ?: "",
        .players = d->players,
        .bots = (const char *const *)d->bots,
        .open_seats = CLAMP(json_member_int(p, "open", 0), 0, MAX_SEATS),
        .moderator = address,
        .settings = (const char *const *)d->settings,
        .secret = key_random(),
        .invited = d->invited,
        .components = json_member(p, "components", json_type_object),
        .by_mail = true,
    };
    g_autofree char *organiser =
        seat ? g_strdup_printf("%s <%s> %s", seat, address, json_member_string(p, "zone") ?: "")
             : NULL;
    bool ok = !organiser || add_person(d->players, organiser, error);
    g_auto(GStrv) guests = texts_of(p, "invited");
    for (char **guest = guests; ok && *guest; guest++)
        ok = add_person(d->invited, *guest, error);
    return ok;
}

/* Whatever is wrong with the plan, such as a name that is taken, is the organiser's to mend. */
static bool check(office *o, const draft *d, const char **warning, GError **error)
{
    g_autoptr(match) rival = match_peek(o->home, d->plan.name, NULL);
    if (rival && match_find_address(rival, ROLE_INVITED, d->plan.moderator))
        return fail(error, EX_DATAERR,
                    "someone else has just made %s, and has invited you; answer that invitation",
                    rival->name);
    if (founding_check(o, &d->plan, warning, error))
        return true;
    (*error)->code = EX_DATAERR;
    return false;
}

static void describe(json_object *context, proposal *p, const draft *d, const char *warning)
{
    static const char *const lists[] = {"invited", "bots", "settings"};
    json_set_string(context, "match", d->plan.name);
    json_set_string(context, "game", d->plan.game);
    json_set_string(context, "name", json_member_string(p, "seat"));
    json_set_string(context, "warning", warning);
    json_set_int(context, "free_seats", d->plan.open_seats);
    json_set_bool(context, "has_free_seats", d->plan.open_seats > 0);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        context_set_list(context, lists[i],
                         json_object_get(json_member(p, lists[i], json_type_array))
                             ?: json_object_new_array());
}

static char *path_of(const office *o, const struct ticket *ticket)
{
    return g_strdup_printf("%s/" PROPOSALS_FOLDER "/%s.%s", o->home->path, ticket->match,
                           ticket->code);
}

static proposal *read_if_fresh(const office *o, const char *path)
{
    g_autofree char *text = file_read_text(path, NULL);
    g_autoptr(json_object) p = NULL;
    if (!text || !json_parse(text, path, &p, NULL))
        return NULL;
    gint64 made = json_object_get_int64(json_member(p, "made", json_type_int));
    return o->now - made < PROPOSAL_LIFE ? g_steal_pointer(&p) : NULL;
}

static bool drop_lapsed(const office *o, GError **error)
{
    g_autoptr(GPtrArray) names = home_list(o->home, PROPOSALS_FOLDER, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = home_path(o->home, PROPOSALS_FOLDER, names->pdata[i]);
        g_autoptr(json_object) p = read_if_fresh(o, path);
        if (!p && !file_remove(path, error))
            return false;
    }
    return names;
}

bool proposal_offer(office *o, proposal *p, struct answer answer, GError **error)
{
    g_auto(draft) d = {0};
    const char *warning = NULL;
    if (!draft_read(&d, p, error) || !check(o, &d, &warning, error))
        return false;

    struct ticket ticket = ticket_for_proposal(o->home, d.plan.name, answer.cause);
    g_autofree char *folder = home_path(o->home, PROPOSALS_FOLDER);
    g_autofree char *path = path_of(o, &ticket);
    g_autofree char *text = json_format(p);
    g_autofree char *tag = ticket_text(&ticket);
    describe(answer.context, p, &d, warning);
    answer.to = d.plan.moderator;
    answer.template = "proposal.md";
    answer.ticket = tag;
    return drop_lapsed(o, error) && folder_make(folder, FOLDER_PRIVATE, error) &&
           file_replace(path, text, strlen(text), FILE_PRIVATE, error) &&
           answer_send(o, &answer, error);
}

proposal *proposal_find(const office *o, const struct ticket *ticket)
{
    g_autofree char *path = path_of(o, ticket);
    return ticket->turn == 0 && *ticket->match ? read_if_fresh(o, path) : NULL;
}

bool proposal_drop(const office *o, const struct ticket *ticket, GError **error)
{
    g_autofree char *path = path_of(o, ticket);
    return file_remove(path, error);
}

static bool was_made_by(const office *o, const char *match_name, const char *cause)
{
    g_autoptr(match) m = match_peek(o->home, match_name, NULL);
    return m && match_has_taken(m, cause);
}

static bool pay_for(const office *o, const draft *d, const char *cause, GError **error)
{
    const char *organiser = d->plan.moderator;
    bool ok = true;
    for (guint i = 0; ok && i < d->invited->len; i++)
        ok = outsiders_charge(o, organiser, ((const player *)d->invited->pdata[i])->address, error);
    return ok && budget_require(o, BUDGET_MATCHES, organiser, cause, error);
}

bool proposal_carry_out(office *o, proposal *p, const char *cause, GError **error)
{
    g_auto(draft) d = {0};
    if (!draft_read(&d, p, error))
        return false;
    if (was_made_by(o, d.plan.name, cause))
        return true;
    d.plan.letter = cause;
    if (!check(o, &d, NULL, error) || !pay_for(o, &d, cause, error))
        return false;
    g_autoptr(step) s = founding_make(o, &d.plan, NULL, error);
    return s;
}
