#include "base/shredder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/side_job.h"

enum {
    MOST_WAITING = 16, /* each holds a descriptor */
    NO_MORE = -1,
};

struct shredder {
    GAsyncQueue *descriptors;
    side_job *closing;
};

/* A file's blocks are freed by whoever closes it last. */
static void *close_each(void *descriptors)
{
    for (;;) {
        g_autofree int *descriptor = g_async_queue_pop(descriptors);
        if (*descriptor == NO_MORE)
            return NULL;
        close(*descriptor);
    }
}

static void hand_over(const shredder *s, int descriptor)
{
    g_async_queue_push(s->descriptors, g_memdup2(&descriptor, sizeof descriptor));
}

shredder *shredder_new(void)
{
    shredder *s = g_new(shredder, 1);
    s->descriptors = g_async_queue_new();
    s->closing = side_job_start(close_each, s->descriptors);
    return s;
}

bool shredder_remove(shredder *s, const char *path, GError **error)
{
    struct stat status;
    bool is_last_name = stat(path, &status) == 0 && status.st_nlink == 1;
    bool has_room = g_async_queue_length(s->descriptors) < MOST_WAITING;
    int descriptor = is_last_name && has_room ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    bool removed = file_remove(path, error);
    if (descriptor >= 0)
        hand_over(s, descriptor);
    return removed;
}

void shredder_free(shredder *s)
{
    hand_over(s, NO_MORE);
    side_job_finish(s->closing);
    g_async_queue_unref(s->descriptors);
    g_free(s);
}
