#include "office/admin/showing.h"

#include "base/error.h"
#include "history/history_reader.h"
#include "office/outgoing/compose.h"
#include "office/outgoing/context.h"
#include "report/markdown.h"
#include "report/picture.h"
#include "report/report_context.h"

static bool find_viewer(const rules *r, const char *name, int *viewer, GError **error)
{
    *viewer = name && text_equal_folded(name, "moderator") ? MODERATOR : EVERYONE;
    if (!name || *viewer == MODERATOR)
        return true;
    *viewer = names_find(&seat_names, r->box, name);
    g_autofree char *why = *viewer == NONE ? names_explain(&seat_names, r->box, name) : NULL;
    return !why || fail(error, EX_DATAERR, "%s", why);
}

static char *view_as_json(const play *p, int viewer)
{
    g_autoptr(json_object) state = state_save(p->rules, p->at.shown, viewer);
    return json_format(state);
}

static char *with_picture_inside(const char *html, const play *p)
{
    g_autoptr(canvas) board = p ? report_context_draw(p) : NULL;
    g_autoptr(GBytes) png = board ? picture_png(board) : NULL;
    GString *whole = g_string_new(html);
    if (png) {
        g_autofree char *digits =
            g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
        g_autofree char *source = g_strconcat("src=\"data:image/png;base64,", digits, NULL);
        text_replace(whole, "src=\"" MAIL_PICTURE_URL, source);
    }
    return g_string_free(whole, FALSE);
}

static char *finish(const struct templates *source, const char *markdown, const play *p,
                    enum showing_form form, GError **error)
{
    if (!markdown || form == SHOW_TEXT)
        return markdown ? markdown_to_text(markdown) : NULL;
    g_autofree char *html = compose_html(source, markdown, error);
    return html ? with_picture_inside(html, p) : NULL;
}

static char *show_record(const struct templates *source, const char *match_name,
                         json_object *record, const rules *r, const struct key *secret,
                         struct showing what, GError **error)
{
    int viewer = EVERYONE;
    g_autoptr(play) p = record && find_viewer(r, what.viewer, &viewer, error)
                            ? record_play(record, r, secret, error)
                            : NULL;
    if (!p || what.form == SHOW_JSON)
        return p ? view_as_json(p, viewer) : NULL;

    g_autoptr(json_object) context = json_object_new_object();
    context_add_review(context, match_name, json_member_int(record, "turn", 0), p, viewer);
    json_set_bool(context, "has_picture", rules_have_picture(r));
    g_autofree char *markdown = templates_render(source, "pages/review.md", context, error);
    return finish(source, markdown, p, what.form, error);
}

static char *show_report(const step *s, int viewer, enum showing_form form, GError **error)
{
    const match *m = s->match;
    if (form == SHOW_JSON)
        return view_as_json(m->play, viewer);
    member reader = context_stand_in(viewer == MODERATOR ? ROLE_MODERATOR : ROLE_WATCHER);
    const member *who = viewer >= 0 ? match_seat(m, viewer) : &reader;
    if (viewer == MODERATOR && match_moderator(m))
        who = match_moderator(m);

    g_autoptr(json_object) context = json_object_new_object();
    context_add_match(context, s->office, m, who);
    json_set_bool(context, "board_asked", true); /* a terminal shows no picture */
    context_add_report(context, s, who, POST_REPORT, NULL);
    g_autofree char *markdown =
        templates_render(&s->office->templates, "report.md", context, error);
    return finish(&s->office->templates, markdown, m->play, form, error);
}

static bool check_turn(int turn, int last, GError **error)
{
    return turn <= last || fail(error, EX_DATAERR, "name a turn from 0 to %d", last);
}

char *showing_from_home(office *o, const char *match_name, struct showing what, GError **error)
{
    g_autoptr(step) s = step_open(o, match_name, error);
    if (!s)
        return NULL;
    const match *m = s->match;
    if (!m->play) {
        error_set(error, EX_DATAERR, "%s has not started; \"turnpost status %s\" shows its seats",
                  m->name, m->name);
        return NULL;
    }
    int viewer = EVERYONE;
    const member *player = what.viewer ? match_require_player(m, what.viewer, NULL) : NULL;
    if (!check_turn(what.turn, m->ledger.turn, error) ||
        !find_viewer(m->rules, player ? player->name : what.viewer, &viewer, error))
        return NULL;
    if (what.turn == NONE || what.turn == m->ledger.turn)
        return show_report(s, viewer, what.form, error);

    struct key secret = match_secret(m);
    g_autoptr(json_object) record = match_record(m, what.turn, error);
    return show_record(&o->templates, m->name, record, m->rules, &secret, what, error);
}

/* Until the secret is out, a clone has only its public files to show. */
static char *show_public_file(const history_reader *a, int turn, struct showing what,
                              GError **error)
{
    g_autofree char *turn_page = history_page_path(turn);
    const char *path = what.form == SHOW_JSON ? "state.json" : turn_page;
    g_autofree char *text = what.viewer ? NULL : history_text(a->history, turn, path);
    if (!text) {
        error_set(error, EX_DATAERR, "a seat's view stays sealed until the match is over");
        return NULL;
    }
    g_autofree char *tidy = text_tidy(text);
    return what.form == SHOW_JSON ? g_steal_pointer(&tidy)
                                  : finish(&(struct templates){0}, tidy, NULL, what.form, error);
}

char *showing_from_clone(const char *path, struct showing what, GError **error)
{
    g_autoptr(history_reader) a = history_reader_open(path, error);
    if (!a || !check_turn(what.turn, history_last_turn(a->history), error))
        return NULL;
    int turn = what.turn == NONE ? history_last_turn(a->history) : what.turn;
    if (!a->published)
        return show_public_file(a, turn, what, error);
    g_autoptr(json_object) record = history_reader_record(a, turn, error);
    return show_record(&(struct templates){0}, a->match, record, a->rules, &a->secret, what, error);
}
