/* One question that the mailing puts to a seat, about one subject or about none. */
#pragma once

#include "engine/question.h"

struct open_question {
    const struct question *question;
    int subject;
    enum need need;
    bool ahead;     /* see struct view */
    bool later;     /* it will have a mail of its own, unless the seat answers it now */
    bool in_sight;  /* see struct question */
    bool is_due;    /* the turn has stopped for it, and the answer is used as things stand */
    bool will_stop; /* it is in sight, and the turn will stop for it if it has no line */
};
