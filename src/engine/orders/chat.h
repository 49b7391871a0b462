/*
 * Tells a player's chat from an order that is wrong. A refused line holds up the turn, so chat must
 * be passed over and not refused.
 */
#pragma once

#include "engine/orders/grammar.h"

/* Whether signs touch the first word, or it is shouted alone: "<3", "+1", ":D", "100!". */
bool chat_is_outburst(const char *text);

/*
 * Whether a line that starts with a verb, `wait`, `done` or `cancel` goes on as a sentence about
 * something else: "Give my love to the twins". `vocabulary` is a set of strings, which this fills
 * with the match's own words when it first needs them.
 */
bool chat_is_sentence(const struct grammar *grammar, GHashTable *vocabulary, const char *text);

/* Whether a line is an outburst, or one word that people say in passing: "Right.", "No". */
bool chat_is_remark(const char *text);

/* Whether a line that names something in the game only talks about it: "Nice try with R1!". */
bool chat_is_small_talk(const char *text);

/* Whether a line says what is not to be done, so that nothing is lost if it is skipped. */
bool chat_is_denial(const char *text);

enum topic {
    TOPIC_OTHER,        /* small talk, or none of the match's words */
    TOPIC_PERHAPS_GAME, /* one of them, or what looks like an order cut short: "Hab 2" */
    TOPIC_GAME,         /* several */
};

/* What a line is about. `vocabulary` is as above. */
enum topic chat_topic(const view *v, GHashTable *vocabulary, const char *text);
