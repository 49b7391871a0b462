/* Examines a home and its mail servers, and prints each finding with its remedy. */
#pragma once

#include "office/office.h"

enum verdict {
    VERDICT_OK,
    VERDICT_NOTE, /* it may be meant */
    VERDICT_FAULT,
};

typedef struct doctor {
    office *office;
    int faults;
} doctor;

void doctor_say(doctor *d, enum verdict verdict, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Says a failure as a fault, and clears it. */
void doctor_blame(doctor *d, GError **error);

void doctor_examine_home(doctor *d);
void doctor_examine_servers(doctor *d);
void doctor_examine_work(doctor *d);

/* Sends a mail to the host's own address, and waits for it to reach the inbox. */
void doctor_send_test_mail(doctor *d, int seconds);
