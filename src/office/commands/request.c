#include "office/commands/request.h"

#include "base/error.h"
#include "office/outgoing/context.h"

enum {
    MOST_PAGES = 5,
};

request request_new(office *o, step *s)
{
    return (request){.office = o, .step = s, .arrived = o->now, .receipt = receipt_new()};
}

void request_clear(request *r)
{
    g_clear_pointer(&r->filing, filing_free);
    receipt_free(r->receipt);
}

void request_say(request *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    receipt_add_answer(r->receipt, text);
}

member request_reader(const request *r)
{
    if (r->sender || r->seat)
        return r->sender ? *r->sender : *r->seat;
    if (r->moderates && match_moderator(r->step->match))
        return *match_moderator(r->step->match);
    return context_stand_in(r->moderates ? ROLE_MODERATOR : ROLE_WATCHING);
}

bool request_attach(request *r, const char *template, json_object *context, GError **error)
{
    if (++r->pages > MOST_PAGES)
        return fail(error, EX_DATAERR, "one mail may ask for at most %d pages", MOST_PAGES);
    json_set_string(context, "host", r->office->address);
    g_autofree char *text = templates_render(&r->office->templates, template, context, error);
    if (text)
        receipt_add_page(r->receipt, text);
    return text;
}

char *request_scrub(const request *r, const char *text)
{
    GString *clean = g_string_new(text);
    for (guint i = 0; strchr(text, '@') && i < r->step->match->members->len; i++) {
        const member *who = match_member(r->step->match, i);
        text_replace(clean, who->address, "(address removed)");
        for (int k = 0; k < who->allowed.count; k++)
            text_replace(clean, who->allowed.items[k].address, "(address removed)");
    }
    return g_string_free(clean, FALSE);
}
