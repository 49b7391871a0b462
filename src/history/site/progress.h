/* How long work tells of itself. */
#pragma once

/* `tell` may be NULL. `doing` is a word such as "reading". */
struct progress {
    void (*tell)(void *data, const char *doing, int turn, int last);
    void *data;
};

static inline void progress_tell(struct progress progress, const char *doing, int turn, int last)
{
    if (progress.tell)
        progress.tell(progress.data, doing, turn, last);
}
