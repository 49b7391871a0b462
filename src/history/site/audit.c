#include "history/site/audit.h"

#include "base/error.h"
#include "base/text.h"
#include "history/verify.h"
#include "report/templates.h"

enum {
    PERCENT = 100,
    UNIFORM_VARIANCE = 12, /* a die of n sides has a variance of (n² - 1) / 12 */
};

/* Each roll counts as its place between the die's lowest face, 0, and its highest, 1. */
struct luck {
    int rolls;
    double sum, variance;
};

struct tally {
    const struct seats *seats;
    json_object *turns;
    struct progress progress;
    bool is_undone;
    struct luck of[MAX_SEATS];
};

static void begin_turn(void *data, int turn)
{
    struct tally *t = data;
    json_object *row = json_object_array_get_idx(t->turns, (size_t)turn);
    t->is_undone = json_object_get_boolean(json_object_object_get(row, "undone"));
    progress_tell(t->progress, "verifying", turn, (int)json_length(t->turns) - 1);
}

/*
 * A roll is a seat's if its purpose names that seat, after the first word, which says what it is
 * for.
 */
static int roller_of(const struct seats *seats, const char *purpose)
{
    g_auto(GStrv) words = g_strsplit(purpose, " ", -1);
    for (char **word = words + (*words != NULL); *word; word++)
        for (int seat = 0; seat < seats->count; seat++)
            if (g_str_equal(*word, seats->names[seat]))
                return seat;
    return NONE;
}

static void hear(void *data, const char *purpose, int sides, int face)
{
    struct tally *t = data;
    int seat = roller_of(t->seats, purpose);
    if (t->is_undone || sides < 2 || seat == NONE)
        return;
    struct luck *luck = &t->of[seat];
    luck->rolls++;
    luck->sum += (double)(face - 1) / (sides - 1);
    luck->variance += (double)(sides + 1) / (UNIFORM_VARIANCE * (double)(sides - 1));
}

/* The steps are one and two standard deviations, which fair dice pass 1 time in 3, and 1 in 22. */
static const char *verdict_on(const struct luck *luck)
{
    double excess = luck->sum - (double)luck->rolls / 2;
    if (excess * excess < luck->variance)
        return "about even";
    if (excess * excess < 4 * luck->variance)
        return excess > 0 ? "rather high" : "rather low";
    return excess > 0 ? "very high" : "very low";
}

static json_object *list_luck(const struct tally *t)
{
    json_object *list = json_object_new_array();
    for (int seat = 0; seat < t->seats->count; seat++) {
        const struct luck *luck = &t->of[seat];
        if (luck->rolls == 0)
            continue;
        json_object *row = json_append_object(list);
        json_set_string(row, "roller", t->seats->names[seat]);
        json_set_int(row, "rolls", luck->rolls);
        json_set_int(row, "average", (gint64)(luck->sum * 2 * PERCENT / luck->rolls + 1) / 2);
        json_set_string(row, "verdict", verdict_on(luck));
    }
    return list;
}

void audit_add(json_object *context, const history_reader *reader, struct progress progress)
{
    struct tally t = {rules_seats(reader->rules),
                      json_object_object_get(context, "turns"),
                      progress,
                      false,
                      {{0}}};
    g_autoptr(GString) account = g_string_new(NULL);
    g_autoptr(GError) fault = NULL;
    bool holds =
        verify_read_history(reader, (struct onlooker){{hear, &t}, begin_turn}, account, &fault);
    json_object *audit = json_object_new_object();
    json_set_bool(audit, "holds", holds);
    json_set_bool(audit, "forged", !holds && fault->code != EX_UNAVAILABLE);
    g_autofree char *why = g_utf8_make_valid(holds ? "" : fault->message, -1);
    json_take_string(audit, "fault", text_tidy(why));
    json_take_string(audit, "account", text_tidy(account->str));
    json_set(context, "audit", audit);
    context_set_list(context, "luck", holds ? list_luck(&t) : json_object_new_array());
}
