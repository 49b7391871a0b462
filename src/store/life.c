#include "store/life.h"

#include "base/error.h"
#include "base/text.h"

enum {
    LONGEST_CHARACTER = 4, /* bytes of UTF-8 */
};

void life_offer_seats(struct ledger *ledger, int count, int kept)
{
    ledger->open_seats = count;
    ledger->kept_seats = kept;
    ledger->deed = count == 0 ? DEED_SET_UP : DEED_NONE;
}

void life_call_off(struct ledger *ledger)
{
    ledger->status = STATUS_OVER;
    ledger->deed = DEED_NONE;
    ledger->open_seats = ledger->kept_seats = 0;
}

bool life_call_for(struct ledger *ledger, enum deed deed, GError **error)
{
    bool must_catch_up = ledger->deed == DEED_CATCH_UP;
    if (ledger->deed != DEED_NONE && !must_catch_up)
        return fail(error, EX_DATAERR,
                    "the %s has been called for already; give this once it is done",
                    deed_names.words[ledger->deed]);
    ledger->deed = deed;
    if (must_catch_up)
        life_call_for_catch_up(ledger);
    return true;
}

bool life_call_for_rollback(struct ledger *ledger, int turn, GError **error)
{
    if (!life_call_for(ledger, DEED_ROLLBACK, error))
        return false;
    ledger->rollback_to = turn;
    return true;
}

void life_call_for_catch_up(struct ledger *ledger)
{
    if (ledger->deed == DEED_NONE || ledger->deed == DEED_TURN)
        ledger->deed = DEED_CATCH_UP;
}

void life_agree_to_end(struct ledger *ledger)
{
    ledger->deed = DEED_END;
}

void life_finish_deed(struct ledger *ledger, bool game_is_over)
{
    bool stays_paused = ledger->status == STATUS_PAUSED && !*ledger->trouble;
    if (game_is_over)
        ledger->status = STATUS_OVER;
    else if (!stays_paused)
        ledger->status = STATUS_RUNNING;
    ledger->turn++;
    ledger->deed = DEED_NONE;
    ledger->judging = false;
    ledger->trouble[0] = '\0';
}

void life_begin_judging(struct ledger *ledger)
{
    ledger->judging = true;
}

void life_reopen_orders(struct ledger *ledger)
{
    ledger->judging = false;
}

void life_pause(struct ledger *ledger, enum pause pause)
{
    ledger->pause = pause;
    ledger->status = STATUS_PAUSED;
}

void life_pause_for_trouble(struct ledger *ledger, const char *trouble)
{
    g_autofree char *why = text_shorten(trouble, TROUBLE_SIZE / LONGEST_CHARACTER - 1);
    g_strlcpy(ledger->trouble, why, sizeof ledger->trouble);
    life_pause(ledger, PAUSE_RULED);
    ledger->deed = DEED_NONE;
    ledger->judging = false;
}

void life_resume(struct ledger *ledger)
{
    ledger->status = STATUS_RUNNING;
    ledger->trouble[0] = '\0';
}
