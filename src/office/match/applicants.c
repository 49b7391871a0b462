#include "office/match/applicants.h"

#include "base/error.h"
#include "office/match/membership.h"
#include "store/life.h"

enum {
    MOST_APPLICANTS = 100,
    APPLICATION_LIFE = 14 * DAY,
};

/* Anyone can apply, so applications lapse. What the moderator has a hand in does not. */
static bool may_lapse(const member *who)
{
    return who->role == ROLE_JOINING || who->role == ROLE_WATCHING || who->role == ROLE_MOVING;
}

static const char *template_for(enum role role)
{
    if (role == ROLE_AWAITING)
        return "awaiting.md";
    return role == ROLE_INVITED ? "invitation.md" : "confirm.md";
}

static void describe_table(json_object *context, const match *m)
{
    const member *moderator = match_moderator(m);
    json_set_string(context, "inviter", moderator ? moderator->address : NULL);
    json_set_string(context, "summary", m->game->summary);
    const struct timetable *times = &m->terms.deadline;
    const char *text = json_member_string(m->terms.texts, "deadline");
    g_autofree char *span = clock_format_span(timetable_period(times));
    if (times->weekdays)
        json_take_string(context, "timetable", g_strdup_printf("%s (%s)", text, m->terms.zone));
    else if (timetable_period(times) > 0)
        json_take_string(context, "timetable", g_strconcat("within ", span, NULL));
}

void applicants_remove(step *s, member *applicant)
{
    step_drop_posts(s, applicant);
    g_ptr_array_remove(s->match->members, applicant);
}

void applicants_ask(step *s, const member *applicant, bool again)
{
    enum role role = applicant->role;
    json_object *context = step_post(s, applicant, template_for(role))->context;
    json_set_bool(context, "again", again);
    json_set_bool(context, "joining", role == ROLE_JOINING);
    json_set_bool(context, "watching", role == ROLE_WATCHING);
    json_set_bool(context, "moving", role == ROLE_MOVING);
    json_set_bool(context, "succeeding", role == ROLE_SUCCEEDING);
    if (role == ROLE_INVITED)
        describe_table(context, s->match);
}

member *applicants_add(step *s, enum role role, const char *name, const char *address, int seat)
{
    GPtrArray *members = s->match->members;
    int kept = 0;
    for (guint i = members->len; i-- > 0;) {
        member *old = members->pdata[i];
        bool is_replaced =
            old->role == role && (role == ROLE_SUCCEEDING || g_str_equal(old->address, address));
        if (is_replaced || (may_lapse(old) && (old->since < s->office->now - APPLICATION_LIFE ||
                                               ++kept >= MOST_APPLICANTS)))
            applicants_remove(s, old);
    }

    member *applicant = match_add_member(s->match, role, name, s->office->now);
    g_strlcpy(applicant->address, address, sizeof applicant->address);
    applicant->seat = seat;
    applicants_ask(s, applicant, false);
    return applicant;
}

int applicants_count(const match *m, enum role role)
{
    int count = 0;
    for (guint i = 0; i < m->members->len; i++)
        count += match_member(m, i)->role == role;
    return count;
}

static bool is_promised(const member *who, const char *address)
{
    return (who->role == ROLE_INVITED || who->role == ROLE_AWAITING) &&
           !g_str_equal(who->address, address);
}

/* Two names clash if an order could not tell them apart, which seats_add() knows. */
static bool names_clash(const char *a, const char *b)
{
    struct seats pair = {0};
    seats_add(&pair, a, NULL);
    return !seats_add(&pair, b, NULL);
}

/* A name may mean something to the game, as a power's does. The set-up must not fail on it. */
static bool suits_game(const match *m, const char *name, GError **error)
{
    if (m->play || m->ledger.open_seats == 0 || !m->game->list_seat_names)
        return true;
    struct seats seats;
    match_list_seats(m, &seats);
    g_strlcpy(seats.names[match_seat_count(m)], name, SEAT_NAME_SIZE);
    g_autoptr(rules) trial =
        rules_new(m->game, &seats, &(components){.texts = m->components}, error);
    return trial;
}

bool applicants_check_name(const match *m, const char *name, const char *address, GError **error)
{
    if (seat_name_fault(name))
        return fail(error, EX_DATAERR, "%s", seat_name_fault(name));
    for (guint i = 0; i < m->members->len; i++) {
        const member *who = match_member(m, i);
        if ((who->role == ROLE_SEAT || is_promised(who, address)) && names_clash(who->name, name))
            return fail(error, EX_DATAERR, "that name is taken; choose another");
    }
    return suits_game(m, name, error);
}

struct phrase applicants_free_seats(const match *m)
{
    struct phrase ways = {0};
    int count = match_free_seats(m);
    if (count > 0)
        phrase_item(&ways, "%d new seat%s (\"join %s as NAME\", with a name of your own)", count,
                    text_plural(count), m->name);
    for (int seat = 0; seat < match_seat_count(m); seat++)
        if (match_seat(m, seat)->vacant)
            phrase_item(&ways, "%s (\"join %s as %s\")", match_seat(m, seat)->name, m->name,
                        match_seat(m, seat)->name);
    struct phrase sentence = {0};
    if (ways.length > 0)
        phrase_add(&sentence, "free in %s: %s", m->name, ways.text);
    else
        phrase_add(&sentence, "%s has none; \"list\" shows the matches that have one", m->name);
    return sentence;
}

/* A guest's bot has their name, even once an anonymous match has hidden that. */
static member *find_wanted_seat(const match *m, enum role role, const char *name)
{
    return role == ROLE_INVITED ? match_require_player(m, name, NULL) : match_find_seat(m, name);
}

bool applicants_check_seat(const step *s, enum role role, const char *name, const char *address,
                           GError **error)
{
    const match *m = s->match;
    const member *seat = find_wanted_seat(m, role, name);
    bool is_invited = role == ROLE_INVITED;
    bool takes_over = seat && (seat->vacant || (is_invited && member_is_bot(seat)));
    const member *rival = match_find_applicant(m, ROLE_AWAITING, name);
    if (m->ledger.status == STATUS_OVER)
        return fail(error, EX_DATAERR, "that match is over");
    if (!takes_over && is_invited && m->ledger.kept_seats == 0)
        return fail(error, EX_DATAERR, "the match has started without that seat");
    if (!takes_over && !is_invited && match_free_seats(m) == 0)
        return fail(error, EX_DATAERR, "that match has no such free seat; %s",
                    applicants_free_seats(m).text);
    if (takes_over && !is_invited && rival && is_promised(rival, address))
        return fail(error, EX_DATAERR, "someone else has asked the moderator for that seat");
    return (takes_over || applicants_check_name(m, name, address, error)) &&
           membership_check_address(s, NULL, address, error);
}

member *applicants_seat(step *s, const member *applicant, GError **error)
{
    match *m = s->match;
    if (!applicants_check_seat(s, applicant->role, applicant->name, applicant->address, error))
        return NULL;
    member *seat = find_wanted_seat(m, applicant->role, applicant->name);
    if (!seat) {
        seat = match_add_member(m, ROLE_SEAT, applicant->name, s->office->now);
        life_offer_seats(&m->ledger, m->ledger.open_seats - 1,
                         m->ledger.kept_seats - (applicant->role == ROLE_INVITED));
    }
    if (!membership_hand_over(s, seat, applicant->address, error) ||
        !membership_advertise(m, error))
        return NULL;
    memcpy(seat->zone, applicant->zone, sizeof seat->zone);

    /* All may know which guest is late, so a notice would give away an anonymous seat. */
    if (text_equal_folded(seat->name, applicant->name))
        step_notice(s, NULL, "A new player takes the seat %s.", seat->name);
    else
        memcpy(seat->own_name, applicant->name, sizeof seat->own_name);
    return seat;
}

bool applicants_check_moderator(const match *m, const char *address, GError **error)
{
    if (match_moderator(m) && g_str_equal(match_moderator(m)->address, address))
        return fail(error, EX_DATAERR, "that is the moderator already");
    return !m->terms.judged || !match_find_address(m, ROLE_SEAT, address) ||
           fail(error, EX_DATAERR, "the moderator of a judged match cannot hold a seat");
}

member *applicants_make_moderator(step *s, const char *address, bool by_mail, GError **error)
{
    match *m = s->match;
    const member *seat = match_find_address(m, ROLE_SEAT, address);
    if (!applicants_check_moderator(m, address, error))
        return NULL;

    /*
     * Else a moderator who plays could get at the secrets by naming a second address of their own.
     */
    int inherited = by_mail && match_moderator(m) ? match_moderator(m)->seat : NONE;
    member *who = match_moderator(m);
    if (who) {
        member before = *who;
        if (!membership_drop_mail(s, who, error))
            return NULL;
        json_set_bool(step_post(s, &before, "farewell.md")->context, "handed_over", true);
        membership_cancel_move(m, who);
    } else {
        who = match_add_member(m, ROLE_MODERATOR, "moderator", s->office->now);
    }
    *who = (member){.id = who->id,
                    .epoch = who->epoch,
                    .role = ROLE_MODERATOR,
                    .seat = seat ? seat->seat : inherited,
                    .name = "moderator",
                    .since = s->office->now,
                    .shares_mail = true,
                    .news_told = who->news_told};
    if (!membership_set_address(s, who, address, error))
        return NULL;
    if (seat)
        step_notice(s, NULL, "%s is now the moderator, and sees no secrets.",
                    match_is_masked(m) ? "One of the players" : seat->name);
    else
        step_notice(s, NULL, "The match has a new moderator, who sees %s.",
                    inherited == NONE ? "its secrets" : "no secrets");
    life_reopen_orders(&m->ledger); /* so that a turn which waits is handed to its new judge */
    step_welcome(s, who);
    return who;
}
