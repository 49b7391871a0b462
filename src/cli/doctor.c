#include "office/admin/doctor.h"
#include "base/text.h"
#include "cli/cli.h"

enum {
    USUAL_WAIT = 60,
};

static bool run(struct cli *cli, GError **error)
{
    gboolean test_mail = FALSE;
    gboolean timer = FALSE;
    int wait = USUAL_WAIT;
    const GOptionEntry flags[] = {
        FLAG_SWITCH("test-mail", 0, &test_mail,
                    "also sends a mail to the host, and fetches it back"),
        FLAG_NUMBER("wait", &wait, "seconds to wait for it; 60 by default"),
        FLAG_SWITCH("timer", 0, &timer,
                    "prints the cron line and systemd units even if runs are recent"),
        {0},
    };
    g_autoptr(office) o = cli_open(cli, flags, error);
    if (!o)
        return false;
    if (wait < 1)
        return fail(error, EX_USAGE, "--wait takes a number from 1");

    office_mend_folders(o);
    doctor d = {.office = o};
    doctor_examine_home(&d);
    doctor_examine_servers(&d);
    doctor_examine_work(&d);
    if (test_mail)
        doctor_send_test_mail(&d, wait);
    doctor_examine_vouching(&d);
    doctor_examine_timer(&d, timer);
    return d.faults == 0 ||
           fail(error, EX_CONFIG, "%d fault%s to mend", d.faults, text_plural(d.faults));
}

const struct command doctor_command = {
    .name = "doctor",
    .operands = "",
    .summary = "Checks the settings, rights, logins and stuck mail, and says how to mend each.",
    .example = "doctor --test-mail",
    .run = run,
};
