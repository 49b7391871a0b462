#include "office/commands/request.h"

#include "office/home/person.h"
#include "office/outgoing/context.h"
#include "office/outgoing/outsiders.h"
#include "report/shorten.h"

request request_new(office *o, step *s)
{
    return (request){.office = o, .step = s, .arrived = o->now, .receipt = receipt_new()};
}

void request_clear(request *r)
{
    g_clear_pointer(&r->filing, filing_free);
    g_clear_pointer(&r->places, g_ptr_array_unref);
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

bool request_spend(request *r, enum budget budget, int amount, GError **error)
{
    bool moderates = r->sender ? r->sender->role == ROLE_MODERATOR : r->moderates;
    return budget_spend(&r->spent, r->sender, moderates, budget, amount, r->arrived, error);
}

bool request_spend_on_press(request *r, const char *text, GError **error)
{
    return request_spend(r, BUDGET_PRESS, 1, error) &&
           request_spend(r, BUDGET_PRESS_BYTES, (int)strlen(text), error);
}

bool request_spend_on_address(request *r, const char *address, GError **error)
{
    return request_spend(r, BUDGET_ADDRESSES, 1, error) &&
           (!r->sender || outsiders_charge(r->office, r->sender->address, address, error));
}

GPtrArray *request_places(request *r, GError **error)
{
    if (!r->places) {
        member reader = request_reader(r);
        r->places = person_places(r->office, r->step ? reader.address : r->from, NULL, error);
    }
    return r->places;
}

bool request_attach(request *r, const char *template, json_object *context, GError **error)
{
    json_set_string(context, "host", r->office->address);
    g_autofree char *text = templates_render(&r->office->templates, template, context, error);
    if (!text)
        return false;
    g_autofree char *shortened =
        shorten_markdown(text, r->from ? MOST_PAGE_BYTES : G_MAXSIZE, CONTEXT_SHORTENED);
    receipt_add_page(r->receipt, shortened);
    return true;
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
