/* Each order that the help, a report or a bot writes is one that a player could send. */
#include "engine/play/filing.h"
#include "engine/play/forecast.h"
#include "engine/play/open_questions.h"
#include "engine/state/options.h"
#include "engine/testing/checks.h"

#define MEND_OFFERS "Have its `offers` give only orders that are legal now."
#define MEND_PREFILL                                                                               \
    "Give the question a legal `default`, or a `when` that is false if a seat has no choice."

static bool check_verb(const play *p, const struct verb *verb, GError **error)
{
    if (!verb->usage || !verb->help || !verb->example)
        return flunk(error,
                     "The verb \"%s\" is not explained.\nGive it a usage, help and an example.",
                     verb->name);
    if (strchr(verb->help, '`'))
        return flunk(error,
                     "The `help` of \"%s\" has a backtick, which players would see.\nWrite it as "
                     "plain text.",
                     verb->name);

    g_autoptr(view) v = play_view(p, 0);
    struct grammar grammar = grammar_new(v);
    g_auto(reading) read = {0};
    union any_order order;
    const char *why = NULL;
    if (verb->in_notation ? grammar_verb(v, verb->example) != verb
                          : !g_str_has_prefix(verb->example, verb->name))
        why = "it does not start with the verb";
    else if (verb->rule)
        why = grammar_read_order(v, verb, verb->example, grammar.texts, &order, NULL);
    else if (!grammar_read(&grammar, verb->example, STRICT, &read))
        why = read.why.text;
    if (why)
        error_set(error, EX_DATAERR,
                  "The help shows \"%s\", which is no order: %s.\nGive the verb an `example` of "
                  "the form \"%s\".",
                  verb->example, why, verb->usage);
    grammar_clear(&grammar);
    return !why;
}

bool check_help(struct bout *b, GError **error)
{
    const rules *r = b->play->rules;
    for (guint i = 0; i < r->verbs->len; i++)
        if (!check_verb(b->play, r->verbs->pdata[i], error))
            return false;
    for (const struct verb *const *verb = r->game->rulings; verb && *verb; verb++)
        if (!check_verb(b->play, *verb, error))
            return false;
    for (const struct field *option = options_of(r->game); option->name; option++)
        if (!option->help)
            return flunk(error, "The option \"%s\" is not explained.\nGive it a sentence of help.",
                         option->name);
    return true;
}

/* Makes a line the only one on a seat's sheet, and gives its true spelling. */
static bool file_alone(play *p, int seat, const char *text, char **spelled, GError **error)
{
    sheet_wipe(&p->sheets[seat]);
    g_autoptr(filing) f = filing_new(p, seat);
    if (!filing_add(f, text) || f->refused || f->sheet->lines->len == 0)
        return flunk(error, "\"%s\" is not taken: %s", text,
                     f->refused ? sheet_refusal(f->sheet, 0)->why : "it is not an order");
    *spelled = line_text(sheet_line(f->sheet, 0), UNVEILED);
    return true;
}

static bool reads_as(play *p, int seat, const char *text, const char *wanted, GError **error)
{
    g_autofree char *spelled = NULL;
    return file_alone(p, seat, text, &spelled, error) &&
           (g_str_equal(spelled, wanted) ||
            flunk(error, "\"%s\" is read as \"%s\"", text, spelled));
}

static bool check_offer(play *p, int seat, const struct open_question *item, const char *text,
                        GError **error)
{
    g_autofree char *spelled = NULL;
    if (!file_alone(p, seat, text, &spelled, error))
        return false;
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    const line *l = sheet_line(w->sheet, 0);
    const char *why = forecast_warning(w, l);
    if (why || !line_answers(l, item->question, item->subject))
        return flunk(error, "\"%s\" is not legal: %s", text,
                     why ? why : "it answers something else");

    /* The log keeps this spelling, so it must read back as itself. */
    return reads_as(p, seat, spelled, spelled, error);
}

bool check_examples(struct bout *b, GError **error)
{
    g_autoptr(play) p = bout_twin(b);
    int seat = bout_any_seat(b);
    g_autoptr(open_questions) w = open_questions_new(b->play, seat);
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        g_autoptr(GPtrArray) offers = open_questions_offers(w, item, NULL);
        g_autoptr(GError) why = NULL;
        for (guint k = 0; k < offers->len; k++)
            if (!check_offer(p, seat, item, offers->pdata[k], &why))
                return flunk(error,
                             "Of the answers that a report shows for \"%s\", %s.\n" MEND_OFFERS,
                             item->question->prompt, why->message);
    }
    return true;
}

/* A standing order may answer a question, so the seat's sheet is emptied first. */
bool check_prefill(struct bout *b, GError **error)
{
    g_autoptr(play) p = bout_twin(b);
    int seat = bout_any_seat(b);
    sheet_wipe(&p->sheets[seat]);
    g_autoptr(open_questions) before = open_questions_new(p, seat);
    g_autoptr(GPtrArray) lines = forecast_prefill(before);
    g_autoptr(filing) f = filing_new(p, seat);
    for (guint i = 0; i < lines->len; i++)
        if (!filing_add(f, lines->pdata[i]) || f->refused || f->understood->len > 0)
            return flunk(error,
                         "A report's ready-made reply has \"%s\", which is not taken as it "
                         "stands.\n" MEND_PREFILL,
                         (char *)lines->pdata[i]);

    g_autoptr(open_questions) w = open_questions_new(p, seat);
    for (guint i = 0; i < w->sheet->lines->len; i++) {
        const char *why = forecast_warning(w, sheet_line(w->sheet, i));
        g_autofree char *text = why ? line_text(sheet_line(w->sheet, i), UNVEILED) : NULL;
        if (why)
            return flunk(error,
                         "A report's ready-made reply has \"%s\", which is not legal: "
                         "%s.\n" MEND_PREFILL,
                         text, why);
    }
    for (guint i = 0; !open_questions_ready(w) && i < w->list->len; i++)
        if (open_questions_missing(w, open_question_at(w, i)))
            return flunk(error,
                         "%s must answer \"%s\", but the report has no legal answer to "
                         "show.\n" MEND_PREFILL,
                         seat_name(p->at.shown, seat), open_question_at(w, i)->question->prompt);
    return open_questions_ready(w) ||
           flunk(error,
                 "The ready-made reply in the phase \"%s\" leaves its seat unready.\n" MEND_PREFILL,
                 w->phase->name);
}

static bool has_fixed_words(const view *v, const char *text)
{
    struct grammar grammar = grammar_new(v);
    g_auto(reading) read = {0};
    bool is_fixed = grammar_read(&grammar, text, STRICT, &read) && !read.has_free_text;
    grammar_clear(&grammar);
    return is_fixed;
}

/* The word "please" sends a line through the game's synonyms. */
bool check_own_words(struct bout *b, GError **error)
{
    g_autoptr(play) p = bout_twin(b);
    int seat = bout_any_seat(b);
    g_autoptr(open_questions) w = open_questions_new(b->play, seat);
    for (guint i = 0; i < w->list->len; i++) {
        g_autoptr(GPtrArray) offers = open_questions_offers(w, open_question_at(w, i), NULL);
        if (offers->len == 0)
            continue;
        const char *offer = offers->pdata[g_rand_int_range(b->chance, 0, (int)offers->len)];
        g_autofree char *wanted = NULL; /* check_examples() reports an offer that is refused */
        if (!file_alone(p, seat, offer, &wanted, NULL) || !has_fixed_words(w->view, offer))
            continue;
        g_autofree char *typed = g_strconcat("Please ", offer, NULL);
        g_autoptr(GError) why = NULL;
        if (!reads_as(p, seat, typed, wanted, &why))
            return flunk(error,
                         "%s.\nTake out of each verb's `also` any word that an order already uses.",
                         why->message);
    }
    return true;
}

/* An order may rightly count on what happens earlier in the turn, so this is only a suspicion. */
bool check_bot(struct bout *b, G_GNUC_UNUSED GError **error)
{
    int seat = bout_any_seat(b);
    g_autoptr(open_questions) w = open_questions_new(b->play, seat);
    for (guint i = 0; !b->suspicion && i < w->sheet->lines->len; i++) {
        const line *l = sheet_line(w->sheet, i);
        const char *why = l->tried ? NULL : forecast_warning(w, l);
        g_autofree char *text = line_text(l, UNVEILED);
        if (why)
            b->suspicion = g_strdup_printf(
                "The bot writes \"%s\", which is not legal now: %s.\nIt would get the default. "
                "Have the question's `bot` give a legal order, or nil.",
                text, why);
    }
    return true;
}
