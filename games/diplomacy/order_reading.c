/* Tells orders from talk, and settles what a typed order means in the position. */
#include "diplomacy.h"
#include "typed_order.h"

enum {
    FEWEST_WORDS_OF_TALK = 3, /* after what would otherwise be an order */
    LONGEST_ECHO = 40,
    PLACES = 3,
};

static bool is_known(const struct typed_place *place)
{
    return place->start && !place->is_slip;
}

static bool names_own_unit(const view *v, const struct typed_place *place)
{
    for (int i = 0; i < place->candidates.count; i++) {
        int province = place->candidates.items[i];
        if (v->g->provinces[province].power == power_of(v->g, v->seat) ||
            unit_to_order(v->g, v->seat, province).unit != NONE)
            return power_of(v->g, v->seat) != NONE;
    }
    return false;
}

/* "A War" and "f nth" can only be units, whereas "A war" may start a sentence. */
static bool is_surely_own_unit(const view *v, const struct typed_order *o)
{
    return o->kind != NONE && is_known(&o->unit) && !o->unit.is_spelt_out &&
           (o->kind == FLEET || g_ascii_isupper(*o->unit.start)) && names_own_unit(v, &o->unit);
}

/*
 * Talk names provinces too, and starts with "A". So the more of its marks an order lacks, such as
 * the unit's letter, the more exactly it must fit.
 */
static bool is_order(const view *v, const char *text)
{
    struct typed_order o;
    typed_order_read(map_of(v->g), text, &o);
    int known = is_known(&o.unit) + is_known(&o.target) + is_known(&o.to);
    int unknown = o.unit.is_slip + o.target.is_slip + o.to.is_slip;
    bool is_all = o.words_left == 0 || o.rest_is_instead;
    bool is_terse = !o.unit.is_spelt_out;
    bool is_for_another_season = o.season != NONE && o.season != WINTER && o.season != v->g->season;
    if (o.is_question || is_for_another_season)
        return false;
    if (is_surely_own_unit(v, &o))
        return true;
    if (o.action == WAIVE || !o.unit.start)
        return is_all && (o.action == WAIVE || (o.leads_with_verb && o.kind != NONE));
    if (o.action == NONE)
        return known > 0 && o.kind != NONE && (is_all || o.rest_is_slip);
    if (o.kind != NONE && unknown == 0)
        return is_terse || is_all || o.words_left < FEWEST_WORDS_OF_TALK;
    if (o.kind != NONE)
        return is_all && (known > 0 || o.unit.candidates.count > 0 || o.leads_with_verb);
    if (!is_all || o.lacks_place || known == 0 || (unknown > 0 && !is_terse))
        return false;
    if (o.unit.is_slip && !names_own_unit(v, &o.unit))
        return false;
    if (o.is_bare_move)
        return is_terse && !o.to.is_spelt_out && names_own_unit(v, &o.unit);
    bool is_winter_order = o.leads_with_verb && (is_adjustment(o.action) || o.action == DISBAND);
    bool is_planned_retreat = o.action == RETREAT;
    return is_terse || is_winter_order || is_planned_retreat || names_own_unit(v, &o.unit);
}

/* What the order does in this phase: a dash may be a retreat, and "disband" a removal. */
static int action_now(const view *v, const struct typed_order *o)
{
    const struct state *g = v->g;
    int action = o->action;
    if (g->season == WINTER && action == NONE)
        return adjustments_due(g, power_of(g, v->seat)) > 0 ? BUILD : REMOVE;
    if (g->season == WINTER && action == DISBAND)
        return REMOVE;
    for (int i = 0; g->dislodged.count > 0 && i < o->unit.candidates.count; i++)
        if (unit_to_order(g, v->seat, o->unit.candidates.items[i]).unit != NONE &&
            (action == MOVE || action == REMOVE))
            return action == MOVE ? RETREAT : DISBAND;
    return action == NONE ? HOLD : action;
}

static const struct verb *const verbs[] = {
    [HOLD] = &hold_verb,     [MOVE] = &move_verb,       [SUPPORT] = &support_verb,
    [CONVOY] = &convoy_verb, [RETREAT] = &retreat_verb, [DISBAND] = &disband_verb,
    [BUILD] = &build_verb,   [REMOVE] = &remove_verb,   [WAIVE] = &waive_verb,
};

static const struct verb *verb_of(const view *v, const char *text)
{
    struct typed_order o;
    typed_order_read(map_of(v->g), text, &o);
    bool has_form = o.leads_with_verb || o.kind != NONE || is_known(&o.unit) || is_known(&o.to) ||
                    is_known(&o.target);
    return has_form ? verbs[action_now(v, &o)] : NULL;
}

const struct notation diplomacy_notation = {
    .verb_of = verb_of,
    .is_order = is_order,
    .first_words = KEYWORDS("a", "f", "army", "fleet"),
    .plan_example = "plan if bel = 1 then build F Lon else build F Edi",
};

/* The action that the verb stands for, if the typed words allow it; or NONE. */
static int action_for(const struct verb *verb, const struct typed_order *o)
{
    int action = 0;
    while (verbs[action] != verb)
        action++;
    bool goes = action == MOVE || action == RETREAT;
    bool leaves = action == DISBAND || action == REMOVE;
    if (o->action == NONE)
        return action == BUILD || action == REMOVE ? action : NONE;
    if (o->action == action || (goes && o->action == MOVE) ||
        (leaves && (o->action == DISBAND || o->action == REMOVE)))
        return action;
    return NONE;
}

/* P8. A wrong coast on the ordered unit is ignored, and so is any coast for an army. */
static void fill_in_unit(const view *v, const struct typed_order *typed, struct order *o)
{
    const struct map *map = map_of(v->g);
    struct unit *u = &o->unit;
    struct unit own = unit_to_order(v->g, v->seat, u->province);
    const struct province *here = province_at(map, u->province);
    *u = (struct unit){NONE, typed->kind, u->province, NONE};
    if (o->command.action == BUILD) {
        if (u->unit == NONE && (here->terrain == INLAND || typed->unit.coast != NONE))
            u->unit = here->terrain == INLAND ? ARMY : FLEET;
        u->coast = u->unit == FLEET && here->coasts.count > 0 ? typed->unit.coast : NONE;
        return;
    }
    u->unit = u->unit == NONE ? own.unit : u->unit;
    u->coast = u->unit == FLEET ? own.coast : NONE;

    struct command *c = &o->command;
    bool is_own_step = c->action == MOVE || c->action == RETREAT;
    bool is_army = c->action == CONVOY || (is_own_step && u->unit == ARMY && own.unit != FLEET);
    c->coast = c->to == NONE || is_army || province_at(map, c->to)->coasts.count == 0
                   ? NONE
                   : typed->to.coast;
    if (is_own_step && u->unit == FLEET && own.unit == FLEET)
        step_fault(map, &own, c->to, &c->coast);
    c->via_convoy = typed->via_convoy && (c->action == MOVE || c->action == RETREAT);
}

/* How likely a reading is: a legal one, then one that the map allows, then one of whole names. */
static int likelihood(const view *v, const struct typed_order *typed, const struct order *o)
{
    const struct map *map = map_of(v->g);
    const struct command *c = &o->command;
    bool is_exact = o->unit.province == typed->unit.exact &&
                    (c->target == NONE || c->target == typed->target.exact) &&
                    (c->to == NONE || c->to == typed->to.exact);
    if (typed->kind == ARMY && province_at(map, o->unit.province)->terrain == SEA)
        return is_exact;
    if (o->unit.unit != NONE || c->action != BUILD) {
        if (!check_unit_order(v, o))
            return 4 + is_exact;
        if (!check_ever_possible(v, o, true))
            return 2 + is_exact;
    }
    return is_exact;
}

static int candidate(const struct typed_place *place, int index)
{
    return place->start ? place->candidates.items[index] : NONE;
}

static void add_doubt(struct typed_place *place, int province)
{
    if (!pile_has(&place->candidates, province))
        pile_add(&place->candidates, province);
}

/* Tries each province that each place could be. `best` keeps those of the likeliest readings. */
static void settle_places(const view *v, const struct typed_order *typed, struct order *o,
                          struct typed_place best[PLACES])
{
    int units = typed->unit.candidates.count;
    int targets = MAX(typed->target.candidates.count, 1);
    int count = units * targets * MAX(typed->to.candidates.count, 1);
    int best_score = NONE;
    for (int i = 0; i < count; i++) {
        struct order trial = *o;
        trial.unit.province = candidate(&typed->unit, i % units);
        trial.command.target = candidate(&typed->target, i / units % targets);
        trial.command.to = candidate(&typed->to, i / units / targets);
        fill_in_unit(v, typed, &trial);
        int score = count == 1 ? 0 : likelihood(v, typed, &trial);
        if (score > best_score) {
            *o = trial;
            best_score = score;
            for (int k = 0; k < PLACES; k++)
                best[k].candidates.count = 0;
        }
        int provinces[PLACES] = {trial.unit.province, trial.command.target, trial.command.to};
        for (int k = 0; score == best_score && k < PLACES; k++)
            add_doubt(&best[k], provinces[k]);
    }
}

static bool refuse_place(struct reader *r, const struct state *g, const struct typed_place *place)
{
    int length = (int)(place->end - place->start);
    g_autofree char *whole = g_strndup(place->start, (size_t)length);
    g_autofree char *typed = text_shorten(whole, LONGEST_ECHO);
    if (place->is_slip)
        return read_fail(r, "there is no province \"%s\"", typed);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; i < place->candidates.count; i++) {
        const struct province *p = province_at(map_of(g), place->candidates.items[i]);
        g_autofree char *choice = g_strdup_printf("%s (%s)", p->title, p->code);
        text_append_item(choices, choice, i, place->candidates.count, "or");
    }
    return read_fail(r, "\"%s\" could be %s", typed, choices->str);
}

/* An order's slot is its unit. It is marked even in a wrong line, so a resent one mends that. */
static void mark_unit(struct reader *r, const struct order *o, int province)
{
    bool is_about_unit = o->verb != &build_verb && o->verb != &remove_verb;
    mark_implied_subject(r, is_about_unit ? province : NONE,
                         name_of(r->view->g, &province_names, province));
}

static bool check_form(struct reader *r, const struct state *g, const struct typed_order *typed,
                       int action)
{
    const struct typed_place *places[PLACES] = {&typed->unit, &typed->target, &typed->to};
    for (int i = 0; i < PLACES; i++)
        if (places[i]->is_slip && !refuse_place(r, g, places[i]) &&
            (r->strict || places[i]->candidates.count == 0))
            return false;
    if (typed->lacks_place)
        return read_fail(r, "a province is missing");
    if (typed->words_left > 0) {
        g_autofree char *whole = g_strndup(typed->rest, (size_t)(typed->end - typed->rest));
        g_autofree char *rest = text_shorten(g_strchomp(whole), LONGEST_ECHO);
        return read_fail(r, "\"%s\" is not part of this order", rest);
    }
    return action != NONE || read_fail(r, "it does not say what the unit is to do");
}

bool read_unit_order(struct reader *r, const struct state *g, struct order *o)
{
    struct typed_order typed;
    typed_order_read(map_of(g), r->at, &typed);
    int action = action_for(o->verb, &typed);
    if (is_known(&typed.unit) && typed.unit.candidates.count == 1)
        mark_unit(r, o, typed.unit.candidates.items[0]);
    if (!check_form(r, g, &typed, action))
        return false;

    o->command = bare_command(action);
    struct typed_place settled[PLACES] = {typed.unit, typed.target, typed.to};
    if (action != WAIVE)
        settle_places(r->view, &typed, o, settled);
    for (int i = 0; i < PLACES; i++)
        if (settled[i].candidates.count > 1)
            return refuse_place(r, g, &settled[i]);
    if (action == BUILD && o->unit.unit == NONE)
        return read_fail(r, "say A for an army or F for a fleet");
    if (action != WAIVE && is_known(&typed.unit))
        mark_unit(r, o, o->unit.province);
    take_word(r, &(struct word){.next = typed.end});
    spell(r, "%s", order_text(g, &o->unit, &o->command).text);
    return true;
}
