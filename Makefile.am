AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(LIBRARY_CFLAGS)
AM_CFLAGS = -std=gnu11 $(CHECK_CFLAGS)
AM_LDFLAGS = $(CHECK_LDFLAGS)
ARFLAGS = cr

# At each start the loader seeks every symbol in this order, so those that have most come first.
LIBRARIES_USED = $(CRYPTO_LIBS) -lc $(GLIB_LIBS) $(GMIME_LIBS) $(JSONC_LIBS) $(GIT_LIBS) \
	$(CURL_LIBS) $(GUMBO_LIBS) $(CMARK_LIBS) $(CAIRO_LIBS) $(LUA_LIBS) $(ZLIB_LIBS) -lm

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
	src/base/ensure.c src/base/ensure.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/jobs.c src/base/jobs.h \
	src/base/json.c src/base/json.h \
	src/base/json_scan.c src/base/json_scan.h \
	src/base/lazy.c src/base/lazy.h \
	src/base/lock.c src/base/lock.h \
	src/base/pattern.c src/base/pattern.h \
	src/base/program.c src/base/program.h \
	src/base/retry.h \
	src/base/shredder.c src/base/shredder.h \
	src/base/side_job.c src/base/side_job.h \
	src/base/text.c src/base/text.h \
	src/base/timetable.c src/base/timetable.h \
	src/base/zlib.c src/base/zlib.h

libturnpost_a_SOURCES += \
	src/engine/canvas.h \
	src/engine/flaw.h \
	src/engine/game.h \
	src/engine/holdings.h \
	src/engine/list.h \
	src/engine/names.h \
	src/engine/notation.h \
	src/engine/page.h \
	src/engine/pen.h \
	src/engine/phrase.h \
	src/engine/press.h \
	src/engine/question.h \
	src/engine/reader.h \
	src/engine/revision.h \
	src/engine/schema.h \
	src/engine/seating.h \
	src/engine/synonyms.h \
	src/engine/table.h \
	src/engine/view.h \
	src/engine/word.h

libturnpost_a_SOURCES += \
	src/engine/state/canvas.c \
	src/engine/state/components.c src/engine/state/components.h \
	src/engine/state/flaw.c \
	src/engine/state/game_source.c src/engine/state/game_source.h \
	src/engine/state/games.h \
	src/engine/state/holdings.c \
	src/engine/state/list.c \
	src/engine/state/migration.c src/engine/state/migration.h \
	src/engine/state/names.c \
	src/engine/state/options.c src/engine/state/options.h \
	src/engine/state/page.c \
	src/engine/state/phrase.c \
	src/engine/state/redaction.c src/engine/state/redaction.h \
	src/engine/state/revision.c \
	src/engine/state/rules.c src/engine/state/rules.h \
	src/engine/state/schema_load.c \
	src/engine/state/schema_save.c \
	src/engine/state/schema_typed.c \
	src/engine/state/seating.c \
	src/engine/state/state.c \
	src/engine/state/view.c

libturnpost_a_SOURCES += \
	src/engine/orders/argument.c src/engine/orders/argument.h \
	src/engine/orders/cancelling.c src/engine/orders/cancelling.h \
	src/engine/orders/chat.c src/engine/orders/chat.h \
	src/engine/orders/claims.c src/engine/orders/claims.h \
	src/engine/orders/grammar.c src/engine/orders/grammar.h \
	src/engine/orders/guess.c src/engine/orders/guess.h \
	src/engine/orders/line.c src/engine/orders/line.h \
	src/engine/orders/mending.c src/engine/orders/mending.h \
	src/engine/orders/notation_correction.c src/engine/orders/notation_correction.h \
	src/engine/orders/open_question.h \
	src/engine/orders/order_list.c src/engine/orders/order_list.h \
	src/engine/orders/paraphrase.c src/engine/orders/paraphrase.h \
	src/engine/orders/pen.c \
	src/engine/orders/question.c \
	src/engine/orders/reader.c \
	src/engine/orders/sheet.c src/engine/orders/sheet.h \
	src/engine/orders/word.c \
	src/engine/orders/retraction.c src/engine/orders/retraction.h \
	src/engine/orders/skim.c src/engine/orders/skim.h \
	src/engine/orders/wording.c src/engine/orders/wording.h

libturnpost_a_SOURCES += \
	src/engine/play/addressees.c src/engine/play/addressees.h \
	src/engine/play/advance.c src/engine/play/advance.h \
	src/engine/play/answer.c src/engine/play/answer.h \
	src/engine/play/ask.c \
	src/engine/play/bot.c src/engine/play/bot.h \
	src/engine/play/calls.c src/engine/play/calls.h \
	src/engine/play/catch_up.c src/engine/play/catch_up.h \
	src/engine/play/chance.c \
	src/engine/play/dice.c src/engine/play/dice.h \
	src/engine/play/due_answer.c src/engine/play/due_answer.h \
	src/engine/play/earlier_log.c src/engine/play/earlier_log.h \
	src/engine/play/filing.c src/engine/play/filing.h \
	src/engine/play/filing_sheet.c src/engine/play/filing_sheet.h \
	src/engine/play/forecast.c src/engine/play/forecast.h \
	src/engine/play/journal.c src/engine/play/journal.h \
	src/engine/play/message.c src/engine/play/message.h \
	src/engine/play/line_fault.c src/engine/play/line_fault.h \
	src/engine/play/open_questions.c src/engine/play/open_questions.h \
	src/engine/play/phase_run.c src/engine/play/phase_run.h \
	src/engine/play/play.c src/engine/play/play.h \
	src/engine/play/position.c src/engine/play/position.h \
	src/engine/play/rehearsal.c src/engine/play/rehearsal.h \
	src/engine/play/tell.c

libturnpost_a_SOURCES += \
	src/engine/testing/advice.c src/engine/testing/advice.h \
	src/engine/testing/bout.c src/engine/testing/bout.h \
	src/engine/testing/cells.c src/engine/testing/cells.h \
	src/engine/testing/check_asking.c \
	src/engine/testing/check_dealing.c \
	src/engine/testing/check_keeping.c \
	src/engine/testing/check_orders.c \
	src/engine/testing/check_pace.c \
	src/engine/testing/check_picture.c \
	src/engine/testing/check_story.c \
	src/engine/testing/check_views.c \
	src/engine/testing/checks.h \
	src/engine/testing/disclosure.c src/engine/testing/disclosure.h \
	src/engine/testing/expectation.c src/engine/testing/expectation.h \
	src/engine/testing/generic_tests.c src/engine/testing/generic_tests.h \
	src/engine/testing/leak.c src/engine/testing/leak.h \
	src/engine/testing/lineup.c src/engine/testing/lineup.h \
	src/engine/testing/playthrough.c src/engine/testing/playthrough.h \
	src/engine/testing/scenario.c src/engine/testing/scenario.h \
	src/engine/testing/seeded_match.c src/engine/testing/seeded_match.h \
	src/engine/testing/simulation.c src/engine/testing/simulation.h \
	src/engine/testing/what_if.c src/engine/testing/what_if.h

libturnpost_a_SOURCES += \
	src/store/commit.c \
	src/store/commit_history.c \
	src/store/commit_objects.c src/store/commit_objects.h \
	src/store/directory.c src/store/directory.h \
	src/store/component_files.c src/store/component_files.h \
	src/store/due.c src/store/due.h \
	src/store/game_folder.c src/store/game_folder.h \
	src/store/git.c src/store/git.h \
	src/store/history.h \
	src/store/history_bundle.c \
	src/store/history_read.c \
	src/store/history_write.c \
	src/store/home.c src/store/home.h \
	src/store/lazy_git.h \
	src/store/life.c src/store/life.h \
	src/store/loose_guard.c src/store/loose_guard.h \
	src/store/match.c src/store/match.h \
	src/store/match_migration.c src/store/match_migration.h \
	src/store/member.c src/store/member.h \
	src/store/pack.c src/store/pack.h \
	src/store/record.c src/store/record.h \
	src/store/script_change.c src/store/script_change.h \
	src/store/seal.c \
	src/store/terms.c src/store/terms.h

libturnpost_a_SOURCES += \
	src/report/calendar.c src/report/calendar.h \
	src/report/digest.c src/report/digest.h \
	src/report/flow.c src/report/flow.h \
	src/report/grid.c src/report/grid.h \
	src/report/lazy_cairo.h \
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
	src/report/report_context.c src/report/report_context.h \
	src/report/rulebook.c src/report/rulebook.h \
	src/report/shorten.c src/report/shorten.h \
	src/report/templates.c src/report/templates.h

libturnpost_a_SOURCES += \
	src/history/facts.c src/history/facts.h \
	src/history/history_files.c src/history/history_files.h \
	src/history/history_reader.c src/history/history_reader.h \
	src/history/orders_page.c src/history/orders_page.h \
	src/history/page_check.c src/history/page_check.h \
	src/history/replay_check.c src/history/replay_check.h \
	src/history/revelations.c src/history/revelations.h \
	src/history/story_check.c src/history/story_check.h \
	src/history/turn_index.c src/history/turn_index.h \
	src/history/verify.c src/history/verify.h

libturnpost_a_SOURCES += \
	src/mail/account.c src/mail/account.h \
	src/mail/address.c src/mail/address.h \
	src/mail/charset.c src/mail/charset.h \
	src/mail/connection.c src/mail/connection.h \
	src/mail/gmime_cleanup.h \
	src/mail/header.c src/mail/header.h \
	src/mail/lazy_curl.h \
	src/mail/limits.h \
	src/mail/maildir.c src/mail/maildir.h

libturnpost_a_SOURCES += \
	src/mail/read/armour.c src/mail/read/armour.h \
	src/mail/read/attribution.c src/mail/read/attribution.h \
	src/mail/read/auth.c src/mail/read/auth.h \
	src/mail/read/body.c src/mail/read/body.h \
	src/mail/read/bounce.c src/mail/read/bounce.h \
	src/mail/read/clues.c src/mail/read/clues.h \
	src/mail/read/header_block.c src/mail/read/header_block.h \
	src/mail/read/html.c src/mail/read/html.h \
	src/mail/read/html_screen.c src/mail/read/html_screen.h \
	src/mail/read/incoming.c src/mail/read/incoming.h \
	src/mail/read/lines.c src/mail/read/lines.h \
	src/mail/read/mime.c src/mail/read/mime.h \
	src/mail/read/mime_parse.c \
	src/mail/read/opener.c src/mail/read/opener.h \
	src/mail/read/own_text.c src/mail/read/own_text.h \
	src/mail/read/phrases.c src/mail/read/phrases.h \
	src/mail/read/plain.c src/mail/read/plain.h \
	src/mail/read/quotes.c src/mail/read/quotes.h \
	src/mail/read/robots.c src/mail/read/robots.h \
	src/mail/read/signature.c src/mail/read/signature.h

libturnpost_a_SOURCES += \
	src/mail/fetch/addressee.c src/mail/fetch/addressee.h \
	src/mail/fetch/fetch.h \
	src/mail/fetch/fetch_imap.c \
	src/mail/fetch/fetch_maildir.c \
	src/mail/fetch/fetch_session.c src/mail/fetch/fetch_session.h \
	src/mail/fetch/imap_cursor.c src/mail/fetch/imap_cursor.h \
	src/mail/fetch/imap_folders.c src/mail/fetch/imap_folders.h \
	src/mail/fetch/imap_mailbox.c src/mail/fetch/imap_mailbox.h \
	src/mail/fetch/imap_session.c src/mail/fetch/imap_session.h \
	src/mail/fetch/imap_syntax.c src/mail/fetch/imap_syntax.h

libturnpost_a_SOURCES += \
	src/mail/send/outgoing.c src/mail/send/outgoing.h \
	src/mail/send/sender.c src/mail/send/sender.h \
	src/mail/send/sendmail.c \
	src/mail/send/smtp.c \
	src/mail/send/smtp_reply.c src/mail/send/smtp_reply.h

libturnpost_a_SOURCES += \
	src/office/home/archive.c src/office/home/archive.h \
	src/office/home/budget.c src/office/home/budget.h \
	src/office/home/crash_guard.c src/office/home/crash_guard.h \
	src/office/home/each_match.c src/office/home/each_match.h \
	src/office/home/office.c src/office/home/office.h \
	src/office/home/person.c src/office/home/person.h \
	src/office/home/settings.c src/office/home/settings.h \
	src/office/home/settings_file.c \
	src/office/home/ticket.c src/office/home/ticket.h

libturnpost_a_SOURCES += \
	src/office/step/attendance.c src/office/step/attendance.h \
	src/office/step/step.c src/office/step/step.h

libturnpost_a_SOURCES += \
	src/office/outgoing/answer.c src/office/outgoing/answer.h \
	src/office/outgoing/chores.c src/office/outgoing/chores.h \
	src/office/outgoing/compose.c src/office/outgoing/compose.h \
	src/office/outgoing/context.c src/office/outgoing/context.h \
	src/office/outgoing/envelope.c src/office/outgoing/envelope.h \
	src/office/outgoing/hooks.c src/office/outgoing/hooks.h \
	src/office/outgoing/keepsakes.c src/office/outgoing/keepsakes.h \
	src/office/outgoing/mirror.c src/office/outgoing/mirror.h \
	src/office/outgoing/outbox.c src/office/outgoing/outbox.h \
	src/office/outgoing/outsiders.c src/office/outgoing/outsiders.h \
	src/office/outgoing/pages.c src/office/outgoing/pages.h \
	src/office/outgoing/posts.c src/office/outgoing/posts.h \
	src/office/outgoing/publishing.c src/office/outgoing/publishing.h \
	src/office/outgoing/receipt.c src/office/outgoing/receipt.h \
	src/office/outgoing/sent_orders.c src/office/outgoing/sent_orders.h

libturnpost_a_SOURCES += \
	src/office/match/agreement.c src/office/match/agreement.h \
	src/office/match/anonymity.c src/office/match/anonymity.h \
	src/office/match/applicants.c src/office/match/applicants.h \
	src/office/match/deadline.c src/office/match/deadline.h \
	src/office/match/dormancy.c src/office/match/dormancy.h \
	src/office/match/membership.c src/office/match/membership.h \
	src/office/match/news.c src/office/match/news.h \
	src/office/match/schedule.c src/office/match/schedule.h \
	src/office/match/step_commit.c src/office/match/step_commit.h \
	src/office/match/tick.c src/office/match/tick.h \
	src/office/match/turn.c src/office/match/turn.h

libturnpost_a_SOURCES += \
	src/history/site/audit.c src/history/site/audit.h \
	src/history/site/board_picture.c src/history/site/board_picture.h \
	src/history/site/chart.c src/history/site/chart.h \
	src/history/site/page_reader.c src/history/site/page_reader.h \
	src/history/site/progress.h \
	src/history/site/replay.c src/history/site/replay.h \
	src/history/site/site.h \
	src/history/site/site_files.c src/history/site/site_files.h \
	src/history/site/site_front.c \
	src/history/site/site_match.c \
	src/history/site/story.c src/history/site/story.h

libturnpost_a_SOURCES += \
	src/office/founding/csv.c src/office/founding/csv.h \
	src/office/founding/founding.c src/office/founding/founding.h \
	src/office/founding/headings.c src/office/founding/headings.h \
	src/office/founding/players.c src/office/founding/players.h \
	src/office/founding/proposal.c src/office/founding/proposal.h

libturnpost_a_SOURCES += \
	src/office/commands/command.c src/office/commands/command.h \
	src/office/commands/commands.c src/office/commands/commands.h \
	src/office/commands/commands_address.c \
	src/office/commands/commands_clock.c \
	src/office/commands/commands_player.c \
	src/office/commands/commands_press.c \
	src/office/commands/commands_public.c \
	src/office/commands/commands_reading.c \
	src/office/commands/commands_rematch.c \
	src/office/commands/commands_ruling.c \
	src/office/commands/commands_seating.c \
	src/office/commands/everywhere.c src/office/commands/everywhere.h \
	src/office/commands/joining.c src/office/commands/joining.h \
	src/office/commands/request.c src/office/commands/request.h

libturnpost_a_SOURCES += \
	src/office/intake/application.c src/office/intake/application.h \
	src/office/intake/closing.c src/office/intake/closing.h \
	src/office/intake/confirming.c src/office/intake/confirming.h \
	src/office/intake/consent.c src/office/intake/consent.h \
	src/office/intake/creating.c src/office/intake/creating.h \
	src/office/intake/intake.c src/office/intake/intake.h \
	src/office/intake/left_out.c src/office/intake/left_out.h \
	src/office/intake/letter.c src/office/intake/letter.h \
	src/office/intake/letter_take.c src/office/intake/letter_take.h \
	src/office/intake/newcomers.c src/office/intake/newcomers.h \
	src/office/intake/other_matches.c src/office/intake/other_matches.h \
	src/office/intake/press_block.c src/office/intake/press_block.h \
	src/office/intake/repeats.c src/office/intake/repeats.h \
	src/office/intake/reply.c src/office/intake/reply.h \
	src/office/intake/request_obey.c src/office/intake/request_obey.h \
	src/office/intake/request_read.c src/office/intake/request_read.h \
	src/office/intake/routing.c src/office/intake/routing.h \
	src/office/intake/script.c src/office/intake/script.h \
	src/office/intake/strangers.c src/office/intake/strangers.h

libturnpost_a_SOURCES += \
	src/office/run/allowance.c src/office/run/allowance.h \
	src/office/run/doubts.c src/office/run/doubts.h \
	src/office/run/relays.c src/office/run/relays.h \
	src/office/run/run.c src/office/run/run.h \
	src/office/run/sending.c src/office/run/sending.h \
	src/office/run/witness.c src/office/run/witness.h

libturnpost_a_SOURCES += \
	src/office/admin/demo.c src/office/admin/demo.h \
	src/office/admin/doctor.c src/office/admin/doctor.h \
	src/office/admin/doctor_home.c \
	src/office/admin/doctor_mail.c \
	src/office/admin/doctor_test_mail.c \
	src/office/admin/doctor_timer.c \
	src/office/admin/doctor_vouching.c \
	src/office/admin/mailbox_setup.c src/office/admin/mailbox_setup.h \
	src/office/admin/providers.c src/office/admin/providers.h \
	src/office/admin/showing.c src/office/admin/showing.h \
	src/office/admin/status.c src/office/admin/status.h

# Housekeeping: backups, restoring, retiring and forgetting.

libturnpost_a_SOURCES += \
	src/base/tar_read.c src/base/tar.h src/base/tar_header.h \
	src/base/tar_write.c \
	src/base/tree.c src/base/tree.h \
	src/history/commit_message.c src/history/commit_message.h \
	src/mail/read/mention.c src/mail/read/mention.h \
	src/office/admin/doctor_templates.c \
	src/office/home/copy_guard.c src/office/home/copy_guard.h \
	src/office/intake/early.c src/office/intake/early.h \
	src/office/keeping/backup.c src/office/keeping/backup.h \
	src/office/keeping/forget.c src/office/keeping/forget.h \
	src/office/keeping/forget_match.c src/office/keeping/forget_match.h \
	src/office/keeping/restore.c src/office/keeping/restore.h \
	src/office/keeping/restore_match.c src/office/keeping/restore_match.h \
	src/office/keeping/restore_plan.c src/office/keeping/restore_plan.h \
	src/office/keeping/retire.c src/office/keeping/retire.h \
	src/office/match/recovery.c src/office/match/recovery.h \
	src/store/history_check.c

# Games in Lua.

libturnpost_a_SOURCES += \
	src/lua/arena.c src/lua/arena.h \
	src/lua/calling.c src/lua/calling.h \
	src/lua/catalogue.c src/lua/catalogue.h \
	src/lua/declared_orders.c \
	src/lua/declared_types.c \
	src/lua/machine.c src/lua/machine.h \
	src/lua/plain_data.c src/lua/plain_data.h \
	src/lua/scripted.h \
	src/lua/scripted_game.c src/lua/scripted_game.h \
	src/lua/showing.c \
	src/lua/state_tables.c src/lua/state_tables.h \
	src/lua/table_functions.c src/lua/table_functions.h

LUA_RUNTIME = \
	src/lua/declare.lua \
	src/lua/entries.lua \
	src/lua/library.lua \
	src/lua/offers.lua \
	src/lua/patterns.lua \
	src/lua/playing.lua \
	src/lua/showing.lua \
	src/lua/synonyms.lua \
	src/lua/types.lua

EXTRA_DIST += $(LUA_RUNTIME) src/lua/runtime.d.lua

bin_PROGRAMS = turnpost
turnpost_LDADD = libturnpost.a $(LIBRARIES_USED)
turnpost_SOURCES = \
	src/cli/backup.c \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/config.c \
	src/cli/deliver.c \
	src/cli/demo.c \
	src/cli/doctor.c \
	src/cli/forget.c \
	src/cli/games.c \
	src/cli/init.c \
	src/cli/main.c \
	src/cli/moderate.c \
	src/cli/new.c \
	src/cli/order.c \
	src/cli/restore.c \
	src/cli/retire.c \
	src/cli/rules.c \
	src/cli/run.c \
	src/cli/scaffold.c \
	src/cli/scenario.c \
	src/cli/scenario_file.c src/cli/scenario_file.h \
	src/cli/sheet.c \
	src/cli/show.c \
	src/cli/simulate.c \
	src/cli/site.c \
	src/cli/status.c \
	src/cli/templates.c \
	src/cli/verify.c

# Files that are compiled into the program.

ASSETS = \
	data/providers.json \
	data/scaffold/.luacheckrc \
	data/scaffold/RULES.md \
	data/scaffold/game.lua \
	data/scaffold/lots.json \
	data/scaffold/scenarios/g1-deal.scn \
	data/scaffold/scenarios/g2-default.scn \
	data/scaffold/scenarios/g3-matched.scn \
	data/scaffold/turnpost.d.lua \
	templates/answer.md \
	templates/awaiting.md \
	templates/called-off.md \
	templates/confirm.md \
	templates/farewell.md \
	templates/history/README.md \
	templates/history/links.md \
	templates/history/orders.md \
	templates/history/turn.md \
	templates/invitation.md \
	templates/joined.md \
	templates/judge-reminder.md \
	templates/judge.md \
	templates/last-notice.md \
	templates/mail.html \
	templates/news.md \
	templates/not-made.md \
	templates/other-sender.md \
	templates/pages/games.md \
	templates/pages/help.md \
	templates/pages/history.md \
	templates/pages/list.md \
	templates/pages/matches.md \
	templates/pages/preview.md \
	templates/pages/review.md \
	templates/pages/rules.md \
	templates/pages/status.md \
	templates/pages/unabridged.md \
	templates/parts/answers.md \
	templates/parts/board.md \
	templates/parts/clock.md \
	templates/parts/commands.md \
	templates/parts/keepsakes.md \
	templates/parts/language.md \
	templates/parts/last-answer.md \
	templates/parts/last-mail.md \
	templates/parts/line.md \
	templates/parts/missing.md \
	templates/parts/offers.md \
	templates/parts/outcomes.md \
	templates/parts/place.md \
	templates/parts/receipt.md \
	templates/parts/refusals.md \
	templates/parts/result.md \
	templates/parts/seats.md \
	templates/parts/standings.md \
	templates/parts/story.md \
	templates/parts/subject.md \
	templates/parts/todo.md \
	templates/press.md \
	templates/proposal.md \
	templates/question.md \
	templates/receipt.md \
	templates/reminder.md \
	templates/report.md \
	templates/site/banner.html \
	templates/site/card.html \
	templates/site/club.html \
	templates/site/feed.xml \
	templates/site/head.html \
	templates/site/line.html \
	templates/site/match.html \
	templates/site/one-turn.html \
	templates/site/overview.html \
	templates/site/replay.html \
	templates/site/rulebook.html \
	templates/site/rules.html \
	templates/site/scores.html \
	templates/site/site.css \
	templates/site/site.js \
	templates/site/turn.html \
	templates/site/view.html \
	templates/stalled.md \
	templates/test.md \
	templates/ticket.md \
	templates/trouble.md \
	templates/undeliverable.md \
	templates/unreached.md \
	templates/waiting.md \
	templates/which-match.md \
	templates/witness.md

# The doctor learns the variables of templates from their page of the manual.
EMBEDDED = $(ASSETS) $(LUA_RUNTIME) docs/templates.md

embedded.c: $(EMBEDDED) src/base/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/base/embed.sh $(srcdir) $(EMBEDDED) >$@.new && mv $@.new $@

# What is installed beside the program. The manual keeps the tree's layout, and so its links; with
# it come the standard templates and components, for a host to copy and change.

dist_man_MANS = docs/man/turnpost.1 docs/man/turnpost.conf.5 docs/man/turnpost-orders.7
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = contrib/completion/turnpost
nobase_dist_doc_DATA = README.md NEWS LICENSE $(MANUAL) $(ASSETS) $(SAMPLES)

MANUAL = \
	docs/architecture.md \
	docs/club.md \
	docs/exodus.png \
	docs/formats.md \
	docs/games-in-c.md \
	docs/history.md \
	docs/hosting.md \
	docs/installing.md \
	docs/limits.md \
	docs/lua.md \
	docs/moderating.md \
	docs/orders.md \
	docs/playing.md \
	docs/promises.md \
	docs/reading-mail.md \
	docs/refereeing.md \
	docs/replay.png \
	docs/scenarios.md \
	docs/site.md \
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
include games/diplomacy/game.am
include games/dynasties/game.am
include games/gavel/game.am
include games/mars/game.am
include games/tabletop/game.am
include games/werewolf/game.am

# "make bench MEASURE='turn idle'" takes only those measurements.

EXTRA_PROGRAMS = contrib/benchmark/adjudication
contrib_benchmark_adjudication_LDADD = $(turnpost_LDADD)
CLEANFILES += contrib/benchmark/adjudication$(EXEEXT)

.PHONY: bench
bench: turnpost$(EXEEXT) contrib/benchmark/adjudication$(EXEEXT)
	$(PYTHON) -B $(srcdir)/contrib/benchmark/bench.py ./turnpost$(EXEEXT) $(MEASURE)

include tests/tests.am
