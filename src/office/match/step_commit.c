#include "office/match/step_commit.h"

#include "office/match/schedule.h"
#include "office/outgoing/compose.h"

bool step_commit(step *s, GError **error)
{
    if (!compose_posts(s, error) || !match_commit(s->match, schedule_due(s), error))
        return false;
    for (guint i = 0; i < s->log->len; i++)
        office_log(s->office, "%s: %s", s->match->name, (char *)s->log->pdata[i]);
    g_ptr_array_set_size(s->log, 0);
    g_ptr_array_set_size(s->posts, 0);
    return true;
}
