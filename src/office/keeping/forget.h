/* Removes an address from the home. After a crash, doing it again finishes the job. */
#pragma once

#include "office/home/office.h"

struct forgetting {
    GPtrArray *changes; /* a sentence for each place in a match that the address has lost */
    int files;          /* how many mails and other files are removed or changed */
    GPtrArray *left;    /* a sentence for each file that still has the address */
};

/* Call it between runs. The address is as address_parse() gives it. */
bool forget_address(office *o, const char *address, struct forgetting *result, GError **error);
