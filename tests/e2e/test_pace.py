"""Balanced pace by mail: who gets a short mail, and how long they have. The cave is the example."""

import json

import pytest

from host import SOURCE, address, turnpost
from tracing import traced

PAIR = ["ada", "bob"]


def stop_for_flight(host, *options, ada="", flags=()):
    """Plays until the turn stops to ask where to fly, and returns that mailing."""
    host.new("pace=balanced", "clouds=0", *options, game="cave", seats=PAIR, flags=flags)
    host.reply("ada", f"{ada}\ndone")
    host.reply("bob", "done")
    return host.run()


@pytest.mark.parametrize("options, deadline", [
    ([], "2030-01-08T12"), (["deadline=6d"], "2030-01-09T12"), (["quick=5h"], "2030-01-07T17")])
def test_a_short_mail_has_a_third_of_the_time_unless_quick_says(host, options, deadline):
    post = stop_for_flight(host, *options)
    assert all("stopped for your choice" in post.only(seat) for seat in PAIR)
    assert host.status()["deadline"] == f"{deadline}:00:00Z"


def test_only_those_who_are_asked_get_a_short_mail(host):
    post = stop_for_flight(host, ada="speed on", flags=["--moderator", address("mod")])
    assert post.to("mod") == [] and len(post.only("bob").text.split()) < 300
    assert not any("stopped for your choice" in mail for mail in post.to("ada"))
    post = host.play_turn("hover\ndone", seats=["bob"])
    assert post.names == ["ada", "bob", "mod"] and "bob hovers" in post.only("mod")


def test_a_stop_for_bots_alone_brings_no_mail_of_its_own(host):
    host.new("pace=balanced", "clouds=0", game="cave", seats=["ada"], flags=["--bot", "bob"])
    host.reply("ada", "speed on\ndone")
    (report,) = host.run()
    assert host.turn() == 3 and "Round 2" in report and "last mail" in report


def test_a_receipt_that_waits_for_the_bots_survives_a_kill(host):
    host.new("pace=balanced", "clouds=0", game="cave", seats=["ada"], flags=["--bot", "bob"])
    host.reply("ada", "Greetings from Zanzibar\nspeed on\ndone")
    draft = host.home / "private/matches/friday/.match.json.draft"
    traced(host, "run", calls=["rename"], inject="signal=KILL:when=2", path=draft, status=-9)
    assert host.turn() == 2 and "Zanzibar" in host.run().only("ada")


def test_missing_short_mails_gives_the_default_and_no_autopilot(host):
    stop_for_flight(host)
    for _ in range(3):
        assert "Round" in host.run(days=1).only("ada")
        host.play_turn("done", seats=PAIR)
    assert not any(seat["autopilot"] for seat in host.status()["seats"])


def test_new_suggests_balanced_pace_only_where_it_would_matter(host):
    def suggests(name, game, *flags):
        seats = ["--player", f"ada <{address('ada')}>", "--bot", "bob", "--bot", "cyd"]
        return "pace=balanced" in host.call("new", name, game, *seats, *flags).out
    assert suggests("a", "cave") and not suggests("b", "tabletop")
    assert not suggests("c", "cave", "--set", "pace=exact")


def test_simulate_takes_components_and_a_standing_sheet(tmp_path):
    def bids(*flags):
        done = turnpost("simulate", "gavel", "--seats", 2, "--matches", 5, "--json", *flags)
        return json.loads(done.out)["verbs"].get("bid", 0)
    (tmp_path / "sheet").write_text("always bid 1\n")
    sheets = [word for seat in PAIR for word in ("--sheet", f"{seat}={tmp_path / 'sheet'}")]
    assert 0 < bids(*sheets) <= 5 * len(PAIR) < bids()  # a card can be bid only once

    (name,) = [path.name for path in SOURCE.glob("games/gavel/*.json")]
    (tmp_path / name).write_text("{")
    failed = turnpost("simulate", "gavel", "--set", f"components={tmp_path}", status=65)
    assert f"{name}:1" in failed.err
