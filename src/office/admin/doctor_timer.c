/* Whether something starts "turnpost run", and the cron line and systemd units that would. */
#include "base/clock.h"
#include "base/program.h"
#include "base/text.h"
#include "office/admin/doctor.h"
#include "office/home/crash_guard.h"

enum {
    LONGEST_IDLE = HOUR,
};

/* Cron ends a command at a bare %, even within quotes. */
static char *cron_command(const char *program, const char *folder)
{
    g_autofree char *quoted_program = text_for_shell(program);
    g_autofree char *quoted_folder = g_shell_quote(folder);
    GString *command = g_string_new(NULL);
    g_string_printf(command, "%s --home %s run", quoted_program, quoted_folder);
    g_string_replace(command, "%", "\\%", 0);
    return g_string_free(command, FALSE);
}

/* As systemd.service(5) has it. A $ is special in an argument, but not in the program's path. */
static char *unit_word(const char *word, bool is_argument)
{
    GString *escaped = g_string_new(word);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_replace(escaped, "%", "%%", 0);
    if (is_argument)
        g_string_replace(escaped, "$", "$$", 0);
    if (strpbrk(word, " \t'\"\\"))
        g_string_append_c(g_string_prepend_c(escaped, '"'), '"');
    return g_string_free(escaped, FALSE);
}

static void print_recipes(doctor *d, const char *finding)
{
    g_autofree char *found = program_path();
    const char *program = found ? found : "turnpost";
    g_autofree char *cron = cron_command(program, d->office->home->path);
    bool needs_env = strpbrk(program, "'\"\\"); /* systemd takes these only in an argument */
    g_autofree char *unit_program = unit_word(program, needs_env);
    g_autofree char *unit_folder = unit_word(d->office->home->path, true);
    doctor_say(d, VERDICT_NOTE,
               "%s. Add this with \"crontab -e\":\n"
               "    */5 * * * * %s\n"
               "Or, for systemd, save this as ~/.config/systemd/user/turnpost.service:\n"
               "    [Service]\n"
               "    Type=oneshot\n"
               "    ExecStart=%s%s --home %s run\n"
               "and this beside it as turnpost.timer:\n"
               "    [Timer]\n"
               "    OnCalendar=*:0/5\n"
               "    [Install]\n"
               "    WantedBy=timers.target\n"
               "and run:\n"
               "    systemctl --user enable --now turnpost.timer\n"
               "    sudo loginctl enable-linger %s",
               finding, cron, needs_env ? "/usr/bin/env " : "", unit_program, unit_folder,
               g_get_user_name());
}

void doctor_examine_timer(doctor *d, bool always)
{
    gint64 idle = crash_guard_idle_time(d->office);
    if (idle <= LONGEST_IDLE) {
        doctor_say(d, VERDICT_OK, "\"turnpost run\" has run in the last hour");
        if (always)
            print_recipes(d, "it is meant to run every five minutes");
        return;
    }
    g_autofree char *span = idle == NEVER ? NULL : clock_format_span(idle);
    g_autofree char *finding = g_strdup_printf("\"turnpost run\" has not run %s%s",
                                               span ? "for " : "yet", span ? span : "");
    print_recipes(d, finding);
}
