#include "engine/testing/bout.h"

#include "base/error.h"
#include "engine/play/bot.h"
#include "engine/testing/seeded_match.h"

play *bout_set_up(const struct bout *b, const rules *r, const struct key *secret, GError **error)
{
    g_autoptr(play) p = seeded_match_new(r, b->settings, secret, error);
    if (!p)
        g_prefix_error(error, "The match cannot start with these seats and options: ");
    return p && game_check_fault(r->game, error) ? g_steal_pointer(&p) : NULL;
}

bool bout_write_orders(play *p, enum company company, GError **error)
{
    FOR_EACH_SEAT (seat, p->at.shown) {
        bool sensible = company == ALL_SENSIBLE || (company == MIXED_COMPANY && seat % 2);
        if (company != ALL_SILENT)
            bot_file(p, seat, sensible ? BOT_SENSIBLE : BOT_RANDOM, false);
        if (!game_check_fault(p->rules->game, error))
            return false;
        const struct sheet *sheet = &p->sheets[seat];
        if (sheet->refusals->len > 0)
            return fail(error, EX_DATAERR,
                        "A bot writes \"%s\", which is refused: %s.\nHave the question's `%s` give "
                        "only orders that a player could send now.",
                        sheet_refusal(sheet, 0)->line, sheet_refusal(sheet, 0)->why,
                        sensible ? "bot" : "offers");
    }
    return true;
}

bool bout_is_in_sample(const struct bout *b, int first_turns)
{
    return b->turn <= first_turns || g_rand_int_range(b->chance, 0, b->turn) < first_turns;
}

play *bout_twin(const struct bout *b)
{
    return play_copy(b->play, &b->play->secret);
}

int bout_any_seat(const struct bout *b)
{
    return g_rand_int_range(b->chance, 0, rules_seats(b->play->rules)->count);
}

int bout_any_viewer(const struct bout *b)
{
    int seat = g_rand_int_range(b->chance, NONE, rules_seats(b->play->rules)->count);
    return seat == NONE ? EVERYONE : seat;
}

void bout_append_json(GString *out, json_object *value)
{
    g_autofree char *text = json_format_line(value);
    g_string_append(out, text);
    json_object_put(value);
}

void bout_append_play(GString *out, const play *p)
{
    bout_append_json(out, position_save(&p->at, p->rules));
    bout_append_json(out, journal_save(p->journal, KEEP_ALL));
    FOR_EACH_SEAT (seat, p->at.shown)
        bout_append_json(out, sheet_save(&p->sheets[seat], UNVEILED));
}
