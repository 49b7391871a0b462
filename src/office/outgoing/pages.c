#include "office/outgoing/pages.h"

#include "base/error.h"
#include "office/outgoing/context.h"
#include "report/rulebook.h"

json_object *pages_rules(const struct game *game, GError **error)
{
    g_autoptr(rules) r = rules_standard(game, game->usual_seats, error);
    if (!r)
        return NULL;
    json_object *context = json_object_new_object();
    rulebook_add(context, r);
    json_object *terms = json_set_array(context, "terms");
    for (const struct term_spec *spec = term_specs; spec->key; spec++) {
        json_object *item = json_append_object(terms);
        json_set_string(item, "key", spec->key);
        json_set_string(item, "initial", spec->initial);
        json_set_string(item, "help", spec->help);
    }
    return context;
}

json_object *pages_status(const office *o, const match *m, const member *reader)
{
    json_object *context = json_object_new_object();
    member host = context_stand_in(ROLE_MODERATOR);
    context_add_match(context, o, m, reader ? reader : &host);
    context_add_seats(context, m, reader);
    if (!reader)
        json_set_string(context, "trouble", m->ledger.trouble);
    if (m->play)
        json_set_string(context, "phase_title", play_phase(m->play)->title);
    return context;
}

json_object *pages_review(const match *m, int turn, int viewer, GError **error)
{
    if (turn < 0 || turn >= m->ledger.turn) {
        error_set(error, EX_DATAERR, "name a turn that has been played, from 0 to %d",
                  m->ledger.turn - 1);
        return NULL;
    }
    struct key secret = match_secret(m);
    g_autoptr(json_object) record = match_record(m, turn, error);
    g_autoptr(play) p = record ? record_play(record, m->rules, &secret, error) : NULL;
    if (!p)
        return NULL;
    json_object *context = json_object_new_object();
    context_add_review(context, m->name, turn, p, viewer);
    return context;
}
