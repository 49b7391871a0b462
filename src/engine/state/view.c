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

/* A view with all that it points to. */
struct whole_view {
    view view;
    struct phrase said;
    char room[];
};

view *view_new(const struct rules *r, const struct state *whole, int viewer)
{
    struct whole_view *all = g_malloc0(sizeof *all + r->game->state->size + REDACTION_SLACK);
    view *v = &all->view;
    *v = (view){.g = redaction_align(all->room), .rules = r, .said = &all->said};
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
    g_free(v);
}
