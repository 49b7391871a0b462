AC_INIT([turnpost], [0.2.0])
AC_CONFIG_SRCDIR([src/base/error.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

dnl Beyond POSIX 2008 the code needs only these, which are not peculiar to glibc or Linux.
AC_CHECK_FUNCS([flock getentropy memmem strcasestr strsep], [],
    [AC_MSG_ERROR([turnpost needs $ac_func(), which this C library lacks])])
AC_CHECK_HEADER([sysexits.h], [],
    [AC_MSG_ERROR([turnpost needs sysexits.h, which this C library lacks])])

dnl This is in POSIX 2008, but some systems have it under another name.
AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_MSG_ERROR([turnpost needs st_mtim in struct stat, to put mail in order of arrival])],
    [#include <sys/stat.h>])

AC_SEARCH_LIBS([pthread_create], [pthread])

dnl The code does without these where they are missing.
AC_CHECK_FUNCS([memfd_create pthread_attr_setaffinity_np])

PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.68 gio-2.0])
PKG_CHECK_MODULES([GMIME], [gmime-3.0])
PKG_CHECK_MODULES([JSONC], [json-c >= 0.15])
PKG_CHECK_MODULES([CRYPTO], [libcrypto >= 3.0])
PKG_CHECK_MODULES([ZLIB], [zlib >= 1.2.9])
PKG_CHECK_MODULES([GIT], [libgit2 >= 1.4])
PKG_CHECK_MODULES([CURL], [libcurl >= 7.85])
PKG_CHECK_MODULES([GUMBO], [gumbo])
PKG_CHECK_MODULES([CMARK], [libcmark-gfm])
PKG_CHECK_MODULES([CAIRO], [cairo fontconfig libpng >= 1.6.29])
PKG_CHECK_MODULES([LUA], [lua5.4], [], [PKG_CHECK_MODULES([LUA], [lua >= 5.4 lua < 5.5])])

dnl Lua is linked into the program if it can be, so that a match in C does not pay for loading it.
saved_LIBS=$LIBS
LIBS="-Wl,-Bstatic $LUA_LIBS -Wl,-Bdynamic -lm"
AC_CHECK_FUNC([lua_newstate], [LUA_LIBS="-Wl,-Bstatic $LUA_LIBS -Wl,-Bdynamic"])
LIBS=$saved_LIBS

dnl LOAD_LAZILY(MODULE, LIBRARY, FUNCTION): names the library's file for src/base/lazy.h. If that
dnl cannot be found, the library is loaded at the start like any other.
AC_SEARCH_LIBS([dlopen], [dl])
AC_CHECK_TOOL([OBJDUMP], [objdump], [false])
AC_DEFUN([LOAD_LAZILY], [
AC_MSG_CHECKING([for the file of $2])
saved_LIBS=$LIBS
LIBS="$$1_LIBS $LIBS"
file=
AC_LINK_IFELSE([AC_LANG_CALL([], [$3])],
    [file=`$OBJDUMP -p conftest$EXEEXT | sed -n 's/^ *NEEDED *\($2[[-.]].*\)/\1/p'`])
LIBS=$saved_LIBS
AS_IF([test -n "$file"], [AC_DEFINE_UNQUOTED([$1_FILE], ["$file"], [The shared library $2.])])
AC_MSG_RESULT([${file:-none}])])

LOAD_LAZILY([GIT], [libgit2], [git_libgit2_init])
LOAD_LAZILY([CURL], [libcurl], [curl_easy_init])
LOAD_LAZILY([CAIRO], [libcairo], [cairo_create])

dnl Only "make check" needs these two, so they may be installed later, under Debian's names.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [CMOCKA_LIBS=-lcmocka])
AC_PATH_PROGS([PYTEST], [pytest-3 pytest], [pytest-3])

dnl The benchmark's yardstick is the system's own Python, and not a slower wrapper around one.
AC_PATH_PROG([PYTHON], [python3], [python3], [/usr/bin:$PATH])

dnl The libraries' headers are not held to our warnings. The order is kept, since a flag may be
dnl two words.
LIBRARY_CFLAGS=`echo " $GLIB_CFLAGS $GMIME_CFLAGS $JSONC_CFLAGS $CRYPTO_CFLAGS $GIT_CFLAGS \
    $ZLIB_CFLAGS $CURL_CFLAGS $GUMBO_CFLAGS $CMARK_CFLAGS $CAIRO_CFLAGS $LUA_CFLAGS $CMOCKA_CFLAGS" |
    sed 's/ -I/ -isystem/g'`
AC_SUBST([LIBRARY_CFLAGS])

dnl TRY_FLAGS(VARIABLE, FLAG...): appends each flag with which a program still builds.
AC_DEFUN([TRY_FLAGS], [
for flag in $2; do
    AC_MSG_CHECKING([whether $CC accepts $flag])
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $flag"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([#include <string.h>])],
        [$1="$$1 $flag"; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
    CFLAGS=$saved_CFLAGS
done
AC_SUBST([$1])])

TRY_FLAGS([CHECK_CFLAGS], [-Wall -Wextra -Wshadow -Wformat=2 -Wvla -Wstrict-prototypes \
    -Wmissing-prototypes -Wwrite-strings -fstack-protector-strong -fstack-clash-protection \
    -fcf-protection -fPIE -fno-plt])
TRY_FLAGS([CHECK_LDFLAGS], [-pie -Wl,-z,relro -Wl,-z,now -Wl,-z,noexecstack -Wl,--as-needed])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [CHECK_CFLAGS="$CHECK_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers], [build with AddressSanitizer and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
    [CHECK_CFLAGS="$CHECK_CFLAGS -fsanitize=address,undefined -fno-sanitize-recover=all"],
    [TRY_FLAGS([CHECK_CFLAGS], [-D_FORTIFY_SOURCE=2])])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
