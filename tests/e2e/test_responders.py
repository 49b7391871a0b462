"""An auto-responder with no robot's headers is not answered for ever, and a person still is."""

import pytest

from host import address, compose

LAST = "This is the last answer"


def respond(host, mails, write, ticket=None, sender="ada", **later):
    """Answers each mail to ada until none comes, and returns the answers that this brought."""
    answers = []
    while mails:
        assert len(answers) < 40, "the loop does not end"
        for mail in mails:
            subject = f"Re: {mail.subject if ticket is None else ticket}"
            host.deliver(compose(address(sender), subject, write(len(answers), mail)))
        mails = host.run(**(later or {"minutes": 10})).to("ada")
        answers += mails
    return answers


@pytest.mark.parametrize("write", [
    lambda n, mail: "Gone fishing.",
    lambda n, mail: f"Case {1000 + n}{'abcdefg'[n % 7]} is open.\n\n{mail.text}",
    lambda n, mail: f"Thank you.\nStatus\nRemove {n} copies of it first",
    lambda n, mail: "report",
    lambda n, mail: f"Press moderator: case {n}\n\nPress bob: case {n}",
    lambda n, mail: "Secret Santa is cancelled.",
])
def test_a_responder_is_cut_off_and_the_player_is_heard_again(host, write):
    answers = respond(host, host.new().to("ada"), write)
    assert [LAST in mail for mail in answers] == [False] * (len(answers) - 1) + [True]
    assert "Did you mean" in host.ask("ada", "bdi 5")
    assert LAST not in host.ask("ada", "bid 5") and "bid 5" in host.sheet("ada")


@pytest.mark.parametrize("ticket, sender", [("away", "ada"), (None, "desk")])
def test_so_is_one_without_the_ticket_or_at_another_address(host, ticket, sender):
    answers = respond(host, host.new().to("ada"), lambda n, mail: f"Case {n}.", ticket, sender)
    assert LAST in answers[-1]
    host.deliver(compose(address("ada"), "orders", "bid 5"))
    assert "send its text again" in host.run(hours=1).only("ada")


def test_so_is_one_with_a_stale_ticket_and_one_that_takes_weeks(host):
    stale = host.new("deadline=none").only("ada").ticket
    reports = host.play_turn().to("ada")
    answers = respond(host, reports, lambda n, mail: "Gone.\nPass", stale, days=9)
    assert LAST in answers[-1] and host.sheet("ada") == []


def test_reports_and_reminders_still_go_and_autopilot_takes_over(host):
    respond(host, host.new().to("ada"), lambda n, mail: "Gone.")
    titles = []
    for _ in range(2):
        host.play_turn(seats=["bob", "cyd"])
        for hours in (60, 13):
            mails = host.run(hours=hours).to("ada")
            titles += [mail.title for mail in mails]
            assert respond(host, mails, lambda n, mail: "Gone.") == []
    assert len(titles) == 4 and sum("reminder" in title for title in titles) == 2
    assert host.status()["seats"][0]["autopilot"]
    assert "Welcome back" in host.ask("ada", "status")


def test_a_responder_does_not_end_autopilot(host):
    host.new("remind=0m")
    for _ in range(2):
        host.play_turn(seats=["bob", "cyd"])
        reports = host.run(days=3).to("ada")
    assert "The bot plays for you" in respond(host, reports, lambda n, mail: "Gone.")[-1]
    assert host.status()["seats"][0]["autopilot"]


def test_a_person_is_always_answered(host):
    host.new("early=no")
    for text in ["status"] * 5 + [f"bid {n % 2}" for n in range(15)] + ["status", "help"] * 4:
        assert LAST not in host.ask("ada", text)


def test_a_standing_order_given_again_each_turn_is_no_repeat(host):
    host.new("turns=20")
    for turn in range(2, 16):
        assert LAST not in host.play_turn("always vote aye").only("ada")
        assert host.turn() == turn


def test_a_lists_owner_brings_no_warning_unless_it_sends_orders(host):
    host.new()
    host.reply("ada", "Nachricht abgelehnt.", sender="chess-owner@example.org")
    assert host.run() == []
    assert "another address" in host.ask("ada", "bid 3", sender="shop-owner@example.org")
