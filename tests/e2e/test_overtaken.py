"""A mail that was held up does not undo one written after it, and no clock loses an order."""

from datetime import timedelta
from email.utils import format_datetime

import pytest

from host import START

OVERTAKEN = "a mail that you wrote later came first"


@pytest.fixture
def send(host):
    """Sends ada's mail two hours into the turn, dated so many minutes into it."""
    host.new("early=no")
    host.run(hours=2)

    def dated(minutes, text):
        host.run(minutes=10)
        if minutes is None:
            return host.ask("ada", text)
        return host.ask("ada", text, Date=format_datetime(START + timedelta(minutes=minutes)))
    return dated


@pytest.mark.parametrize("later, earlier, sheet", [
    ("bid 8", "bid 3\nvote aye", ["bid 8", "vote aye"]),
    ("seal east", "seal north\nseal west", ["seal east"]),
    ("bid 8", "bid three", ["bid 8"]),
    ("always bid 8", "always bid 3\nbid 2\nplan bid 1", ["always bid 8", "bid 2", "plan bid 1"]),
    ("pass\nplan bid 8", "plan bid 3", ["pass", "plan bid 8"]),
    ("cancel bid", "bid 3\nvote aye", ["vote aye"]),
    ("cancel always", "always bid 3\nbid 2", ["bid 2"]),
    ("cancel all\nbid 8", "vote aye\nwait", ["bid 8"]),
    ("bid 8", "cancel all\nvote aye", ["bid 8", "vote aye"]),
    ("bid 8\ndone", "wait", ["bid 8"]),
])
def test_the_later_mail_stands(host, send, later, earlier, sheet):
    send(90, later)
    receipt = send(80, earlier)
    assert host.sheet("ada") == sheet and host.status()["seats"][0]["ready"]
    assert OVERTAKEN in receipt and "ready" not in receipt.title


@pytest.mark.parametrize("later, earlier", [
    ("bid 8\nwait", "done"), ("bid 8\nwait", "cancel wait"), ("bid lots", "bid 3\ndone")])
def test_an_earlier_mail_does_not_make_the_seat_ready(host, send, later, earlier):
    send(90, later)
    send(80, earlier)
    assert not host.status()["seats"][0]["ready"]


def test_an_earlier_mail_still_changes_what_was_written_before_it(host, send):
    send(70, "vote aye\nroll 1d6")
    send(90, "bid 8")
    assert OVERTAKEN not in send(80, "vote nay\ncancel roll")
    assert host.sheet("ada") == ["vote nay", "bid 8"]


@pytest.mark.parametrize("first, second", [
    (90, None), (None, 80), (90, 90), (90, -1), (90, -20_000_000), (5000, 135), (90, 5000),
    (134, 131)])
def test_without_dates_to_believe_the_last_to_come_stands(host, send, first, second):
    send(first, "bid 8")
    assert OVERTAKEN not in send(second, "bid 3") and host.sheet("ada") == ["bid 3"]


def test_a_slow_clock_is_told_and_is_obeyed_the_second_time(host, send):
    send(130, "bid 8")
    assert "Send the same lines again" in send(80, "bid 3") and host.sheet("ada") == ["bid 8"]
    assert OVERTAKEN not in send(90, "Bid 3") and host.sheet("ada") == ["bid 3"]


def test_dates_stay_out_of_the_next_turn(host, send):
    send(90, "always bid 8")
    host.moderate("resolve now")
    host.run()
    assert "claims" not in (host.home / "private/matches/friday/match.json").read_text()
    assert "bid 8" in host.sheet("ada")[0]
