#include "engine/play/play.h"

const struct names pace_names =
    WORDS("pace", [PACE_POSTAL] = "postal", [PACE_EXACT] = "exact", [PACE_BALANCED] = "balanced");

play *play_new(const rules *r, const struct key *secret, enum pace pace)
{
    play *p = g_new(play, 1);
    *p = (play){.rules = r,
                .pace = pace,
                .secret = *secret,
                .dice = dice_new(secret),
                .sheets = g_new(struct sheet, rules_seats(r)->count),
                .journal = journal_new()};
    for (int seat = 0; seat < rules_seats(r)->count; seat++)
        sheet_init(&p->sheets[seat]);
    return p;
}

play *play_copy(const play *p, const struct key *secret)
{
    play *copy = play_new(p->rules, secret, p->pace);
    position_copy(&p->at, p->rules, &copy->at);
    FOR_EACH_SEAT (seat, p->at.shown)
        sheet_copy(&p->sheets[seat], &copy->sheets[seat]);
    for (guint i = 0; p->journal && i < p->journal->len; i++) {
        const struct entry *entry = journal_entry(p->journal, i);
        journal_add_message(copy->journal, entry->kind, entry->audience, entry->quote,
                            message_copy(&entry->message));
    }
    return copy;
}

void play_free(play *p)
{
    for (int seat = 0; seat < rules_seats(p->rules)->count; seat++)
        sheet_clear(&p->sheets[seat]);
    g_free(p->sheets);
    position_clear(&p->at);
    dice_free(p->dice);
    g_clear_pointer(&p->journal, g_array_unref);
    g_free(p);
}

const struct verb *play_ruling_verb(const struct game *game, const char *text)
{
    struct word first;
    word_read(text, &first);
    for (const struct verb *const *verb = game->rulings; verb && *verb; verb++)
        if (word_is(&first, (*verb)->name))
            return *verb;
    return NULL;
}

const struct phase *play_phase(const play *p)
{
    static const struct phase over = {.name = "over", .title = "the match is over"};
    return play_over(p) ? &over : &p->rules->game->phases[p->at.phase];
}

view *play_view(const play *p, int viewer)
{
    return view_new(p->rules, p->at.shown, viewer);
}

int play_score(const view *public_view, int seat)
{
    return public_view->rules->game->score(public_view->g, seat);
}

bool play_wins(const view *public_view, int seat)
{
    const struct game *game = public_view->rules->game;
    if (game->wins)
        return game->wins(public_view->g, seat);
    int score = play_score(public_view, seat);
    FOR_EACH_SEAT (rival, public_view->g)
        if (play_score(public_view, rival) > score)
            return false;
    return true;
}

struct phrase play_title(const play *p)
{
    struct phrase title = {0};
    if (p->rules->game->date && !play_over(p)) {
        g_autoptr(view) public = play_view(p, EVERYONE);
        title = p->rules->game->date(public->g);
    }
    phrase_add(&title, "%s%s", title.length ? " " : "", play_phase(p)->title);
    return title;
}

bool play_is_in_interlude(const play *p)
{
    const char *const *interludes = p->rules->game->interludes;
    return interludes && !play_over(p) && g_strv_contains(interludes, play_phase(p)->name);
}
