#include "engine/view.h"

#include "engine/state/rules.h"

const char *because(const view *v, const char *format, ...)
{
    /* An argument may be the previous reason, so that is not overwritten until the end. */
    struct phrase reason;
    phrase_clear(&reason);
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&reason, format, arguments);
    va_end(arguments);
    *v->said = reason;
    return v->said->text;
}

view *view_new(const struct rules *r, const struct state *whole, int viewer)
{
    view *v = g_new(view, 1);
    *v = (view){.g = g_malloc0(r->game->state->size), .rules = r, .said = g_new(struct phrase, 1)};
    view_refresh(v, whole, viewer);
    return v;
}

void view_refresh(view *v, const struct state *whole, int viewer)
{
    redaction_apply(v->rules->redaction, whole, (struct state *)v->g);
    view_turn(v, whole, EVERYONE, viewer);
}

void view_turn(view *v, const struct state *whole, int was, int viewer)
{
    redaction_change_viewer(v->rules->redaction, whole, was, viewer, (struct state *)v->g);
    v->seat = viewer;
    v->subject = NONE;
    v->ahead = false;
}

void view_free(view *v)
{
    g_free((struct state *)v->g);
    g_free(v->said);
    g_free(v);
}
