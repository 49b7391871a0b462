AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(LIBRARY_CFLAGS)
AM_CFLAGS = -std=gnu11 $(CHECK_CFLAGS)
AM_LDFLAGS = $(CHECK_LDFLAGS)
ARFLAGS = cr

LIBRARIES_USED = $(GMIME_LIBS) $(GLIB_LIBS) $(JSONC_LIBS) $(CRYPTO_LIBS) $(GIT_LIBS) \
	$(CURL_LIBS) $(GUMBO_LIBS) $(CMARK_LIBS) $(CAIRO_LIBS) -lm

EXTRA_DIST = src/base/embed.sh contrib
CLEANFILES = embedded.c game_list.h
BUILT_SOURCES = game_list.h

# All but the command line is a library, which the tests link too.

noinst_LIBRARIES = libturnpost.a
nodist_libturnpost_a_SOURCES = embedded.c
libturnpost_a_SOURCES = games/list.c

libturnpost_a_SOURCES += \
	src/base/assets.c src/base/assets.h \
	src/base/child.c src/base/child.h \
	src/base/clock.c src/base/clock.h \
	src/base/crypto.c src/base/crypto.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/json.c src/base/json.h \
	src/base/json_scan.c src/base/json_scan.h \
	src/base/lock.c src/base/lock.h \
	src/base/program.c src/base/program.h \
	src/base/retry.h \
	src/base/text.c src/base/text.h \
	src/base/timetable.c src/base/timetable.h \
	src/base/zlib.c src/base/zlib.h

libturnpost_a_SOURCES += \
	src/engine/answer.c src/engine/answer.h \
	src/engine/ask.c \
	src/engine/bot.c src/engine/bot.h \
	src/engine/cancelling.c src/engine/cancelling.h \
	src/engine/canvas.c src/engine/canvas.h \
	src/engine/chance.c \
	src/engine/chat.c src/engine/chat.h \
	src/engine/claims.c src/engine/claims.h \
	src/engine/dice.c src/engine/dice.h \
	src/engine/expectation.c src/engine/expectation.h \
	src/engine/filing.c src/engine/filing.h \
	src/engine/flaw.c src/engine/flaw.h \
	src/engine/forecast.c src/engine/forecast.h \
	src/engine/game.h \
	src/engine/games.c src/engine/games.h \
	src/engine/grammar.c src/engine/grammar.h \
	src/engine/guess.c src/engine/guess.h \
	src/engine/journal.c src/engine/journal.h \
	src/engine/line.c src/engine/line.h \
	src/engine/list.c src/engine/list.h \
	src/engine/names.c src/engine/names.h \
	src/engine/options.c src/engine/options.h \
	src/engine/page.c src/engine/page.h \
	src/engine/pen.c src/engine/pen.h \
	src/engine/phrase.c src/engine/phrase.h \
	src/engine/play.c src/engine/play.h \
	src/engine/position.c src/engine/position.h \
	src/engine/question.c src/engine/question.h \
	src/engine/reader.c src/engine/reader.h \
	src/engine/redaction.c src/engine/redaction.h \
	src/engine/rules.c src/engine/rules.h \
	src/engine/scenario.c src/engine/scenario.h \
	src/engine/schema.h \
	src/engine/schema_load.c \
	src/engine/schema_save.c \
	src/engine/seating.c src/engine/seating.h \
	src/engine/sheet.c src/engine/sheet.h \
	src/engine/simulation.c src/engine/simulation.h \
	src/engine/sitting.c src/engine/sitting.h \
	src/engine/state.c \
	src/engine/table.h \
	src/engine/tell.c \
	src/engine/trial.c src/engine/trial.h \
	src/engine/view.c src/engine/view.h \
	src/engine/wants.c src/engine/wants.h \
	src/engine/word.c src/engine/word.h

libturnpost_a_SOURCES += \
	src/store/commit.c \
	src/store/directory.c src/store/directory.h \
	src/store/due.c src/store/due.h \
	src/store/git.c src/store/git.h \
	src/store/history.h \
	src/store/history_read.c \
	src/store/history_write.c \
	src/store/home.c src/store/home.h \
	src/store/match.c src/store/match.h \
	src/store/member.c src/store/member.h \
	src/store/record.c src/store/record.h \
	src/store/seal.c \
	src/store/terms.c src/store/terms.h

libturnpost_a_SOURCES += \
	src/mail/account.c src/mail/account.h \
	src/mail/address.c src/mail/address.h \
	src/mail/addressee.c src/mail/addressee.h \
	src/mail/armour.c src/mail/armour.h \
	src/mail/attribution.c src/mail/attribution.h \
	src/mail/auth.c src/mail/auth.h \
	src/mail/body.c src/mail/body.h \
	src/mail/bounce.c src/mail/bounce.h \
	src/mail/charset.c src/mail/charset.h \
	src/mail/clues.c src/mail/clues.h \
	src/mail/connection.c src/mail/connection.h \
	src/mail/fetch.h \
	src/mail/fetch_imap.c \
	src/mail/fetch_maildir.c \
	src/mail/gmime_cleanup.h \
	src/mail/haul.c src/mail/haul.h \
	src/mail/header.c src/mail/header.h \
	src/mail/header_block.c src/mail/header_block.h \
	src/mail/html.c src/mail/html.h \
	src/mail/html_screen.c src/mail/html_screen.h \
	src/mail/imap_cursor.c src/mail/imap_cursor.h \
	src/mail/imap_folders.c src/mail/imap_folders.h \
	src/mail/imap_mailbox.c src/mail/imap_mailbox.h \
	src/mail/imap_session.c src/mail/imap_session.h \
	src/mail/imap_syntax.c src/mail/imap_syntax.h \
	src/mail/incoming.c src/mail/incoming.h \
	src/mail/limits.h \
	src/mail/lines.c src/mail/lines.h \
	src/mail/maildir.c src/mail/maildir.h \
	src/mail/mime.c src/mail/mime.h \
	src/mail/mime_parse.c \
	src/mail/opener.c src/mail/opener.h \
	src/mail/outgoing.c src/mail/outgoing.h \
	src/mail/own_text.c src/mail/own_text.h \
	src/mail/phrases.c src/mail/phrases.h \
	src/mail/plain.c src/mail/plain.h \
	src/mail/quotes.c src/mail/quotes.h \
	src/mail/robots.c src/mail/robots.h \
	src/mail/sender.c src/mail/sender.h \
	src/mail/sendmail.c \
	src/mail/signature.c src/mail/signature.h \
	src/mail/smtp.c \
	src/mail/smtp_reply.c src/mail/smtp_reply.h

libturnpost_a_SOURCES += \
	src/report/calendar.c src/report/calendar.h \
	src/report/flow.c src/report/flow.h \
	src/report/grid.c src/report/grid.h \
	src/report/lettering.c src/report/lettering.h \
	src/report/markdown.c src/report/markdown.h \
	src/report/markdown_html.c \
	src/report/markdown_text.c \
	src/report/markdown_tree.c src/report/markdown_tree.h \
	src/report/mustache.c src/report/mustache.h \
	src/report/mustache_parse.c src/report/mustache_parse.h \
	src/report/orders.c src/report/orders.h \
	src/report/palette.c src/report/palette.h \
	src/report/picture.c src/report/picture.h \
	src/report/picture_svg.c \
	src/report/rulebook.c src/report/rulebook.h \
	src/report/scene.c src/report/scene.h \
	src/report/templates.c src/report/templates.h

libturnpost_a_SOURCES += \
	src/office/annals.c src/office/annals.h \
	src/office/archive.c src/office/archive.h \
	src/office/attendance.c src/office/attendance.h \
	src/office/chronicle.c src/office/chronicle.h \
	src/office/closing.c src/office/closing.h \
	src/office/commands.c src/office/commands.h \
	src/office/commands_address.c \
	src/office/commands_clock.c \
	src/office/commands_player.c \
	src/office/commands_press.c \
	src/office/commands_public.c \
	src/office/commands_ruling.c \
	src/office/compose.c src/office/compose.h \
	src/office/context.c src/office/context.h \
	src/office/csv.c src/office/csv.h \
	src/office/demo.c src/office/demo.h \
	src/office/doctor.c src/office/doctor.h \
	src/office/doctor_home.c \
	src/office/doctor_mail.c \
	src/office/doctor_test_mail.c \
	src/office/doctor_timer.c \
	src/office/doctor_vouching.c \
	src/office/doubts.c src/office/doubts.h \
	src/office/founding.c src/office/founding.h \
	src/office/headings.c src/office/headings.h \
	src/office/hooks.c src/office/hooks.h \
	src/office/intake.c src/office/intake.h \
	src/office/joining.c src/office/joining.h \
	src/office/left_out.c src/office/left_out.h \
	src/office/letter.c src/office/letter.h \
	src/office/mailbox_setup.c src/office/mailbox_setup.h \
	src/office/mirror.c src/office/mirror.h \
	src/office/office.c src/office/office.h \
	src/office/outbox.c src/office/outbox.h \
	src/office/pages.c src/office/pages.h \
	src/office/players.c src/office/players.h \
	src/office/providers.c src/office/providers.h \
	src/office/repeats.c src/office/repeats.h \
	src/office/reply.c src/office/reply.h \
	src/office/request.c src/office/request.h \
	src/office/run.c src/office/run.h \
	src/office/schedule.c src/office/schedule.h \
	src/office/script.c src/office/script.h \
	src/office/sending.c \
	src/office/sent_orders.c src/office/sent_orders.h \
	src/office/settings.c src/office/settings.h \
	src/office/settings_file.c \
	src/office/showing.c src/office/showing.h \
	src/office/status.c src/office/status.h \
	src/office/step.c src/office/step.h \
	src/office/strangers.c src/office/strangers.h \
	src/office/ticket.c src/office/ticket.h \
	src/office/turn.c src/office/turn.h \
	src/office/verify.c src/office/verify.h \
	src/office/vigil.c src/office/vigil.h \
	src/office/witness.c src/office/witness.h

bin_PROGRAMS = turnpost
turnpost_LDADD = libturnpost.a $(LIBRARIES_USED)
turnpost_SOURCES = \
	src/cli/cli.c src/cli/cli.h \
	src/cli/config.c \
	src/cli/deliver.c \
	src/cli/demo.c \
	src/cli/doctor.c \
	src/cli/games.c \
	src/cli/init.c \
	src/cli/main.c \
	src/cli/moderate.c \
	src/cli/new.c \
	src/cli/order.c \
	src/cli/rules.c \
	src/cli/run.c \
	src/cli/scenario.c \
	src/cli/sheet.c \
	src/cli/show.c \
	src/cli/simulate.c \
	src/cli/status.c \
	src/cli/verify.c

# Files that are compiled into the program.

ASSETS = \
	data/providers.json \
	templates/answer.md \
	templates/called-off.md \
	templates/confirm.md \
	templates/farewell.md \
	templates/history/README.md \
	templates/history/turn.md \
	templates/judge.md \
	templates/mail.html \
	templates/news.md \
	templates/other-sender.md \
	templates/pages/games.md \
	templates/pages/help.md \
	templates/pages/list.md \
	templates/pages/preview.md \
	templates/pages/review.md \
	templates/pages/rules.md \
	templates/pages/status.md \
	templates/parts/answers.md \
	templates/parts/board.md \
	templates/parts/clock.md \
	templates/parts/commands.md \
	templates/parts/language.md \
	templates/parts/last-answer.md \
	templates/parts/line.md \
	templates/parts/missing.md \
	templates/parts/offers.md \
	templates/parts/outcomes.md \
	templates/parts/receipt.md \
	templates/parts/refusals.md \
	templates/parts/result.md \
	templates/parts/seats.md \
	templates/parts/standings.md \
	templates/parts/story.md \
	templates/parts/todo.md \
	templates/press.md \
	templates/receipt.md \
	templates/reminder.md \
	templates/report.md \
	templates/stalled.md \
	templates/test.md \
	templates/ticket.md \
	templates/trouble.md \
	templates/undeliverable.md \
	templates/unreached.md \
	templates/waiting.md \
	templates/witness.md

embedded.c: $(ASSETS) src/base/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/base/embed.sh $(srcdir) $(ASSETS) >$@.new && mv $@.new $@

# What is installed beside the program. The manual keeps the tree's layout, and so its links; with
# it come the standard templates and components, for a host to copy and change.

dist_man_MANS = docs/man/turnpost.1 docs/man/turnpost.conf.5 docs/man/turnpost-orders.7
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = contrib/completion/turnpost
nobase_dist_doc_DATA = README.md LICENSE $(MANUAL) $(ASSETS) $(SAMPLES)

MANUAL = \
	docs/architecture.md \
	docs/exodus.png \
	docs/formats.md \
	docs/history.md \
	docs/hosting.md \
	docs/installing.md \
	docs/moderating.md \
	docs/orders.md \
	docs/playing.md \
	docs/promises.md \
	docs/reading-mail.md \
	docs/refereeing.md \
	docs/scenarios.md \
	docs/speed.md \
	docs/templates.md \
	docs/writing-a-game.md

SAMPLES = \
	contrib/recipes/aliases \
	contrib/recipes/crontab \
	contrib/recipes/procmailrc \
	contrib/recipes/turnpost.service \
	contrib/recipes/turnpost.timer \
	hooks/backup \
	hooks/chat-webhook \
	hooks/pre-receive

# The games

GAME_LIST =

game_list.h: Makefile
	$(AM_V_GEN)echo '$(GAME_LIST)' >$@

# The first is the one that "demo" plays.
include games/exodus/game.am
include games/cave/game.am
include games/dynasties/game.am
include games/gavel/game.am
include games/mars/game.am
include games/tabletop/game.am

# "make bench MEASURE='turn idle'" takes only those measurements.

.PHONY: bench
bench: turnpost$(EXEEXT)
	$(PYTHON) -B $(srcdir)/contrib/benchmark/bench.py ./turnpost$(EXEEXT) $(MEASURE)

include tests/tests.am
