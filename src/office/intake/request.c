#include "office/intake/request.h"

#include "base/error.h"
#include "office/commands/commands.h"
#include "office/intake/closing.h"
#include "office/intake/repeats.h"
#include "office/intake/script.h"
#include "office/match/deadline.h"
#include "office/outgoing/context.h"

enum {
    MOST_SKIPPED_SHOWN = 10,
    MOST_ERRORS_SHOWN = 30,
    MOST_PROSE_GUESSED_AT = 2000, /* lines; a guess costs far more than reading an order */
    MOST_PAGES = 5,
    LONGEST_ECHO = 100,
};

request request_new(office *o, step *s)
{
    request r = {.office = o, .step = s, .arrived = o->now, .receipt = json_object_new_object()};
    static const char *const lists[] = {"answers", "errors", "pages", "skipped", "left_out"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        context_set_list(r.receipt, lists[i], json_object_new_array());

    /* Inside a report, Mustache would otherwise find the report's own. */
    static const char *const flags[] = {"any_refused", "sheet", "has_warnings", "refusals"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        json_set_bool(r.receipt, flags[i], false);
    return r;
}

void request_clear(request *r)
{
    g_clear_pointer(&r->filing, filing_free);
    json_object_put(r->receipt);
}

static json_object *grow_list(const request *r, const char *key)
{
    g_autofree char *flag = g_strconcat("has_", key, NULL);
    json_set_bool(r->receipt, flag, true);
    return json_object_object_get(r->receipt, key);
}

void request_say(request *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_append_string(grow_list(r, "answers"), text);
}

static char *echo_of(const char *text)
{
    return g_strdelimit(text_shorten(skip_blanks(text), LONGEST_ECHO), "\n", ' ');
}

/* A stranger's address may be forged, so nothing that they wrote goes back to it. */
void request_refuse(request *r, const char *text, const char *why)
{
    json_set_bool(r->receipt, "any_refused", true);
    r->asked = repeats_add_attempt(r->asked, text ? text : why);
    if (++r->refused > MOST_ERRORS_SHOWN)
        return;
    g_autofree char *echo = text && (r->sender || !r->from) ? echo_of(text) : NULL;
    json_object *item = json_append_object(grow_list(r, "errors"));
    context_set_code(item, "line", echo);
    json_set_string(item, "why", why);
}

static void skip(request *r, const char *text)
{
    if (++r->skipped > MOST_SKIPPED_SHOWN) {
        json_set_int(r->receipt, "more_skipped", r->skipped - MOST_SKIPPED_SHOWN);
        return;
    }
    g_autofree char *echo = echo_of(text);
    json_object *item = json_append_object(grow_list(r, "skipped"));
    context_set_code(item, "line", echo);
    context_set_code(item, "usage", command_usage_for(r, text));
}

void request_leave_out(request *r, const char *text)
{
    r->asked = repeats_add_attempt(r->asked, text);
    json_set_bool(r->receipt, "any_left_out", true);
    if (++r->left_out > MOST_SKIPPED_SHOWN) {
        json_set_int(r->receipt, "more_left_out", r->left_out - MOST_SKIPPED_SHOWN);
        return;
    }
    g_autofree char *echo = echo_of(text);
    context_set_code(json_append_object(grow_list(r, "left_out")), "line", echo);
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
    json_append_string(grow_list(r, "pages"), text);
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

static bool obey_ruling(request *r, const char *text, GError **error)
{
    const match *m = r->step->match;
    if (!command_allowed(r, &command_game_ruling, error))
        return false;
    g_autofree char *clean = request_scrub(r, skip_bullet(text));
    g_assert(m->play); /* a ruling is allowed only in play */
    guint told = m->play->journal->len;
    if (!step_rule(r->step, ruling_of_game(clean), error))
        return false;
    for (; told < m->play->journal->len; told++)
        if (journal_entry(m->play->journal, told)->audience == EVERYONE)
            request_say(r, "%s", journal_entry(m->play->journal, told)->text);
    return true;
}

static bool is_game_ruling(const request *r, const char *text)
{
    return r->step && play_ruling_verb(r->step->match->game, skip_bullet(text));
}

bool request_carry_out(request *r, const char *text, GError **error)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (is_game_ruling(r, text))
        return obey_ruling(r, text, error);
    return command ? command_obey(r, command, rest, error)
                   : command_explain_unknown(r, text, error);
}

/* A sentence that fails as a command was not meant as one. A moderator's text or a slip was. */
static bool was_prose(const request *r, const char *text)
{
    if (r->in_signature && !strchr(text, '\n'))
        return true;
    const struct mail_command *command = command_find(text, NULL);
    bool was_meant = command ? r->moderates && command->form == FORM_TEXT
                             : !is_game_ruling(r, text) || (r->moderates && !strchr(text, ' '));
    return r->sender && !was_meant && !strchr(text, '\n') && command_sounds_like_prose(text);
}

bool request_obey(request *r, const char *text, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (request_carry_out(r, text, &fault)) {
        r->understood++;
        r->asked = repeats_add_line(r->asked, text);
        return true;
    }
    if (fault->code == EX_DATAERR && was_prose(r, text))
        skip(r, text);
    else if (fault->code == EX_DATAERR || fault->code == EX_SOFTWARE)
        request_refuse(r, text, fault->message);
    else
        return fail(error, fault->code, "%s", fault->message);
    return true;
}

/* Why this request's orders cannot be filed, or NULL. */
static const char *closed_to_orders(const request *r)
{
    const struct ledger *ledger = &r->step->match->ledger;
    if (!r->seat)
        return "you no longer hold the seat";
    if (ledger->status == STATUS_OVER)
        return "the match is over";
    if (!r->current)
        return "it came with an earlier turn's ticket; if you still mean it, send it again in "
               "reply to this mail";
    if (ledger->judging)
        return "this turn's orders are closed, and the moderator is judging them";
    return NULL;
}

static bool is_sheet_line(const request *r, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    return r->filing &&
           (grammar_starts_order(r->filing->view, skip_bullet(text)) || word_is(&first, "wait") ||
            word_is(&first, "done") || word_is(&first, "cancel"));
}

static bool take_order(request *r, const char *text)
{
    if (!r->filing || (r->skipped > MOST_PROSE_GUESSED_AT && !is_sheet_line(r, text)))
        return false;
    const char *why = closed_to_orders(r);
    if (why && !filing_recognises(r->filing, text))
        return false;
    if (why) {
        request_refuse(r, text, why);
        return true;
    }
    g_autofree char *clean = request_scrub(r, text);
    int taken = r->filing->taken;
    if (!filing_add(r->filing, clean))
        return false;
    r->asked = r->filing->taken > taken ? repeats_add_line(r->asked, text)
                                        : repeats_add_attempt(r->asked, text);
    return true;
}

static void refuse_both_ways(request *r, const char *text, const char *why)
{
    if (!closed_to_orders(r) && r->filing && filing_recognises(r->filing, text))
        filing_refuse(r->filing, text, why, NULL);
    else
        request_refuse(r, text, why);
}

/* Without its colon, only an addressee shows that the lines below are talk: "Press on!" has none.
 */
static bool is_press(const request *r, const char *text)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (!command || command->form != FORM_PARAGRAPH)
        return false;
    const rules *own = r->step->match->rules;
    struct word first;
    word_read(rest, &first);
    return strchr(text, ':') || word_is(&first, "all") || word_is(&first, "moderator") ||
           (own && word_match_name(rest, &seat_names, own->box).whole);
}

/* To guess wrong would either show an order to another seat or carry out a piece of talk. */
static bool take_paragraph(request *r, script *lines, const char *opener, GError **error)
{
    g_autoptr(GString) whole = g_string_new(opener);
    bool ambiguous = false;
    for (const char *text; (text = script_peek(lines)) && !is_press(r, text); lines->next++) {
        bool is_order = (r->filing && r->seat && filing_recognises(r->filing, text)) ||
                        command_is_likely(r, text);
        if (is_order)
            refuse_both_ways(r, text,
                             "it follows press at once, so it could be an order or more press; put "
                             "a blank line between them");
        ambiguous |= is_order;
        g_string_append_printf(whole, "\n%s", text);
    }
    if (!ambiguous)
        return request_obey(r, whole->str, error);
    request_refuse(r, opener,
                   "a line in it reads as an order, so nothing was sent; put a blank line before "
                   "orders, or start the text on the next line and finish with a line \"end\"");
    return true;
}

static bool starts_block(const request *r, const char *text)
{
    if (!script_opens_block(text))
        return false;
    const struct mail_command *command = command_find(text, NULL);
    if (command)
        return command->form == FORM_PARAGRAPH || command->form == FORM_TEXT;

    struct word word;
    word_read(skip_bullet(text), &word);
    if (word_is(&word, "always") || word_is(&word, "plan"))
        word_read(word.next, &word);
    const struct verb *verb = r->filing ? rules_verb(r->filing->view->rules, word.folded) : NULL;
    return verb && verb->block && !word_read(word.next, &word);
}

static void warn_if_wrapped(request *r, const char *text, const char *next)
{
    if (!next || !r->full_lines || filing_recognises(r->filing, next) || command_find(next, NULL) ||
        !g_ptr_array_find_with_equal_func((GPtrArray *)r->full_lines, text, g_str_equal, NULL))
        return;
    g_autofree char *echo = echo_of(next);
    request_say(r,
                "Your mail program may have wrapped a long order: \"%s\" was not taken as part of "
                "the line before it. If it is, send the order again with its text on the lines "
                "after the colon, and a last line \"end\".",
                echo);
}

/* A line of a signature counts only if nothing but an order or a command could be meant by it. */
static bool pass_over_signature(request *r, const char *text)
{
    if (!is_sheet_line(r, text) && (command_find(text, NULL) || is_game_ruling(r, text)) &&
        (is_press(r, text) || !strchr(text, ':')))
        return false;
    enum order_sign sign = r->filing ? filing_weigh(r->filing, text, NULL) : SIGN_NONE;
    if (sign == SIGN_LOOSE)
        request_leave_out(r, text);
    else if (sign == SIGN_NONE)
        skip(r, text);
    return sign != SIGN_PLAIN;
}

static bool take_line(request *r, script *lines, const char *text, GError **error)
{
    g_autofree char *block = NULL;
    if (starts_block(r, text)) {
        block = script_take_block(lines, text);
        if (!block) {
            refuse_both_ways(r, text,
                             "with nothing after the colon the text runs to a line \"end\", and "
                             "there is none; the rest of the mail was not read");
            return true;
        }
    }
    r->in_signature = !block && closing_covers(r, lines, text);
    if (r->in_signature && pass_over_signature(r, text))
        return true;
    const char *whole = block ? block : text;
    bool is_order = r->seat && is_sheet_line(r, text);
    if (!is_order && !block && is_press(r, text))
        return take_paragraph(r, lines, text, error);
    if (!is_order && (command_find(text, NULL) || (r->moderates && is_game_ruling(r, text))))
        return request_obey(r, whole, error);

    if (take_order(r, whole)) {
        if (!block && is_order && !closed_to_orders(r))
            warn_if_wrapped(r, text, script_peek(lines));
    } else if (command_is_slip(r, text) || is_game_ruling(r, text)) {
        return request_obey(r, text, error);
    } else {
        skip(r, text);
    }
    return true;
}

static bool within_limit(const request *r, const char *text)
{
    g_auto(script) lines = script_new(text);
    int count = 0;
    for (const char *each; count <= MOST_LINES && (each = script_take(&lines));)
        count += is_sheet_line(r, each) || command_find(each, NULL) || is_game_ruling(r, each);
    return count <= MOST_LINES;
}

static void list_lines(json_object *receipt, const char *key, const GPtrArray *texts)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; i < texts->len; i++) {
        g_autofree char *echo = echo_of(texts->pdata[i]);
        context_set_code(json_append_object(list), "line", echo);
    }
    context_set_list(receipt, key, list);
}

static void close_filing(request *r)
{
    const filing *f = r->filing;
    match *m = r->step->match;
    r->understood += f->taken;
    r->refused += f->refused;
    list_lines(r->receipt, "replaced", f->replaced);
    list_lines(r->receipt, "cancelled", f->cancelled);
    list_lines(r->receipt, "overtaken", f->overtaken);
    if (f->overtaken->len > 0)
        json_set_bool(r->receipt, "any_left_out", true);
    for (guint i = 0; i < f->notes->len; i++)
        request_say(r, "%s", (char *)f->notes->pdata[i]);
    if (!r->seat || f->taken + f->refused == 0)
        return;
    r->seat->wrote = true;
    deadline_settle_at(m, f->done ? r->arrived : r->arrived + m->terms.settle);
}

static bool is_ticket_line(const char *text)
{
    struct word first;
    return word_read(skip_bullet(text), &first) && word_is(&first, "ticket");
}

bool request_read(request *r, const char *text, GError **error)
{
    const match *m = r->step->match;
    if (m->play && r->seat)
        r->filing =
            filing_new_dated(m->play, r->seat->seat, (struct dating){r->written, r->arrived});
    if (!within_limit(r, text)) {
        request_refuse(r, NULL, "a mail may hold at most 1,000 order lines, so none was taken");
        return true;
    }

    g_auto(script) lines = script_new(text);
    for (const char *each; (each = script_take(&lines));)
        if (!is_ticket_line(each) && !take_line(r, &lines, each, error))
            return false;
    if (r->filing)
        close_filing(r);
    json_set_bool(r->receipt, "nothing_found", r->understood + r->refused == 0);
    return true;
}
