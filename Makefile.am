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
	src/mail/gmime.h \
	src/mail/header.c src/mail/header.h \
	src/mail/incoming.c src/mail/incoming.h \
	src/mail/maildir.c src/mail/maildir.h \
	src/mail/outgoing.c src/mail/outgoing.h

# Fetching and sending mail

# Report
libturnpost_a_SOURCES += \
	src/engine/canvas.c src/engine/canvas.h \
	src/office/csv.c src/office/csv.h \
	src/office/headings.c src/office/headings.h \
	src/office/players.c src/office/players.h \
	src/report/flow.c src/report/flow.h \
	src/report/grid.c src/report/grid.h \
	src/report/lettering.c src/report/lettering.h \
	src/report/markdown.c src/report/markdown.h \
	src/report/markdown_html.c \
	src/report/markdown_text.c \
	src/report/markdown_tree.c src/report/markdown_tree.h \
	src/report/mustache.c src/report/mustache.h \
	src/report/mustache_parse.c src/report/mustache_parse.h \
	src/report/picture.c src/report/picture.h \
	src/report/picture_svg.c

# Office

# Tests

LDADD = libturnpost.a $(LIBRARIES_USED) $(CMOCKA_LIBS)

UNIT_TESTS = \
	tests/unit/base_test

END_TO_END_TESTS =

# Programs that the end-to-end tests drive.
TEST_TOOLS =

# Tests of reading and writing mail

# Tests of fetching and sending mail

# Tests of reports
UNIT_TESTS += \
	tests/unit/markdown_escape_test \
	tests/unit/markdown_write_test \
	tests/unit/mustache_test \
	tests/unit/picture_test \
	tests/unit/players_test

check_PROGRAMS = $(UNIT_TESTS) $(TEST_TOOLS)
TESTS = $(UNIT_TESTS) $(END_TO_END_TESTS)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTEST)
AM_PY_LOG_FLAGS = -q -p no:cacheprovider
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' \
	G_SLICE=always-malloc G_DEBUG=fatal-warnings PYTHONDONTWRITEBYTECODE=1;
