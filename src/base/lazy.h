/*
 * Loads a library at its first use. Loading every library took a third of a turn's time, and most
 * runs neither draw a picture, nor read a history, nor talk to a server.
 *
 * After the library's own header, each of its functions is redefined:
 *
 *     #define cairo_arc LAZY(CAIRO_FILE, cairo_arc)
 *
 * `configure` finds the file's name. The library is still named to the linker, which leaves it out
 * if nothing refers to it. So a function that lacks such a line works too, but costs that time.
 */
#pragma once

#include "base/side_job.h"

/* Ends the program if the library or the function is missing, as the system's loader would. */
void *lazy_find(const char *library, const char *function);

/* Starts to load a library that will soon be needed, while this thread works on. */
side_job *lazy_load_ahead(const char *library);

#define LAZY(library, function)                                                                    \
    ({                                                                                             \
        static _Thread_local __typeof__(&(function)) found_;                                       \
        found_ ?: (found_ = lazy_find(library, #function));                                        \
    })
