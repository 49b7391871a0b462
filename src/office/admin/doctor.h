/* Examines a home and its mail servers, and prints each finding with its remedy. */
#pragma once

#include "office/home/office.h"

enum verdict {
    VERDICT_OK,
    VERDICT_NOTE, /* unusual, but the host may intend it */
    VERDICT_FAULT,
};

typedef struct doctor {
    office *office;
    int faults;
} doctor;

void doctor_say(doctor *d, enum verdict verdict, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Prints an error as a fault, and clears it. */
void doctor_blame(doctor *d, GError **error);

/* The command that gives a setting a value, for the host to paste. The caller frees it. */
char *doctor_config_command(const doctor *d, const char *key, const char *value);

void doctor_examine_home(doctor *d);
void doctor_examine_templates(doctor *d);
void doctor_examine_servers(doctor *d);
void doctor_examine_work(doctor *d);

/* Says which mail.authserv_id fits the mail that has come, and whether the one that is set does. */
void doctor_examine_vouching(doctor *d);

/* Prints the cron line and the systemd units if no run is recent, or if `always`. */
void doctor_examine_timer(doctor *d, bool always);

/* Sends a mail to the host's own address, and waits for it to reach the inbox. */
void doctor_send_test_mail(doctor *d, int seconds);
