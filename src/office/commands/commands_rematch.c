/* `rematch`: proposes a finished match again, to the same people. */
#include "base/error.h"
#include "office/commands/command.h"
#include "office/founding/proposal.h"
#include "office/home/person.h"

enum {
    LONGEST_STEM = 19, /* which leaves room for "-9999" */
    MOST_REMATCHES = 9999,
};

/* friday-2 follows friday, and friday-3 follows that. A retired match's name stays taken. */
static char *next_name(const home *h, const char *name)
{
    const char *dash = strrchr(name, '-');
    int number = 1;
    bool is_numbered = dash && text_to_int(dash + 1, &number) && number < MOST_REMATCHES;
    int length = MIN(is_numbered ? (int)(dash - name) : (int)strlen(name), LONGEST_STEM);
    for (number = is_numbered ? number + 1 : 2;; number++) {
        g_autofree char *next = g_strdup_printf("%.*s-%d", length, name, number);
        g_autofree char *repository = home_repository(h, next);
        if (!match_exists(h, next) && !file_exists(repository))
            return g_steal_pointer(&next);
    }
}

static bool carries_over(const match *m, const struct term_spec *spec, bool organiser_plays)
{
    /* Postal is only the shell's default, but in a match that was made by mail it was chosen. */
    if (g_str_equal(spec->key, "pace"))
        return m->terms.pace != PACE_POSTAL ||
               (match_moderator(m) && match_moderator(m)->shares_mail);
    if (g_str_equal(spec->key, "waiting") && m->terms.anonymous)
        return true; /* Its default is another there. */
    if (g_str_equal(spec->key, "judged") && organiser_plays)
        return false;
    const char *value = json_member_string(m->terms.texts, spec->key);
    return !spec->hosts_only && value && !g_str_equal(value, spec->initial);
}

static void copy_settings(proposal *p, const match *m, bool organiser_plays)
{
    for (const struct term_spec *spec = term_specs; spec->key; spec++) {
        const char *value = json_member_string(m->terms.texts, spec->key) ?: spec->initial;
        g_autofree char *setting = g_strconcat(spec->key, "=", value, NULL);
        if (carries_over(m, spec, organiser_plays))
            proposal_set(p, setting);
    }
    for (size_t i = 0; i < json_length(m->options); i++)
        proposal_set(p, json_string(json_object_array_get_idx(m->options, i)) ?: "");
    json_set(p, "components", json_object_get(m->components));
}

static void copy_seats(proposal *p, const match *m, const member *own)
{
    for (int seat = 0; seat < match_seat_count(m); seat++) {
        const member *who = match_seat(m, seat);
        if (own && who == own) {
            json_set_string(p, "seat", member_own_name(who));
            json_set_string(p, "zone", who->zone);
        } else if (member_is_bot(who)) {
            proposal_add_bot(p, member_own_name(who));
        } else {
            proposal_invite(p, member_own_name(who), who->address, who->zone);
        }
    }
}

static bool rematch(request *r, COMMAND_ARGUMENTS)
{
    office *o = r->office;
    const match *m = r->step->match;
    if (!r->sender)
        return fail(error, EX_DATAERR,
                    "this is done by mail; from the shell, use \"turnpost new\"");
    const char *address = r->seat ? r->seat->address : r->sender->address;
    if (!g_str_equal(office_setting(o, "club.rematch"), "yes") && !person_is_organiser(o, address))
        return fail(error, EX_DATAERR, "here only the club's organisers may make matches");
    struct word word;
    bool has_name = word_read(rest, &word);
    if (g_strv_length(words) > 1)
        return command_misused(error);
    if (r->answered_apart > 0)
        return fail(error, EX_DATAERR, "one mail may propose one match");
    g_autofree char *name =
        has_name ? match_name_parse(words[0], error) : next_name(o->home, m->name);
    if (!name) {
        (*error)->code = EX_DATAERR;
        return false;
    }

    g_autoptr(json_object) p = proposal_new(o, name, m->game->name, address);
    g_autoptr(json_object) context = json_object_new_object();
    copy_seats(p, m, r->seat);
    copy_settings(p, m, r->seat);
    struct answer answer = {.context = context, .cause = r->cause, .in_reply_to = r->mail_id};
    if (!request_spend(r, BUDGET_ADDRESSES, 1, error) || !proposal_offer(o, p, answer, error))
        return false;
    r->answered_apart++;
    request_say(r, "About %s you get a mail of its own.", name);
    return true;
}

const struct mail_command rematch_commands[] = {
    {"rematch [MATCH]", "After the end, invites the same people to play again.", FOR_INSIDERS,
     .stage = ONCE_OVER, .yields = true, .obey = rematch},
    {0},
};
