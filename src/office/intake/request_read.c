#include "office/intake/request_read.h"

#include "engine/play/open_questions.h"
#include "office/commands/commands.h"
#include "office/intake/closing.h"
#include "office/intake/other_matches.h"
#include "office/intake/press_block.h"
#include "office/intake/repeats.h"
#include "office/intake/request_obey.h"
#include "office/intake/script.h"
#include "office/match/deadline.h"

enum {
    MOST_PROSE_GUESSED_AT = 2000, /* lines; a guess costs far more than reading an order */
};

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
            word_is(&first, "done") || word_is(&first, "cancel") || word_is(&first, "speed"));
}

static bool take_order(request *r, const char *text)
{
    if (!r->filing ||
        (r->receipt->skipped.count > MOST_PROSE_GUESSED_AT && !is_sheet_line(r, text)))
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

/* Refuses an order on the sheet, where it keeps the seat from being ready; else in the receipt. */
static void refuse_both_ways(request *r, const char *text, const char *why)
{
    if (!closed_to_orders(r) && r->filing && filing_recognises(r->filing, text))
        filing_refuse(r->filing, text, why, NULL);
    else
        request_refuse(r, text, why);
}

/* Whether a line starts press. It needs a colon or an addressee, so "Press on!" does not. */
static bool is_press(const request *r, const char *text)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (!command || command->form != FORM_PARAGRAPH)
        return false;
    return strchr(text, ':') || press_block_skip_names(r, rest) != rest;
}

/* Press that ends in a colon promises more, but the blank line has ended it. */
static void warn_if_cut_short(request *r, script rest, const char *press)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(press));
    const char *next = script_take(&rest);
    if (!next || !g_str_has_suffix(trimmed, ":") || !r->filing ||
        !filing_recognises(r->filing, next))
        return;
    g_autofree char *echo = receipt_echo(next);
    request_say(r,
                "Your press ends in a colon, but the blank line ended it. So \"%s\" and what "
                "follows were read as your own orders, and were not sent. If they were for the "
                "press, cancel them. Then send it again with nothing after its first colon, and a "
                "last line \"end\".",
                echo);
}

/*
 * Takes press up to the next blank line. If a line in it reads as an order, both are refused: a
 * wrong guess would either send a secret order to another seat, or carry out a piece of talk.
 */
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
    if (!ambiguous) {
        warn_if_cut_short(r, *lines, whole->str);
        return request_obey(r, whole->str, error);
    }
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
    g_autofree char *echo = receipt_echo(next);
    request_say(r,
                "Your mail program may have wrapped a long order: \"%s\" was not taken as part of "
                "the line before it. If it is, send the order again with its text on the lines "
                "after the colon, and a last line \"end\".",
                echo);
}

/*
 * Whether to pass over a line of a signature. It is taken only if it is plainly an order or a
 * command. One that might be an order is listed as left out.
 */
static bool pass_over_signature(request *r, const char *text)
{
    if (!is_sheet_line(r, text) && (command_find(text, NULL) || request_is_game_ruling(r, text)) &&
        (is_press(r, text) || !strchr(text, ':')))
        return false;
    enum order_sign sign = r->filing ? filing_weigh(r->filing, text, NULL) : SIGN_NONE;
    if (sign == SIGN_LOOSE)
        request_leave_out(r, text);
    else if (sign == SIGN_NONE)
        request_skip(r, text);
    return sign != SIGN_PLAIN;
}

/* A mailing list's footer has the word too, but is not the first thing in a mail. */
static bool asks_for_no_more(const request *r, const char *text)
{
    bool is_early = r->understood + r->refused + (r->filing ? r->filing->taken : 0) == 0 &&
                    r->receipt->skipped.count <= 1;
    return r->sender && is_early && strcasestr(text, "unsubscribe") && !strstr(text, "://");
}

static bool take_press_block(request *r, script *lines, const char *text, const char *header,
                             GError **error)
{
    g_autofree char *block = script_take_block(lines, header);
    r->in_signature = false;
    if (block)
        return request_obey(r, block, error);
    request_refuse(r, text,
                   "press that starts so runs to a line \"end\" or \"endpress\", and there is "
                   "none; nothing was sent, and the rest of the mail was not read");
    return true;
}

static bool take_line(request *r, script *lines, const char *text, GError **error)
{
    /* That line has been understood, and is no order. One that it seems to hold is pointed out. */
    if (g_strcmp0(text, r->consent) == 0) {
        if (r->filing && filing_may_be_order(r->filing, text))
            request_skip(r, text);
        return true;
    }
    g_autofree char *header = press_block_header(r, lines, text);
    if (header && !is_sheet_line(r, text))
        return take_press_block(r, lines, text, header, error);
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
    if (!is_order && (command_meant(r, text) || (r->moderates && request_is_game_ruling(r, text))))
        return request_obey(r, whole, error);

    if (take_order(r, whole)) {
        if (!block && is_order && !closed_to_orders(r))
            warn_if_wrapped(r, text, script_peek(lines));
    } else if (command_is_slip(r, text) || request_is_game_ruling(r, text)) {
        return request_obey(r, text, error);
    } else if (asks_for_no_more(r, text)) {
        return request_obey(r, "unsubscribe", error);
    } else {
        request_skip(r, text);
    }
    return true;
}

static bool within_limit(const request *r, const char *text)
{
    g_auto(script) lines = script_new(text);
    int count = 0;
    for (const char *each; count <= MOST_LINES && (each = script_take(&lines));)
        count +=
            is_sheet_line(r, each) || command_find(each, NULL) || request_is_game_ruling(r, each);
    return count <= MOST_LINES;
}

/* A skipped line may have been the answer that is missing, and `done` would play the default. */
static void doubt_done(request *r)
{
    filing *f = r->filing;
    f->sheet->done = false;
    g_autoptr(open_questions) open = open_questions_new(r->step->match->play, r->seat->seat);
    f->done = f->sheet->done = open_questions_ready(open) || f->sheet->refusals->len > 0;
    if (!f->done)
        request_say(r, "Your \"done\" was not taken, because a needed order is missing and a "
                       "skipped line may have been meant for it. Send the order, or \"done\" alone "
                       "for the default.");
}

static void close_filing(request *r)
{
    const filing *f = r->filing;
    match *m = r->step->match;
    if (r->seat && f->done && r->skipped_game_talk)
        doubt_done(r);
    r->understood += f->taken;
    r->refused += f->refused;
    receipt_add_filing(r->receipt, f);
    if (!r->seat || f->taken + f->refused == 0)
        return;
    r->seat->wrote = true;

    /*
     * A skipped line that may have been an order gets its time for second thoughts, even with
     * `done`.
     */
    bool is_final = f->done && !r->receipt->any_doubtful;
    deadline_settle_at(m, is_final ? r->arrived : r->arrived + m->terms.settle);
}

static bool is_ticket_line(const char *text)
{
    struct word first;
    return word_read(skip_bullet(text), &first) && word_is(&first, "ticket");
}

static bool is_for_a_match(const request *r, const char *text)
{
    return is_sheet_line(r, text) || command_meant(r, text) || request_is_game_ruling(r, text);
}

/* Chat about another match is harmless if nothing follows it that could be carried out here. */
static bool may_hold_orders(const request *r, script rest, const char *heading)
{
    const char *colon = strchr(heading, ':');
    if (colon && *skip_blanks(colon + 1))
        return true;
    for (const char *each; (each = script_take(&rest));)
        if (colon || is_for_a_match(r, each) || (r->filing && filing_recognises(r->filing, each)))
            return true;
    return false;
}

/* An order or a command may hold any word, so only other lines can name a match. */
/* A person may be in many matches, so `others` is listed only for a line that could name one. */
static bool turns_to_other_match(request *r, const script *lines, GPtrArray **others,
                                 const char *text)
{
    if ((*others && (*others)->len == 0) ||
        (is_for_a_match(r, text) && !command_sounds_like_prose(text)) || is_sheet_line(r, text) ||
        is_press(r, text))
        return false;
    *others = *others ?: other_matches_list(r);
    const char *name = (*others)->len > 0 ? other_matches_named(r, *others, text) : NULL;
    if (!name || (!strchr(text, ':') && r->filing && filing_recognises(r->filing, text)))
        return false;
    if (!may_hold_orders(r, *lines, text)) {
        g_ptr_array_set_size(*others, 0);
        return false;
    }
    g_autofree char *why = g_strdup_printf(
        "it names your match %s, and this mail is for %s, so the reading stopped here. Send the "
        "lines "
        "for %s in reply to one of its own mails, and any for %s again without that name",
        name, r->step->match->name, name, r->step->match->name);
    request_refuse(r, text, why);
    return true;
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
    g_autoptr(GPtrArray) others = NULL;
    for (const char *each;
         (each = script_take(&lines)) && !turns_to_other_match(r, &lines, &others, each);)
        if (!is_ticket_line(each) && !take_line(r, &lines, each, error))
            return false;
    if (r->filing)
        close_filing(r);
    receipt_note_read(r->receipt, r->understood + r->refused == 0);
    return true;
}
