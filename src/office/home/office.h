/* A home, opened for one command: its settings, its clock, and what has gone wrong so far. */
#pragma once

#include "base/lazy.h"
#include "mail/account.h"
#include "office/home/settings.h"
#include "report/templates.h"
#include "store/home.h"

typedef struct office {
    home *home;
    setting_values *settings;
    const char *address; /* that players write to */
    const char *from;    /* that our mail is sent as */
    struct templates templates;
    gint64 now;
    bool verbose; /* print what is logged */

    /* Every source was fetched and every mail read. If not, no deadline passes in this run. */
    bool fetched;
    GHashTable *unsent; /* the matches with reports in the outbox; NULL until needed */

    bool is_copy; /* this run has found that the home was put back by copying */

    struct crash_guard *crash_guard; /* NULL outside a run */
    side_job *sender_load;           /* NULL until there may be mail to send */

    json_object *troubles; /* {kind, match} for each that has been reported */
    int status;            /* the first one's exit status */
} office;

/* The path given, else $TURNPOST_HOME, else $XDG_DATA_HOME/turnpost. The caller frees it. */
char *office_path(const char *given);

/* How to start a command for this home in the host's shell: "turnpost", with --home if need be. */
char *office_command(const office *o);

/* Makes a home. It must not be one already. */
bool office_create(const char *path, const char *address, GError **error);

office *office_open(const char *path, gint64 now, GError **error);
void office_free(office *o);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(office, office_free)

/*
 * Makes any of the home's folders that are missing, since some backups drop the empty ones, and
 * protects the log. It is for commands that move mail. A folder that cannot be made is reported by
 * whatever needs it.
 */
void office_mend_folders(const office *o);

/* The paths in one of the home's Maildirs, oldest first. It is made again if it is missing. */
GPtrArray *office_list_mail(const office *o, const char *name, GError **error);

static inline const char *office_setting(const office *o, const char *key)
{
    return settings_get(o->settings, key);
}

static inline bool office_fetches(const office *o)
{
    return office_setting(o, "imap.url") || office_setting(o, "mail.maildir");
}

/* It borrows the settings' strings. Its `url` is NULL if there is none. */
struct account office_account(const office *o, enum protocol protocol);

/* Says that mail will soon be sent, so that what sends it can be loaded in the meantime. */
void office_expect_to_send(office *o);

/* Waits for that, which must be over before the process is copied. */
void office_finish_loading(office *o);

/* Refuses the host's own address, to which a mail would come straight back. */
bool office_check_address(const office *o, const char *address, GError **error);

/* Adds a line to turnpost.log. Never log a ticket or an order: both are secret. */
void office_log(const office *o, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Tells the host, and the log, of something that is no failure. */
void office_warn(const office *o, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * Reports something that needs a person, and clears the error, so that the rest of the run can go
 * on. `kind` is one word for hooks; `match` may be NULL.
 */
void office_trouble(office *o, const char *kind, const char *match_name, GError **error);
