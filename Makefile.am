AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(LIBRARY_CFLAGS)
AM_CFLAGS = -std=gnu11 $(CHECK_CFLAGS)
AM_LDFLAGS = $(CHECK_LDFLAGS)
ARFLAGS = cr

LIBRARIES_USED = $(GMIME_LIBS) $(GLIB_LIBS) $(JSONC_LIBS) $(CRYPTO_LIBS) $(GIT_LIBS) \
	$(CURL_LIBS) $(GUMBO_LIBS) $(CMARK_LIBS) $(CAIRO_LIBS) -lm

noinst_LIBRARIES = libturnpost.a

libturnpost_a_SOURCES = \
	src/base/clock.c src/base/clock.h \
	src/base/crypto.c src/base/crypto.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/json.c src/base/json.h \
	src/base/json_scan.c src/base/json_scan.h \
	src/base/text.c src/base/text.h

# Engine

# Store

# Reading and writing mail

libturnpost_a_SOURCES += \
	src/mail/address.c src/mail/address.h \
	src/mail/armour.c src/mail/armour.h \
	src/mail/attribution.c src/mail/attribution.h \
	src/mail/auth.c src/mail/auth.h \
	src/mail/body.c src/mail/body.h \
	src/mail/bounce.c src/mail/bounce.h \
	src/mail/charset.c src/mail/charset.h \
	src/mail/clues.c src/mail/clues.h \
	src/mail/gmime_cleanup.h \
	src/mail/header.c src/mail/header.h \
	src/mail/header_block.c src/mail/header_block.h \
	src/mail/html.c src/mail/html.h \
	src/mail/html_screen.c src/mail/html_screen.h \
	src/mail/incoming.c src/mail/incoming.h \
	src/mail/limits.h \
	src/mail/lines.c src/mail/lines.h \
	src/mail/maildir.c src/mail/maildir.h \
	src/mail/mime.c src/mail/mime.h \
	src/mail/mime_parse.c \
	src/mail/opener.c src/mail/opener.h \
	src/mail/outgoing.c src/mail/outgoing.h \
	src/mail/phrases.c src/mail/phrases.h \
	src/mail/plain.c src/mail/plain.h \
	src/mail/quotes.c src/mail/quotes.h \
	src/mail/robots.c src/mail/robots.h

# Fetching and sending mail

# Report

# Office

# Tests

LDADD = libturnpost.a $(LIBRARIES_USED) $(CMOCKA_LIBS)

UNIT_TESTS = \
	tests/unit/base_test

END_TO_END_TESTS =

# Programs that the end-to-end tests drive.
TEST_TOOLS =

# Tests of reading and writing mail

UNIT_TESTS += \
	tests/unit/address_test \
	tests/unit/body_test \
	tests/unit/incoming_test \
	tests/unit/maildir_test \
	tests/unit/outgoing_test \
	tests/unit/quotes_test

# Tests of fetching and sending mail

# Tests of reports

check_PROGRAMS = $(UNIT_TESTS) $(TEST_TOOLS)
TESTS = $(UNIT_TESTS) $(END_TO_END_TESTS)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTEST)
AM_PY_LOG_FLAGS = -q -p no:cacheprovider
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' \
	G_SLICE=always-malloc G_DEBUG=fatal-warnings PYTHONDONTWRITEBYTECODE=1;
