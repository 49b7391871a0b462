#include "office/step/step.h"

#include "base/error.h"
#include "report/report_context.h"

static void post_free(void *data)
{
    struct post *post = data;
    json_object_put(post->context);
    g_free(post->in_reply_to);
    g_clear_pointer(&post->attachments, g_ptr_array_unref);
    g_free(post);
}

step *step_new(office *o, match *m)
{
    step *s = g_new(step, 1);
    *s = (step){.office = o,
                .match = m,
                .posts = g_ptr_array_new_with_free_func(post_free),
                .log = g_ptr_array_new_with_free_func(g_free)};
    return s;
}

GPtrArray *step_set_aside_held(step *s)
{
    GPtrArray *held = g_ptr_array_new();
    json_object_put(s->match->held);
    s->match->held = json_object_new_array();
    for (guint i = 0; i < s->posts->len; i++) {
        struct post *post = s->posts->pdata[i];
        if (!post->is_held)
            continue;
        post->is_held = false;
        json_object *note = json_append_object(s->match->held);
        json_set_int(note, "to", post->to.id);
        json_set_string(note, "in_reply_to", post->in_reply_to);
        json_set(note, "context", json_object_get(post->context));
        g_ptr_array_add(held, g_ptr_array_steal_index(s->posts, i--));
    }
    return held;
}

static void queue_held(step *s)
{
    for (size_t i = 0; i < json_length(s->match->held); i++) {
        json_object *note = json_object_array_get_idx(s->match->held, i);
        const member *to = match_find_id(s->match, json_member_int(note, "to", NONE));
        json_object *context = json_member(note, "context", json_type_object);
        if (to && context)
            step_post_answer(s, to, "receipt.md", context, json_member_string(note, "in_reply_to"))
                ->kind = POST_RECEIPT;
    }
}

step *step_open(office *o, const char *name, GError **error)
{
    enum caution caution = crash_guard_enter_match(o, name);
    if (caution == CAUTION_SHUN) {
        error_set(
            error, EX_SOFTWARE,
            "it crashes turnpost, so it is left alone, and its mail waits; please report that");
        return NULL;
    }
    match *m = match_open(o->home, name, error);
    step *s = m ? step_new(o, m) : NULL;
    if (s) {
        s->caution = caution;
        queue_held(s);
    }
    return s;
}

void step_free(step *s)
{
    g_clear_pointer(&s->picture, picture_job_free);
    match_free(s->match);
    g_ptr_array_unref(s->posts);
    g_ptr_array_unref(s->log);
    g_free(s);
}

struct post *step_post(step *s, const member *to, const char *template)
{
    struct post *post = g_new(struct post, 1);
    *post = (struct post){.to = *to, .template = template, .context = json_object_new_object()};
    g_ptr_array_add(s->posts, post);
    return post;
}

static struct post *find_post(const step *s, const member *to, enum post_kind least,
                              enum post_kind most)
{
    for (guint i = s->posts->len; i-- > 0;) {
        struct post *post = s->posts->pdata[i];
        if (post->to.id == to->id && g_str_equal(post->to.address, to->address) &&
            post->kind >= least && post->kind <= most)
            return post;
    }
    return NULL;
}

struct post *step_post_report(step *s, const member *to, enum post_kind kind)
{
    struct post *post = find_post(s, to, POST_REPORT, POST_FIRST_REPORT);
    if (!post)
        post = find_post(s, to, POST_WELCOME, POST_WELCOME) ?: step_post(s, to, "report.md");
    post->kind = MAX(post->kind, kind);
    post->template = "report.md";
    post->is_short = false;
    return post;
}

void step_post_question(step *s, const member *to)
{
    bool has_report = step_has_report(s, to);
    struct post *post = step_post_report(s, to, POST_FIRST_REPORT);
    post->is_short = !has_report;
    post->template = has_report ? post->template : "question.md";
}

void step_begin_picture(step *s, const play *p)
{
    canvas *c = s->picture ? NULL : report_context_draw(p);
    if (c)
        s->picture = picture_job_start(c);
}

struct post *step_post_answer(step *s, const member *to, const char *template, json_object *context,
                              const char *in_reply_to)
{
    struct post *post = step_post(s, to, template);
    json_object_put(post->context);
    post->context = json_object_get(context);
    post->in_reply_to = g_strdup(in_reply_to);
    return post;
}

void step_drop_posts(step *s, const member *to)
{
    for (guint i = s->posts->len; i-- > 0;)
        if (((struct post *)s->posts->pdata[i])->to.id == to->id)
            g_ptr_array_remove_index(s->posts, i);
}

void step_welcome(step *s, const member *to)
{
    if (s->match->play)
        step_post_report(s, to, POST_REPORT);
    else if (s->match->ledger.deed != DEED_SET_UP)
        step_post(s, to, "waiting.md")->kind = POST_WELCOME;
}

bool step_has_report(const step *s, const member *to)
{
    return find_post(s, to, POST_REPORT, POST_FIRST_REPORT);
}

struct post *step_receipt(const step *s, const member *to)
{
    return find_post(s, to, POST_RECEIPT, POST_RECEIPT);
}

void step_log(step *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(s->log, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool step_rule(step *s, json_object *ruling, GError **error)
{
    g_autoptr(json_object) owned = ruling;
    match *m = s->match;
    int viewer = step_moderator_plays(m) ? EVERYONE : MODERATOR;
    struct key secret = match_secret(m);

    /* If the rules fail halfway they leave the play unusable, so try the ruling on a copy first. */
    g_autoptr(play) trial = play_copy(m->play, &secret);
    if (!ruling_apply(trial, ruling, viewer, error) ||
        !ruling_apply(m->play, ruling, viewer, error))
        return false;
    json_object_array_add(m->rulings, g_steal_pointer(&owned));
    for (guint i = 0; i < m->members->len; i++)
        match_member(m, i)->board_changed = true;
    return true;
}

void step_notice(step *s, const char *quote, const char *format, ...)
{
    match *m = s->match;
    if (!m->play || m->ledger.status == STATUS_OVER)
        return;
    va_list arguments;
    va_start(arguments, format);
    json_object *ruling = ruling_notice(quote, format, arguments);
    va_end(arguments);
    ruling_apply(m->play, ruling, EVERYONE, NULL);
    json_object_array_add(m->rulings, ruling);
}

bool step_moderator_plays(const match *m)
{
    return match_moderator(m) && match_moderator(m)->seat != NONE;
}

bool step_is_also_seat(const match *m, const member *who)
{
    return who->role == ROLE_MODERATOR && who->seat != NONE &&
           g_str_equal(match_seat(m, who->seat)->address, who->address);
}

bool step_reports_to(const match *m, const member *who)
{
    return !member_is_applicant(who) && !(who->shares_mail && step_is_also_seat(m, who));
}

int step_viewer(const match *m, const member *who)
{
    if (who->role == ROLE_SEAT)
        return who->seat;
    return who->role == ROLE_MODERATOR && !step_moderator_plays(m) ? MODERATOR : EVERYONE;
}

bool step_hides_players(const match *m, const member *reader)
{
    return reader && match_is_masked(m) && step_viewer(m, reader) != MODERATOR;
}
