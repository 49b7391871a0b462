"""Deadlines, reminders, grace, absences and silent seats."""

from datetime import datetime, timezone

import pytest

from host import SEATS, address

MODERATED = ["--moderator", address("mod")]


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=timezone.utc)


def test_the_deadline_resolves_with_what_is_on_file(host):
    host.new("remind=0m")
    host.ask("ada", "seal in time\nroll twelve")
    assert host.run(days=3, seconds=-1) == []
    post = host.run(seconds=1)
    assert "in time" in post.only("bob") and "before you were ready" in post.only("bob")
    assert host.status()["deadline"] == "2030-01-13T12:00:00Z"


def test_settle_waits_for_second_thoughts_unless_the_last_mail_says_done(host):
    host.new("settle=15m")
    assert host.play_turn().names == list(SEATS) and host.turn() == 1
    host.run(minutes=10)
    assert "or at once if the last to write says" in host.ask("ada", "vote aye")
    assert host.run(minutes=14) == []
    assert host.run(minutes=1).names == list(SEATS) and host.turn() == 2

    host.play_turn(seats=["ada", "bob"])
    host.play_turn("pass\ndone", seats=["cyd"])
    assert host.turn() == 3


@pytest.mark.parametrize("options, text", [(["early=no"], "pass"), ([], "pass\nwait")])
def test_a_turn_can_be_held_to_its_deadline_with_no_reminder_or_grace(host, options, text):
    host.new("grace=6h", *options)
    host.play_turn(text)
    assert host.run(days=2, hours=23) == []
    assert host.run(hours=1).names == list(SEATS) and host.turn() == 2


def test_standing_orders_alone_do_not_race_through_the_turns(host):
    host.new()
    host.play_turn("always roll 1d6")
    assert host.turn() == 2 and host.run(hours=1) == []
    assert "bob rolls" in host.ask("ada", "pass")
    assert "bob rolls" in host.run(days=3).only("ada") and host.turn() == 4


def test_a_reminder_and_grace_each_come_once(host):
    host.new("grace=6h")
    host.play_turn(seats=["ada", "bob"])
    assert host.run(days=2, seconds=-1) == []
    assert "a reminder" in host.run(seconds=1).only("cyd") and host.run(hours=1) == []
    overdue = host.run(hours=23)
    assert overdue.names == ["cyd"] and "until Thu 10 Jan 2030, 18:00 UTC" in overdue[0]
    assert host.run(hours=5) == [] and host.turn() == 1
    assert host.run(hours=1).names == list(SEATS)


def test_grace_ends_when_the_late_seat_writes(host):
    host.new("grace=6h", "early=no")
    host.play_turn(seats=["ada", "bob"])
    host.run(days=3)
    assert host.play_turn(seats=["cyd"]).names == list(SEATS)


@pytest.mark.parametrize("now, deadline", [
    ("2030-03-26T12:00", "2030-03-28T19:00:00Z"),  # winter time
    ("2030-03-27T19:01", "2030-03-31T18:00:00Z"),  # Thursday's is under 24 hours off; summer time
    ("2030-10-25T12:00", "2030-10-27T19:00:00Z"),  # winter time again
])
def test_a_weekly_deadline_keeps_its_clock_time(host, now, deadline):
    host.now = at(now)
    host.new("deadline=thu,sun 20:00", "zone=Europe/Rome")
    assert host.status()["deadline"] == deadline


def test_a_report_gives_the_deadline_in_the_seats_zone_and_as_an_event(host):
    post = host.new("zone=Europe/Rome", seats=["ada"],
                    flags=["--player", "bob <bob@example.org> America/New_York"])
    assert "Thu 10 Jan 2030, 13:00 CET (Europe/Rome)" in post.only("ada")
    assert "Thu 10 Jan 2030, 07:00 EST (America/New_York)" in post.only("bob")
    (event,) = [part for part in post.only("bob").message.walk()
                if part.get_content_type() == "text/calendar"]
    assert "DTSTART:20300110T120000Z" in event.get_content()
    assert "21:00 JST (Asia/Tokyo)" in host.ask("ada", "zone asia/tokyo")
    assert "Europe/Rome or America/New_York" in host.ask("ada", "zone IST")


def test_away_moves_deadlines_out_of_those_days(host):
    host.new()
    host.reply("ada", "away 2030-01-09 to 2030-01-15")
    assert "deadline is now Wed 16 Jan 2030, 12:00 UTC" in host.run().only("bob")
    host.play_turn()
    assert host.status()["deadline"] == "2030-01-16T12:00:00Z"


@pytest.mark.parametrize("days, message", [
    ("2030-01-08 to 2030-02-05", "at most 28 days"),
    ("01/02/2030 to 03/02/2030", "year-month-day"),
    ("2030-01-15 to 2030-01-09", "before the first"),
    ("next week", "away 2030-07-01 to 2030-07-10"),
])
def test_a_bad_absence_is_refused(host, days, message):
    host.new()
    assert message in host.ask("ada", f"away {days}")
    assert host.status()["deadline"] == "2030-01-10T12:00:00Z"


def test_an_absence_cannot_be_stretched_while_it_lasts(host):
    host.new("away=14d")
    host.ask("ada", "away 2030-01-08 to 2030-01-21")
    host.run(days=10)
    assert "at most 14 days" in host.ask("ada", "away 2030-01-22 to 2030-01-30")


def test_a_chain_of_absences_cannot_put_a_deadline_off_for_ever(host):
    host.new("away=14d")
    receipt = host.ask("ada", "away 2030-01-09 – 2030-01-22\naway 2030-06-01 to 2030-06-02\n"
                              "away off\naway 2030-01-23 to 2030-02-05")
    assert "in a later turn" in receipt and "at most 14 days" in receipt
    assert host.status()["deadline"] == "2030-01-23T12:00:00Z"


def test_done_does_not_hurry_a_turn_past_a_line_that_may_be_an_order(host):
    host.new("settle=15m")
    host.play_turn("pass\ndone", seats=["bob", "cyd"])
    receipt = host.ask("ada", "vote aye\nAnother 5 from my purse should go too\ndone")
    assert "a line was skipped" in receipt
    assert host.turn() == 1 and host.run(minutes=15).names == list(SEATS)


def test_an_absence_may_last_28_days(host):
    host.new()
    host.ask("ada", "away 2030-01-08 to 2030-02-04")
    assert host.status()["deadline"] == "2030-02-05T12:00:00Z"


@pytest.mark.parametrize("late", [0, 2, 5 * 3600])
def test_a_daily_deadline_falls_daily_across_summer_time(host, late):
    host.now = datetime(2030, 3, 28, 12, tzinfo=timezone.utc)
    host.new("deadline=daily 20:00", "zone=Europe/Rome")
    for wanted in ("03-30T19", "03-31T18", "04-01T18"):
        host.now = datetime.fromisoformat(host.status()["deadline"])
        host.run(seconds=late)
        assert host.status()["deadline"] == f"2030-{wanted}:00:00Z"


def test_a_moderator_who_does_not_judge_is_reminded_and_named(host):
    host.new("judged=yes", flags=["--moderator", address("mod")])
    assert "yours to judge" in host.play_turn().only("mod")
    posts = {day: host.run(days=1) for day in range(1, 16)}
    assert {day: post.names for day, post in posts.items() if post} == {
        day: ["mod"] for day in (1, 3, 7, 14)}
    assert "still yours to judge" in posts[3].only("mod")
    for command in ("status", "doctor"):
        out = " ".join(host.call(command, status=None).out.split())
        assert f"the moderator, {address('mod')}, to judge it, since 2030-01-07" in out
    assert "moderator is judging them. It has waited" in host.ask("ada", "status")


def fall_silent(host):
    """Lets deadlines pass until the match pauses, and returns all the mail."""
    mails = []
    for _ in range(6):
        assert host.status()["state"] == "running"
        mails += host.run(days=3)
    return mails


def test_a_match_that_nobody_writes_to_pauses_after_a_last_notice(host):
    host.new()
    notices = [mail for mail in fall_silent(host) if "is anyone still playing" in mail]
    assert sorted(mail.to for mail in notices) == [address(seat) for seat in SEATS]
    assert host.status()["state"] == "paused" and host.run(days=100) == []

    assert "wakes it" in host.ask("bob", "unsubscribe") and host.status()["state"] == "paused"
    host.reply("bob", "Are we still on?")
    assert "the match goes on" in host.run().only("ada")
    turn = host.turn()
    assert host.status()["state"] == "running" and host.run(hours=1) == [] and host.turn() == turn


def test_a_mail_after_the_last_notice_keeps_the_match_awake(host):
    host.new()
    for _ in range(5):
        post = host.run(days=3)
    assert any("is anyone still playing" in mail for mail in post)
    host.ask("cyd", "status")
    host.run(days=3)
    assert host.status()["state"] == "running" and host.turn() == 7


def test_a_pause_in_the_grace_gives_back_what_was_left_of_it(host):
    host.new("grace=6h")
    host.run(days=3)
    host.run(hours=2)
    host.moderate("pause")
    host.run(days=1)
    host.moderate("resume")
    assert "until Fri 11 Jan 2030, 18:00 UTC" in host.run().only("ada")
    assert "The deadline for turn 1 was" in host.ask("ada", "status")
    assert host.run(hours=4, seconds=-1) == []
    assert host.run(seconds=1).names == list(SEATS) and host.turn() == 2


def test_two_misses_turn_on_autopilot_until_the_player_writes(host):
    host.new("remind=0m")
    for _ in range(2):
        host.play_turn(seats=["ada", "bob"])
        post = host.run(days=3)
        assert "cyd passes" not in post.only("ada")
    assert "the bot plays for you" in post.only("cyd")
    assert "cyd passes" in host.play_turn(seats=["ada", "bob"]).only("ada")

    assert "Autopilot is off" in host.ask("cyd", "status")
    host.play_turn(seats=["ada", "bob"])
    assert host.turn() == 4


def test_misses_that_are_not_in_a_row_do_not(host):
    host.new("remind=0m")
    host.run(days=3)
    host.play_turn()
    host.run(days=3)
    assert not any(seat["autopilot"] for seat in host.status()["seats"])


def test_a_match_that_all_have_left_goes_at_the_pace_of_its_deadlines(host):
    host.new("remind=0m")
    for turn in range(2, 6):
        host.run(days=3)
        host.run(minutes=5)
        assert host.turn() == turn


def test_chosen_autopilot_leaves_the_seats_own_orders_alone(host):
    host.new()
    host.ask("cyd", "autopilot on\nseal my own")
    report = host.play_turn(seats=["ada", "bob"]).only("ada")
    assert report.text.count("cyd sealed") == 1 and "my own" in report
    assert "cyd passes" not in report


def test_missed_bot_gives_the_bots_orders(host):
    host.new("missed=bot")
    host.play_turn("roll 1d6", seats=["ada", "bob"])
    report = host.run(days=3).only("ada")
    assert "cyd passes" in report and "bob passes" not in report


def test_missed_wait_holds_the_match_and_says_so_once(host):
    host.new("missed=wait", flags=MODERATED)
    host.play_turn(seats=["ada", "bob"])
    assert host.run(days=3).names == ["cyd", "mod"]
    assert host.run(days=30) == [] and host.turn() == 1
    host.play_turn(seats=["cyd"])
    assert host.turn() == 2


def test_a_long_outage_costs_one_turn_and_mail_sent_in_time_counts(host):
    host.new()
    host.reply("ada", "seal before the outage")
    assert "before the outage" in host.run(days=60).only("bob")
    assert host.run() == [] and host.turn() == 2
    assert host.status()["deadline"] == "2030-03-11T12:00:00Z"


def test_the_clock_starts_when_the_reports_go_out(host):
    host.call("new", "friday", "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob")
    post = host.run(days=5)
    assert host.turn() == 1 and host.status()["deadline"] == "2030-01-15T12:00:00Z"
    assert any("went out late" in mail for mail in post)
