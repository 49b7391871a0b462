#include "engine/play/filing.h"

#include "engine/orders/chat.h"
#include "engine/orders/guess.h"
#include "engine/orders/notation_correction.h"
#include "engine/orders/order_list.h"
#include "engine/orders/retraction.h"
#include "engine/orders/skim.h"
#include "engine/orders/wording.h"
#include "engine/play/filing_sheet.h"
#include "engine/play/forecast.h"

enum {
    MOST_GUESSES = 5000, /* nobody types so much prose, and each guess tries every verb */
};

static bool would_be_carried_out(const line *l, void *data)
{
    const filing *f = data;
    g_autoptr(open_questions) open = open_questions_new(f->play, f->view->seat);
    return forecast_admits(open, l);
}

filing *filing_new(play *p, int seat)
{
    return filing_new_dated(p, seat, (struct dating){0});
}

filing *filing_new_dated(play *p, int seat, struct dating mail)
{
    filing *f = g_new0(filing, 1);
    f->replaced = g_ptr_array_new_with_free_func(g_free);
    f->cancelled = g_ptr_array_new_with_free_func(g_free);
    f->overtaken = g_ptr_array_new_with_free_func(g_free);
    f->typed = g_ptr_array_new_with_free_func(g_free);
    f->understood = g_ptr_array_new_with_free_func(g_free);
    f->notes = g_ptr_array_new_with_free_func(g_free);
    f->play = p;
    f->sheet = &p->sheets[seat];
    f->phase = play_phase(p);
    f->view = play_view(p, seat);
    f->view->ahead = true;
    f->grammar = grammar_new(f->view);
    f->paraphraser = paraphraser_new(&f->grammar, f->phase, would_be_carried_out, f);
    f->mends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    f->vocabulary = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    claims_open(&f->claims, f->sheet, &f->grammar, mail);

    for (guint i = 0; i < f->sheet->lines->len; i++)
        sheet_line(f->sheet, i)->fresh = false;
    for (guint i = 0; i < f->sheet->refusals->len; i++)
        sheet_refusal(f->sheet, i)->fresh = false;
    return f;
}

void filing_free(filing *f)
{
    g_ptr_array_unref(f->replaced);
    g_ptr_array_unref(f->cancelled);
    g_ptr_array_unref(f->overtaken);
    g_ptr_array_unref(f->typed);
    g_ptr_array_unref(f->understood);
    g_ptr_array_unref(f->notes);
    paraphraser_free(f->paraphraser);
    g_clear_pointer(&f->failed_answer, line_free);
    g_free(f->failed_text);
    g_hash_table_unref(f->mends);
    g_hash_table_unref(f->vocabulary);
    claims_clear(&f->claims);
    grammar_clear(&f->grammar);
    view_free(f->view);
    g_free(f);
}

static bool is_too_long(const char *order)
{
    return g_utf8_strlen(order, -1) > LONGEST_ORDER;
}

static void note_reading(filing *f, const char *text, const char *understood)
{
    g_ptr_array_add(f->typed, g_strdup(text));
    g_ptr_array_add(f->understood, g_strdup(understood));
}

static void file_meaning(filing *f, const char *text, const char *lines)
{
    g_auto(GStrv) orders = g_strsplit(lines, "\n", -1);
    g_autoptr(GString) understood = g_string_new(NULL);
    for (char **order = orders; *order; order++) {
        g_auto(reading) read = {0};
        if (!grammar_read(&f->grammar, *order, STRICT, &read)) {
            filing_refuse_reading(f, orders[1] ? *order : text, read.why.text, NULL, &read);
            continue;
        }
        g_autofree char *spelled = line_text(read.line, UNVEILED);
        g_string_append_printf(understood, understood->len ? "; %s" : "%s", spelled);
        filing_put(f, orders[1] ? spelled : text, *order, &read);
    }
    if (understood->len > 0)
        note_reading(f, text, understood->str);
}

/* To hear that there is no card "the" helps nobody, so the fault is sought again without it. */
static void blame_the_right_word(const filing *f, const char *order, reading *read)
{
    if (!strstr(read->why.text, "\"the\"") && !strstr(read->why.text, "\"my\""))
        return;
    g_autofree char *wording = wording_of(order);
    g_autofree char *skimmed = skim(wording);
    g_auto(reading) again = {0};
    if (!grammar_read(&f->grammar, skimmed, GUESS, &again) && again.verb == read->verb)
        read->why = again.why;
}

static void add_order(filing *f, const char *text, const char *order)
{
    g_auto(reading) read = {0};
    if (is_too_long(order)) {
        g_autofree char *start = text_shorten(order, LONGEST_ECHO);
        grammar_read(&f->grammar, start, STRICT, &read); /* for its slot */
        filing_refuse_reading(f, text, "an order may have at most 4,000 characters", NULL, &read);
        return;
    }
    bool faultless = grammar_read(&f->grammar, order, GUESS, &read);
    g_auto(meaning) meant = {0};
    if (!faultless || filing_is_untimely(f, read.line))
        meant = paraphrase(f->paraphraser, text);
    if (meant.lines && !meant.rival) {
        file_meaning(f, text, meant.lines);
        return;
    }
    if (faultless) {
        filing_put(f, text, order, &read);
        return;
    }
    grammar_count(&f->grammar, &read);
    if (!read.line)
        blame_the_right_word(f, order, &read);
    g_autofree char *suggestion = read.line ? line_text(read.line, UNVEILED) : NULL;
    filing_refuse_reading(f, text, read.why.text, suggestion, &read);
}

static void refuse_cancel(filing *f, const char *text, const char *rest)
{
    struct word named;
    word_read(rest, &named);
    if (word_is(&named, "always") || word_is(&named, "plan"))
        word_read(named.next, &named);
    g_autofree char *suggestion = NULL;
    const GPtrArray *verbs = f->view->rules->verbs;
    for (guint i = 0; i < verbs->len && !suggestion; i++) {
        const char *verb = ((const struct verb *)verbs->pdata[i])->name;
        if (text_slips(named.folded, verb) == 1)
            suggestion = g_strconcat("cancel ", verb, NULL);
    }
    filing_refuse(f, text, "write \"cancel\" and an order's first word, or \"cancel all\"",
                  suggestion);
}

static void cancel(filing *f, const char *text, const char *rest)
{
    g_auto(cancellation) named = {0};
    if (is_too_long(rest) || !cancellation_read(&f->grammar, rest, &named)) {
        refuse_cancel(f, text, rest);
        return;
    }
    filing_cancel(f, text, rest, &named);
}

/* A line that reads as it stands, such as one with free text, takes nothing back. */
static bool read_retraction(const filing *f, const char *text, retraction *meant)
{
    g_auto(reading) read = {0};
    return retraction_is_likely(text) &&
           !grammar_read(&f->grammar, skip_bullet(text), STRICT, &read) &&
           retraction_read(f->paraphraser, &f->grammar, f->sheet, text, meant);
}

static void retract(filing *f, const char *text, const retraction *meant)
{
    if (meant->why)
        filing_refuse(f, text, meant->why, NULL);
    if (meant->cancelled)
        cancel(f, text, meant->cancelled);
    if (meant->lines) {
        file_meaning(f, text, meant->lines);
    } else if (meant->cancelled) {
        g_autofree char *understood = g_strconcat("cancel ", meant->cancelled, NULL);
        note_reading(f, text, understood);
    }
}

static void correct(filing *f, const char *text, const correction *meant)
{
    if (meant->why) {
        filing_refuse(f, text, meant->why, NULL);
        return;
    }
    f->corrected = meant->old;
    file_meaning(f, text, meant->order);
    f->corrected = NULL;
}

static void wait_or_finish(filing *f, const char *text, const struct word *word)
{
    struct word more;
    if (word_read(word->next, &more)) {
        filing_refuse(f, text, because(f->view, "\"%s\" stands alone on its line", word->folded),
                      word->folded);
        return;
    }
    filing_set_done(f, text, word_is(word, "done"));
}

/* Reads `speed on` or `speed off`. Any other line that starts so is the game's, or prose. */
static bool read_speed(const filing *f, const struct word *first, bool *on)
{
    struct word second;
    struct word more;
    word_read(first->next, &second);
    *on = word_is(&second, "on");
    return word_is(first, "speed") && !rules_verb(f->view->rules, "speed") &&
           (*on || word_is(&second, "off")) && !word_read(second.next, &more);
}

/* Whether a line is a whole `wait`, `done` or `cancel`, if its first word is taken to be `word`. */
static bool completes(const filing *f, const char *word, const struct word *first)
{
    struct word second;
    if (!word_read(first->next, &second))
        return !g_str_equal(word, "cancel");
    return g_str_equal(word, "cancel") &&
           (word_is(&second, "all") || rules_verb(f->view->rules, second.folded) ||
            grammar_verb(f->view, first->next));
}

static const char *const sheet_words[] = {"wait", "done", "cancel", NULL};

/* The valid line that this one is a slip for, or NULL. */
static char *guess(const filing *f, const char *text, reading *read)
{
    const char *order = skip_bullet(text);
    struct word first;
    if (f->guesses >= MOST_GUESSES || is_too_long(order) || !word_read(order, &first))
        return NULL;
    for (const char *const *word = sheet_words; *word; word++)
        if (guess_is_slip(f->view, &first, *word) && completes(f, *word, &first))
            return g_strconcat(*word, first.next, NULL);
    g_autofree char *wanted = retraction_wanted(text);
    if (guess_order(&f->grammar, f->phase, wanted && *wanted ? wanted : text, read))
        return line_text(read->line, UNVEILED);
    return NULL;
}

/* Refuses a line that has no reading, but was surely meant as an order. False if it is prose. */
static bool refuse_if_meant(filing *f, const char *text)
{
    if (f->guesses >= MOST_GUESSES || chat_is_small_talk(text))
        return false;
    reading tried = {.verb = paraphrase_first_word(f->paraphraser, text)};
    if (paraphrase_names_own(f->paraphraser, text))
        phrase_add(&tried.why, "it names something of yours, but does not read as an order");
    else if (tried.verb && !chat_is_denial(text) && filing_may_be_order(f, text))
        phrase_add(&tried.why, "it may mean \"%s\", but does not read as that", tried.verb->name);
    else
        return false;
    filing_refuse_reading(f, text, tried.why.text, NULL, &tried);
    return true;
}

static void refuse_as_ambiguous(filing *f, const char *text, const meaning *meant,
                                const reading *read)
{
    g_autofree char *why = g_strdup_printf(
        "it does not start with an order's first word, and could mean \"%s\" or \"%s\"",
        meant->spelled, meant->rival);
    filing_refuse_reading(f, text, g_strdelimit(why, "\n", ';'), NULL, read);
}

/* For a line that starts with no verb. False if it is prose. */
static bool add_if_meant(filing *f, const char *text)
{
    g_auto(meaning) meant = paraphrase(f->paraphraser, text);
    if (meant.lines && !meant.rival) {
        file_meaning(f, text, meant.lines);
        return true;
    }
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, text, &read);
    f->guesses++;
    if (suggestion)
        grammar_count(&f->grammar, &read);
    if (meant.rival)
        refuse_as_ambiguous(f, text, &meant, suggestion ? &read : NULL);
    else if (suggestion)
        filing_refuse_reading(f, text, "it does not start with an order's first word", suggestion,
                              &read);
    else
        return refuse_if_meant(f, text);
    return true;
}

static bool refuse_if_recognised(filing *f, const char *text)
{
    f->guesses++;
    if (!filing_recognises(f, text))
        return false;
    filing_refuse(f, text, "a mail may hold at most 1,000 order lines", NULL);
    return true;
}

/* A notation tells its own orders from questions. The game's other orders follow suit: "Draw?" */
static bool is_question(const filing *f, const char *order)
{
    if (!f->view->rules->game->notation || !g_str_has_suffix(order, "?"))
        return false;
    const struct verb *verb = grammar_verb(f->view, order);
    return verb && !verb->in_notation;
}

/* Whether a line, though not spelt as an order, has one reading as orders. It changes nothing. */
static bool understands(const filing *f, const char *text)
{
    g_auto(meaning) meant = paraphrase(f->paraphraser, text);
    g_auto(retraction) taken_back = {0};
    g_auto(correction) corrected = {0};
    return (meant.lines && !meant.rival) || read_retraction(f, text, &taken_back) ||
           correction_read(&f->grammar, f->sheet, text, &corrected);
}

static bool is_chat(const filing *f, const char *order)
{
    if (is_question(f, order))
        return true;
    return f->guesses < MOST_GUESSES && !is_too_long(order) &&
           chat_is_sentence(&f->grammar, f->vocabulary, order) && !understands(f, order);
}

static bool add_line(filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    if (!word_read(order, &first))
        return false;

    if (f->taken + f->refused >= MOST_LINES)
        return refuse_if_recognised(f, text);
    if (is_chat(f, order)) {
        f->guesses++;
        return false;
    }
    claims_begin_line(&f->claims, text);
    bool on = false;
    g_auto(correction) corrected = {0};
    g_auto(retraction) taken_back = {0};
    if (read_speed(f, &first, &on))
        filing_set_speed(f, on);
    else if (word_is(&first, "wait") || word_is(&first, "done"))
        wait_or_finish(f, text, &first);
    else if (word_is(&first, "cancel"))
        cancel(f, text, first.next);
    else if (correction_read(&f->grammar, f->sheet, text, &corrected))
        correct(f, text, &corrected);
    else if (read_retraction(f, text, &taken_back))
        retract(f, text, &taken_back);
    else if (grammar_starts_order(f->view, order))
        add_order(f, text, order);
    else
        return add_if_meant(f, text);
    return true;
}

bool filing_add(filing *f, const char *text)
{
    g_auto(GStrv) items = order_list_split(&f->grammar, text);
    if (!items)
        return add_line(f, text);
    for (char **item = items; *item; item++)
        if (!add_line(f, *item) && !chat_is_small_talk(*item))
            filing_refuse(f, *item, "it stands among orders, but does not read as one", NULL);
    return true;
}

bool filing_recognises(const filing *f, const char *text)
{
    const char *order = skip_bullet(text);
    struct word first;
    word_read(order, &first);
    if (g_strv_contains(sheet_words, first.folded))
        return completes(f, first.folded, &first);
    if (read_speed(f, &first, &(bool){false}))
        return true;
    if (grammar_starts_order(f->view, order))
        return !is_chat(f, order);
    g_auto(reading) read = {0};
    g_autofree char *suggestion = guess(f, text, &read);
    return suggestion || understands(f, text);
}

bool filing_may_be_order(const filing *f, const char *text)
{
    return chat_topic(f->view, f->vocabulary, text) == TOPIC_GAME ||
           correction_may_be_within(&f->grammar, text);
}

bool filing_mentions_game(const filing *f, const char *text)
{
    if (chat_is_denial(text))
        return false;
    if (correction_may_be_within(&f->grammar, text))
        return true;
    if (chat_is_small_talk(text))
        return false;
    return chat_topic(f->view, f->vocabulary, text) != TOPIC_OTHER ||
           paraphrase_has_synonym(f->paraphraser, text);
}

enum order_sign filing_weigh(const filing *f, const char *text, char **spelled)
{
    const char *order = skip_bullet(text);
    struct word first;
    word_read(order, &first);
    if (g_strv_contains(sheet_words, first.folded))
        return completes(f, first.folded, &first) ? SIGN_PLAIN : SIGN_NONE;
    if (!grammar_starts_order(f->view, order) || is_too_long(order))
        return SIGN_NONE;
    g_auto(reading) read = {0};
    g_auto(GStrv) items = order_list_split(&f->grammar, text);
    if (!grammar_read(&f->grammar, items ? items[0] : order, STRICT, &read))
        return SIGN_NONE;
    if (spelled)
        *spelled = items ? g_strdup(order) : line_text(read.line, UNVEILED);
    return read.loose ? SIGN_LOOSE : SIGN_PLAIN;
}
