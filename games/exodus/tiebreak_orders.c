/* What the Chancellor is asked when a vote or the election is tied. */
#include "council.h"

static const struct names tie_names =
    WORDS("tie", [TIE_IN_VOTE] = "vote", [TIE_IN_ELECTION] = "election");

static const struct names *contenders(enum tie tie)
{
    return tie == TIE_IN_VOTE ? &exodus_political_names : &seat_names;
}

static bool read_tiebreak(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!peek_name(r, &tie_names) || !accept_alias(r, &tie_names, &o->what))
        o->what = peek_name(r, &seat_names) ? TIE_IN_ELECTION : TIE_IN_VOTE;
    spell(r, "%s", tie_names.words[o->what]);
    mark_subject(r, o->what);
    return read_wishes(r, contenders(o->what), &o->wishes);
}

static bool contends(const view *v, int contender)
{
    if (v->subject == TIE_IN_VOTE)
        return v->ahead ? exodus_on_docket(v->g, contender) : exodus_card_is_tied(v->g, contender);
    return v->ahead ? contender != v->seat : exodus_seat_is_tied(v->g, contender);
}

static struct wishes list_contenders(const view *v)
{
    struct wishes all = {0};
    int count = v->subject == TIE_IN_VOTE ? v->g->politics.docket.count : seat_count(v->g);
    for (int i = 0; i < count; i++) {
        int contender = v->subject == TIE_IN_VOTE ? v->g->politics.docket.items[i].card
                                                  : seat_in_place(v->g, i);
        if (contends(v, contender))
            pile_add(&all, contender);
    }
    return all;
}

static const char *check_tiebreak(const view *v, const struct order *o)
{
    if (!holds_title(v, CHANCELLOR))
        return "only the Chancellor settles ties";
    if (!v->ahead && list_contenders(v).count == 0)
        return "there was no tie for you to settle";
    for (int i = 0; i < o->wishes.count; i++)
        if (contends(v, o->wishes.items[i]))
            return NULL;
    if (v->subject == TIE_IN_ELECTION && pile_has(&o->wishes, v->seat))
        return "the Chancellor cannot settle a tie in their own favour";
    return "it names none of those in the running";
}

static const struct verb tiebreak_verb = {
    .name = "tiebreak",
    .usage = "tiebreak vote CARD…, or tiebreak election SEAT…",
    .help = "As Chancellor: who or what wins a tie, best first. You lose your own.",
    .example = "tiebreak vote open-science dividend",
    .read = read_tiebreak,
    .never_implied = true,
};

static enum need need_tiebreak(const view *v)
{
    return holds_title(v, CHANCELLOR) && list_contenders(v).count > 1 ? when_it_comes(v)
                                                                      : NEED_NOTHING;
}

static struct phrase name_contenders(const view *v, int first)
{
    struct wishes all = list_contenders(v);
    struct phrase names = {0};
    for (int i = 0; i < all.count; i++)
        phrase_item(&names, "%s",
                    name_of(v->g, contenders(v->subject), all.items[(first + i) % all.count]));
    return names;
}

static const char *explain_tiebreak(const view *v)
{
    if (v->ahead)
        return because(v, "Settle a tie in the %s, should there be one",
                       tie_names.words[v->subject]);
    return because(v, "Settle the tie in the %s: %s", tie_names.words[v->subject],
                   name_contenders(v, 0).text);
}

/* This also writes the default, which keeps cards as they lie and seats in turn order. */
static void offer_tiebreak(const view *v, struct pen *pen)
{
    int count = list_contenders(v).count;
    if (count > 1 && holds_title(v, CHANCELLOR))
        write_order(pen, "tiebreak %s %s", tie_names.words[v->subject],
                    name_contenders(v, pen_pick(pen, 0, count - 1)).text);
}

const struct question exodus_tiebreak = {
    .name = "tiebreak",
    .prompt = "Settle a tie",
    .verbs = VERBS(&tiebreak_verb),
    .subjects = TIES,
    .explains_skip = true,
    .need = need_tiebreak,
    .explain = explain_tiebreak,
    .check = check_tiebreak,
    .fallback = offer_tiebreak,
    .offer = offer_tiebreak,
};
