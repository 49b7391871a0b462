/* Which value of mail.authserv_id fits the host's server, as the mail that has come shows. */
#include "base/clock.h"
#include "mail/header.h"
#include "mail/read/auth.h"
#include "office/admin/doctor.h"
#include "office/admin/providers.h"

enum {
    MAILS_EXAMINED = 10,
    HEADER_READ = 256 * 1024,
};

struct received {
    char *path;
    gint64 age;
};

static void received_clear(void *data)
{
    g_free(((struct received *)data)->path);
}

static int newest_first(const void *first, const void *second)
{
    gint64 a = ((const struct received *)first)->age;
    gint64 b = ((const struct received *)second)->age;
    return (a > b) - (a < b);
}

static GArray *list_received(const office *o)
{
    static const char *const folders[] = {"inbox/new", "archive/cur"};
    GArray *mails = g_array_new(FALSE, FALSE, sizeof(struct received));
    g_array_set_clear_func(mails, received_clear);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GPtrArray) names = home_list(o->home, folders[i], NULL);
        for (guint k = 0; names && k < names->len; k++) {
            struct received mail = {.path = home_path(o->home, folders[i], names->pdata[k])};
            mail.age = file_age(mail.path, o->now);
            g_array_append_val(mails, mail);
        }
    }
    g_array_sort(mails, newest_first);
    return mails;
}

/*
 * What the newest mails show of the server's Authentication-Results. A mail from ourselves counts
 * only if it has that field, since Gmail adds none to those.
 */
struct sightings {
    GPtrArray *topmost; /* the server's name in the topmost field of each mail that has one */
    int from_others;
    int fitting; /* mails with a field that fits the setting */
};

static void sight(struct sightings *seen, const char *path, const char *setting)
{
    g_autoptr(GBytes) start = file_read_start(path, HEADER_READ, NULL);
    if (!start)
        return;
    g_autoptr(GError) cut_short = NULL;
    g_autoptr(mime_part) root = mime_parse(start, &cut_short);
    g_autoptr(GPtrArray) names = auth_names(root);
    seen->from_others += names->len > 0 || !*mime_header(root, HEADER_OF_TURNPOST);
    if (names->len > 0)
        g_ptr_array_add(seen->topmost, header_one_line(names->pdata[0]));
    bool fits = false;
    for (guint i = 0; setting && i < names->len; i++)
        fits |= auth_name_fits(names->pdata[i], setting);
    seen->fitting += fits;
}

static guint count_fitting(const GPtrArray *names, const char *value)
{
    guint count = 0;
    for (guint i = 0; i < names->len; i++)
        count += auth_name_fits(names->pdata[i], value);
    return count;
}

/*
 * The setting that fits a server's name. A name with a number in it is one machine of many, so it
 * becomes a pattern, though never one as wide as "*.co.uk".
 */
static char *value_for(const char *name)
{
    g_autofree provider *known = provider_of_results(name);
    if (known)
        return g_strdup(known->authserv_id);
    const char *last_digit = NULL;
    for (const char *at = name; *at; at++)
        last_digit = g_ascii_isdigit(*at) ? at : last_digit;
    const char *dot = last_digit ? strchr(last_digit, '.') : NULL;
    bool has_domain = dot && g_regex_match_simple("^\\.[^.]{4,}\\.|^(\\.[^.]+){3}", dot, 0, 0);
    return has_domain ? g_strconcat("*", dot, NULL) : g_strdup(name);
}

/* A sender can forge such a field, so the value that fits the most mails is taken. */
static char *likeliest_value(const office *o, const GPtrArray *names)
{
    char *best = NULL;
    for (guint i = 0; i < names->len; i++) {
        char *value = value_for(names->pdata[i]);
        bool is_better = !best || count_fitting(names, value) > count_fitting(names, best);
        g_free(is_better ? best : value);
        best = is_better ? value : best;
    }
    const char *url = office_setting(o, "imap.url");
    g_autofree provider *known = url && !best ? provider_of_server(url) : NULL;
    return known ? g_strdup(known->authserv_id) : best;
}

void doctor_examine_vouching(doctor *d)
{
    const office *o = d->office;
    const char *setting = office_setting(o, "mail.authserv_id");
    g_autoptr(GArray) mails = list_received(o);
    g_autoptr(GPtrArray) topmost = g_ptr_array_new_with_free_func(g_free);
    struct sightings seen = {.topmost = topmost};
    g_mime_init();
    for (guint i = 0; i < mails->len && seen.from_others < MAILS_EXAMINED; i++)
        sight(&seen, g_array_index(mails, struct received, i).path, setting);

    g_autofree char *value = likeliest_value(o, topmost);
    g_autofree char *command = value ? doctor_config_command(d, "mail.authserv_id", value) : NULL;
    bool is_one_of_many = setting && value && g_str_has_prefix(value, "*.") && *setting != '*' &&
                          count_fitting(topmost, value) > (guint)seen.fitting;
    if (!setting && value)
        doctor_say(d, VERDICT_NOTE,
                   "to take orders only when your server vouches for their sender, run:\n%s",
                   command);
    else if (setting && seen.fitting > 0 && !is_one_of_many)
        doctor_say(d, VERDICT_OK, "mail.authserv_id fits the mail that has come");
    else if (setting && value && g_ascii_strcasecmp(setting, value) != 0)
        doctor_say(d, VERDICT_FAULT,
                   "mail.authserv_id is not the name that your server gives its results, so "
                   "orders are refused. Run this, and have the players send them again:\n%s",
                   command);
    else if (setting && seen.from_others > 0)
        doctor_say(d, VERDICT_FAULT,
                   "mail.authserv_id is set, but the mail that has come has no "
                   "Authentication-Results, so its orders are refused; unset it, or have your "
                   "server add them");
}
