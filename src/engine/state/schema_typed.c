/* Values as people type them, in options. */
#include "base/error.h"
#include "base/text.h"
#include "engine/schema.h"

static bool refuse_member(const struct names *names, const char *typed, const struct box *box,
                          GError **error)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    int count = names_count(names, box);
    for (int i = 0; i < count; i++)
        text_append_item(choices, names_at(names, box, i), i, count, "and");
    if (!typed)
        return fail(error, EX_DATAERR, "write all, none, or some of %s", choices->str);
    g_autofree char *shown = text_shorten(typed, NAME_SIZE);
    return fail(error, EX_DATAERR, "there is no %s \"%s\"; write all, none, or some of %s",
                names->noun, shown, choices->str);
}

/* Text that was pasted from a page may have spaces of any kind. */
static char **split_list(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(plain, text_is_blank(c) || g_unichar_isspace(c) ? ',' : c);
    }
    return g_strsplit(plain->str, ",", -1);
}

json_object *schema_read_set(const struct names *names, const char *text, const struct box *box,
                             GError **error)
{
    g_autoptr(json_object) members = json_object_new_array();
    bool is_all = text_equal_folded(text, "all");
    for (int i = 0; is_all && i < names_count(names, box); i++)
        json_append_string(members, names_at(names, box, i));
    if (is_all || text_equal_folded(text, "none"))
        return g_steal_pointer(&members);

    g_auto(GStrv) words = split_list(text);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (names_find(names, box, *word) == NONE && !refuse_member(names, *word, box, error))
            return NULL;
        json_append_string(members, *word);
    }
    if (json_length(members) == 0 && !refuse_member(names, NULL, box, error))
        return NULL;
    return g_steal_pointer(&members);
}

static json_object *read_value(const struct type *type, const char *text, const struct box *box,
                               GError **error)
{
    int number = 0;
    if (type->kind == TYPE_SET)
        return schema_read_set(type->names, text, box, error);
    if (type->kind == TYPE_NUMBER && text_to_int(text, &number))
        return json_object_new_int(number);
    return json_object_new_string(text);
}

bool schema_set(const struct field *field, const char *text, const struct box *box, void *record,
                GError **error)
{
    char *value = (char *)record + field->offset;
    if (field->type->kind == TYPE_FLAG)
        return text_to_bool(text, (bool *)value) || fail(error, EX_DATAERR, "write yes or no");
    g_autoptr(json_object) json = read_value(field->type, text, box, error);
    return json && schema_load_field(field, json, box, record, error);
}
