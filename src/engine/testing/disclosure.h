/*
 * A line that gives away something which is still hidden when the mail goes out. The rules may mean
 * it to, and this judges whether they do.
 *
 * | the secret | is |
 * | --- | --- |
 * | told at the end, or of a seat that is out or is never asked again | meant |
 * | told to a seat whose order named its owner, as a seer's does | meant |
 * | also in a field that the reader sees | meant |
 * | told to all after an order named its owner, or a public flag of the owner's changed | suspect |
 * | what its owner has just ordered, as a sealed bid is | suspect |
 * | passed from one hidden field to another by an order that names it | suspect |
 * | told to one seat, unless it is an item of a rival's list | suspect |
 * | anything else | a leak |
 */
#pragma once

#include "engine/testing/what_if.h"

struct disclosure {
    const what_if *turn;
    const struct cell *secret; /* one of the turn's cells */
    int audience;
    const char *line;
    bool is_certain; /* the line names the value. Otherwise it is at most suspect */
    bool is_passed;  /* an order has just moved it there from another hidden field */
};

/* Fails for a leak. Of a suspicion it leaves word in the bout. */
bool disclosure_judge(struct bout *b, struct disclosure d, GError **error);

/* How often a text has these whole words, in any case. */
int disclosure_mentions(const char *text, const char *words);

/* The text with others in place of the first such words. The caller frees it. */
char *disclosure_reword(const char *text, const char *words, const char *others);
