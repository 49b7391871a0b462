#include "office/outgoing/keepsakes.h"

#include "history/site/site.h"
#include "mail/send/outgoing.h"
#include "office/home/budget.h"

enum {
    SMALLEST_TURN = 16 * 1024, /* its sealed record, which does not compress */
};

/* It takes the contents. */
static void attach_if_it_fits(GBytes *contents, const char *name, const char *type, const char *key,
                              size_t *room, GPtrArray *attachments, json_object *context)
{
    if (g_bytes_get_size(contents) <= *room) {
        *room -= g_bytes_get_size(contents);
        attachments_add(attachments, name, type, contents);
        json_set_string(context, key, name);
    }
    g_bytes_unref(contents);
}

bool keepsakes_attach(step *s, history *h, size_t room, GPtrArray *attachments,
                      json_object *context, GError **error)
{
    g_autoptr(history_reader) reader = history_reader_adopt(h, error);
    if (!reader)
        return false;
    if (((size_t)history_last_turn(h) + 1) * SMALLEST_TURN > room)
        return true;
    g_autofree char *bundle_name = g_strconcat(s->match->name, ".bundle", NULL);
    GBytes *bundle = history_bundle(h, error);
    if (!bundle)
        return false;
    attach_if_it_fits(bundle, bundle_name, "application/octet-stream", "bundle_file", &room,
                      attachments, context);

    g_autoptr(GError) fault = NULL;
    g_autofree char *page_name = g_strconcat(s->match->name, ".html", NULL);
    char *html =
        attachments->len > 0 ? site_in_one_file(&s->office->templates, reader, &fault) : NULL;
    if (html)
        attach_if_it_fits(g_bytes_new_take(html, strlen(html)), page_name, "text/html",
                          "replay_file", &room, attachments, context);
    if (fault)
        step_log(s, "its replay is not attached: %s", fault->message);
    return true;
}

static bool gets_keepsakes(const struct post *post)
{
    return post->kind == POST_FIRST_REPORT && member_is_insider(&post->to) &&
           !member_is_bot(&post->to);
}

void keepsakes_add_to_reports(step *s, const struct commit_draft *draft)
{
    size_t readers = 0;
    for (guint i = 0; i < s->posts->len; i++)
        readers += gets_keepsakes(s->posts->pdata[i]);

    /* If runs have crashed at this match, this may be what did it. */
    if (readers == 0 || s->caution != CAUTION_NONE ||
        !g_str_equal(office_setting(s->office, "history.attach"), "yes"))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) attachments = attachments_new();
    g_autoptr(json_object) names = json_object_new_object();
    g_autoptr(history) h = history_open(draft->repository, &error);
    size_t room = MIN(MOST_KEEPSAKE_BYTES, MOST_KEEPSAKE_BYTES_IN_ALL / readers);
    if (!h || !history_add_draft(h, draft, &error) ||
        !keepsakes_attach(s, g_steal_pointer(&h), room, attachments, names, &error)) {
        step_log(s, "its history is not attached to the last reports: %s", error->message);
        return;
    }
    for (guint i = 0; attachments->len > 0 && i < s->posts->len; i++) {
        struct post *post = s->posts->pdata[i];
        if (!gets_keepsakes(post))
            continue;
        post->attachments = g_ptr_array_ref(attachments);
        json_object_object_foreach (names, key, name)
            json_set(post->context, key, json_object_get(name));
    }
}
