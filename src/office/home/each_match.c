#include "office/home/each_match.h"

#include "base/jobs.h"
#include "office/home/crash_guard.h"

enum {
    FEWEST_FOR_A_JOB = 50, /* about a second's work */
    MOST_JOBS = 4,         /* they have one disk, and the machine may not be ours alone */
};

struct sharing {
    office *office;
    const struct match_list *list;
    GHashTable *failed;
    guint jobs;
};

static void do_share(const struct sharing *s, guint job)
{
    for (guint i = job; i < s->list->names->len; i += s->jobs) {
        const char *name = s->list->names->pdata[i];
        g_autoptr(GError) error = NULL;
        if (g_hash_table_contains(s->failed, name) ||
            s->list->work(s->office, name, s->list->data, &error))
            continue;
        office_trouble(s->office, "match", name, &error);
        g_hash_table_add(s->failed, g_strdup(name));
    }
}

void each_match_in_turn(office *o, const struct match_list *list, GHashTable *failed)
{
    do_share(&(struct sharing){o, list, failed, 1}, 0);
}

/* Gives what went wrong in a share. It is kept apart, so that job 0's is not counted twice. */
static json_object *do_job(void *data, int job, G_GNUC_UNUSED GError **error)
{
    const struct sharing *s = data;
    office *o = s->office;
    json_object *earlier = o->troubles;
    json_object *result = json_object_new_object();
    o->troubles = json_set_array(result, "troubles");
    do_share(s, (guint)job);
    o->troubles = earlier;
    json_set_int(result, "status", o->status);
    return result;
}

static void take_result(const struct sharing *s, json_object *result)
{
    office *o = s->office;
    json_object *troubles = json_object_object_get(result, "troubles");
    for (size_t i = 0; i < json_length(troubles); i++) {
        json_object *trouble = json_object_array_get_idx(troubles, i);
        json_object_array_add(o->troubles, json_object_get(trouble));
        if (g_str_equal(json_member_string(trouble, "kind"), "match"))
            g_hash_table_add(s->failed, g_strdup(json_member_string(trouble, "match")));
    }
    o->status = o->status ?: json_member_int(result, "status", 0);
}

void each_match_at_once(office *o, const struct match_list *list, GHashTable *failed)
{
    guint wanted = MIN(list->names->len / FEWEST_FOR_A_JOB, MOST_JOBS);
    guint cores = wanted > 1 ? g_get_num_processors() : 1;
    guint jobs = MIN(wanted, cores);
    if (jobs < 2 || crash_guard_is_wary(o)) {
        each_match_in_turn(o, list, failed);
        return;
    }
    office_finish_loading(o);
    struct sharing s = {o, list, failed, jobs};
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) results = jobs_run((int)jobs, do_job, &s, &error);
    for (size_t i = 0; i < json_length(results); i++)
        take_result(&s, json_object_array_get_idx(results, i));
    if (!results) {
        o->fetched = false; /* Some orders may be unread, so no deadline may pass. */
        office_trouble(o, "home", NULL, &error);
    }
}
