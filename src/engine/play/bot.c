#include "engine/play/bot.h"

#include "engine/play/filing_sheet.h"
#include "engine/play/open_questions.h"

enum {
    LONGEST_RANDOM_LIST = 3,
};

static void write_at_random(const open_questions *w, struct pen *pen)
{
    pen->mode = PEN_KEEPS_ONE;
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        const struct question *q = item->question;
        int fewest = item->need == NEED_ANSWER;
        int count = pen_pick(pen, fewest, q->repeats ? LONGEST_RANDOM_LIST : 1);
        for (; q->offer && count > 0; count--) {
            pen->written = 0;
            question_write(q, q->offer, open_questions_view(w, item), pen);
        }
    }
}

/* This tells one mailing of a phase from the next by nothing but what the seat knows. */
static int answers_so_far(const play *p, int seat)
{
    int count = 0;
    for (guint i = 0; i < p->at.log->len; i++)
        count += g_array_index(p->at.log, struct log_entry, i).seat == seat;
    return count;
}

static bool answers_only_later(const open_questions *w, const struct grammar *grammar,
                               const char *text)
{
    g_auto(reading) read = {0};
    bool is_later = false;
    if (!grammar_read(grammar, text, STRICT, &read))
        return false;
    for (guint i = 0; i < w->list->len; i++) {
        const struct open_question *item = open_question_at(w, i);
        if (!line_answers(read.line, item->question, item->subject))
            continue;
        if (!item->later)
            return false;
        is_later = true;
    }
    return is_later;
}

/* A bot does not answer blind what it will be asked in its time. */
static void drop_early_answers(const open_questions *w, GPtrArray *lines)
{
    struct grammar grammar = grammar_new(w->view);
    for (guint i = lines->len; i-- > 0;)
        if (answers_only_later(w, &grammar, lines->pdata[i]))
            g_ptr_array_remove_index(lines, i);
    grammar_clear(&grammar);
}

static void drop_unused_verbs(const view *v, GPtrArray *lines)
{
    for (guint i = lines->len; v->rules->game->verb_fault && i-- > 0;) {
        const struct verb *verb = grammar_verb(v, lines->pdata[i]);
        if (verb && verb_fault(v, verb))
            g_ptr_array_remove_index(lines, i);
    }
}

GPtrArray *bot_write(const play *p, int seat, enum bot_kind kind)
{
    g_autoptr(open_questions) w = open_questions_new(p, seat);
    struct pen pen = {.lines = g_ptr_array_new_with_free_func(g_free), .open = w->list};
    const struct game *game = p->rules->game;
    bool stands_in = kind == BOT_STAND_IN && game->stand_in;
    if (!open_questions_asked(w) || (stands_in && !open_questions_any_missing(w)))
        return pen.lines;

    struct phrase purpose = {0};
    phrase_add(&purpose, "bot %d %d %d", p->at.serial, seat, answers_so_far(p, seat));
    pen.luck = dice_luck(p->dice, purpose.text);

    w->view->ahead = open_question_at(w, 0)->ahead;
    if (kind == BOT_RANDOM)
        write_at_random(w, &pen);
    else if (stands_in)
        game->stand_in(w->view, &pen);
    else
        game->bot(w->view, &pen);
    drop_unused_verbs(w->view, pen.lines);
    if (p->pace == PACE_BALANCED && w->whole_phase)
        drop_early_answers(w, pen.lines);
    return pen.lines;
}

static bool fills_a_gap(const filing *f, guint own_lines, const char *text)
{
    g_auto(reading) read = {0};
    if (!grammar_read(&f->grammar, text, STRICT, &read) || read.line->lifetime != LIFETIME_NOW)
        return false;
    for (guint i = 0; i < own_lines; i++) {
        const line *own = sheet_line(f->sheet, i);
        if (own->lifetime != LIFETIME_PLAN && g_str_equal(own->slot, read.slot))
            return false;
    }
    return true;
}

/* A bot spells its orders well, so they are spared the search for chat, slips and retractions. */
static void file_order(filing *f, const char *text)
{
    g_auto(reading) read = {0};
    if (grammar_read(&f->grammar, text, STRICT, &read) && !filing_is_untimely(f, read.line)) {
        claims_begin_line(&f->claims, text);
        filing_put(f, text, text, &read);
    } else if (!filing_add(f, text)) {
        filing_refuse(f, text, "it is not an order", NULL);
    }
}

void bot_file(play *p, int seat, enum bot_kind kind, bool fill_in)
{
    g_autoptr(GPtrArray) lines = bot_write(p, seat, kind);
    guint own_lines = p->sheets[seat].lines->len;
    if (lines->len > 0) {
        g_autoptr(filing) f = filing_new(p, seat);
        f->takes_failing = true;
        for (guint i = 0; i < lines->len; i++)
            if (!fill_in || fills_a_gap(f, own_lines, lines->pdata[i]))
                file_order(f, lines->pdata[i]);
    }
    p->sheets[seat].done = true;
}
