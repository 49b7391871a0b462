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

libturnpost_a_SOURCES += \
	src/base/child.c src/base/child.h \
	src/mail/account.c src/mail/account.h \
	src/mail/addressee.c src/mail/addressee.h \
	src/mail/connection.c src/mail/connection.h \
	src/mail/fetch.h src/mail/fetch_imap.c src/mail/fetch_maildir.c \
	src/mail/haul.c src/mail/haul.h \
	src/mail/imap_cursor.c src/mail/imap_cursor.h \
	src/mail/imap_mailbox.c src/mail/imap_mailbox.h \
	src/mail/imap_session.c src/mail/imap_session.h \
	src/mail/imap_syntax.c src/mail/imap_syntax.h \
	src/mail/sender.c src/mail/sender.h src/mail/sendmail.c src/mail/smtp.c \
	src/mail/smtp_reply.c src/mail/smtp_reply.h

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

# Tests of fetching and sending mail

UNIT_TESTS += tests/unit/child_test tests/unit/transport_test
TEST_TOOLS += tests/tools/transport
END_TO_END_TESTS += \
	tests/e2e/test_fetch_imap.py \
	tests/e2e/test_fetch_maildir.py \
	tests/e2e/test_send.py

# Tests of reports

check_PROGRAMS = $(UNIT_TESTS) $(TEST_TOOLS)
TESTS = $(UNIT_TESTS) $(END_TO_END_TESTS)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTEST)
AM_PY_LOG_FLAGS = -q -p no:cacheprovider
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' \
	G_SLICE=always-malloc G_DEBUG=fatal-warnings PYTHONDONTWRITEBYTECODE=1;
