#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"

enum {
    PATIENCE = 30 * G_USEC_PER_SEC,
    LONG_PATIENCE = 20 * PATIENCE,
    FIRST_NAP = 500,
    LONGEST_NAP = 25 * 1000,
    NOTE_SIZE = 512,
};

struct file_lock {
    int fd;
};

/* flock() has no time limit of its own, so it is tried again and again. */
static bool take(int fd, gulong patience)
{
    gulong waited = 0;
    for (gulong nap = FIRST_NAP; flock(fd, LOCK_EX | LOCK_NB) != 0; waited += nap) {
        if (errno != EWOULDBLOCK || waited >= patience)
            return false;
        nap = MIN(2 * nap, LONGEST_NAP);
        g_usleep(nap);
    }
    return true;
}

file_lock *file_lock_take(const char *path, enum lock_patience patience, GError **error)
{
    static const gulong limits[] = {
        [LOCK_WAIT] = PATIENCE, [LOCK_WAIT_LONG] = LONG_PATIENCE, [LOCK_TRY] = 0};
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_PRIVATE);
    if (fd >= 0 && take(fd, limits[patience]))
        return g_memdup2(&(file_lock){fd}, sizeof(file_lock));

    if (errno == EWOULDBLOCK)
        error_set(error, patience == LOCK_TRY ? EX_UNAVAILABLE : EX_TEMPFAIL,
                  "another process holds %s; if this lasts, find it with \"fuser\" and end it",
                  path);
    else
        error_set_errno(error, "cannot lock %s", path);
    if (fd >= 0)
        close(fd);
    return NULL;
}

void file_lock_release(file_lock *lock)
{
    close(lock->fd);
    g_free(lock);
}

/* The note is only a hint, so a failure to write it, as on a full disk, is ignored. */
void file_lock_write_note(file_lock *lock, const char *note)
{
    G_GNUC_UNUSED ssize_t written = pwrite(lock->fd, note, MIN(strlen(note) + 1, NOTE_SIZE), 0);
}

char *file_lock_read_note(file_lock *lock)
{
    char note[NOTE_SIZE];
    ssize_t got = pread(lock->fd, note, sizeof note, 0);
    return g_strndup(note, (size_t)MAX(got, 0));
}
