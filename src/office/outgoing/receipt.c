#include "office/outgoing/receipt.h"

#include "mail/send/outgoing.h"
#include "office/outgoing/context.h"

enum {
    MOST_LINES_SHOWN = 10,
    MOST_ERRORS_SHOWN = 30,
    LONGEST_ECHO = 100,
};

static void echo_clear(void *data)
{
    struct echo *echo = data;
    g_free(echo->line);
    g_free(echo->remark);
}

static struct echoes echoes_new(void)
{
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(struct echo));
    g_array_set_clear_func(shown, echo_clear);
    return (struct echoes){.shown = shown};
}

receipt *receipt_new(void)
{
    receipt *r = g_new(receipt, 1);
    *r = (receipt){
        .answers = g_ptr_array_new_with_free_func(g_free),
        .pages = g_ptr_array_new_with_free_func(g_free),
        .attachments = attachments_new(),
        .errors = echoes_new(),
        .skipped = echoes_new(),
        .left_out = echoes_new(),
        .replaced = echoes_new(),
        .cancelled = echoes_new(),
        .overtaken = echoes_new(),
        .readings = echoes_new(),
    };
    return r;
}

void receipt_free(receipt *r)
{
    const struct echoes *lists[] = {&r->errors,    &r->skipped,   &r->left_out, &r->replaced,
                                    &r->cancelled, &r->overtaken, &r->readings};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]->shown);
    g_ptr_array_unref(r->answers);
    g_ptr_array_unref(r->pages);
    g_ptr_array_unref(r->attachments);
    g_free(r->unreadable);
    g_free(r);
}

char *receipt_echo(const char *text)
{
    return g_strdelimit(text_shorten(skip_blanks(text), LONGEST_ECHO), "\n", ' ');
}

static void echoes_add(struct echoes *list, int most_shown, const char *text, const char *remark)
{
    if (++list->count > most_shown)
        return;
    struct echo echo = {text ? receipt_echo(text) : NULL, g_strdup(remark)};
    g_array_append_val(list->shown, echo);
}

void receipt_add_answer(receipt *r, const char *sentence)
{
    g_ptr_array_add(r->answers, g_strdup(sentence));
}

void receipt_add_page(receipt *r, const char *markdown)
{
    g_ptr_array_add(r->pages, g_strdup(markdown));
}

void receipt_add_error(receipt *r, const char *text, const char *why)
{
    echoes_add(&r->errors, MOST_ERRORS_SHOWN, text, why);
}

void receipt_add_skipped(receipt *r, const char *text, const char *usage)
{
    echoes_add(&r->skipped, MOST_LINES_SHOWN, text, usage);
}

void receipt_note_doubtful(receipt *r)
{
    r->any_doubtful = true;
}

void receipt_add_left_out(receipt *r, const char *text)
{
    echoes_add(&r->left_out, MOST_LINES_SHOWN, text, NULL);
}

bool receipt_shows_next_skipped(const receipt *r)
{
    return r->skipped.count < MOST_LINES_SHOWN;
}

static void echoes_add_all(struct echoes *list, const GPtrArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        echoes_add(list, G_MAXINT, texts->pdata[i], NULL);
}

void receipt_add_filing(receipt *r, const filing *f)
{
    r->was_filed = true;
    echoes_add_all(&r->replaced, f->replaced);
    echoes_add_all(&r->cancelled, f->cancelled);
    echoes_add_all(&r->overtaken, f->overtaken);
    for (guint i = 0; i < f->typed->len; i++)
        echoes_add(&r->readings, MOST_ERRORS_SHOWN, f->typed->pdata[i], f->understood->pdata[i]);
    for (guint i = 0; i < f->notes->len; i++)
        receipt_add_answer(r, f->notes->pdata[i]);
}

void receipt_note_read(receipt *r, bool nothing_found)
{
    r->was_read = true;
    r->nothing_found = nothing_found;
}

void receipt_note_unreadable(receipt *r, const char *why)
{
    g_free(r->unreadable);
    r->unreadable = g_strdup(why);
}

void receipt_note_mail(receipt *r, struct receipt_mail mail)
{
    r->is_for_mail = true;
    r->mail = mail;
}

static void set_texts(json_object *context, const char *key, const GPtrArray *texts)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < texts->len; i++)
        json_append_string(list, texts->pdata[i]);
    context_set_list(context, key, list);
}

enum remark {
    REMARK_NONE,
    REMARK_WHY,
    REMARK_USAGE,
    REMARK_MEANING,
};

static void set_echoes(json_object *context, const char *key, const struct echoes *echoes,
                       enum remark remark)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < echoes->shown->len; i++) {
        const struct echo *echo = &g_array_index(echoes->shown, struct echo, i);
        json_object *item = json_append_object(list);
        context_set_code(item, "line", echo->line);
        if (remark == REMARK_WHY)
            json_set_string(item, "why", echo->remark);
        else if (remark != REMARK_NONE)
            context_set_code(item, remark == REMARK_USAGE ? "usage" : "meaning", echo->remark);
    }
    context_set_list(context, key, list);
}

static void set_count_not_shown(json_object *context, const char *key, const struct echoes *echoes)
{
    int more = echoes->count - (int)echoes->shown->len;
    if (more > 0)
        json_set_int(context, key, more);
}

static void set_mail(json_object *context, const struct receipt_mail *mail)
{
    json_set_int(context, "ticket_turn", mail->ticket_turn);
    json_set_bool(context, "stale", mail->stale);
    json_set_bool(context, "had_quote", mail->had_quote);
    json_set_bool(context, "other_recipients", mail->other_recipients);
    json_set_bool(context, "last_answer", mail->last_answer);
}

/*
 * A receipt may be shown inside a report, where Mustache looks up any variable that the receipt
 * lacks in the report. So the sheet's variables are set to false even when there is no sheet.
 */
static void set_sheet(json_object *context, const match *m, const member *seat)
{
    static const char *const keys[] = {"sheet", "has_warnings", "refusals"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        json_set_bool(context, keys[i], false);
    if (!seat)
        return;
    context_add_sheet(context, m, seat);
    context_add_forecast(context, m, seat);
}

/* Whether there is more to say than that the mail came, and what is on file. */
static bool has_remarks(const receipt *r, json_object *context)
{
    const struct echoes *lists[] = {&r->skipped,   &r->left_out,  &r->replaced,
                                    &r->cancelled, &r->overtaken, &r->readings};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        if (lists[i]->count > 0)
            return true;
    return r->answers->len + r->pages->len > 0 || r->nothing_found || r->unreadable ||
           r->mail.stale || r->mail.other_recipients || r->mail.last_answer ||
           json_object_get_boolean(json_object_object_get(context, "any_refused"));
}

json_object *receipt_context(const receipt *r, const match *m, const member *seat)
{
    json_object *context = json_object_new_object();
    set_texts(context, "answers", r->answers);
    set_texts(context, "pages", r->pages);
    set_echoes(context, "errors", &r->errors, REMARK_WHY);
    set_echoes(context, "skipped", &r->skipped, REMARK_USAGE);
    json_set_bool(context, "any_doubtful", r->any_doubtful);
    set_echoes(context, "left_out", &r->left_out, REMARK_NONE);
    set_count_not_shown(context, "more_skipped", &r->skipped);
    set_count_not_shown(context, "more_left_out", &r->left_out);
    if (r->was_filed) {
        set_echoes(context, "replaced", &r->replaced, REMARK_NONE);
        set_echoes(context, "cancelled", &r->cancelled, REMARK_NONE);
        set_echoes(context, "overtaken", &r->overtaken, REMARK_NONE);
        set_echoes(context, "readings", &r->readings, REMARK_MEANING);
    }
    if (r->left_out.count + r->overtaken.count > 0)
        json_set_bool(context, "any_left_out", true);
    if (r->was_read)
        json_set_bool(context, "nothing_found", r->nothing_found);
    json_set_string(context, "unreadable", r->unreadable);
    if (r->is_for_mail)
        set_mail(context, &r->mail);

    /* The sheet comes last, since a refused order on it sets `any_refused` too. */
    json_set_bool(context, "any_refused", r->errors.count > 0);
    set_sheet(context, m, seat);
    json_set_bool(context, "has_remarks", has_remarks(r, context));
    return context;
}
