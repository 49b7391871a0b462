#include "office/commands/commands.h"

#include "base/error.h"
#include "engine/orders/guess.h"
#include "mail/read/clues.h"
#include "office/commands/everywhere.h"
#include "office/outgoing/pages.h"
#include "report/rulebook.h"

enum {
    LONGEST_LIKELY_COMMAND = 4, /* words */
};

/* `help` lists every command, so it is kept here with the list. */
static bool help(request *r, COMMAND_ARGUMENTS);
static const struct mail_command help_commands[] = {
    {"help", "Sends this page.", FOR_ANYONE, FORM_BARE, .is_page = true, .obey = help},
    {0},
};

static const struct mail_command *const tables[] = {
    help_commands,   public_commands,  joining_commands, reading_commands,
    player_commands, rematch_commands, press_commands,   address_commands,
    clock_commands,  seating_commands, ruling_commands,
};

const struct mail_command command_game_ruling = {
    .audience = FOR_MODERATORS, .stage = IN_PLAY, .needs_current_ticket = true};

#define FOR_EACH_COMMAND(command)                                                                  \
    for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)                                  \
        for (const struct mail_command *command = tables[table]; command->usage; command++)

static size_t name_length(const struct mail_command *command)
{
    return strcspn(command->usage, " ");
}

bool command_is(const struct mail_command *command, const char *name)
{
    size_t length = strlen(name);
    return strncmp(command->usage, name, length) == 0 && length == name_length(command);
}

static bool usage_has_word(const struct mail_command *command, const char *word)
{
    g_auto(GStrv) words = g_strsplit_set(command->usage, " |[]", -1);
    return g_strv_contains((const char *const *)words, word);
}

static bool has_form(const struct mail_command *command, const char *rest)
{
    for (struct word word = {.next = rest}; word_read(word.next, &word);)
        if (command->form == FORM_BARE ||
            (command->form == FORM_CHOICE && !usage_has_word(command, word.folded)))
            return false;
    return true;
}

const struct mail_command *command_find(const char *text, const char **rest)
{
    struct word first;
    if (!word_read(skip_bullet(text), &first))
        return NULL;
    FOR_EACH_COMMAND (command) {
        if (!command_is(command, first.folded) || !has_form(command, first.next))
            continue;
        const char *after = skip_blanks(first.next);
        if (rest)
            *rest = skip_blanks(after + (*after == ':'));
        return command;
    }
    return NULL;
}

static enum audience audience_of(const request *r)
{
    return FOR_STRANGERS | (r->seat ? FOR_PLAYERS : 0) | (r->moderates ? FOR_MODERATORS : 0) |
           (r->sender && r->sender->role == ROLE_WATCHER ? FOR_WATCHERS : 0);
}

static const char *untimely(const match *m, enum stage stage)
{
    if ((stage == ONCE_STARTED || stage == IN_PLAY) && !m->play)
        return "the match has not started";
    if ((stage == UNTIL_OVER || stage == IN_PLAY) && m->ledger.status == STATUS_OVER)
        return "the match is over";
    if (stage == BEFORE_START && (m->ledger.status != STATUS_OPEN || m->ledger.open_seats == 0))
        return "the match has started";
    if (stage == ONCE_OVER && m->ledger.status != STATUS_OVER)
        return "the match is not over yet";
    return NULL;
}

const struct mail_command *command_meant(const request *r, const char *text)
{
    const struct mail_command *command = command_find(text, NULL);
    if (!command || !command->yields)
        return command;
    bool is_possible = command->audience & audience_of(r) &&
                       !(r->step && untimely(r->step->match, command->stage));
    return is_possible && !(r->filing && filing_recognises(r->filing, text)) ? command : NULL;
}

/* If one of these follows the name of a command, the line is a sentence: "Watch out". */
static const char *const sentence_words[] = {
    "a",   "about", "an",   "and",  "are",   "as",   "at",    "back", "but", "for", "her",
    "him", "his",   "i",    "if",   "in",    "is",   "it",    "me",   "my",  "of",  "on",
    "our", "out",   "that", "the",  "their", "them", "these", "this", "up",  "us",  "was",
    "we",  "were",  "what", "when", "will",  "with", "you",   "your", NULL,
};

static guint count_words(const char *text)
{
    g_auto(GStrv) words = command_words(text);
    return g_strv_length(words);
}

bool command_sounds_like_prose(const char *text)
{
    const struct mail_command *command = command_find(text, NULL);
    struct word first;
    struct word second;
    word_read(skip_bullet(text), &first);
    const char *rest = first.next;
    bool takes_words = command && command->form == FORM_WORDS;
    if (strpbrk(rest, "@=/") || clue_has_date(rest) || strcasestr(rest, "because") ||
        (!takes_words && strchr(rest, ':')))
        return false;
    if (!word_read(rest, &second))
        return !command;
    if (takes_words && count_words(rest) > 2 * (count_words(command->usage) - 1))
        return true;
    if (takes_words && count_words(rest) == 1 && usage_has_word(command, second.folded))
        return false;
    return g_strv_contains(sentence_words, second.folded) || g_str_has_suffix(rest, "!") ||
           g_str_has_suffix(rest, "?");
}

const char *command_usage_for(const request *r, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    FOR_EACH_COMMAND (command)
        if (command_is(command, first.folded) && command->audience & audience_of(r))
            return command->usage;
    const struct verb *verb = r->filing ? rules_verb(r->filing->view->rules, first.folded) : NULL;
    return verb ? verb->usage : NULL;
}

bool command_is_likely(const request *r, const char *text)
{
    const char *rest = NULL;
    const struct mail_command *command = command_find(text, &rest);
    if (!command || !command_meant(r, text) || !(command->audience & audience_of(r)))
        return r->moderates && play_ruling_verb(r->step->match->game, skip_bullet(text)) &&
               !command_sounds_like_prose(text);
    if (command->form != FORM_TEXT && command_sounds_like_prose(text))
        return false;
    g_auto(GStrv) words = command_words(rest);
    return command->audience != FOR_ANYONE
               ? g_strv_length(words) < LONGEST_LIKELY_COMMAND || r->moderates
               : command->form == FORM_BARE;
}

static const struct mail_command *nearest(const request *r, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    FOR_EACH_COMMAND (command) {
        char name[WORD_SIZE];
        g_strlcpy(name, command->usage, MIN(name_length(command) + 1, sizeof name));
        if (guess_is_slip(NULL, &first, name) && command->audience & audience_of(r) &&
            has_form(command, first.next))
            return command;
    }
    return NULL;
}

/* Short names are not guessed at, since too many everyday words are one letter away from them. */
bool command_is_slip(const request *r, const char *text)
{
    const struct mail_command *command = nearest(r, text);
    if (command && command->yields)
        return false;
    if (command && command->form == FORM_PARAGRAPH)
        return strchr(text, ':');
    return command && name_length(command) > strlen("watch");
}

bool command_explain_unknown(const request *r, const char *text, GError **error)
{
    const struct mail_command *command = nearest(r, text);
    if (command)
        return fail(error, EX_DATAERR, "there is no such command (did you mean \"%s\"?)",
                    command->usage);
    return fail(error, EX_DATAERR, "there is no such command; \"help\" lists them");
}

bool command_allowed(const request *r, const struct mail_command *command, GError **error)
{
    if (!(command->audience & audience_of(r))) {
        const char *who = command->audience & FOR_PLAYERS ? "a player" : "a watcher";
        return fail(error, EX_DATAERR, "only %s may give this command",
                    command->audience == FOR_MODERATORS ? "the moderator" : who);
    }
    const char *why = r->step ? untimely(r->step->match, command->stage) : NULL;
    if (!why && command->needs_current_ticket && !r->current)
        why = "it needs this turn's ticket; send it again in reply to this mail";
    return !why || fail(error, EX_DATAERR, "%s", why);
}

/* A thief could use up the budget, and must not keep a stolen ticket valid by that. */
static bool pay_for(request *r, const struct mail_command *command, GError **error)
{
    return command_is(command, "rekey") ||
           (request_spend(r, BUDGET_COMMANDS, 1, error) &&
            (!command->is_page || request_spend(r, BUDGET_PAGES, 1, error)));
}

bool command_obey(request *r, const struct mail_command *command, const char *rest, GError **error)
{
    if (!command_allowed(r, command, error) || !pay_for(r, command, error))
        return false;
    if (g_utf8_strlen(rest, -1) > LONGEST_ORDER)
        return fail(error, EX_DATAERR, "a command may have at most 4,000 characters");
    g_auto(GStrv) words = command_words(rest);
    g_autofree char *trimmed = g_strchomp(g_strdup(rest));
    if (command->travels ? everywhere_obey(r, command, words, error)
                         : command->obey(r, trimmed, words, error))
        return true;
    if (!g_str_equal((*error)->message, COMMAND_MISUSED))
        return false;
    g_clear_error(error);
    return fail(error, EX_DATAERR, "write it as \"%s\"", command->usage);
}

json_object *commands_list(enum audience audience, enum audience also)
{
    json_object *list = json_object_new_array();
    FOR_EACH_COMMAND (command)
        if (command->audience & audience && !(command->audience & also))
            rulebook_list_order(list, command->usage, command->help, NULL);
    return list;
}

static bool help(request *r, COMMAND_ARGUMENTS)
{
    g_autoptr(json_object) context = json_object_new_object();
    bool watches = r->sender && r->sender->role == ROLE_WATCHER;
    enum audience own = r->seat ? FOR_PLAYERS : (watches ? FOR_WATCHERS : 0);
    if (r->step && r->step->match->rules && (r->seat || r->moderates) &&
        !pages_add_rulebook(context, r->step->match, error))
        return false;
    json_set_bool(context, "has_organisers", office_setting(r->office, "club.organisers"));
    json_set_bool(context, "is_seat", r->seat);
    json_set_bool(context, "is_moderator", r->moderates);
    context_set_list(context, "own_commands", commands_list(own, FOR_STRANGERS));
    context_set_list(context, "moderator_commands",
                     commands_list(r->moderates ? FOR_MODERATORS : 0, FOR_STRANGERS | own));
    context_set_list(context, "public_commands", commands_list(FOR_STRANGERS, 0));
    return request_attach(r, "pages/help.md", context, error);
}
