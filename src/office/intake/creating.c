#include "office/intake/creating.h"

#include "base/error.h"
#include "engine/state/options.h"
#include "office/commands/commands.h"
#include "office/founding/players.h"
#include "office/founding/proposal.h"
#include "office/home/person.h"
#include "office/intake/consent.h"
#include "office/intake/script.h"
#include "office/intake/strangers.h"
#include "store/game_folder.h"

#define CREATE_USAGE "write it as \"create MATCH GAME\", or \"create MATCH GAME as NAME\""

enum {
    MOST_LINES_OF_PLAN = 200,
    WORDS_WITH_NAME = 4, /* MATCH GAME as NAME */
};

/* What follows the first word of a line, if that word is `name`; else NULL. */
static const char *after_word(const char *text, const char *name)
{
    struct word first;
    if (!word_read(skip_bullet(text), &first) || !word_is(&first, name))
        return NULL;
    const char *rest = skip_blanks(first.next);
    return skip_blanks(rest + (*rest == ':'));
}

/* An organiser's mail of its own may have it wrong. Anywhere else it must name a game. */
static bool is_create_line(const office *o, const char *text, bool is_expected)
{
    const char *rest = after_word(text, "create");
    g_auto(GStrv) words = command_words(rest ? rest : "");
    guint count = g_strv_length(words);
    bool has_form = count == 2 || (count == WORDS_WITH_NAME && text_equal_folded(words[2], "as"));
    HELD const struct game *game = has_form ? game_named(o->home->path, words[1], NULL) : NULL;
    return rest && (is_expected || game);
}

static char *find_create_line(const office *o, const letter *l, bool is_expected)
{
    g_auto(script) lines = script_new(strcasestr(l->text, "create") ? l->text : "");
    for (const char *each; (each = script_take(&lines));)
        if (is_create_line(o, each, is_expected))
            return g_strdup(each);
    bool is_in_subject = l->tickets->len == 0 && is_create_line(o, l->mail->subject, false);
    return is_in_subject ? g_strdup(l->mail->subject) : NULL;
}

static char *name_from(const char *text)
{
    const char *end = text;
    while (g_unichar_isalnum(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    g_autofree char *name = g_utf8_strdown(text, end - text);
    return *name && !seat_name_fault(name) ? g_steal_pointer(&name) : NULL;
}

static proposal *begin_plan(const office *o, const letter *l, const char *text, GError **error)
{
    g_auto(GStrv) words = command_words(after_word(text, "create"));
    guint count = g_strv_length(words);
    if (count != 2 && !(count == WORDS_WITH_NAME && text_equal_folded(words[2], "as"))) {
        error_set(error, EX_DATAERR, CREATE_USAGE);
        return NULL;
    }
    g_autofree char *name = match_name_parse(words[0], error);
    HELD const struct game *game = name ? game_named(o->home->path, words[1], error) : NULL;
    if (!game)
        return NULL;
    g_autofree char *guess = name_from(l->mail->from_name) ?: name_from(l->mail->from);
    proposal *p = proposal_new(o, name, game->name, l->mail->from);
    json_set_string(p, "seat", count == WORDS_WITH_NAME ? words[count - 1] : guess ?: "organiser");
    return p;
}

/* Mail programs turn a typed address into "ada@example.org <mailto:ada@example.org>". */
static char *without_mailto(const char *text)
{
    GString *plain = g_string_new(text);
    const char *link = strstr(text, "<mailto:");
    if (link && memchr(text, '@', (size_t)(link - text)))
        g_string_erase(plain, link - text,
                       (gssize)(strcspn(link, ">") + (strchr(link, '>') != NULL)));
    return g_string_free(plain, FALSE);
}

static bool read_invite(proposal *p, const char *rest, GError **error)
{
    g_autofree char *text = without_mailto(rest);
    g_autoptr(player) guest = player_parse(text, NULL);
    if (!guest)
        return fail(error, EX_DATAERR,
                    "write it as \"invite NAME ADDR\", with one guest on a line");
    if (seat_name_fault(guest->name))
        return fail(error, EX_DATAERR, "%s", seat_name_fault(guest->name));
    if (g_strcmp0(guest->address, json_member_string(p, "address")) != 0) {
        proposal_invite(p, guest->name, guest->address, guest->zone);
        return true;
    }
    json_set_string(p, "seat", guest->name);
    json_set_string(p, "zone", guest->zone);
    return true;
}

static bool read_bot(proposal *p, const char *rest, GError **error)
{
    g_auto(GStrv) words = command_words(rest);
    if (g_strv_length(words) != 1)
        return fail(error, EX_DATAERR, "write it as \"bot NAME\", with one bot on a line");
    proposal_add_bot(p, words[0]);
    return true;
}

static bool read_remove(proposal *p, const char *rest, GError **error)
{
    g_auto(GStrv) words = command_words(rest);
    return (g_strv_length(words) == 1 && proposal_remove(p, words[0])) ||
           fail(error, EX_DATAERR,
                "write it as \"remove NAME\", with the name of a guest or a bot");
}

static bool read_open(proposal *p, const char *rest, GError **error)
{
    g_auto(GStrv) words = command_words(rest);
    int count = 0;
    if (!words[0] || !text_to_int(words[0], &count) || count < 0 || count > MAX_SEATS)
        return fail(error, EX_DATAERR, "write it as \"open N\", with the number of free seats");
    json_set_int(p, "open", count);
    return true;
}

static bool read_set(proposal *p, const char *rest, GError **error)
{
    g_autofree char *text = command_read_setting(rest);
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    if (!option_split(text, &key, &value, NULL))
        return fail(error, EX_DATAERR, "write it as \"set KEY=VALUE\"");
    g_autofree char *setting = g_strconcat(key, "=", value, NULL);
    proposal_set(p, setting);
    return true;
}

static const struct {
    const char *word;
    bool (*read)(proposal *p, const char *rest, GError **error);
} plan_lines[] = {{"invite", read_invite},   {"bot", read_bot},   {"remove", read_remove},
                  {"uninvite", read_remove}, {"open", read_open}, {"set", read_set}};

/* Whether the line starts like one of a plan. If it is wrong, the receipt says why. */
static bool read_plan_line(proposal *p, const char *text, receipt *notes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(plan_lines); i++) {
        const char *rest = after_word(text, plan_lines[i].word);
        g_autoptr(GError) fault = NULL;
        if (!rest)
            continue;
        if (plan_lines[i].read(p, rest, &fault))
            return true;
        if (command_sounds_like_prose(text))
            return false;
        receipt_add_error(notes, text, fault->message);
        return true;
    }
    return false;
}

/* Returns how many of the text's lines belong to a plan. */
static int read_plan(proposal *p, const char *text, receipt *notes)
{
    g_auto(script) lines = script_new(text);
    int count = 0;
    for (const char *each; count <= MOST_LINES_OF_PLAN && (each = script_take(&lines));) {
        if (read_plan_line(p, each, notes))
            count++;
        else if (strchr(each, '@') || strchr(each, '='))
            receipt_add_skipped(notes, each, NULL);
    }
    if (count > MOST_LINES_OF_PLAN)
        receipt_add_error(notes, NULL, "a match is described in at most 200 lines");
    return count;
}

static bool send_refusal(const office *o, const letter *l, const receipt *notes, GError **error)
{
    g_autoptr(json_object) context = receipt_context(notes, NULL, NULL);
    struct answer answer = letter_answer(l, "not-made.md", context);
    return answer_send(o, &answer, error);
}

/* A fault of the plan is told to the organiser. Any other is ours, and is passed on. */
static bool refuse(const office *o, const letter *l, receipt *notes, GError *fault, GError **error)
{
    if (fault && fault->code != EX_DATAERR)
        return fail(error, fault->code, "%s", fault->message);
    if (fault)
        receipt_add_error(notes, NULL, fault->message);
    return send_refusal(o, l, notes, error);
}

static bool offer(office *o, const letter *l, proposal *p, receipt *notes, bool again,
                  GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(json_object) context = receipt_context(notes, NULL, NULL);
    json_set_bool(context, "again", again);
    return (notes->errors.count == 0 &&
            proposal_offer(o, p, letter_answer(l, NULL, context), &fault)) ||
           refuse(o, l, notes, fault, error);
}

static bool read_request(office *o, const letter *l, const char *create_line, GError **error)
{
    g_autoptr(receipt) notes = receipt_new();
    g_autoptr(GError) fault = NULL;
    g_autoptr(json_object) p = NULL;
    if (person_is_organiser(o, l->mail->from))
        p = begin_plan(o, l, create_line, &fault);
    else
        error_set(&fault, EX_DATAERR,
                  "only the club's organisers may make matches, so ask one, or the host");
    if (!p) {
        receipt_add_error(notes, NULL, fault->message);
        return send_refusal(o, l, notes, error);
    }
    read_plan(p, l->text, notes);
    return offer(o, l, p, notes, false, error);
}

static bool read_reply(office *o, const letter *l, const struct ticket *ticket, proposal *p,
                       const char **fate, GError **error)
{
    g_autoptr(receipt) notes = receipt_new();
    g_autoptr(GError) fault = NULL;
    bool is_amended = read_plan(p, l->text, notes) > 0;
    enum consent consent = is_amended ? CONSENT_UNCLEAR : consent_of(l->text);
    if (consent == CONSENT_GIVEN && proposal_carry_out(o, p, l->mail->identity, &fault)) {
        *fate = "confirms a new match";
        return proposal_drop(o, ticket, error);
    }

    /* From here on it is a question like any other, and an auto-responder must not keep it up. */
    bool admitted = false;
    *fate = "about a proposed match, which is not made";
    if (!strangers_admit(o, l, &admitted, error))
        return false;
    if (consent == CONSENT_REFUSED) {
        receipt_add_error(notes, NULL, "you have said no");
        return (!admitted || send_refusal(o, l, notes, error)) && proposal_drop(o, ticket, error);
    }
    if (fault && (admitted || fault->code != EX_DATAERR))
        return refuse(o, l, notes, fault, error);
    return !admitted || offer(o, l, p, notes, !is_amended, error);
}

bool creating_read(office *o, const letter *l, const char **fate, GError **error)
{
    const char *from = l->mail->from;
    g_autofree char *create_line =
        find_create_line(o, l, l->tickets->len == 0 && person_is_organiser(o, from));
    if (create_line) {
        bool admitted = false;
        if (!strangers_admit(o, l, &admitted, error))
            return false;
        *fate = admitted ? "asks for a new match; answered"
                         : "asks for a new match, past the daily limit; not answered";
        return !admitted || read_request(o, l, create_line, error);
    }
    for (guint i = 0; l->mail->vouched && i < l->tickets->len; i++) {
        const struct ticket *ticket = &g_array_index(l->tickets, struct ticket, i);
        g_autoptr(json_object) p = proposal_find(o, ticket);
        if (p && g_strcmp0(json_member_string(p, "address"), from) == 0)
            return read_reply(o, l, ticket, p, fate, error);
    }
    return true;
}
