/* Messages between seats. Only what is said to all enters the history. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/match/news.h"

struct addressees {
    bool all, moderator;
    bool seats[MAX_SEATS];
    int seat_count;
};

static bool add_addressee(const match *m, const char *text, const char **next,
                          struct addressees *to, GError **error)
{
    struct word word;
    word_read(text, &word);
    *next = word.next;
    if (word_is(&word, "all") || word_is(&word, "moderator")) {
        *(word_is(&word, "all") ? &to->all : &to->moderator) = true;
        return true;
    }
    struct name_match found = word_match_name(text, &seat_names, m->rules->box);
    if (found.index == NONE && (word_is(&word, "and") || word_is(&word, "to")))
        return true;
    if (found.index == NONE || found.rival != NONE) {
        g_autofree char *typed = g_strndup(word.start, (size_t)(word.end - word.start));
        g_autofree char *why = names_explain(&seat_names, m->rules->box, typed);
        return fail(error, EX_DATAERR, "%s", why);
    }
    *next = found.next;
    to->seat_count += !to->seats[found.index];
    to->seats[found.index] = true;
    return true;
}

static bool read_addressees(const match *m, const char *text, struct addressees *to, GError **error)
{
    struct word word;
    while (word_read(text, &word))
        if (!add_addressee(m, text, &text, to, error))
            return false;
    return to->all || to->moderator || to->seat_count > 0 || command_misused(error);
}

static const char *forbidden(const request *r, const struct addressees *to)
{
    const match *m = r->step->match;
    if (to->moderator && !match_moderator(m))
        return "this match has no moderator";
    if (!r->seat || !(to->all || to->seat_count > 0))
        return NULL;
    if (m->terms.press == PRESS_NONE)
        return "this match has no press";
    if (m->terms.press == PRESS_PUBLIC && !to->all)
        return "this match has public press only; write \"press all: TEXT\"";
    return NULL;
}

/* The name to show a reader, or NULL for anonymous press. The moderator's view always has it. */
static const char *author_for(const request *r, const member *reader)
{
    if (!r->seat)
        return "The moderator";
    bool hidden = r->step->match->terms.press == PRESS_ANONYMOUS &&
                  !(reader && step_viewer(r->step->match, reader) == MODERATOR);
    return hidden ? NULL : r->seat->name;
}

static void send_privately(request *r, const struct addressees *to, const char *text)
{
    const match *m = r->step->match;
    struct phrase names = {0};
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (to->seats[seat])
            phrase_item(&names, "%s", match_seat(m, seat)->name);
    if (to->moderator)
        phrase_item(&names, "the moderator");

    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (who->role == ROLE_SEAT ? !(to->seats[who->seat] || (to->all && who != r->seat))
                                   : who->role != ROLE_MODERATOR || !to->moderator)
            continue;
        json_object *context = step_post(r->step, who, "press.md")->context;
        json_set_string(context, "author", author_for(r, who));
        json_set_string(context, "answer_to", r->seat ? author_for(r, who) : "moderator");
        json_set_string(context, "addressees", to->all ? "all" : names.text);
        context_set_block(context, "text", text);
        if (member_is_bot(who) && !to->all)
            request_say(r, "%s is a bot, and reads no press.", who->name);
    }
    request_say(r, "Your press is sent to %s.", to->all ? "all" : names.text);
}

static bool press(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    const char *colon = strchr(rest, ':');
    if (!colon || memchr(rest, '\n', (size_t)(colon - rest)) || !*skip_blanks(colon + 1))
        return command_misused(error);
    g_autofree char *names = g_strndup(rest, (size_t)(colon - rest));
    struct addressees to = {0};
    if (!read_addressees(m, names, &to, error))
        return false;

    /* A moderator who plays speaks as whichever of the two the ticket is for. */
    request speaker = *r;
    if (r->sender && r->sender->role == ROLE_MODERATOR)
        speaker.seat = NULL;
    const char *why = forbidden(&speaker, &to);
    if (why)
        return fail(error, EX_DATAERR, "%s", why);

    g_autofree char *text = request_scrub(r, skip_blanks(colon + 1));
    bool is_private = !to.all || m->ledger.status == STATUS_OVER;
    int readers = (to.all ? match_seat_count(m) : to.seat_count) + to.moderator;
    if (!request_spend_on_press(r, text, error) ||
        (is_private && !request_spend(r, BUDGET_PRESS_MAILS, readers, error)))
        return false;
    if (is_private) {
        send_privately(&speaker, &to, text);
        return true;
    }
    const char *author = author_for(&speaker, NULL);
    step_notice(r->step, text, NEWS_OF_PRESS, author ? author : "Someone");
    request_say(r, "Your press is sent to all, and enters the history.");
    return true;
}

const struct mail_command press_commands[] = {
    {"press all|SEAT, SEAT: TEXT",
     "Sends a message, which runs to the next blank line. With nothing after the colon, it runs to "
     "a line \"end\".",
     FOR_INSIDERS, FORM_PARAGRAPH, ONCE_STARTED, .obey = press},
    {0},
};
