#include "report/rulebook.h"

#include "base/assets.h"
#include "engine/state/options.h"
#include "report/templates.h"

void rulebook_describe_game(json_object *context, const struct game *game)
{
    json_set_string(context, "game", game->name);
    json_set_string(context, "summary", game->summary);
    json_set_int(context, "fewest_seats", game->fewest_seats);
    json_set_int(context, "most_seats", game->most_seats);
}

void rulebook_list_order(json_object *list, const char *usage, const char *help,
                         const char *example)
{
    json_object *item = json_append_object(list);
    context_set_code(item, "usage", usage);
    json_set_string(item, "help", help);
    context_set_code(item, "example", g_strcmp0(example, usage) != 0 ? example : NULL);
}

static json_object *list_verbs(const struct verb *const *verbs, size_t most)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; verbs && i < most && verbs[i]; i++)
        rulebook_list_order(list, verbs[i]->usage, verbs[i]->help, verbs[i]->example);
    return list;
}

static json_object *list_facts(const rules *r)
{
    json_object *list = json_object_new_array();
    for (const struct fact *fact = r->game->facts; fact && fact->value; fact++) {
        struct phrase names = {0};
        for (int i = 0; fact->names && i < names_count(fact->names, r->box); i++)
            phrase_item(&names, "%s", names_at(fact->names, r->box, i));
        if (fact->name || names.length > 0)
            rulebook_list_order(list, phrase_or(&names, fact->name), fact->help, NULL);
    }
    return list;
}

static json_object *list_options(const struct game *game)
{
    json_object *list = json_object_new_array();
    for (const struct field *option = options_of(game); option->name; option++) {
        json_object *item = json_append_object(list);
        json_take_string(item, "key", option_key(option));
        json_take_string(item, "values", option_values(option));
        json_set_string(item, "initial", option->initial ? option->initial : "");
        json_set_string(item, "help", option->help);
    }
    return list;
}

void rulebook_add(json_object *context, const rules *r)
{
    g_autofree char *path = g_strdup_printf("games/%s/RULES.md", r->game->name);
    const struct game_source *source = r->game->source;
    rulebook_describe_game(context, r->game);
    json_set_string(context, "rulebook",
                    source ? json_member_string(source->files->texts, GAME_RULEBOOK)
                           : asset_find(path));
    context_set_list(context, "verbs",
                     list_verbs((const struct verb *const *)r->verbs->pdata, r->verbs->len));
    context_set_list(context, "rulings", list_verbs(r->game->rulings, G_MAXSIZE));
    context_set_list(context, "facts", list_facts(r));
    context_set_list(context, "options", list_options(r->game));
}
