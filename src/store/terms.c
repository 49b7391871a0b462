#include "store/terms.h"

#include "base/error.h"

static bool parse_word(const struct term_spec *spec, const char *text, void *value, GError **error)
{
    int index = names_find(spec->names, NULL, text);
    g_autofree char *why = index == NONE ? names_explain(spec->names, NULL, text) : NULL;
    if (why)
        return fail(error, EX_DATAERR, "%s", why);
    *(int *)value = index;
    return true;
}

static bool parse_flag(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                       GError **error)
{
    bool flag = false;
    if (!text_to_bool(text, &flag))
        return fail(error, EX_DATAERR, "write yes or no");
    *(bool *)value = flag;
    return true;
}

static bool parse_span(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                       GError **error)
{
    return clock_parse_span(g_ascii_strcasecmp(text, "none") == 0 ? "0" : text, value, error);
}

static bool parse_quick(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                        GError **error)
{
    gint64 span = 0;
    if (*text && !clock_parse_span(text, &span, error))
        return false;
    if (*text && span == 0)
        return fail(error, EX_DATAERR, "write a span longer than 0, such as 12h");
    *(gint64 *)value = span;
    return true;
}

static bool parse_deadline(G_GNUC_UNUSED const struct term_spec *spec, const char *text,
                           void *value, GError **error)
{
    return timetable_parse(text, value, error);
}

static bool parse_zone(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                       GError **error)
{
    g_autofree char *zone = clock_find_zone(text, error);
    if (zone)
        g_strlcpy(value, zone, ZONE_SIZE);
    return zone;
}

/*
 * Refuses a URL that starts with a hyphen or "ext::", which git would take for a flag or a command.
 */
static bool parse_mirror(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                         GError **error)
{
    bool remote = strchr(text, ':') && !g_regex_match_simple("^(-|[^/\\[]*::)", text, 0, 0);
    if (strlen(text) >= URL_SIZE || strchr(text, '\n') || (*text && *text != '/' && !remote))
        return fail(error, EX_DATAERR,
                    "write a git URL, such as git@example.net:games/friday.git, or a full path");
    g_strlcpy(value, text, URL_SIZE);
    return true;
}

static bool parse_link(G_GNUC_UNUSED const struct term_spec *spec, const char *text, void *value,
                       GError **error)
{
    if (strlen(text) >= URL_SIZE ||
        (*text && !g_regex_match_simple("^https?://[^\\s<>]+$", text, 0, 0)))
        return fail(error, EX_DATAERR, "write a web address that starts with https://");
    g_strlcpy(value, text, URL_SIZE);
    return true;
}

static const struct names missed_names =
    WORDS("policy", [MISSED_DEFAULT] = "default", [MISSED_BOT] = "bot", [MISSED_WAIT] = "wait");
static const struct names waiting_names =
    WORDS("policy", [WAITING_SHOWN] = "shown", [WAITING_HIDDEN] = "hidden");
static const struct names press_names =
    WORDS("policy", [PRESS_OPEN] = "open", [PRESS_PUBLIC] = "public",
          [PRESS_ANONYMOUS] = "anonymous", [PRESS_NONE] = "none");

static const struct names joining_names =
    WORDS("policy", [JOINING_OPEN] = "open", [JOINING_APPROVED] = "approved");

#define TERM(member, initial_, parse_, help_, ...)                                                 \
    {                                                                                              \
        .key = #member, .initial = initial_, .help = help_, .parse = parse_,                       \
        .offset = offsetof(struct terms, member), __VA_ARGS__                                      \
    }

const struct term_spec term_specs[] = {
    TERM(pace, "postal", parse_word,
         "postal: a phase is one mailing. balanced: a short mail for each main choice too. exact: "
         "each question is put as at the table.",
         .names = &pace_names),
    TERM(deadline, "3d", parse_deadline,
         "A span, or days and a time (\"mon,thu 20:00\"), or none."),
    TERM(quick, "", parse_quick,
         "The time to answer a short mail. At balanced pace it is otherwise a third of the "
         "deadline."),
    TERM(zone, "UTC", parse_zone, "The zone of that time, and of seats that name none."),
    TERM(early, "yes", parse_flag, "Resolve once all are ready."),
    TERM(settle, "15m", parse_span, "The wait for second thoughts after the last orders."),
    TERM(remind, "24h", parse_span, "How long before the deadline late seats are reminded."),
    TERM(grace, "0h", parse_span, "Extra time after the deadline if a seat is not ready."),
    TERM(away, "28d", parse_span, "The longest that a player may be away on end."),
    TERM(missed, "default", parse_word,
         "What a silent seat gets: the game's default, the bot's orders, or the match must wait.",
         .names = &missed_names),
    TERM(waiting, "shown", parse_word,
         "Whether who is ready is shown or hidden. Anonymous matches hide it.",
         .names = &waiting_names),
    TERM(press, "open", parse_word, "Messages between seats: open, public, anonymous or none.",
         .names = &press_names),
    TERM(anonymous, "no", parse_flag,
         "Seats are dealt by lot and lose their players' names, until the match ends."),
    TERM(judged, "no", parse_flag,
         "The moderator gets each turn's secrets first, and resolves the turn."),
    TERM(listed, "yes", parse_flag, "Whether \"list\" shows the match to anyone who asks."),
    TERM(joining, "open", parse_word,
         "Whether a free seat is open to anyone, or a joiner must be approved by the moderator.",
         .names = &joining_names),
    TERM(mirror, "", parse_mirror, "A git URL, pushed to after each turn.", .hosts_only = true),
    TERM(link, "", parse_link, "The history's web page, if the mirror's URL does not lead to it.",
         .hosts_only = true),
    {0},
};

const struct term_spec *terms_find(const char *key)
{
    for (const struct term_spec *spec = term_specs; spec->key; spec++)
        if (g_str_equal(spec->key, key))
            return spec;
    return NULL;
}

void terms_init(struct terms *t)
{
    *t = (struct terms){.texts = json_object_new_object()};
    for (const struct term_spec *spec = term_specs; spec->key; spec++)
        terms_set(t, spec, spec->initial, NULL);
}

void terms_clear(struct terms *t)
{
    g_clear_pointer(&t->texts, json_object_put);
}

bool terms_set(struct terms *t, const struct term_spec *spec, const char *text, GError **error)
{
    if (!spec->parse(spec, text, (char *)t + spec->offset, error))
        return fail_within(error, "%s: ", spec->key);
    json_set_string(t->texts, spec->key, text);
    return true;
}

bool terms_load(struct terms *t, json_object *texts, GError **error)
{
    for (const struct term_spec *spec = term_specs; spec->key; spec++) {
        const char *text = json_member_string(texts, spec->key);
        if (text && !g_str_equal(text, spec->initial) && !terms_set(t, spec, text, error))
            return false;
    }
    return true;
}

char *terms_history_link(const struct terms *t)
{
    if (*t->link)
        return g_strdup(t->link);
    if (!*t->mirror || *t->mirror == '/' || g_str_has_prefix(t->mirror, "file:"))
        return NULL;

    /* Forges serve a repository's page at the host and path that they take pushes at. */
    g_autofree char *url =
        strstr(t->mirror, "://") ? g_strdup(t->mirror) : g_strconcat("ssh://", t->mirror, NULL);
    if (!strstr(t->mirror, "://"))
        *strchr(url + strlen("ssh://"), ':') = '/';
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    if (!uri || !g_uri_get_host(uri))
        return NULL;
    const char *path = g_uri_get_path(uri);
    g_autofree char *bare =
        g_strndup(path, strlen(path) - (g_str_has_suffix(path, ".git") ? strlen(".git") : 0));
    bool web = g_str_has_prefix(g_uri_get_scheme(uri), "http");
    return g_uri_join(G_URI_FLAGS_NONE, web ? g_uri_get_scheme(uri) : "https", NULL,
                      g_uri_get_host(uri), web ? g_uri_get_port(uri) : -1, bare, NULL, NULL);
}
