/* Messages between seats. Only what is said to all enters the history. */
#include "base/error.h"
#include "engine/play/addressees.h"
#include "office/commands/command.h"
#include "office/match/news.h"

struct addressees {
    bool all, moderator;
    bool seats[MAX_SEATS];
    int seat_count;
    struct phrase group; /* that was named, if any */
};

static bool refuse_form(GError **error)
{
    return fail(error, EX_DATAERR,
                "write it as \"%s\"; or put the text on the lines after the colon, and finish "
                "with a line \"end\"",
                press_commands[0].usage);
}

static bool add_addressee(const view *v, const char *text, const char **next, struct addressees *to,
                          GError **error)
{
    struct word word;
    word_read(text, &word);
    *next = word.next;
    if (word_is(&word, "all") || word_is(&word, "moderator")) {
        *(word_is(&word, "all") ? &to->all : &to->moderator) = true;
        return true;
    }
    g_autoptr(address_book) book = address_book_of(v);
    struct name_match found = address_book_match(book, text);
    if (found.index == NONE && (word_is(&word, "and") || word_is(&word, "to")))
        return true;
    if (found.index == NONE || found.rival != NONE) {
        g_autofree char *typed = g_strndup(word.start, (size_t)(word.end - word.start));
        g_autofree char *why = address_book_explain(book, typed);
        return fail(error, EX_DATAERR, "%s", why);
    }
    *next = found.next;
    const char *group = address_book_group(book, found.index);
    if (group)
        phrase_item(&to->group, "%s", group);
    FOR_EACH_SEAT (seat, v->g) {
        bool is_named =
            address_book_reaches(book, found.index, seat) && !(group && seat == v->seat);
        to->seat_count += is_named && !to->seats[seat];
        to->seats[seat] |= is_named;
    }
    return true;
}

static bool read_addressees(const view *v, const char *text, struct addressees *to, GError **error)
{
    struct word word;
    while (word_read(text, &word))
        if (!add_addressee(v, text, &text, to, error))
            return false;
    if (to->all || to->moderator || to->seat_count > 0)
        return true;
    return to->group.length > 0
               ? fail(error, EX_DATAERR, "nobody else is in \"%s\"", to->group.text)
               : refuse_form(error);
}

/* It goes by the writer's own view, so a refusal tells nothing new. */
static const char *forbidden_by_game(const view *v, const struct addressees *to)
{
    const char *(*fault)(const view *, int) = v->rules->game->press_fault;
    const char *why = fault && to->all ? fault(v, EVERYONE) : NULL;
    FOR_EACH_SEAT (seat, v->g)
        if (fault && !why && to->seats[seat])
            why = fault(v, seat);
    return why;
}

static const char *forbidden(const request *r, const view *v, const struct addressees *to)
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
    return play_over(m->play) ? NULL : forbidden_by_game(v, to);
}

/* "France (ada)" for a seat that plays a side. */
static struct phrase title_of(const match *m, int seat)
{
    g_autoptr(view) public = play_view(m->play, EVERYONE);
    return seat_title(public, seat);
}

/* The name to show a reader; empty for anonymous press. The moderator's view always has it. */
static struct phrase author_for(const request *r, const member *reader)
{
    const match *m = r->step->match;
    struct phrase name = {0};
    if (!r->seat)
        phrase_add(&name, "The moderator");
    else if (m->terms.press != PRESS_ANONYMOUS || (reader && step_viewer(m, reader) == MODERATOR))
        name = title_of(m, r->seat->seat);
    return name;
}

/* An answer to a group's press should reach the whole group, if the reader can address it too. */
static bool shares_group(const match *m, const member *reader, const struct addressees *to)
{
    if (reader->role != ROLE_SEAT || to->group.length == 0)
        return false;
    g_autoptr(view) v = play_view(m->play, reader->seat);
    g_autoptr(address_book) book = address_book_of(v);
    struct name_match found = address_book_match(book, to->group.text);
    return found.index != NONE &&
           g_strcmp0(address_book_group(book, found.index), to->group.text) == 0;
}

static void send_privately(request *r, const struct addressees *to, const char *text)
{
    const match *m = r->step->match;
    struct phrase names = {0};
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (to->seats[seat])
            phrase_item(&names, "%s", title_of(m, seat).text);
    if (to->moderator)
        phrase_item(&names, "the moderator");

    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if (who->role == ROLE_SEAT ? !(to->seats[who->seat] || (to->all && who != r->seat))
                                   : who->role != ROLE_MODERATOR || !to->moderator)
            continue;
        json_object *context = step_post(r->step, who, "press.md")->context;
        struct phrase author = author_for(r, who);
        const char *answer_to = r->seat ? r->seat->name : "moderator";
        json_set_string(context, "author", phrase_or(&author, NULL));
        json_set_string(context, "answer_to", author.length > 0 ? answer_to : NULL);
        json_set_string(context, "group", shares_group(m, who, to) ? to->group.text : NULL);
        json_set_bool(context, "from_moderator", !r->seat);
        json_set_string(context, "addressees", to->all ? "all" : names.text);
        context_set_block(context, "text", text);
        if (member_is_bot(who) && !to->all && !match_is_masked(m))
            request_say(r, "%s is a bot, and reads no press.", who->name);
    }
    request_say(r, "Your press is sent to %s.", to->all ? "all" : names.text);
}

static bool press(request *r, COMMAND_ARGUMENTS)
{
    const match *m = r->step->match;
    const char *colon = strchr(rest, ':');
    if (!colon || memchr(rest, '\n', (size_t)(colon - rest)) || !*skip_blanks(colon + 1))
        return refuse_form(error);
    g_autofree char *names = g_strndup(rest, (size_t)(colon - rest));

    /* A moderator who plays speaks as whichever of the two the ticket is for. */
    request speaker = *r;
    if (r->sender && r->sender->role == ROLE_MODERATOR)
        speaker.seat = NULL;
    g_autoptr(view) v = play_view(m->play, speaker.seat ? speaker.seat->seat : EVERYONE);
    struct addressees to = {0};
    if (!read_addressees(v, names, &to, error))
        return false;
    const char *why = forbidden(&speaker, v, &to);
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
    struct phrase author = author_for(&speaker, NULL);
    step_notice(r->step, text, NEWS_OF_PRESS, phrase_or(&author, "Someone"));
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
