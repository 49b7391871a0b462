#include "lua/scripted_game.h"

#include "base/error.h"
#include "engine/play/phase_run.h"
#include "lua/calling.h"
#include "lua/state_tables.h"

enum {
    LONGEST_NAME = 40,
};

static int run_phase(struct state *g, struct table *t)
{
    json_object *next = scripted_call_phase((struct errand){
        "phase", t->play->at.phase + 1, g, HOST, NONE, NONE, .changes_state = true, .table = t});
    int number = json_object_get_int(next);
    json_object_put(next);
    return number > 0 ? number - 1 : MATCH_OVER;
}

static void set_up(struct state *g, struct table *t)
{
    state_tables_blank(g);
    json_object_put(scripted_call(
        (struct errand){"setup", 0, g, HOST, NONE, NONE, .changes_state = true, .table = t}));
}

static const char *check_options(struct state *g, G_GNUC_UNUSED const char **warning)
{
    struct scripted *s = scripted_of(g);
    g_autofree struct state *blank = g_memdup2(g, s->game.state->size);
    state_tables_blank(blank);
    g_autoptr(json_object) why =
        scripted_call((struct errand){"check_options", 0, blank, EVERYONE, NONE, .subject = NONE});
    g_autofree char *fault = why ? NULL : s->source.take_fault(&s->game, true);
    phrase_clear(&s->reason);
    phrase_add(&s->reason, "%s", fault ?: json_string(why) ?: "");
    return phrase_or(&s->reason, NULL);
}

static int ask_about_seat(const char *entry, const struct state *g, int seat)
{
    g_autoptr(json_object) answer =
        scripted_call((struct errand){entry, 0, g, EVERYONE, seat, .subject = NONE});
    return json_object_get_int(answer);
}

static int score(const struct state *g, int seat)
{
    return ask_about_seat("score", g, seat);
}

static bool wins(const struct state *g, int seat)
{
    return ask_about_seat("wins", g, seat);
}

static bool is_out(const struct state *g, int seat)
{
    return ask_about_seat("is_out", g, seat);
}

static int fact_value(const view *v, G_GNUC_UNUSED int index)
{
    int number = (int)(v->fact - scripted_of(v->g)->facts) + 1;
    g_autoptr(json_object) value = scripted_call(errand_for("fact", number, v));
    return json_object_get_int(value);
}

static void list_funds(const view *v, struct holdings *h)
{
    g_autoptr(json_object) funds = scripted_call(errand_for("funds", 0, v));
    for (size_t i = 0; i < json_length(funds); i++)
        holdings_add_funds(h, json_member_string(item_at(funds, i), "label"),
                           json_member_int(item_at(funds, i), "amount", 0));
}

static void list_synonyms(const view *v, struct synonyms *list)
{
    json_object *declared = list_in(scripted_of(v->g)->declared, "synonyms");
    for (size_t i = 0; i < json_length(declared); i++)
        synonyms_add(list, json_member_string(item_at(declared, i), "typed"), "%s",
                     json_member_string(item_at(declared, i), "meant"));
}

static const char *press_fault(const view *v, int to)
{
    struct errand errand = errand_for("may_press", 0, v);
    errand.subject = to < 0 ? NONE : to;
    return scripted_judge(v, errand);
}

static void list_groups(const view *v, struct press_groups *groups)
{
    g_autoptr(json_object) members = scripted_call(errand_for("groups", 0, v));
    for (size_t i = 0; i < json_length(members); i++)
        press_groups_add(groups, json_member_string(item_at(members, i), "group"),
                         json_member_int(item_at(members, i), "seat", 1) - 1);
}

static void make_phases_and_facts(struct scripted *s)
{
    json_object *list = list_in(s->declared, "phases");
    struct phase *phases = scripted_alloc(s, json_length(list) + 1, sizeof *phases);
    for (size_t i = 0; i < json_length(list); i++)
        phases[i] = (struct phase){json_member_string(item_at(list, i), "name"),
                                   json_member_string(item_at(list, i), "title"), run_phase,
                                   scripted_questions(s, list_in(item_at(list, i), "questions"))};
    s->game.phases = phases;

    list = list_in(s->declared, "facts");
    s->game.facts = s->facts = scripted_alloc(s, json_length(list) + 1, sizeof *s->facts);
    for (size_t i = 0; i < json_length(list); i++)
        s->facts[i] = (struct fact){json_member_string(item_at(list, i), "name"), NULL,
                                    json_member_string(item_at(list, i), "help"), fact_value};

    list = list_in(s->declared, "test_options");
    const char **options = scripted_alloc(s, json_length(list) + 1, sizeof *options);
    for (size_t i = 0; i < json_length(list); i++)
        options[i] = json_string(item_at(list, i));
    s->game.test_options = options;
}

static void make_game(struct scripted *s, const char *name)
{
    static const struct field no_files[] = {{0}};
    static const struct type box_type = RECORD_TYPE(struct box, no_files);
    json_object *declared = s->declared;
    json_object *has = json_member(declared, "has", json_type_object);
    g_ptr_array_add(s->owned, g_strdup(name));
    s->game = (struct game){
        .name = s->owned->pdata[s->owned->len - 1],
        .summary = json_member_string(declared, "summary"),
        .revision = 1,
        .fewest_seats = json_member_int(declared, "fewest_seats", 1),
        .most_seats = json_member_int(declared, "most_seats", 1),
        .usual_seats = json_member_int(declared, "usual_seats", 1),
        .box = &box_type,
        .order_size = sizeof(struct order),
        .settle_options = json_member_bool(has, "check_options") ? check_options : NULL,
        .set_up = set_up,
        .score = score,
        .wins = json_member_bool(has, "wins") ? wins : NULL,
        .describe = scripted_describe,
        .draw = json_member_bool(has, "draw") ? scripted_draw : NULL,
        .bot = scripted_play_bot,
        .demo_options = json_member_string(declared, "demo_options"),
        .list_holdings = json_member_bool(has, "funds") ? list_funds : NULL,
        .list_synonyms = list_synonyms,
        .is_out = json_member_bool(has, "is_out") ? is_out : NULL,
        .press_fault = json_member_bool(has, "may_press") ? press_fault : NULL,
        .list_press_groups = json_member_bool(has, "groups") ? list_groups : NULL,
        .source = &s->source,
    };
}

static void free_scripted(struct scripted *s)
{
    g_clear_pointer(&s->for_views, machine_free);
    g_clear_pointer(&s->for_phases, machine_free);
    components_free(s->source.files);
    json_object_put(s->declared);
    g_ptr_array_unref(s->owned);
    g_free(s->fault);
    g_free(s);
}

static void free_game(const struct game *game)
{
    free_scripted((struct scripted *)game);
}

static void fill_box(const struct game *game, struct box *box)
{
    box->scripted = (struct scripted *)game;
}

/* The script knows itself only as game.lua, so that its path cannot change what it does. */
static char *with_path(const struct scripted *s, const char *message)
{
    if (!g_str_has_prefix(message, GAME_SCRIPT ":"))
        return g_strdup(message);
    return g_strconcat(components_origin(s->source.files, GAME_SCRIPT),
                       message + strlen(GAME_SCRIPT), NULL);
}

static char *take_fault(const struct game *game, bool ends_turn)
{
    struct scripted *s = (struct scripted *)game;
    g_autofree char *fault = g_steal_pointer(&s->fault);
    s->meter.in_phase = false;
    if (ends_turn)
        meter_renew(&s->meter);
    return fault ? with_path(s, fault) : NULL;
}

const struct game *scripted_game_new(const char *name, const components *files, GError **error)
{
    if (!*name || strlen(name) > LONGEST_NAME ||
        name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-")]) {
        error_set(error, EX_DATAERR,
                  "a game's name is up to %d letters from a to z, digits and hyphens",
                  LONGEST_NAME);
        return NULL;
    }
    struct scripted *s = g_new0(struct scripted, 1);
    s->source = (struct game_source){
        components_copy(files), 1, scripted_game_new, fill_box, take_fault, free_game};
    s->owned = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) fault = NULL;
    s->declared = scripted_load(s, &fault);
    if (s->declared)
        make_game(s, name);
    if (!s->declared || !scripted_make_types(s, &fault)) {
        g_autofree char *why = with_path(s, fault->message);
        error_set(error, EX_DATAERR, "%s", why);
        free_scripted(s);
        return NULL;
    }
    scripted_make_orders(s);
    make_phases_and_facts(s);
    s->game.rulings = scripted_verbs(s, list_in(s->declared, "rulings"));
    return &s->game;
}
