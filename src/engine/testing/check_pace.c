/* A mailing needs somebody, and a turn waits for nobody who has asked for speed. */
#include "engine/play/advance.h"
#include "engine/play/open_questions.h"
#include "engine/testing/checks.h"

bool check_somebody_is_asked(struct bout *b, GError **error)
{
    FOR_EACH_SEAT (seat, b->play->at.shown) {
        g_autoptr(open_questions) w = open_questions_new(b->play, seat);
        if (open_questions_asked(w))
            return true;
    }
    return flunk(error,
                 "A mailing of the phase \"%s\" asks nobody.\nHave each `when` go by the state "
                 "alone, and give the same answer in a report as at the `ask`.",
                 play_phase(b->play)->name);
}

bool check_speed(struct bout *b, GError **error)
{
    g_autoptr(play) p = bout_twin(b);
    FOR_EACH_SEAT (seat, p->at.shown)
        p->sheets[seat].speed = true;
    if (!play_resume(p, error))
        return false;
    return p->pace == PACE_EXACT || p->at.serial > b->play->at.serial ||
           flunk(error,
                 "The phase \"%s\" stops for seats that have asked for speed.\nA phase may stop "
                 "only by asking.",
                 play_phase(b->play)->name);
}
