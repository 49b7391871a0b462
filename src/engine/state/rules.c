#include "engine/state/rules.h"

#include "base/ensure.h"
#include "base/error.h"
#include "base/json_scan.h"
#include "engine/state/options.h"

/* Puts the file and line before an error. The first part of the JSON Pointer names the file. */
static bool fail_in_file(const components *parts, const char *pointer, GError **error)
{
    int length = (int)strcspn(pointer + 1, "/");
    g_autofree char *file = g_strdup_printf("%.*s.json", length, pointer + 1);
    const char *inner = pointer + 1 + length;
    int line = json_scan_pointer(json_member_string(parts->texts, file), inner);
    return fail_within(error, "%s:%d: %s%s", components_origin(parts, file), line, inner,
                       *inner ? ": " : "");
}

static bool load_box(const struct game *game, const components *parts, struct box *box,
                     GError **error)
{
    g_autoptr(json_object) whole = json_object_new_object();
    for (const struct field *field = game->box->fields; field->name; field++) {
        g_autofree char *file = g_strconcat(field->name, ".json", NULL);
        const char *text = json_member_string(parts->texts, file);
        json_object *value = NULL;
        if (!text && field->optional)
            continue;
        if (!text)
            return fail(error, EX_DATAERR, "the component file %s is missing", file);
        if (!json_parse(text, components_origin(parts, file), &value, error))
            return false;
        json_set(whole, field->name, value);
    }

    g_autofree char *pointer = NULL;
    if (!schema_load(game->box, whole, box, box, &pointer, error))
        return fail_in_file(parts, pointer, error);

    struct flaw flaw;
    if (!game->prepare || game->prepare(box, &flaw))
        return true;
    pointer = flaw.item == NONE ? g_strdup_printf("/%s", flaw.file)
                                : g_strdup_printf("/%s/%d", flaw.file, flaw.item);
    error_set(error, EX_DATAERR, "%s", flaw.why.text);
    return fail_in_file(parts, pointer, error);
}

static void add_once(GPtrArray *list, const void *item)
{
    if (!g_ptr_array_find(list, item, NULL))
        g_ptr_array_add(list, (void *)item);
}

static void gather_vocabulary(rules *r)
{
    r->verbs = g_ptr_array_new();
    r->questions = g_ptr_array_new();
    for (const struct phase *phase = r->game->phases; phase->name; phase++) {
        for (const struct question *const *q = phase->questions; q && *q; q++) {
            add_once(r->questions, *q);
            for (const struct verb *const *verb = (*q)->verbs; *verb; verb++)
                add_once(r->verbs, *verb);
        }
    }
}

static int fact_count(const rules *r, const struct fact *fact)
{
    return fact->names ? names_count(fact->names, r->box) : 1;
}

static const char *fact_name(const rules *r, const struct fact *fact, int index)
{
    return fact->names ? names_at(fact->names, r->box, index) : fact->name;
}

static void gather_facts(rules *r)
{
    r->fact_words = g_ptr_array_new();
    for (const struct fact *fact = r->game->facts; fact && fact->value; fact++)
        for (int i = 0; i < fact_count(r, fact); i++)
            g_ptr_array_add(r->fact_words, (void *)fact_name(r, fact, i));
    g_ptr_array_add(r->fact_words, NULL);
    r->fact_names = (struct names){.noun = "fact",
                                   .words = (const char *const *)r->fact_words->pdata,
                                   .word_count = (int)r->fact_words->len - 1};
}

bool rules_fact(const view *v, const char *name, int *value)
{
    for (const struct fact *fact = v->rules->game->facts; fact && fact->value; fact++) {
        for (int i = 0; i < fact_count(v->rules, fact); i++) {
            if (g_str_equal(fact_name(v->rules, fact, i), name)) {
                view turned = *v;
                turned.fact = fact;
                *value = fact->value(&turned, i);
                return true;
            }
        }
    }
    return false;
}

bool game_takes_seats(const struct game *game, int count, GError **error)
{
    return (count >= game->fewest_seats && count <= game->most_seats) ||
           fail(error, EX_DATAERR, "%s takes %d to %d seats, not %d", game->name,
                game->fewest_seats, game->most_seats, count);
}

static const struct game *game_for(const struct game *game, const components *parts, GError **error)
{
    if (!game->source || json_object_equal(game->source->files->texts, parts->texts))
        return game_hold(game);
    return game->source->load(game->name, parts, error);
}

rules *rules_new(const struct game *standard, const struct seats *seats, const components *parts,
                 GError **error)
{
    HELD const struct game *game = game_for(standard, parts, error);
    if (!game)
        return NULL;
    ensure(game->order_size <= ORDER_SIZE,
           "the struct order of %s takes %zu bytes; the limit is %d", game->name, game->order_size,
           ORDER_SIZE);
    if (!game_takes_seats(game, seats->count, error))
        return NULL;
    g_autofree struct box *box = g_malloc0(game->box->size);
    memcpy(box, seats, sizeof *seats);
    if (game->source)
        game->source->fill_box(game, box);
    else if (!load_box(game, parts, box, error))
        return NULL;

    g_autoptr(rules) r = g_new(rules, 1);
    *r = (rules){.game = game_hold(game), .box = g_steal_pointer(&box)};
    r->redaction = redaction_new(game->state, r->box);
    gather_vocabulary(r);
    gather_facts(r);
    if (game->describe_components)
        r->own_rulebook = g_strdup(json_member_string(parts->texts, GAME_RULEBOOK));
    r->defaults = options_read_defaults(r, parts, error);
    return r->defaults ? g_steal_pointer(&r) : NULL;
}

void rules_free(rules *r)
{
    redaction_free(r->redaction);
    g_ptr_array_unref(r->verbs);
    g_ptr_array_unref(r->questions);
    g_ptr_array_unref(r->fact_words);
    json_object_put(r->defaults);
    g_free(r->own_rulebook);
    g_free(r->box);
    game_let_go(&r->game);
    g_free(r);
}

/* A name without its case or hyphens, since orders cannot tell "ann-marie" from "annmarie". */
static char *spelling_of(const char *name)
{
    g_autofree char *folded = text_fold(name);
    g_auto(GStrv) parts = g_strsplit(folded, "-", -1);
    return g_strjoinv("", parts);
}

bool seats_add(struct seats *seats, const char *name, GError **error)
{
    const char *fault = seat_name_fault(name);
    if (fault)
        return fail(error, EX_DATAERR, "\"%s\": %s", name, fault);
    g_autofree char *spelling = spelling_of(name);
    for (int i = 0; i < seats->count; i++) {
        g_autofree char *taken = spelling_of(seats->names[i]);
        if (g_str_equal(spelling, taken))
            return fail(error, EX_DATAERR, "there is already a seat \"%s\"; choose another name",
                        seats->names[i]);
    }
    if (seats->count == MAX_SEATS)
        return fail(error, EX_DATAERR, "a match has at most %d seats", MAX_SEATS);
    g_strlcpy(seats->names[seats->count++], name, SEAT_NAME_SIZE);
    return true;
}

void seats_invent(struct seats *seats, int count)
{
    static const char *const names[] = {"ada", "bob", "cyd", "dee", "eli", "fay", "gus", "hal"};
    *seats = (struct seats){.count = CLAMP(count, 0, MAX_SEATS)};
    for (int i = 0; i < seats->count; i++) {
        if (i < (int)G_N_ELEMENTS(names))
            g_strlcpy(seats->names[i], names[i], SEAT_NAME_SIZE);
        else
            g_snprintf(seats->names[i], SEAT_NAME_SIZE, "seat-%d", i + 1);
    }
}

const struct verb *rules_verb(const rules *r, const char *name)
{
    for (guint i = 0; name && i < r->verbs->len; i++) {
        const struct verb *verb = r->verbs->pdata[i];
        if (verb->name[0] == name[0] && g_str_equal(verb->name, name))
            return verb;
    }
    return NULL;
}

bool rules_have_picture(const rules *r)
{
    return r->game->draw && (!r->game->has_picture || r->game->has_picture(r->box));
}

bool rules_is_first_word(const rules *r, const char *folded)
{
    const struct notation *notation = r->game->notation;
    return rules_verb(r, folded) || (notation && g_strv_contains(notation->first_words, folded));
}

const struct question *rules_question(const rules *r, const char *name)
{
    for (guint i = 0; name && i < r->questions->len; i++) {
        const struct question *q = r->questions->pdata[i];
        if (g_str_equal(q->name, name))
            return q;
    }
    return NULL;
}

int rules_phase(const rules *r, const char *name)
{
    for (int i = 0; name && r->game->phases[i].name; i++)
        if (g_str_equal(r->game->phases[i].name, name))
            return i;
    return NONE;
}

bool phase_takes(const struct phase *phase, const struct verb *verb)
{
    for (const struct question *const *q = phase->questions; q && *q; q++)
        if (question_takes(*q, verb))
            return true;
    return false;
}

rules *rules_standard(const struct game *game, int seat_count, GError **error)
{
    if (!game_takes_seats(game, seat_count, error))
        return NULL;
    struct seats seats;
    seats_invent(&seats, seat_count);
    g_autoptr(components) parts = components_standard(game);
    return rules_new(game, &seats, parts, error);
}
