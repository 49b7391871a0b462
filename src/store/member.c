#include "store/member.h"

#define COUNT NUMBER(0, G_MAXINT - 1)

static const struct names role_names = WORDS(
    "role", [ROLE_SEAT] = "seat", [ROLE_MODERATOR] = "moderator", [ROLE_WATCHER] = "watcher",
    [ROLE_JOINING] = "joining", [ROLE_WATCHING] = "watching", [ROLE_MOVING] = "moving",
    [ROLE_INVITED] = "invited", [ROLE_SUCCEEDING] = "succeeding", [ROLE_AWAITING] = "awaiting");
static const struct names autopilot_names =
    WORDS("setting", [AUTOPILOT_OFF] = "off", [AUTOPILOT_MISSED] = "missed",
          [AUTOPILOT_CHOSEN] = "chosen");

static const struct field mailbox_fields[] = {
    REQUIRED(struct mailbox, address, TEXT),
    {0},
};

static const struct field quota_fields[] = {
    REQUIRED(struct quota, since, TIME),
    REQUIRED(struct quota, count, COUNT),
    {0},
};

#define QUOTA RECORD(struct quota, quota_fields)

static const struct field spending_fields[] = {
    OPTIONAL(struct spending, fresh_hours, QUOTA), OPTIONAL(struct spending, commands, QUOTA),
    OPTIONAL(struct spending, pages, QUOTA),       OPTIONAL(struct spending, addresses, QUOTA),
    OPTIONAL(struct spending, attachments, QUOTA), OPTIONAL(struct spending, relays, QUOTA),
    OPTIONAL(struct spending, press, QUOTA),       OPTIONAL(struct spending, press_mails, QUOTA),
    OPTIONAL(struct spending, press_bytes, QUOTA), {0},
};

static const struct field streak_fields[] = {
    REQUIRED(struct streak, count, COUNT),
    REQUIRED(struct streak, step, COUNT),
    REQUIRED(struct streak, turn, COUNT),
    REQUIRED(struct streak, woke, FLAG),
    REQUIRED(struct streak, requests, LIST_OF(NUMBER(0, G_MAXINT))),
    {0},
};

static const struct field sent_fields[] = {
    REQUIRED(struct sent_orders, turn, COUNT),
    REQUIRED(struct sent_orders, hashes, TEXT),
    {0},
};

static const struct field member_fields[] = {
    REQUIRED(member, id, COUNT),
    REQUIRED(member, epoch, COUNT),
    REQUIRED(member, role, NAME(&role_names)),
    REQUIRED(member, seat, NUMBER(NONE, MAX_SEATS - 1)),
    REQUIRED(member, name, TEXT),
    OPTIONAL(member, own_name, TEXT),
    REQUIRED(member, address, TEXT),
    OPTIONAL(member, allowed, LIST_OF(RECORD(struct mailbox, mailbox_fields))),
    OPTIONAL(member, zone, TEXT),
    REQUIRED(member, since, TIME),
    OPTIONAL(member, unconfirmed, FLAG),
    OPTIONAL(member, shares_mail, FLAG),
    REQUIRED(member, welcomed, FLAG),
    OPTIONAL(member, board_changed, FLAG),
    OPTIONAL(member, wants_reference, FLAG),
    OPTIONAL(member, news_told, COUNT),
    OPTIONAL(member, wants_digest, FLAG),
    OPTIONAL(member, digest_due, TIME),
    OPTIONAL(member, vacant, FLAG),
    REQUIRED(member, autopilot, NAME(&autopilot_names)),
    OPTIONAL(member, misses, COUNT),
    OPTIONAL(member, agrees_to_end, FLAG),
    OPTIONAL(member, agrees_to_pause, FLAG),
    OPTIONAL(member, away_from, TIME),
    OPTIONAL(member, away_to, TIME),
    OPTIONAL(member, wrote, FLAG),
    OPTIONAL(member, late, FLAG),
    OPTIONAL(member, bounced, FLAG),
    OPTIONAL(member, proven, QUOTA),
    OPTIONAL(member, unproven, QUOTA),
    OPTIONAL(member, proven_streak, RECORD(struct streak, streak_fields)),
    OPTIONAL(member, unproven_streak, RECORD(struct streak, streak_fields)),
    OPTIONAL(member, spent, RECORD(struct spending, spending_fields)),
    OPTIONAL(member, last_relay, TEXT),
    OPTIONAL(member, sent, RECORD(struct sent_orders, sent_fields)),
    {0},
};

const struct type *const member_type = RECORD(member, member_fields);

bool member_has_address(const member *who, const char *address)
{
    for (int i = 0; i < who->allowed.count; i++)
        if (g_str_equal(who->allowed.items[i].address, address))
            return true;
    return *address && g_str_equal(who->address, address);
}
