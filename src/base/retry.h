/* System calls that a signal may interrupt. */
#pragma once

#include <errno.h>

/* Makes the call again for as long as it fails with EINTR, and gives its last result. */
#define RETRY_IF_INTERRUPTED(call)                                                                 \
    ({                                                                                             \
        __typeof__(call) result_;                                                                  \
        do                                                                                         \
            result_ = (call);                                                                      \
        while (result_ == -1 && errno == EINTR);                                                   \
        result_;                                                                                   \
    })
