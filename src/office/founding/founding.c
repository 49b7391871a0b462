#include "office/founding/founding.h"

#include "base/error.h"
#include "engine/state/options.h"
#include "history/history_files.h"
#include "mail/address.h"
#include "office/founding/players.h"
#include "office/match/anonymity.h"
#include "office/match/applicants.h"
#include "office/match/dormancy.h"
#include "office/match/membership.h"
#include "office/match/step_commit.h"
#include "office/match/turn.h"
#include "store/component_files.h"
#include "store/game_folder.h"
#include "store/life.h"

static bool read_own_components(const office *o, const struct game *game, components *parts,
                                GError **error)
{
    g_autofree char *own = home_path(o->home, "games", game->name);
    bool is_from_folder =
        game->source && json_member_string(game->source->files->origins, GAME_SCRIPT);
    return is_from_folder || !file_exists(own) ||
           component_files_read(game, own, parts, error) >= 0;
}

bool founding_check_components(const office *o, const struct game *game, GError **error)
{
    g_autoptr(components) parts = components_standard(game);
    struct seats seats;
    seats_invent(&seats, game->usual_seats);
    g_autoptr(rules) r =
        read_own_components(o, game, parts, error) ? rules_new(game, &seats, parts, error) : NULL;
    return r;
}

static bool refuse_option(const struct game *game, const char *key, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, COMPONENTS_KEY);
    for (const struct term_spec *spec = term_specs; spec->key; spec++)
        g_strv_builder_add(builder, spec->key);
    for (const struct field *option = options_of(game); option->name; option++) {
        g_autofree char *name = option_key(option);
        g_strv_builder_add(builder, name);
    }
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    const char *nearest = text_nearest(key, (const char *const *)keys);
    if (nearest)
        return fail(error, EX_DATAERR, "there is no option \"%s\" (did you mean \"%s\"?)", key,
                    nearest);
    return fail(error, EX_DATAERR, "there is no option \"%s\"; \"turnpost rules %s\" lists them",
                key, game->name);
}

static bool reaches_outside(const match *m, const char *key, const char *value)
{
    if (g_str_equal(key, COMPONENTS_KEY))
        return !component_files_has_set(m->game, value);
    return terms_find(key) && terms_find(key)->hosts_only;
}

static bool apply_setting(match *m, const char *setting, bool by_mail, components *parts,
                          GError **error)
{
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    if (!option_split(setting, &key, &value, error))
        return false;
    if (by_mail && reaches_outside(m, key, value))
        return fail(error, EX_DATAERR, "%s: a match that is made by mail can name no path or URL",
                    key);
    if (terms_find(key))
        return terms_set(&m->terms, terms_find(key), value, error);
    if (g_str_equal(key, COMPONENTS_KEY))
        return by_mail ? component_files_choose_set(m->game, value, parts, error)
                       : component_files_choose(m->game, value, parts, error);
    json_append_string(m->options, setting);
    return option_find(m->game, key) || refuse_option(m->game, key, error);
}

/* They go first, so that the host's own settings override them. */
static void add_balanced_options(match *m)
{
    g_autoptr(json_object) given = m->options;
    g_auto(GStrv) balanced = options_for_balanced_pace(m->game);
    m->options = json_object_new_array();
    for (char **setting = balanced; *setting; setting++)
        json_append_string(m->options, *setting);
    for (size_t i = 0; i < json_length(given); i++)
        json_object_array_add(m->options, json_object_get(json_object_array_get_idx(given, i)));
}

static bool give_usual_mirror(const office *o, match *m, GError **error)
{
    g_autoptr(GString) url = g_string_new(office_setting(o, "history.mirror"));
    return g_string_replace(url, SETTING_MATCH_MARK, m->name, 0) == 0 ||
           terms_set(&m->terms, terms_find("mirror"), url->str, error);
}

static bool has_setting(const struct founding *plan, const char *wanted)
{
    for (const char *const *given = plan->settings; given && *given; given++) {
        g_autofree char *key = NULL;
        g_autofree char *value = NULL;
        if (option_split(*given, &key, &value, NULL) && g_str_equal(key, wanted))
            return true;
    }
    return false;
}

static bool apply_settings(const office *o, match *m, const struct founding *plan,
                           components *parts, GError **error)
{
    if (!read_own_components(o, m->game, parts, error) || !give_usual_mirror(o, m, error))
        return false;
    if (plan->components) {
        json_object_object_foreach (plan->components, name, text)
            json_set(parts->texts, name, json_object_get(text));
    }
    for (const char *const *given = plan->settings; given && *given; given++)
        if (!apply_setting(m, *given, plan->by_mail, parts, error))
            return false;
    if (m->terms.anonymous && !has_setting(plan, "waiting") && !anonymity_hide_readiness(m, error))
        return false;
    if (m->terms.pace == PACE_BALANCED)
        add_balanced_options(m);
    json_object_put(m->components);
    m->components = json_object_get(parts->texts);
    return true;
}

static bool add_player(step *s, struct seats *seats, const player *p, GError **error)
{
    if (!seats_add(seats, p->name, error) || !office_check_address(s->office, p->address, error) ||
        !membership_check_address(s, NULL, p->address, error))
        return fail_within(error, "%s: ", p->origin);
    member *seat = match_add_member(s->match, ROLE_SEAT, p->name, s->office->now);
    g_strlcpy(seat->address, p->address, sizeof seat->address);
    g_strlcpy(seat->zone, p->zone ? p->zone : "", sizeof seat->zone);
    return true;
}

static bool add_guest(step *s, struct seats *seats, const player *p, GError **error)
{
    if (!seats_add(seats, p->name, error) || !office_check_address(s->office, p->address, error) ||
        !membership_check_address(s, NULL, p->address, error))
        return fail_within(error, "%s: ", p->origin);
    if (match_find_address(s->match, ROLE_INVITED, p->address))
        return fail(error, EX_DATAERR, "%s: that address is invited already", p->origin);
    member *guest = applicants_add(s, ROLE_INVITED, p->name, p->address, NONE);
    g_strlcpy(guest->zone, p->zone ? p->zone : "", sizeof guest->zone);
    return true;
}

static bool add_members(step *s, const struct founding *plan, struct seats *seats, GError **error)
{
    match *m = s->match;
    if (plan->moderator) {
        g_autofree char *address = address_parse(plan->moderator, error);
        if (!address || !office_check_address(s->office, address, error))
            return fail_within(error, "--moderator: ");
        member *moderator = match_add_member(m, ROLE_MODERATOR, "moderator", s->office->now);
        g_strlcpy(moderator->address, address, MAILBOX_SIZE);
        moderator->shares_mail = plan->by_mail;
    }
    for (guint i = 0; i < plan->players->len; i++)
        if (!add_player(s, seats, plan->players->pdata[i], error))
            return false;
    for (const char *const *bot = plan->bots; bot && *bot; bot++) {
        if (!seats_add(seats, *bot, error))
            return fail_within(error, plan->by_mail ? "bot " : "--bot ");
        match_add_member(m, ROLE_SEAT, *bot, s->office->now);
    }
    int kept = plan->invited ? (int)plan->invited->len : 0;
    for (int i = 0; i < kept; i++)
        if (!add_guest(s, seats, plan->invited->pdata[i], error))
            return false;
    life_offer_seats(&m->ledger, plan->open_seats + kept, kept);
    return game_takes_seats(m->game, seats->count + plan->open_seats, error);
}

static bool check_rules(const match *m, const components *parts, const char **warning,
                        GError **error)
{
    struct seats seats;
    match_list_seats(m, &seats);
    g_autoptr(rules) r = rules_new(m->game, &seats, parts, error);
    g_autofree struct state *options = r ? match_options(m, r, warning, error) : NULL;
    return options;
}

static bool begin(step *s, GError **error)
{
    match *m = s->match;
    for (guint i = 0; i < m->members->len; i++) {
        member *who = match_member(m, i);
        g_autofree char *address = g_strdup(who->address);
        if (*address && !member_is_applicant(who) &&
            !membership_set_address(s, who, address, error))
            return false;
    }
    dormancy_note_life(s);
    step_log(s, "made, as a match of %s", m->game->name);
    if (m->ledger.open_seats == 0)
        return turn_commit(s, DEED_SET_UP, IN_GOOD_TIME, error);
    for (guint i = 0; i < m->members->len; i++)
        if (step_reports_to(m, match_member(m, i)))
            step_welcome(s, match_member(m, i));
    return membership_advertise(m, error) && step_commit(s, error);
}

static const struct game *find_game(const office *o, const struct founding *plan, GError **error)
{
    if (plan->loaded)
        return game_hold(plan->loaded);
    return plan->components ? game_of_match(plan->game, plan->components, error)
                            : game_named(o->home->path, plan->game, error);
}

static step *prepare(office *o, const struct founding *plan, const char **warning, GError **error)
{
    g_autofree char *name = match_name_parse(plan->name, error);
    HELD const struct game *game = name ? find_game(o, plan, error) : NULL;
    match *m = game ? match_create(o->home, name, game, &plan->secret, error) : NULL;
    if (!m)
        return NULL;

    g_autoptr(step) s = step_new(o, m);
    g_autoptr(components) parts = components_standard(game);
    struct seats seats = {0};
    if (plan->letter)
        json_append_string(m->taken, plan->letter);
    bool is_sound = apply_settings(o, m, plan, parts, error) &&
                    add_members(s, plan, &seats, error) && check_rules(m, parts, warning, error);
    return is_sound ? g_steal_pointer(&s) : NULL;
}

bool founding_check(office *o, const struct founding *plan, const char **warning, GError **error)
{
    g_autoptr(step) s = prepare(o, plan, warning, error);
    return s;
}

step *founding_make(office *o, const struct founding *plan, const char **warning, GError **error)
{
    g_autoptr(step) s = prepare(o, plan, warning, error);
    bool made = s && templates_check(&o->templates, error) &&
                history_files_freeze_templates(&o->templates, s->match->templates, error) &&
                begin(s, error);
    return made ? g_steal_pointer(&s) : NULL;
}
