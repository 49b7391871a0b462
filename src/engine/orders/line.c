#include "engine/orders/line.h"

const struct names comparison_names =
    WORDS("comparison", [IS_BELOW] = "<", [IS_AT_MOST] = "<=", [IS_EQUAL] = "=",
          [IS_NOT_EQUAL] = "!=", [IS_AT_LEAST] = ">=", [IS_ABOVE] = ">");

static const struct names lifetime_names =
    WORDS("term", [LIFETIME_NOW] = "now", [LIFETIME_DUE] = "due", [LIFETIME_ALWAYS] = "always",
          [LIFETIME_PLAN] = "plan");

bool comparison_holds(enum comparison comparison, gint64 left, gint64 right)
{
    if (left < right)
        return comparison == IS_BELOW || comparison == IS_AT_MOST || comparison == IS_NOT_EQUAL;
    if (left > right)
        return comparison == IS_ABOVE || comparison == IS_AT_LEAST || comparison == IS_NOT_EQUAL;
    return comparison == IS_EQUAL || comparison == IS_AT_MOST || comparison == IS_AT_LEAST;
}

static void clear_choice(void *data)
{
    struct choice *choice = data;
    g_free(choice->text);
    g_free(choice->fact);
}

line *line_new(enum lifetime lifetime)
{
    line *l = g_new(line, 1);
    *l = (line){.lifetime = lifetime,
                .subject = NONE,
                .choices = g_array_sized_new(FALSE, TRUE, sizeof(struct choice), 1)};
    g_array_set_clear_func(l->choices, clear_choice);
    return l;
}

line *line_copy(const line *l)
{
    line *copy = line_new(l->lifetime);
    copy->slot = g_strdup(l->slot);
    copy->subject = l->subject;
    copy->tried = l->tried;
    for (guint i = 0; i < l->choices->len; i++) {
        struct choice choice = *line_choice(l, i);
        choice.text = g_strdup(choice.text);
        choice.fact = g_strdup(choice.fact);
        g_array_append_val(copy->choices, choice);
    }
    return copy;
}

void line_free(line *l)
{
    g_array_unref(l->choices);
    g_free(l->slot);
    g_free(l);
}

/* The stand-in is kept in logs and replayed, so it is part of the format, and not wording. */
char *choice_text(const struct choice *choice, enum veil veil)
{
    if (veil == VEILED && choice->verb->confidential)
        return g_strconcat(choice->verb->name, " (for the moderator)", NULL);
    return g_strdup(choice->text);
}

char *line_text(const line *l, enum veil veil)
{
    GString *text = g_string_new(NULL);
    if (l->lifetime == LIFETIME_PLAN || l->lifetime == LIFETIME_DUE)
        g_string_append(text, "plan ");
    else if (l->lifetime == LIFETIME_ALWAYS && !line_verb(l)->standing)
        g_string_append(text, "always ");

    for (guint i = 0; i < l->choices->len; i++) {
        const struct choice *choice = line_choice(l, i);
        if (i > 0)
            g_string_append(text, " else ");
        if (choice->fact)
            g_string_append_printf(text, "if %s %s %d then ", choice->fact,
                                   comparison_names.words[choice->comparison], choice->number);
        g_autofree char *order = choice_text(choice, veil);
        g_string_append(text, order);
    }
    return g_string_free(text, FALSE);
}

bool line_is_reusable(const line *l, const struct question *q)
{
    return l->lifetime == LIFETIME_ALWAYS || line_verb(l)->lasting ||
           (q->subjects > 0 && l->subject == NONE && !q->recurs);
}

bool choice_applies(const struct choice *choice, const view *v)
{
    int value = 0;
    return !choice->fact || (rules_fact(v, choice->fact, &value) &&
                             comparison_holds(choice->comparison, value, choice->number));
}

json_object *line_save(const line *l, enum veil veil)
{
    json_object *json = json_object_new_object();
    json_set_string(json, "term", lifetime_names.words[l->lifetime]);
    json_set_string(json, "slot", l->slot);
    json_set_int(json, "subject", l->subject);
    json_set_bool(json, "tried", l->tried);
    json_object *choices = json_set_array(json, "choices");
    for (guint i = 0; i < l->choices->len; i++) {
        const struct choice *choice = line_choice(l, i);
        json_object *saved = json_append_object(choices);
        json_set_string(saved, "verb", choice->verb->name);
        json_take_string(saved, "order", choice_text(choice, veil));
        if (choice->fact) {
            json_set_string(saved, "if", choice->fact);
            json_set_string(saved, "is", comparison_names.words[choice->comparison]);
            json_set_int(saved, "number", choice->number);
        }
    }
    return json;
}

static int member_index(json_object *json, const char *key, const struct names *names)
{
    const char *name = json_member_string(json, key);
    return name ? names_find(names, NULL, name) : NONE;
}

static bool load_choice(const rules *r, json_object *json, line *l)
{
    int comparison = member_index(json, "is", &comparison_names);
    struct choice choice = {
        .verb = rules_verb(r, json_member_string(json, "verb")),
        .text = g_strdup(json_member_string(json, "order")),
        .fact = g_strdup(json_member_string(json, "if")),
        .comparison = MAX(comparison, 0),
        .number = json_member_int(json, "number", 0),
    };
    g_array_append_val(l->choices, choice);
    return choice.verb && choice.text && (!choice.fact || comparison != NONE);
}

line *line_load(const rules *r, json_object *json)
{
    int lifetime = member_index(json, "term", &lifetime_names);
    json_object *choices = json_member(json, "choices", json_type_array);
    if (lifetime == NONE || json_length(choices) == 0 || !json_member_string(json, "slot"))
        return NULL;

    g_autoptr(line) l = line_new(lifetime);
    l->slot = g_strdup(json_member_string(json, "slot"));
    l->subject = json_member_int(json, "subject", NONE);
    l->tried = json_member_bool(json, "tried");
    for (size_t i = 0; i < json_length(choices); i++)
        if (!load_choice(r, json_object_array_get_idx(choices, i), l))
            return NULL;
    return g_steal_pointer(&l);
}
