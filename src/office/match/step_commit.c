#include "office/match/step_commit.h"

#include "office/match/schedule.h"
#include "office/outgoing/posts.h"

bool step_commit(step *s, GError **error)
{
    GPtrArray *held = step_set_aside_held(s);
    bool committed = posts_compose(s, error) && match_commit(s->match, schedule_due(s), error);
    g_ptr_array_set_size(s->posts, 0);
    g_ptr_array_extend_and_steal(s->posts, held);
    if (!committed)
        return false;
    for (guint i = 0; i < s->log->len; i++)
        office_log(s->office, "%s: %s", s->match->name, (char *)s->log->pdata[i]);
    g_ptr_array_set_size(s->log, 0);
    return true;
}
