#include "office/intake/repeats.h"

#include "office/commands/commands.h"
#include "office/intake/script.h"

enum {
    MOST_REPEATS = 12,
    FEWEST_SUSPECT = 3,
    ANSWERS_IN_NEW_TURN = 3, /* a person may well give the same command each turn */
    HASH_FACTOR = 33,
};

static void describe_member(json_object *list, const member *who)
{
    if (!who)
        return;
    member copy = *who;
    copy.wrote = false; /* A refused line sets it too. */
    copy.spent = (struct spending){0};
    json_object_array_add(list, schema_save_sparse(member_type, &copy));
}

char *repeats_describe(const request *r)
{
    const match *m = r->step->match;
    g_autoptr(json_object) list = json_object_new_array();
    describe_member(list, r->sender);
    describe_member(list, r->seat == r->sender ? NULL : r->seat);
    json_object *rest = json_append_object(list);
    if (r->seat && m->play) {
        const struct sheet *sheet = &m->play->sheets[r->seat->seat];
        json_object *lines = json_set_array(rest, "lines");
        for (guint i = 0; i < sheet->lines->len; i++)
            json_object_array_add(lines, line_save(sheet_line(sheet, i), UNVEILED));
        json_set_bool(rest, "wait", sheet->wait);
        json_set_bool(rest, "done", sheet->done);
        json_set_bool(rest, "speed", sheet->speed);
    }
    if (r->moderates) {
        json_set_int(rest, "rulings", (gint64)json_length(m->rulings));
        json_set_int(rest, "deed", m->ledger.deed);
    }
    return json_format_line(list);
}

static guint add_word(guint asked, const struct word *word)
{
    return (asked * HASH_FACTOR + g_str_hash(word->folded)) % G_MAXINT;
}

/* In press, a word with a digit may be a responder's date or counter. */
guint repeats_add_line(guint asked, const char *text)
{
    const struct mail_command *command = command_find(text, NULL);
    bool is_press = command && command->form == FORM_PARAGRAPH;
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        if (!is_press || !strpbrk(word.folded, G_CSET_DIGITS))
            asked = add_word(asked, &word);
    return asked;
}

guint repeats_add_attempt(guint asked, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    first.folded[strcspn(first.folded, G_CSET_DIGITS)] = '\0';
    return add_word(asked, &first);
}

guint repeats_skim(const match *m, const char *text)
{
    guint asked = 0;
    g_auto(script) lines = script_new(text);
    struct word first;
    for (const char *each; lines.next < MOST_LINES && (each = script_take(&lines));)
        if (word_read(skip_bullet(each), &first) &&
            (command_find(each, NULL) || (m->rules && rules_is_first_word(m->rules, first.folded))))
            asked = repeats_add_attempt(asked, each);
    return asked;
}

static bool remember_if_new(struct streak *streak, guint asked)
{
    if (asked == 0 || pile_has(&streak->requests, (int)asked))
        return false;
    if (list_full(&streak->requests))
        list_remove(&streak->requests, 0);
    pile_add(&streak->requests, (int)asked);
    return true;
}

enum answering repeats_count(struct streak *streak, const match *m, guint asked, bool has_changed)
{
    if (asked != 0 && streak->turn != m->ledger.turn)
        streak->count = MIN(streak->count, MOST_REPEATS - ANSWERS_IN_NEW_TURN);

    /* Mails that come together cannot have answered each other's receipts, and count as one. */
    if (remember_if_new(streak, asked) || has_changed)
        streak->count = 0;
    else if (streak->step != m->step && streak->count <= MOST_REPEATS)
        streak->count++;
    streak->step = m->step;
    streak->turn = asked != 0 ? m->ledger.turn : streak->turn;

    if (streak->count >= MOST_REPEATS)
        return streak->count == MOST_REPEATS ? ANSWERING_LAST : ANSWERING_STOPPED;
    return streak->count < FEWEST_SUSPECT ? ANSWERING_FREELY : ANSWERING_WARILY;
}
