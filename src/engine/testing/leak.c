#include "engine/testing/leak.h"

#include "engine/play/advance.h"

static void reverse(guint8 *list, struct layout at)
{
    guint8 *items = list + at.first;
    for (int low = 0, high = *(int *)list - 1; low < high; low++, high--) {
        g_autofree guint8 *kept = g_memdup2(items + low * at.stride, at.stride);
        memcpy(items + low * at.stride, items + high * at.stride, at.stride);
        memcpy(items + high * at.stride, kept, at.stride);
    }
}

static void reverse_decks(const struct type *type, guint8 *value, size_t size)
{
    if (type->item) {
        struct layout at = schema_layout(type, size);
        int count = type->kind == TYPE_LIST ? *(int *)value : at.capacity;
        for (int i = 0; i < count; i++)
            reverse_decks(type->item, value + at.first + i * at.stride, at.stride);
    }
    for (const struct field *field = type->fields; field && field->name; field++) {
        if (field->sight == SEEN_BY_NOBODY && field->type->kind == TYPE_LIST)
            reverse(value + field->offset, schema_layout(field->type, field->size));
        else
            reverse_decks(field->type, value + field->offset, field->size);
    }
}

static void append_view(GString *seen, const play *p, int viewer)
{
    g_autoptr(json_object) state = state_save(p->rules, p->at.shown, viewer);
    g_autofree char *text = json_format_line(state);
    g_string_append(seen, text);
}

struct run {
    GString *seen, *held; /* each state, as the viewer sees it and as the moderator does */
    GPtrArray *told;
    const struct question *stop; /* the first that the turn stopped for, or NULL */
    size_t seen_at_opening;
};

static void run_clear(struct run *run)
{
    if (!run->seen)
        return;
    g_string_free(run->seen, TRUE);
    g_string_free(run->held, TRUE);
    g_ptr_array_unref(run->told);
}

#define RUN __attribute__((cleanup(run_clear))) struct run

static bool play_phase_again(const play *p, bool reversed, int viewer, struct run *run,
                             GError **error)
{
    *run = (struct run){g_string_new(NULL), g_string_new(NULL),
                        g_ptr_array_new_with_free_func(g_free), NULL, 0};
    g_autoptr(play) copy = play_copy(p, &p->secret);
    const struct type *state = p->rules->game->state;
    if (reversed)
        reverse_decks(state, (guint8 *)copy->at.start, state->size);
    g_array_set_size(copy->journal, 0);
    if (!play_restart_phase(copy, error))
        return false;
    append_view(run->seen, copy, viewer);
    append_view(run->held, copy, MODERATOR);
    run->seen_at_opening = run->seen->len;
    if (!play_over(copy) && !play_resume(copy, error))
        return false;
    for (guint i = copy->at.calls->len; i-- > 0;)
        if (g_array_index(copy->at.calls, struct call, i).awaited)
            run->stop = g_array_index(copy->at.calls, struct call, i).question;
    append_view(run->seen, copy, viewer);
    append_view(run->held, copy, MODERATOR);

    for (guint i = 0; i < copy->journal->len; i++)
        if (entry_seen_by(journal_entry(copy->journal, i), viewer))
            g_ptr_array_add(run->told, g_strdup(journal_entry(copy->journal, i)->text));
    return true;
}

static int count_name(const GString *json, const char *name)
{
    g_autofree char *quoted = g_strconcat("\"", name, "\"", NULL);
    int count = 0;
    for (const char *at = json->str; (at = strstr(at, quoted)); at++)
        count++;
    return count;
}

static bool names_a_rivals_card(const struct run *run, const char *text, const char *otherwise)
{
    g_auto(GStrv) words = g_strsplit_set(text, " .,:;()", -1);
    g_auto(GStrv) others = g_strsplit_set(otherwise, " .,:;()", -1);
    for (char **word = words; *word; word++)
        if (!g_strv_contains((const char *const *)others, *word) &&
            count_name(run->held, *word) > count_name(run->seen, *word))
            return true;
    return false;
}

char *leak_in_story(const play *p, int viewer, GError **error)
{
    RUN run = {0};
    RUN other = {0};
    if (!play_phase_again(p, false, viewer, &run, error) ||
        !play_phase_again(p, true, viewer, &other, error))
        return NULL;
    guint count = g_string_equal(run.seen, other.seen) ? MIN(run.told->len, other.told->len) : 0;
    char *leak = NULL;
    /* A card that is fairly shown can shift later lines, and one that both runs tell is no leak. */
    for (guint i = 0; !leak && i < count; i++)
        if (!g_ptr_array_find_with_equal_func(other.told, run.told->pdata[i], g_str_equal, NULL) &&
            names_a_rivals_card(&run, run.told->pdata[i], other.told->pdata[i]))
            leak = g_strdup(run.told->pdata[i]);
    return leak;
}

static bool stops_sooner(const struct run *run, const struct run *other)
{
    if (!run->stop || run->told->len > other->told->len ||
        strncmp(run->seen->str, other->seen->str, run->seen_at_opening) != 0)
        return false;
    for (guint i = 0; i < run->told->len; i++)
        if (!g_str_equal(run->told->pdata[i], other->told->pdata[i]))
            return false;
    return run->stop != other->stop || run->told->len < other->told->len;
}

const struct question *leak_in_stop(const play *p, GError **error)
{
    RUN run = {0};
    RUN other = {0};
    if (!play_phase_again(p, false, EVERYONE, &run, error) ||
        !play_phase_again(p, true, EVERYONE, &other, error))
        return NULL;
    const struct question *leak = stops_sooner(&run, &other) ? run.stop : NULL;
    return stops_sooner(&other, &run) ? other.stop : leak;
}
