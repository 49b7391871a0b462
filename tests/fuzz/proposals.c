/* The target that makes a match by mail. Its answers are only queued, and never sent. */
#include "fuzz.h"

#include "base/tree.h"
#include "office/founding/proposal.h"
#include "office/intake/creating.h"
#include "scratch.h"

#define ORGANISER "ada@example.org"
#define PROPOSALS "private/proposals"

/* Returns the fate of a mail from the organiser, or NULL if it is not about making a match. */
static const char *send_mail(office *o, const char *subject, const char *text)
{
    g_autofree char *path = home_path(o->home, "private", "mail");
    g_autofree char *mail =
        g_strdup_printf("From: Ada <" ORGANISER ">\nTo: " SCRATCH_HOST
                        "\nSubject: %s\nContent-Type: text/plain; charset=utf-8\n\n%s",
                        subject, text);
    g_assert_true(file_replace(path, mail, strlen(mail), FILE_PRIVATE, NULL));
    g_autoptr(letter) l = letter_read(o, path, NULL);

    /* A bad plan gets an answer. An error would hold up the inbox. */
    const char *fate = NULL;
    g_autoptr(GError) error = NULL;
    creating_read(o, l, &fate, &error);
    g_assert_no_error(error);
    return fate;
}

/* The budgets go too, or the organiser would soon get no more answers. */
static void clear_home(const office *o)
{
    static const char *const folders[] = {"private", "public", "outbox/new"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = home_path(o->home, folders[i]);
        g_autoptr(GPtrArray) names = folder_list(path, NULL);
        for (guint k = 0; k < names->len; k++) {
            g_autofree char *name = path_join(folders[i], names->pdata[k]);
            g_autofree char *entry = home_path(o->home, name);
            g_assert_true(g_str_equal(name, HOME_FILE) || tree_remove(entry, NULL));
        }
    }
    g_autofree char *log = home_path(o->home, LOG_FILE);
    g_assert_true(file_remove(log, NULL));
    office_mend_folders(o);
}

/* A form feed starts the reply to the proposal. Returns whether a match was made. */
static bool propose(office *o, GBytes *input)
{
    /* Not decoded, which is for the mail's reader to do, and would lose the form feed. */
    struct feed f = feed_of(input);
    g_autofree char *text = g_strndup((const char *)f.at, (size_t)(f.end - f.at));
    g_auto(GStrv) mails = g_strsplit(text, "\f", 2);
    send_mail(o, "A new match", mails[0] ?: "");
    g_autoptr(GPtrArray) waiting = home_list(o->home, PROPOSALS, NULL);
    if (waiting->len > 0 && mails[0] && mails[1]) {
        g_auto(GStrv) match_and_code = g_strsplit(waiting->pdata[0], ".", 2);
        g_autofree char *ticket = g_strjoinv(".0.", match_and_code);
        g_autofree char *subject = g_strdup_printf("Re: [%s]", ticket);
        g_assert_nonnull(send_mail(o, subject, mails[1]));
    }

    g_autoptr(GPtrArray) made = match_names(o->home, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(match) m = made->len > 0 ? match_peek(o->home, made->pdata[0], &error) : NULL;
    g_assert_no_error(error);
    clear_home(o);
    return m != NULL;
}

static void *prepare_create(GPtrArray *seeds)
{
    static const char *const texts[] = {
        "create friday gavel as ada\ninvite bob bob@example.org\ninvite cyd cyd@example.org "
        "Europe/Rome\nbot dan\nopen 1\nset deadline=2d\n\fyes",
        "Hello!\n- Create: friday tabletop\n- invite bob bob@example.org <mailto:bob@example.org>\n"
        "- set turns = 3\nset deadline=mon,thu 20:00\n\fremove bob\nbot cyd\nset pace=exact",
        "create war diplomacy\nbot bob\nset components=france-vs-austria\nset anonymous=yes\n\fno",
        "create moon werewolf\nopen 5\ninvite ann " ORGANISER " UTC\nuninvite ann\n",
        "create friday\nbot a b\nopen many\nset x\ninvite bob\nbob@example.org\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        seed_add(seeds, "%s", texts[i]);
    office *o = scratch_office_new();
    g_hash_table_insert(o->settings, (void *)"club.organisers", g_strdup(ORGANISER));

    /* Twice, since the first match must leave nothing behind that stops the next. */
    for (int i = 0; i < 2; i++)
        g_assert_true(propose(o, seeds->pdata[0]));
    return o;
}

static void take_create(void *o, GBytes *input)
{
    propose(o, input);
}

const struct target create_target = {"create", prepare_create, take_create, scratch_office_release,
                                     60};
