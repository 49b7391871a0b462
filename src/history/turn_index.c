#include "history/turn_index.h"

#include "base/text.h"
#include "history/commit_message.h"
#include "store/record.h"

void turn_index_add(json_object *index, const char *message, json_object *public_state)
{
    json_object *entry = json_append_object(index);
    g_autofree char *subject = commit_message_subject(message);
    const char *colon = strstr(subject, ": ");
    json_take_string(entry, "headline", text_tidy(colon ? colon + strlen(": ") : subject));
    int round = json_member_int(public_state, "round", 0);
    int year = json_member_int(public_state, "year", 0);
    if (round > 0 || year > 0)
        json_set_int(entry, "opens", round > 0 ? round : year);
    if (round <= 0 && year > 0)
        json_set_bool(entry, "is_year", true);
}

void turn_index_extend(json_object *index, const history *h)
{
    int turn = (int)json_length(index);
    g_autofree char *message = history_message(h, turn);
    g_autofree char *text = history_text(h, turn, STATE_FILE);
    g_autoptr(json_object) state = NULL;
    if (text)
        json_parse(text, NULL, &state, NULL);
    turn_index_add(index, message, state);
}

static const char *headline_of(json_object *index, int turn)
{
    return json_member_string(json_object_array_get_idx(index, (size_t)turn), "headline") ?: "";
}

int turn_index_back_to(json_object *index, int turn)
{
    const char *headline = headline_of(index, turn);
    int back_to = NONE;
    bool is_rollback = g_str_has_prefix(headline, ROLLBACK_HEADLINE) &&
                       text_to_int(headline + strlen(ROLLBACK_HEADLINE), &back_to);
    return is_rollback && back_to >= 1 && back_to <= turn ? back_to : NONE;
}

/*
 * It works back from the end, since a later rollback can bring back turns that an earlier one
 * undid.
 */
void turn_index_describe(json_object *index, json_object *rows)
{
    int standing = (int)json_length(index) - 1;
    for (int turn = standing; turn >= 0; turn--) {
        json_object *row = json_object_array_get_idx(rows, (size_t)turn);
        int back_to = turn_index_back_to(index, turn);
        json_object *before =
            turn > 0 ? json_object_array_get_idx(index, (size_t)turn - (back_to == NONE)) : NULL;
        int round = json_member_int(before, "opens", 0);
        json_set_string(row, "headline", headline_of(index, turn));
        json_set(row, "round",
                 round > 0 ? json_object_new_int(round) : json_object_new_boolean(false));
        json_set_bool(row, "is_year", json_member_bool(before, "is_year"));
        json_set_bool(row, "undone", turn > standing);
        if (turn == standing)
            standing = (back_to == NONE ? turn : back_to) - 1;
    }
}
