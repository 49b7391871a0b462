/* Makes a script's verbs and questions. A verb's form is its parser. */
#include "engine/orders/open_question.h"
#include "lua/calling.h"

static bool read_thing(struct reader *r, const struct type *type, const char *what, bool is_needed,
                       int *value)
{
    if (type->kind == TYPE_NUMBER)
        return (is_needed ? read_number : accept_number)(r, what, type->least, type->most, value);
    return (is_needed ? read_name : accept_name)(r, type->names, value);
}

/* Reads a part that is a slot. Unless it is needed, it may well not be there. */
static bool read_slot(struct reader *r, const struct state *g, json_object *part, bool is_needed,
                      struct order *o)
{
    const struct type *type = scripted_type(scripted_of(g), part, "type");
    const char *what = json_member_string(part, "what");
    struct wishes *slot = &o->slots[json_member_int(part, "slot", 1) - 1];
    if (type->kind == TYPE_TEXT)
        return (is_needed || read_more(r)) && read_text(r, what, &o->text);
    int value = NONE;
    while (read_thing(r, type, what, is_needed && slot->count == 0, &value)) {
        if (list_full(slot))
            return read_fail(r, "the list may name at most %d things", MOST_WISHES);
        pile_add(slot, value);
        if (json_member_bool(part, "is_subject"))
            mark_subject(r, type->kind == TYPE_NUMBER ? value - type->least : value);
        if (!json_member_bool(part, "is_list"))
            break;
    }
    return slot->count > 0;
}

/* A part in brackets is there if its first word is, and the rest of it is then needed. */
static bool read_form(struct reader *r, const struct state *g, struct order *o)
{
    json_object *parts = ((const struct form *)o->verb)->parts;
    int left_out = 0;
    for (size_t i = 0; i < json_length(parts); i++) {
        json_object *part = item_at(parts, i);
        const char *word = json_member_string(part, "word");
        int group = json_member_int(part, "group", 0);
        bool is_needed = !json_member_bool(part, "opens_group");
        if (group > 0 && group == left_out)
            continue;
        if (word ? (is_needed ? read_keyword : accept_keyword)(r, word)
                 : read_slot(r, g, part, is_needed, o))
            continue;
        if (is_needed)
            return false;
        left_out = group;
    }
    return true;
}

static struct errand about_order(const char *entry, int number, const view *v,
                                 const struct order *o)
{
    struct errand errand = errand_for(entry, number, v);
    errand.order = o;
    return errand;
}

static const char *check_verb(const view *v, const struct order *o)
{
    return scripted_judge(v, about_order("check_verb", 0, v, o));
}

/* A script that fails here refuses nothing, so that the fault comes out when the turn is played. */
static const char *check_ever(const view *v, const struct order *o, bool later)
{
    struct errand errand = about_order("refuse", 0, v, o);
    errand.is_for_later = later;
    g_autoptr(json_object) why = scripted_call(errand);
    return json_string(why) ? because(v, "%s", json_string(why)) : NULL;
}

static void carry_out_ruling(struct state *g, struct table *t, const struct order *o)
{
    json_object_put(scripted_call(
        (struct errand){"ruling", 0, g, HOST, NONE, NONE, o, .changes_state = true, .table = t}));
}

static int number_of(const view *v)
{
    return (int)(v->question - scripted_of(v->g)->questions) + 1;
}

static struct errand in_public(const char *entry, const view *v)
{
    struct errand errand = errand_for(entry, number_of(v), v);
    errand.viewer = EVERYONE;
    return errand;
}

static enum need need(const view *v)
{
    g_autoptr(json_object) when = scripted_call(in_public("when", v));
    if (json_string(when))
        return NEED_OPTIONAL;
    return !when || json_object_get_boolean(when) ? NEED_ANSWER : NEED_NOTHING;
}

static bool worth_a_mail(const view *v)
{
    g_autoptr(json_object) is_worth = scripted_call(in_public("worth_a_mail", v));
    return json_object_get_boolean(is_worth);
}

static const char *explain(const view *v)
{
    g_autoptr(json_object) prompt = scripted_call(errand_for("prompt", number_of(v), v));
    return because(v, "%s", json_string(prompt) ?: v->question->prompt);
}

static const char *check_answer(const view *v, const struct order *o)
{
    return scripted_judge(v, about_order("check_answer", number_of(v), v, o));
}

static void write_lines(const char *entry, const view *v, struct pen *pen)
{
    struct errand errand = errand_for(entry, number_of(v), v);
    errand.pen = pen;
    g_autoptr(json_object) lines = scripted_call(errand);
    for (size_t i = 0; i < json_length(lines); i++)
        write_order(pen, "%s", json_string(item_at(lines, i)) ?: "");
}

static void fallback(const view *v, struct pen *pen)
{
    if (!v->question->need || need(v) != NEED_NOTHING)
        write_lines("default", v, pen);
}

static void offer(const view *v, struct pen *pen)
{
    write_lines("offers", v, pen);
}

static void foresee(struct state *g, int seat, int subject, const struct order *o)
{
    json_object_put(scripted_call(
        (struct errand){"foresee", 0, g, seat, seat, subject, o, .changes_state = true}));
}

void scripted_play_bot(const view *v, struct pen *pen)
{
    for (guint i = 0; i < pen->open->len; i++) {
        const struct open_question *item = &g_array_index(pen->open, struct open_question, i);
        view about = *v;
        about.question = item->question;
        about.subject = item->subject;
        about.ahead = item->ahead;
        write_lines(item->need == NEED_OPTIONAL ? "bot_if_it_likes" : "bot", &about, pen);
    }
}

static void make_verb(json_object *declared, struct form *form)
{
    form->parts = list_in(declared, "parts");
    form->verb = (struct verb){
        .name = json_member_string(declared, "name"),
        .usage = json_member_string(declared, "usage"),
        .help = json_member_string(declared, "help"),
        .example = json_member_string(declared, "example"),
        .read = json_length(form->parts) > 0 ? read_form : NULL,
        .check = json_member_bool(declared, "check") ? check_verb : NULL,
        .impossible = json_member_bool(declared, "refuse") ? check_ever : NULL,
        .rule = json_member_bool(declared, "run") ? carry_out_ruling : NULL,
        .slot = json_member_string(declared, "slot"),
        .several = json_member_bool(declared, "several"),
        .lasting = json_member_bool(declared, "lasting"),
        .standing = json_member_bool(declared, "standing"),
        .block = json_member_bool(declared, "block"),
    };
}

static void make_question(struct scripted *s, json_object *declared, struct question *q)
{
    *q = (struct question){
        .name = json_member_string(declared, "name"),
        .prompt = json_member_string(declared, "prompt"),
        .verbs = scripted_verbs(s, list_in(declared, "verbs")),
        .subjects = json_member_int(declared, "subjects", 0),
        .repeats = json_member_bool(declared, "repeats"),
        .recurs = json_member_bool(declared, "recurs"),
        .never_waits = json_member_bool(declared, "never_waits"),
        .need = json_member_bool(declared, "when") ? need : NULL,
        .explain = json_member_bool(declared, "explain") ? explain : NULL,
        .check = json_member_bool(declared, "check") ? check_answer : NULL,
        .fallback = json_member_bool(declared, "default") ? fallback : NULL,
        .offer = offer,
        .offers_are_complete = !json_member_bool(declared, "offers"),
        .foresee = json_member_bool(declared, "foresee") ? foresee : NULL,
        .offers_shown = json_member_int(declared, "shown", 0),
        .worth_a_mail = json_member_bool(declared, "worth_a_mail") ? worth_a_mail : NULL,
        .needs_picture = json_member_bool(declared, "needs_picture"),
    };
}

const struct verb *const *scripted_verbs(struct scripted *s, json_object *numbers)
{
    const struct verb **verbs = scripted_alloc(s, json_length(numbers) + 1, sizeof(void *));
    for (size_t i = 0; i < json_length(numbers); i++)
        verbs[i] = &s->forms[json_object_get_int(item_at(numbers, i)) - 1].verb;
    return verbs;
}

const struct question *const *scripted_questions(struct scripted *s, json_object *numbers)
{
    const struct question **questions = scripted_alloc(s, json_length(numbers) + 1, sizeof(void *));
    for (size_t i = 0; i < json_length(numbers); i++)
        questions[i] = &s->questions[json_object_get_int(item_at(numbers, i)) - 1];
    return questions;
}

void scripted_make_orders(struct scripted *s)
{
    json_object *verbs = list_in(s->declared, "verbs");
    json_object *questions = list_in(s->declared, "questions");
    s->forms = scripted_alloc(s, json_length(verbs), sizeof *s->forms);
    s->questions = scripted_alloc(s, json_length(questions), sizeof *s->questions);
    for (size_t i = 0; i < json_length(verbs); i++) {
        s->forms[i].number = (int)i + 1;
        make_verb(item_at(verbs, i), &s->forms[i]);
    }
    for (size_t i = 0; i < json_length(questions); i++)
        make_question(s, item_at(questions, i), &s->questions[i]);
}
