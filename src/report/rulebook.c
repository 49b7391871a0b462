#include "report/rulebook.h"

#include "base/assets.h"
#include "base/ensure.h"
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

static char *list_components(const rules *r)
{
    g_autoptr(json_object) context = json_object_new_object();
    r->game->describe_components(r->box, json_set_array(context, "board"));
    char *list = templates_render(&(struct templates){0}, "parts/board.md", context, NULL);
    ensure(list, "the standard parts/board.md does not render");
    return list;
}

/* Players of the host's own game need its rules first, and the referee's last. */
static char *write_rulebook(const rules *r)
{
    if (r->game->source)
        return g_strdup(json_member_string(r->game->source->files->texts, GAME_RULEBOOK));
    g_autofree char *path = g_strdup_printf("games/%s/" GAME_RULEBOOK, r->game->name);
    const char *standard = asset_find(path);
    if (!r->game->describe_components)
        return g_strdup(standard);
    g_autofree char *list = list_components(r);
    return g_strconcat(r->own_rulebook ? r->own_rulebook : standard,
                       *list ? "\n\n## The components\n\n" : "\n\n", list,
                       r->own_rulebook ? standard : NULL, NULL);
}

void rulebook_add(json_object *context, const rules *r)
{
    rulebook_describe_game(context, r->game);
    json_take_string(context, "rulebook", write_rulebook(r));
    context_set_list(context, "verbs",
                     list_verbs((const struct verb *const *)r->verbs->pdata, r->verbs->len));
    context_set_list(context, "rulings", list_verbs(r->game->rulings, G_MAXSIZE));
    context_set_list(context, "facts", list_facts(r));
    context_set_list(context, "options", list_options(r->game));
}

void rulebook_keep_verbs_in_use(json_object *context, const view *public)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < public->rules->verbs->len; i++) {
        const struct verb *verb = public->rules->verbs->pdata[i];
        if (!verb_fault(public, verb))
            rulebook_list_order(list, verb->usage, verb->help, verb->example);
    }
    context_set_list(context, "verbs", list);
}
