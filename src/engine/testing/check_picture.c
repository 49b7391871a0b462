#include "engine/testing/checks.h"

enum {
    PHONE_WIDTH = 360, /* what a screen of 390 pixels leaves inside the mail's margins */
    LEAST_TEXT_ON_PHONE = 10,
};

bool check_picture(struct bout *b, GError **error)
{
    if (!b->play->rules->game->draw)
        return true;
    g_autoptr(view) public = play_view(b->play, EVERYONE);
    g_autoptr(canvas) c = canvas_new();
    public->rules->game->draw(public->g, c);
    for (guint i = 0; i < c->shapes->len; i++) {
        const struct shape *shape = &g_array_index(c->shapes, struct shape, i);
        double on_phone = shape->style.size * PHONE_WIDTH / c->width;
        if (shape->kind == SHAPE_TEXT && on_phone < LEAST_TEXT_ON_PHONE)
            return flunk(error,
                         "In the picture, \"%s\" is %.1f pixels high on a phone.\nGive it a `size` "
                         "of at least %d, or make the picture narrower.",
                         shape->text, on_phone,
                         ((int)c->width * LEAST_TEXT_ON_PHONE + PHONE_WIDTH - 1) / PHONE_WIDTH);
    }
    return true;
}
