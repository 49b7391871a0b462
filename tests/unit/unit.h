/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <glib.h>

/* The name belongs to base/error.h; tests use fail_msg(). */
#undef fail
#undef fail_msg
#define fail_msg(format, ...)                                                                      \
    (print_error("ERROR: " format "\n", ##__VA_ARGS__), _fail(__FILE__, __LINE__), abort())

#define TEST(name) static void name(G_GNUC_UNUSED void **fixture)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_ = (text);                                                               \
        if (!whole_ || !strstr(whole_, part))                                                      \
            fail_msg("\"%s\" is not in \"%s\"", part, whole_ ? whole_ : "(null)");                 \
    } while (0)

/* Compares a string that the caller would otherwise have to free. */
#define assert_new_string(made, wanted)                                                            \
    do {                                                                                           \
        g_autofree char *made_ = (made);                                                           \
        assert_non_null(made_);                                                                    \
        assert_string_equal(made_, wanted);                                                        \
    } while (0)

#define assert_succeeded(call, error)                                                              \
    do {                                                                                           \
        if (!(call))                                                                               \
            fail_msg("%s", (error) ? (error)->message : #call);                                    \
    } while (0)
