/* The options that every match has, whatever its game. */
#pragma once

#include "base/timetable.h"
#include "engine/play/play.h"

enum {
    ZONE_SIZE = 64,
    URL_SIZE = 1024,
};

enum missed_policy {
    MISSED_DEFAULT,
    MISSED_BOT,
    MISSED_WAIT,
};

enum waiting_policy {
    WAITING_SHOWN,
    WAITING_HIDDEN,
};

enum press_policy {
    PRESS_OPEN,
    PRESS_PUBLIC,
    PRESS_ANONYMOUS,
    PRESS_NONE,
};

enum joining_policy {
    JOINING_OPEN,
    JOINING_APPROVED,
};

struct terms {
    enum pace pace;
    struct timetable deadline;
    char zone[ZONE_SIZE];
    bool early, judged, listed, anonymous;
    gint64 settle, remind, grace, away;
    gint64 quick; /* 0 if it is not set */
    enum missed_policy missed;
    enum waiting_policy waiting;
    enum press_policy press;
    enum joining_policy joining;
    char mirror[URL_SIZE], link[URL_SIZE];

    json_object *texts; /* each as it was given: this is what is saved */
};

struct term_spec {
    const char *key, *initial, *help;
    bool (*parse)(const struct term_spec *spec, const char *text, void *value, GError **error);
    size_t offset;
    const struct names *names;
    bool hosts_only; /* it reaches outside the match, so it is neither public nor set by mail */
};

/* Ends with {0}. */
extern const struct term_spec term_specs[];
const struct term_spec *terms_find(const char *key);

void terms_init(struct terms *t);
void terms_clear(struct terms *t);

/* A bad value changes nothing. */
bool terms_set(struct terms *t, const struct term_spec *spec, const char *text, GError **error);
bool terms_load(struct terms *t, json_object *texts, GError **error);

/*
 * The page where people can browse the history, without any password in the mirror's URL; or NULL.
 */
char *terms_history_link(const struct terms *t);
